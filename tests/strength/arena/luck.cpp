#include "tests/strength/arena/luck.h"

#include <unordered_map>

#include "engine/ai/look_ahead.h"
#include "engine/ai/scripts.h"

namespace hexfleet::arena {
namespace {

/// The first side's chance to win.
double chanceIn(const Battle& battle, const State& state) {
  if (state.isOver()) return scoreOf(state.outcome, bothSides[0]);
  Judge judge(battle, state, Network::fittedFor(battle.ruleSet().id), 1);
  // The judge knows the positions between units, so an acting one is seen to the end of its go.
  const double chance =
      state.grant.unit || !state.declared.empty()
          ? LookAhead(battle, state, judge, 0)
                .trial(captainsPlans(battle, state, {}).ranked.front(), 0, 0, [] { return false; })
                .value_or(0)
          : judge.worthOf(state);
  return battle.decider(state) == bothSides[0] ? chance : 1 - chance;
}

/// How much better the order turned out than it does on other dice.
double luckOf(const Battle& battle, const State& before, const Order& order, const State& after,
              Random& random) {
  constexpr int rolls = 24;
  std::unordered_map<std::uint64_t, double> known;
  const auto judged = [&](const State& state) {
    Digest digest;
    digest.add(state);
    const auto [entry, isNew] = known.try_emplace(digest.value());
    if (isNew) entry->second = chanceIn(battle, state);
    return entry->second;
  };
  double sum = 0;
  for (int roll = 0; roll < rolls; ++roll) {
    State other = before;
    Dice dice{Random(random.next())};
    battle.apply({other, dice}, order);
    battle.settle({other, dice});
    sum += judged(other);
  }
  return judged(after) - sum / rolls;
}

}  // namespace

Record WeighedGame::recordOf(SideId side) const {
  Record record{.luck = side == bothSides[0] ? luck : -luck};
  record.add(outcome, side);
  return record;
}

WeighedGame playWeighed(const Battle& battle, const BySide<Commander>& commanders,
                        std::uint64_t seed) {
  WeighedGame game;
  State state = battle.opening();
  Dice dice{Random(seed)};
  Random random(~seed);
  battle.settle({state, dice});
  while (!state.isOver()) {
    const Order order = commanders[battle.decider(state)](battle, state, seed);
    const State before = state;
    const std::int64_t draws = dice.draws();
    battle.apply({state, dice}, order);
    battle.settle({state, dice});
    if (dice.draws() > draws) game.luck += luckOf(battle, before, order, state, random);
  }
  game.outcome = state.outcome;
  return game;
}

Record playWeighedPair(const Battle& battle, const Commander& first, const Commander& second,
                       std::uint64_t seed) {
  Record record = playWeighed(battle, {{first, second}}, seed).recordOf(bothSides[0]);
  record.add(playWeighed(battle, {{second, first}}, seed).recordOf(bothSides[1]));
  return record;
}

}  // namespace hexfleet::arena
