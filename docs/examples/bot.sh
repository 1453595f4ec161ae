#!/usr/bin/env bash
# Plays the first side of a battle against the cadet: bot.sh [BATTLE [FLAG...]]
coproc game { "${HEXFLEET:-hexfleet}" play "${@:-meeting}" --players orders,cadet --orders - --json; }
exec {events}<&"${game[0]}" {orders}>&"${game[1]}"

while read -r -u "$events" line; do
  case $line in
    '{"event":"decide"'*)
      legal=${line##*'"legal":['}
      # It fires if it can, and otherwise gives the first legal order.
      [[ $legal =~ \"(fire[^\"]*)\" || $legal =~ \"([^\"]*)\" ]]
      echo "${BASH_REMATCH[1]}" >&"$orders"
      ;;
    '{"event":"end"'*) result=$line ;;
  esac
done
echo "${result:?the game stopped before its end}"
