#include "hexfleet/lab/simulation.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace hexfleet {
namespace {

void playOneGame(const Simulation& simulation, int number, Totals& totals) {
  const std::uint64_t seed = simulation.seed + static_cast<std::uint64_t>(number);
  const SharedBattle battle = simulation.battleFor(seed);
  const int swapped = simulation.swap ? number % 2 : 0;
  const auto playerOf = [&](SideId side) { return (side.index + swapped) % 2; };

  State state = battle->opening();
  Dice dice{Random(seed)};
  RuleTally tally;
  tally.resize(battle->layout().rules().size());
  const Context context{state, dice, nullptr, &tally};
  for (battle->settle(context); !state.isOver(); battle->settle(context)) {
    const Order order =
        simulation.players[playerOf(battle->decider(state))]->orderFor(*battle, state, seed);
    if (order.verb == Verb::Move || order.verb == Verb::Fire) ++totals.movesAndShots;
    battle->apply(context, order);
  }

  ++totals.games;
  totals.turns += state.turn;
  if (const SideId winner = state.outcome.winner) {
    ++totals.winsBySide[winner];
    ++totals.winsByPlayer[playerOf(winner)];
  } else {
    ++totals.draws;
  }
  for (const RuleId rule : tally.ids())
    totals.rulesFired[battle->layout().rules()[rule]] += tally[rule];
}

}  // namespace

void Totals::add(const Totals& other) {
  games += other.games;
  draws += other.draws;
  turns += other.turns;
  movesAndShots += other.movesAndShots;
  for (const SideId side : bothSides) {
    winsBySide[side] += other.winsBySide[side];
    winsByPlayer[side.index] += other.winsByPlayer[side.index];
  }
  for (const auto& [rule, count] : other.rulesFired) rulesFired[rule] += count;
}

Totals simulate(const Simulation& simulation) {
  std::atomic<std::int64_t> next = 0;
  const auto work = [&] {
    Totals totals;
    for (std::int64_t number = next++; number < simulation.games; number = next++) {
      playOneGame(simulation, static_cast<int>(number), totals);
    }
    return totals;
  };
  std::vector<std::future<Totals>> helpers;
  for (int thread = 1; thread < std::min(simulation.threads, simulation.games); ++thread) {
    helpers.push_back(std::async(std::launch::async, work));
  }
  Totals totals = work();
  for (std::future<Totals>& helper : helpers) totals.add(helper.get());
  return totals;
}

}  // namespace hexfleet
