#include "app/window/order_offers.h"

namespace hexfleet {

QList<Offer> OrderOffers::of(Session& session, OrderTool& tool) {
  const Game& game = session.game();
  const Wording say(game.battle().scenario());
  QList<Offer> offers;
  QList<Verb> armable;
  // Withdrawing comes last, so that a habitual number key never does it by accident.
  Orders orders = tool.legal();
  std::ranges::stable_partition(orders,
                                [](const Order& order) { return order.verb != Verb::Withdraw; });
  for (const Order& order : orders) {
    if (order.verb == Verb::Deploy) {
      return {{tr("Deploy for me"), tr("Let the computer place the rest"),
               [&session] { session.deployForPerson(); }}};
    }
    const bool byPointing = order.verb == Verb::Move || (order.verb == Verb::Fire && order.target);
    if (byPointing || (order.ship && order.ship != tool.selected()) || armable.contains(order.verb))
      continue;
    const OrderHelp help = game.battle().waitingPart(game.state())->explain(game.state(), order);
    Offer offer{say(help.label), say(help.detail), [&tool, order] { Q_EMIT tool.ordered(order); }};
    if (order.target) {
      armable << order.verb;
      offer.lit = tool.attackVerb() == order.verb;
      offer.action = [&tool, verb = offer.lit ? Verb::Fire : order.verb] {
        tool.setAttackVerb(verb);
      };
    }
    offers << offer;
  }
  return offers;
}

}  // namespace hexfleet
