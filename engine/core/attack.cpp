#include "hexfleet/core/attack.h"

#include "hexfleet/core/leaders.h"
#include "hexfleet/core/losses.h"

namespace hexfleet {
namespace {

constexpr int unsteadyQuality = 5;

/// Rolls misses again while `rerolls` last, and counts those down.
Rolls rollWithRerolls(const Context& context, events::Reroll again, int dice, int needed,
                      int& rerolls) {
  Rolls rolls = context.dice.rollMany(dice);
  for (std::uint8_t& roll : rolls) {
    if (roll >= needed || rerolls <= 0) continue;
    --rerolls;
    again.before.push_back(roll);
    roll = static_cast<std::uint8_t>(context.dice.roll());
    again.after.push_back(roll);
  }
  if (!again.before.empty()) context.report(again);
  return rolls;
}

}  // namespace

Rolls rollAttack(const Context& context, ShipId ship, int dice, int needed) {
  return rollWithRerolls(context, {ship}, dice, needed, context.state.grant.rerolls);
}

Rolls rollRake(const Context& context, ShipId ship, int dice, int needed) {
  int rerolls = dice;
  return rollWithRerolls(context, {.ship = ship, .raking = true}, dice, needed, rerolls);
}

void pushBack(const Table& table, const Context& context, ShipId ship, Place firer,
              const events::Exchange& attack) {
  State& state = context.state;
  const std::uint8_t bestFace = attack.atMost > 0 ? 1 : 6;
  if (!table.pushBackRule() || attack.hits == 0 || !attack.attack.contains(bestFace) ||
      !state.ships[ship].isActive() || !table.profile(ship).isMobile()) {
    return;
  }
  Place& at = state.ships[ship].pose.at;
  if (const LeaderId leader = ownLeaderAboard(table, state, ship);
      leader && !state.posts[leader].stoodFirm) {
    state.posts[leader].stoodFirm = true;
    context.report(events::Pushed{ship, at, 0, true});
    return;
  }
  context.note(table.pushBackRule());
  const Board& board = table.board();
  const Heading away = board.headingToward(firer, at);
  int steps = table.profile(ship).quality >= unsteadyQuality ? 3 : 1;
  for (; steps > 0; --steps) {
    const Place next = board.ahead({at, away}, board.hasHexes() ? board.hexWidth() : inches(2));
    if (!board.contains(next) || table.field().isObstructed(at, next) ||
        table.occupant(state, ship, next))
      break;
    at = next;
  }
  context.report(events::Pushed{ship, at, steps});
  inflictHits(table, context, ship, steps);
}

}  // namespace hexfleet
