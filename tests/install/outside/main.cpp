// A program that knows Hexfleet only by its installed headers: two captains fight one battle.
#include <hexfleet/ai/player.h>
#include <hexfleet/core/game.h>
#include <hexfleet/io/battle_source.h>

#include <iostream>

int main() {
  using namespace hexfleet;
  Game game(BattleSource::builtIn("meeting").battle(1), 1);
  for (game.settle(); !game.state().isOver();) {
    if (game.play(defaultPlayer().orderFor(game.battle(), game.state(), game.seed()))) return 1;
  }
  std::cout << "The battle ended on turn " << game.state().turn << ".\n";
}
