#include "hexfleet/ai/player.h"

#include <algorithm>

#include "hexfleet/ai/admiral.h"
#include "hexfleet/ai/scripts.h"

namespace hexfleet {
namespace {

// Lower streams of a seed belong to the scenario's set-up.
constexpr std::uint64_t firstPlayerStream = 1000;

Order chooseAtRandom(const Battle& battle, const State& state, Random& random) {
  return battle.waitingPart(state)->drawOrder(state, random);
}

/// A script answers at once, so there is nothing to interrupt.
template <Order (*Choose)(const Battle&, const State&, Random&)>
Order atOnce(const Battle& battle, const State& state, Random& random,
             const Interruption& /*interrupted*/) {
  return Choose(battle, state, random);
}

template <Temperament Temper>
Order chooseAsAdmiral(const Battle& battle, const State& state, Random& random,
                      const Interruption& interrupted) {
  return adviseAsAdmiral(battle, state, Doctrine::of(Temper), random, interrupted).order();
}

}  // namespace

Order Player::orderFor(const Battle& battle, const State& state, std::uint64_t seed,
                       const Interruption& interrupted) const {
  const auto decide = [&](const State& known) {
    Random random = Random::stream(seed, firstPlayerStream + known.ordersPlayed);
    return choose(battle, known, random, interrupted);
  };
  if (!battle.hasSecrets()) return decide(state);
  Random dealer = Random::stream(~seed, state.turn);
  return decide(battle.seenBy(state, battle.decider(state), dealer));
}

const std::vector<Player>& players() {
  static const std::vector<Player> all{
      {"random", Text("players", "Random"), atOnce<chooseAtRandom>},
      {"cadet", Text("players", "Cadet"), atOnce<chooseAsCadet>},
      {"captain", Text("players", "Captain"), atOnce<chooseAsCaptain>},
      {"admiral", Text("players", "Admiral"), chooseAsAdmiral<Temperament::Steady>},
      {"admiral-cautious", Text("players", "Cautious admiral"),
       chooseAsAdmiral<Temperament::Cautious>},
      {"admiral-aggressive", Text("players", "Aggressive admiral"),
       chooseAsAdmiral<Temperament::Aggressive>},
  };
  return all;
}

const Player* findPlayer(std::string_view id) {
  const auto found = std::ranges::find(players(), id, &Player::id);
  return found == players().end() ? nullptr : &*found;
}

const Player& defaultPlayer() { return *findPlayer("captain"); }

}  // namespace hexfleet
