#include "hexfleet/ai/strategy.h"

#include <algorithm>

#include "hexfleet/core/leaders.h"
#include "hexfleet/geometry/route.h"
#include "hexfleet/setup/victory.h"

namespace hexfleet {
namespace {

constexpr double usualCaution = 0.35;
constexpr double waitingCaution = 0.7;
constexpr double namedShipWorth = 3;
constexpr double recycledShipWorth = 0.6;
constexpr double huntUrgency = 0.04;
constexpr double goalUrgency = 0.6;

/// How a leader's temperament bends a plan.
struct Manner {
  double caution = 1;
  /// How near he wants to be, in quarters of his ships' range.
  int quartersOfRange = 3;
};

Manner mannerOf(const Table& table, ShipId ship) {
  constexpr std::array<Manner, 3> manners{{{1.6, 4}, {1, 3}, {0.55, 2}}};
  return manners[static_cast<int>(temperamentOver(table, ship))];
}

// Hits count for more the nearer they bring a ship to its end, which concentrates fire.
double shareLost(int hits, int damage) {
  if (hits >= damage) return 1;
  const double share = static_cast<double>(hits) / damage;
  return 0.55 * share + 0.25 * share * share;
}

bool isAbout(const Goal& goal, ShipId ship) {
  return goal.ships.empty() || std::ranges::find(goal.ships, ship) != goal.ships.end();
}

}  // namespace

Strategy::Strategy(const Battle& battle, const State& state, SideId side)
    : table_(battle.table()), state_(state), side_(side) {
  double total = 0;
  for (const ShipId ship : table_.ships()) total += table_.profile(ship).points + 1;
  for (const ShipId ship : table_.ships()) {
    const bool recycles = table_.scenario().sides[table_.sideOf(ship)].recycles;
    worth_.add((table_.profile(ship).points + 1) * table_.ships().size() / total *
               (recycles ? recycledShipWorth : 1));
    Length reach;
    for (const Battery& battery : battle.rules().batteries(state, ship))
      reach = std::max(reach, battery.range);
    reach_.add(reach);
  }
  weighGoals();
}

void Strategy::weighGoals() {
  const std::vector<Goal>& goals = table_.scenario().goals;
  const bool leads = state_.pointsLost[side_] < state_.pointsLost[opponentOf(side_)];
  const bool nearTheEnd = table_.lastTurn() - state_.turn < 3;
  timeIsOnItsSide_ = goals.empty() && leads && nearTheEnd;
  IdList<ShipId, double> usual = worth_;
  for (const Goal& goal : goals) {
    for (const ShipId ship : goal.ships) worth_[ship] = std::max(usual[ship], 1.0) * namedShipWorth;
    if (goal.side != side_) continue;
    if (goal.kind == GoalKind::Survive || (goal.kind == GoalKind::Points && leads && nearTheEnd)) {
      timeIsOnItsSide_ = true;
    }
  }
  caution_ = timeIsOnItsSide_ ? waitingCaution : usualCaution;
}

double Strategy::cautionOf(ShipId ship) const { return caution_ * mannerOf(table_, ship).caution; }

double Strategy::harm(ShipId ship, const Odds& hits) const {
  const int damage = table_.profile(ship).damage;
  const int taken = state_.ships[ship].hits;
  double lost = 0;
  for (int count = 1; count <= hits.most(); ++count) {
    lost += hits.of(count) * (shareLost(taken + count, damage) - shareLost(taken, damage));
  }
  return lost * worth_[ship];
}

std::optional<Errand> Strategy::errandForGoal(const Goal& goal, ShipId ship, Place from) const {
  const Board& board = table_.board();
  const Length speed = table_.profile(ship).speed;
  if (goal.kind == GoalKind::Exit && goal.side == side_ && isAbout(goal, ship)) {
    const Point beyond =
        board.centreOf(from) + stepToward(outward(goal.edge), board.distanceTo(goal.edge, from));
    const Rectangle inside =
        Rectangle{{}, board.size()}.grownBy(Length{} - board.hexWidth() * 3 / 5);
    const Point atEdge{std::max(inside.topLeft.x, std::min(beyond.x, inside.bottomRight.x)),
                       std::max(inside.topLeft.y, std::min(beyond.y, inside.bottomRight.y))};
    return Errand{board.placeAt(atEdge), {}, goalUrgency, goal.edge};
  }
  // An enemy's place is worth contesting as much as one's own is worth holding.
  const int turnsLeft = judgedOnTurn(table_, goal) - state_.turn;
  if (goal.kind != GoalKind::Hold || turnsLeft < 0) return std::nullopt;
  const Place place = goal.places[ship.index % goal.places.size()];
  const bool mustHurry = turnsLeft <= board.distance(from, place) / speed + 1;
  return Errand{place, board.legalRadius(goal.radius) * 3 / 4,
                mustHurry ? goalUrgency : 2 * huntUrgency};
}

Errand Strategy::hunt(ShipId ship, Place from) const {
  const Board& board = table_.board();
  Errand errand{board.placeAt(Rectangle{{}, board.size()}.centre()), board.hexWidth() * 3,
                huntUrgency};
  double cheapest = -1;
  for (const ShipId enemy : table_.enemiesOf(ship)) {
    if (!state_.ships[enemy].isActive()) continue;
    const Place at = state_.ships[enemy].pose.at;
    const double cost = board.distance(from, at).millimetres() / (1 + worth_[enemy]);
    if (cheapest >= 0 && cost >= cheapest) continue;
    cheapest = cost;
    errand.waypoint = at;
    errand.nearEnough = table_.field().sees(from, at)
                            ? reach_[ship] * mannerOf(table_, ship).quartersOfRange / 4
                            : Length{};
  }
  // The side that loses by waiting grows bolder every turn, so two scripts never circle for ever.
  const double lateness = static_cast<double>(state_.turn) / table_.lastTurn();
  errand.urgency =
      timeIsOnItsSide_ || reach_[ship] == Length{} ? 0 : huntUrgency * (1 + 6 * lateness);
  return errand;
}

Errand Strategy::errandOf(ShipId ship, Place from) const {
  const Profile& profile = table_.profile(ship);
  Errand errand = hunt(ship, from);
  if (!profile.isMobile()) return errand;
  for (const Goal& goal : table_.scenario().goals) {
    const std::optional<Errand> forGoal = errandForGoal(goal, ship, from);
    if (forGoal && forGoal->urgency > errand.urgency) errand = *forGoal;
  }
  if (errand.urgency > 0 && table_.field().isObstructed(from, errand.waypoint)) {
    const std::vector<Place> route = findRoute(table_.field(), from, errand.waypoint);
    const std::vector<Place> ahead = followRoute(table_.board(), from, route, profile.speed * 2);
    if (!ahead.empty() && ahead.back() != errand.waypoint) {
      errand.waypoint = ahead.back();
      errand.nearEnough = {};
    }
  }
  return errand;
}

}  // namespace hexfleet
