#include "hexfleet/ai/tactics.h"

#include <algorithm>
#include <map>

#include "hexfleet/ai/assessor.h"
#include "hexfleet/ai/scripts.h"

namespace hexfleet {
namespace {

// How many of the best places after each move are searched for a further move.
constexpr std::size_t beamWidth = 7;
// A salvo spent now is not there later.
constexpr double salvoCost = 0.02;

/// A way to spend some of an activation on moves.
struct Voyage {
  Pose end;
  int moves = 0;
  Course firstMove;
  double risk = 0;
  /// The best shot from anywhere on the way, and whether that is before the first move.
  Assessor::BestShot shot;
  bool shootsFirst = false;
  Assessor::Position position;
};

struct Spare {
  Order order;
  Benefit benefit;
  double worth = 0;
};

class ActivationPlanner {
 public:
  ActivationPlanner(const Battle& battle, const State& state, const Strategy& strategy,
                    const Orders& legal)
      : battle_(battle),
        state_(state),
        grant_(state.grant),
        legal_(legal),
        assessor_(battle, state, strategy, grant_.unit) {
    for (const Order& order : legal) {
      const Benefit benefit = battle.rules().benefit(state, order);
      if (benefit.attack + benefit.defense + benefit.hits <= 0) continue;
      const double harm =
          benefit.hits > 0 ? benefit.hits * strategy.harmPerHit(order.target.ship) - salvoCost : 0;
      const Spare spare{order, {benefit.attack, benefit.defense, harm}};
      const auto same = std::ranges::find(spares_, order.verb,
                                          [](const Spare& known) { return known.order.verb; });
      if (same == spares_.end()) {
        spares_.push_back(spare);
      } else if (harm > same->benefit.hits) {
        *same = spare;
      }
    }
  }

  Order firstOrder() {
    if (const std::optional<Order> escape = escapeOrder(battle_, state_, assessor_.errand()))
      return *escape;
    const Voyage best = bestVoyage();
    const bool fires = canFire(best);
    const std::vector<Spare> spares = sparesFor(best);
    if (fires && best.shootsFirst) {
      const auto boost =
          std::ranges::find_if(spares, [](const Spare& spare) { return spare.benefit.attack > 0; });
      const Order order = boost != spares.end()
                              ? boost->order
                              : Order{.verb = Verb::Fire, .target = best.shot.target};
      if (!battle_.check(state_, order)) return order;
    }
    if (best.moves > 0) return Order::move(best.firstMove);
    if (!spares.empty()) return spares.front().order;
    const Order done{.verb = Verb::Done};
    return battle_.check(state_, done) ? legal_.front() : done;
  }

 private:
  bool canFire(const Voyage& voyage) const {
    return grant_.mayFire && voyage.shot.target && voyage.moves < grant_.actions;
  }

  /// The spare actions worth taking with what the voyage leaves over, best first.
  std::vector<Spare> sparesFor(const Voyage& voyage) const {
    const bool fires = canFire(voyage);
    const int left = grant_.actions - voyage.moves - (fires ? 1 : 0);
    if (left <= 0) return {};
    std::vector<Spare> spares = spares_;
    for (Spare& spare : spares) {
      spare.worth = spare.benefit.attack * (fires ? voyage.shot.worth : 0) +
                    spare.benefit.defense * (voyage.position.exposure + 0.001) + spare.benefit.hits;
    }
    std::erase_if(spares, [](const Spare& spare) { return spare.worth <= 0; });
    std::ranges::stable_sort(spares, std::greater<>(), &Spare::worth);
    if (std::ssize(spares) > left) spares.resize(left);
    return spares;
  }

  double worthOf(const Voyage& voyage) const {
    double worth =
        voyage.position.worth() - voyage.risk + (canFire(voyage) ? voyage.shot.worth : 0);
    for (const Spare& spare : sparesFor(voyage)) worth += spare.worth;
    return worth;
  }

  /// Every way to add one move to these voyages, with the best way kept for each end.
  std::vector<std::pair<double, Voyage>> extend(const std::vector<Voyage>& voyages) {
    std::map<Pose, std::pair<double, Voyage>> byEnd;
    std::vector<Move> moves;
    for (const Voyage& from : voyages) {
      assessor_.put(from.end);
      moves.clear();
      battle_.rules().listMoves(assessor_.table(), grant_.unit, moves);
      for (const Move& move : moves) {
        Voyage next = from;
        assessor_.put(from.end);
        next.risk += assessor_.riskOf(move.course);
        if (next.moves++ == 0) next.firstMove = move.course;
        next.end = move.end;
        assessor_.put(move.end);
        const auto known = byEnd.find(move.end);
        next.position = known != byEnd.end() ? known->second.second.position : assessor_.position();
        if (grant_.mayFire && next.moves < grant_.actions) {
          if (const Assessor::BestShot shot = assessor_.bestShot(); shot.worth > next.shot.worth) {
            next.shot = shot;
            next.shootsFirst = false;
          }
        }
        const double worth = worthOf(next);
        if (known == byEnd.end() || worth > known->second.first) byEnd[move.end] = {worth, next};
      }
    }
    std::vector<std::pair<double, Voyage>> ranked;
    ranked.reserve(byEnd.size());
    for (const auto& [end, scored] : byEnd) ranked.push_back(scored);
    std::ranges::stable_sort(ranked, std::greater<>(),
                             [](const auto& scored) { return scored.first; });
    return ranked;
  }

  Voyage bestVoyage() {
    const Voyage stay{.end = state_.ships[grant_.unit].pose,
                      .shot = assessor_.bestShot(),
                      .shootsFirst = true,
                      .position = assessor_.position()};
    Voyage best = stay;
    std::optional<double> highest;
    if (!grant_.owesMove) highest = worthOf(stay);
    std::vector<Voyage> beam{stay};
    for (int moves = 1; moves <= std::min(grant_.moves, grant_.actions) && !beam.empty(); ++moves) {
      const auto ranked = extend(beam);
      beam.clear();
      for (const auto& [worth, voyage] : ranked) {
        if (beam.size() == beamWidth) break;
        beam.push_back(voyage);
        if (highest && worth <= *highest) continue;
        highest = worth;
        best = voyage;
      }
    }
    return best;
  }

  const Battle& battle_;
  const State& state_;
  const Grant& grant_;
  const Orders& legal_;
  Assessor assessor_;
  /// The best order of each kind, with `benefit.hits` turned into worth.
  std::vector<Spare> spares_;
};

}  // namespace

Order planActivation(const Battle& battle, const State& state, const Strategy& strategy,
                     const Orders& legal) {
  return ActivationPlanner(battle, state, strategy, legal).firstOrder();
}

Order planDeployment(const Battle& battle, const State& state, const Orders& legal) {
  const ShipId ship = legal.front().ship;
  const Board& board = battle.board();
  State placed = state;
  placed.ships[ship] = {.pose = legal[legal.size() / 2].pose, .status = Status::Active};
  const Strategy strategy(battle, placed, battle.table().sideOf(ship));
  Assessor assessor(battle, placed, strategy, ship);
  const Place goal = assessor.errand().waypoint;
  return bestOf(legal, [&](const Order& order) {
    assessor.put(order.pose);
    // A line with a hex between ships leaves each of them room to turn.
    const auto crowds = [&](ShipId other) {
      return state.ships[other].isActive() &&
             board.within(state.ships[other].pose.at, order.pose.at, board.hexWidth() * 3 / 2);
    };
    const Angle off = (board.headingToward(order.pose.at, goal) - order.pose.heading).size();
    return assessor.position().worth() - 0.0002 * off.degrees -
           0.002 * ratio(board.distance(order.pose.at, goal), board.hexWidth()) -
           0.03 * static_cast<double>(std::ranges::count_if(battle.table().ships(), crowds));
  });
}

Order planAppointment(const Battle& battle, const State& state, const Orders& legal) {
  return bestOf(legal, [&](const Order& order) {
    const Ship& ship = state.ships[order.ship];
    double spread = 0;
    for (const Order& other : legal) {
      spread +=
          ratio(battle.board().distance(ship.pose.at, state.ships[other.ship].pose.at), inches(6));
    }
    return battle.table().profile(order.ship).damage - ship.hits -
           spread / static_cast<double>(legal.size());
  });
}

std::optional<Order> escapeOrder(const Battle& battle, const State& state, const Errand& errand) {
  const Order withdraw{.verb = Verb::Withdraw, .edge = errand.exit};
  if (errand.exit && !battle.check(state, withdraw)) return withdraw;
  return std::nullopt;
}

}  // namespace hexfleet
