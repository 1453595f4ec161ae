#include "app/window/session.h"

#include <QTimer>
#include <QtConcurrentRun>

namespace hexfleet {

Session::Session(SavedGame saved) : game_(std::move(saved.game)), seats_(std::move(saved.seats)) {
  game_.settle();
  connect(&thinker_, &QFutureWatcher<Order>::finished, this, &Session::playThought);
  think();
}

void Session::setSeat(SideId side, const std::string& player) {
  seats_[side] = player;
  think();
  Q_EMIT altered();
}

bool Session::needsHandOver() const {
  return game_.battle().hasSecrets() && isPerson(bothSides[0]) && isPerson(bothSides[1]) &&
         game_.decider() && game_.decider() != atScreen_;
}

void Session::handOver() {
  atScreen_ = game_.decider();
  Q_EMIT altered();
}

SideId Session::viewer() const {
  const auto [first, second] = bothSides;
  if (isPerson(first) != isPerson(second)) return isPerson(first) ? first : second;
  return waitsForPerson() && !needsHandOver() ? game_.decider() : SideId{};
}

State Session::visibleState() const {
  State seen = game_.state();
  Random guesses(0);
  for (const SideId side : bothSides) {
    if (game_.battle().hasSecrets() && viewer() != opponentOf(side))
      seen = game_.battle().seenBy(seen, side, guesses);
  }
  return seen;
}

std::optional<Order> Session::nextToFire() const {
  const Battle& battle = game_.battle();
  if (!waitsForPerson() || game_.state().grant.unit) return std::nullopt;
  for (const Order& order : battle.legalOrders(game_.state())) {
    if (order.verb != Verb::Activate || order.number != 0) continue;
    State trial = game_.state();
    Dice dice{Random(0)};
    battle.apply({trial, dice}, order);
    if (dice.draws() == 0 && trial.grant.moves == 0 && !battle.check(trial, {.verb = Verb::Fire}))
      return order;
  }
  return std::nullopt;
}

void Session::fireAll() {
  const SideId side = game_.decider();
  for (std::optional<Order> next = nextToFire(); next && game_.decider() == side;
       next = nextToFire()) {
    if (play(*next) || play({.verb = Verb::Fire})) return;
  }
}

Refusal Session::play(const Order& order) {
  if (Refusal refusal = game_.play(order)) return refusal;
  think();
  Q_EMIT advanced();
  return {};
}

void Session::deployForPerson() {
  const SideId side = game_.decider();
  while (game_.decider() == side &&
         game_.battle().legalOrders(game_.state()).front().verb == Verb::Deploy) {
    if (play(defaultPlayer().orderFor(game_.battle(), game_.state(), game_.seed()))) return;
  }
}

void Session::think() {
  ++revision_;
  if (!game_.decider() || waitsForPerson()) return;
  revisionThoughtOf_ = revision_;
  // The thread owns copies, so it may outlive this session.
  thinker_.setFuture(
      QtConcurrent::run([player = findPlayer(seats_[game_.decider()]),
                         battle = game_.sharedBattle(), state = game_.state(),
                         seed = game_.seed()] { return player->orderFor(*battle, state, seed); }));
}

void Session::allowComputer(bool allowed) {
  computerAllowed_ = allowed;
  if (allowed) QTimer::singleShot(0, this, &Session::playThought);
}

void Session::playThought() {
  if (computerAllowed_ && revisionThoughtOf_ == revision_ && thinker_.isFinished())
    play(thinker_.result());
}

int Session::ordersToUndo() const {
  const std::vector<PlayedOrder>& orders = game_.history().orders;
  for (int count = 1; count <= game_.undoableOrders(); ++count) {
    if (isPerson(orders[orders.size() - count].side)) return count;
  }
  return 0;
}

void Session::undo() {
  for (int count = ordersToUndo(); count > 0; --count) game_.undo();
  think();
  Q_EMIT altered();
}

}  // namespace hexfleet
