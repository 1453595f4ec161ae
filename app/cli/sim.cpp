#include <QElapsedTimer>
#include <QThread>

#include "app/cli/commands.h"
#include "app/cli/players_flag.h"
#include "app/cli/text_table.h"
#include "app/text/wording.h"
#include "hexfleet/io/json_output.h"

namespace hexfleet {
namespace {

BattleSource sourceOf(std::variant<BattleSource, SavedGame> opened) {
  if (const auto* saved = std::get_if<SavedGame>(&opened))
    return BattleSource(saved->game.battle().scenario());
  return std::get<BattleSource>(std::move(opened));
}

}  // namespace

void Commands::sim(Call& call) {
  constexpr int usualGames = 100;
  constexpr int mostGames = 100'000'000;
  constexpr int mostThreads = 256;
  call.addBattle();
  call.addFlag({"players"}, tr("The computer player of each side."), "A,B");
  call.addFlag({"games"}, tr("How many games to play; 100 by default."), "N");
  call.addFlag({"swap"}, tr("Change the players' sides every other game."));
  call.addFlag({"threads"}, tr("How many cores to use; all by default."), "N");
  call.parse();

  Simulation simulation{
      .players = playersOf(call, {}, {&defaultPlayer(), &defaultPlayer()}),
      .games = call.wholeNumber("games", 1, mostGames, usualGames),
      .swap = call.has("swap"),
      .threads = call.wholeNumber("threads", 1, mostThreads, QThread::idealThreadCount()),
      .seed = call.seed().value_or(Call::usualSeed)};
  const BattleSource source = sourceOf(call.open());
  const Overrides overrides = call.overrides();
  const SharedBattle first = source.battle(simulation.seed, overrides);
  simulation.battleFor = [&](std::uint64_t seed) {
    return source.dependsOnSeed() ? source.battle(seed, overrides) : first;
  };
  QElapsedTimer clock;
  clock.start();
  const Totals totals = simulate(simulation);
  const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
  if (call.wantsJson()) {
    printLine(totalsJson(first->scenario(), totals, seconds));
    return;
  }

  const Wording say(first->scenario());
  const auto perGame = [&](std::int64_t count) {
    return static_cast<double>(count) / static_cast<double>(totals.games);
  };
  const auto row = [&](const QString& name, std::int64_t count) {
    return QStringList{name, QString::number(count), say(Chance{perGame(count)})};
  };
  printLine(say.fill(tr("%1: %2 in %3 s, of %4 turns on average"), say.title(),
                     tr("%n game(s)", nullptr, simulation.games), Average{seconds},
                     Average{perGame(totals.turns)}));
  QList<QStringList> rows;
  for (const SideId side : bothSides)
    rows << row(say.fill(tr("%1 wins"), side), totals.winsBySide[side]);
  rows << row(tr("Draws"), totals.draws);
  for (int player = 0; player < 2; ++player) {
    rows << row(say.fill(tr("Player %1 (%2) wins"), player + 1, simulation.players[player]->name),
                totals.winsByPlayer[player]);
  }
  printTable(rows);
  printLine(tr("How often each rule took effect in a game:"));
  rows.clear();
  for (const auto& [rule, count] : totals.rulesFired)
    rows << QStringList{QString::fromStdString(rule), say(Average{perGame(count)})};
  printTable(rows);
}

}  // namespace hexfleet
