#include "hexfleet/ai/player.h"

#include <algorithm>

#include "hexfleet/ai/scripts.h"

namespace hexfleet {
namespace {

// Lower streams of a seed belong to the scenario's set-up.
constexpr std::uint64_t firstPlayerStream = 1000;

Order chooseAtRandom(const Battle& battle, const State& state, Random& random) {
  thread_local Orders orders;
  battle.listOrders(state, orders);
  const auto withdraws = [](const Order& order) { return order.verb == Verb::Withdraw; };
  if (!std::ranges::all_of(orders, withdraws)) std::erase_if(orders, withdraws);
  return random.pick(orders);
}

}  // namespace

Order Player::orderFor(const Battle& battle, const State& state, std::uint64_t seed) const {
  const auto decide = [&](const State& known) {
    Random random = Random::stream(seed, firstPlayerStream + known.ordersPlayed);
    return choose(battle, known, random);
  };
  if (!battle.hasSecrets()) return decide(state);
  Random dealer = Random::stream(~seed, state.turn);
  return decide(battle.seenBy(state, battle.decider(state), dealer));
}

const std::vector<Player>& players() {
  static const std::vector<Player> all{
      {"random", Text("players", "Random"), chooseAtRandom},
      {"cadet", Text("players", "Cadet"), chooseAsCadet},
      {"captain", Text("players", "Captain"), chooseAsCaptain},
  };
  return all;
}

const Player* findPlayer(std::string_view id) {
  const auto found = std::ranges::find(players(), id, &Player::id);
  return found == players().end() ? nullptr : &*found;
}

const Player& defaultPlayer() { return *findPlayer("captain"); }

}  // namespace hexfleet
