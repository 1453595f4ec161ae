#include "hexfleet/core/losses.h"
#include "hexfleet/core/stop_short.h"
#include "hexfleet/rules/skirmish/skirmish.h"

namespace hexfleet::skirmish {

void Skirmish::resolveMoves(const Context& context, std::span<const Declaration> moves) const {
  State& state = context.state;
  for (const ShipId ship : table().ships()) gunnery_.beginActivation(state, ship);
  std::vector<Declaration> movers;
  std::vector<Length> runs;
  for (const auto& [ship, order] : moves) {
    if (order.verb == Verb::Move) {
      movers.push_back({ship, order});
      runs.push_back(order.course.length());
    } else if (const auto edge = motion_.exitFor(pilot(state, ship), ship, order)) {
      withdrawShip(context, ship, *edge);
    }
  }
  const auto trackFor = [&](std::size_t mover, Length limit) {
    const auto& [ship, order] = movers[mover];
    return trackOf(board(), state.ships[ship].pose, cutShort(order.course, limit));
  };
  const std::vector<Length> limits =
      stopShort(table(), state, runs, [&](std::size_t mover, Length limit) {
        return std::vector<Passage>{{movers[mover].unit, trackFor(mover, limit)}};
      });
  for (std::size_t mover = 0; mover < movers.size(); ++mover) {
    if (limits[mover] < runs[mover]) context.report(events::StoppedShort{movers[mover].unit});
    motion_.travel(context, movers[mover].unit, trackFor(mover, limits[mover]));
  }
}

void Skirmish::resolveFire(const Context& context, std::span<const Declaration> shots) const {
  for (const auto& [ship, order] : shots) {
    if (order.verb == Verb::Brace) gunnery_.brace(context, ship);
    if (order.verb == Verb::Launch) missiles_.launch(context, ship, order.target.ship);
  }
  missiles_.beginActivation(context.state);
  std::vector<events::Fire> held;
  for (const auto& [ship, order] : shots) {
    if (order.verb == Verb::Fire) held.push_back(gunnery_.fire(context, ship, order.target));
  }
  for (const events::Fire& shot : held) gunnery_.land(context, shot);
}

}  // namespace hexfleet::skirmish
