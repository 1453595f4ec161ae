#include "hexfleet/ai/assessor.h"

#include <algorithm>

namespace hexfleet {
namespace {

// Keeps the cost of a decision level in a battle of hundreds.
constexpr std::size_t mostEnemiesWeighed = 10;
constexpr double nextShotWeight = 0.45;
// Where moving and firing are granted apart, the shot from here is likely but not sure.
constexpr double laterShotWeight = 0.7;
constexpr double deadEndCost = 0.08;

}  // namespace

Assessor::Assessor(const Battle& battle, const State& state, const Strategy& strategy, ShipId ship)
    : rules_(battle.rules()),
      table_(battle.table()),
      strategy_(strategy),
      ship_(ship),
      caution_(strategy.cautionOf(ship)),
      scratch_(state),
      errand_(strategy.errandOf(ship, state.ships[ship].pose.at)) {
  for (const ShipId enemy : table_.enemiesOf(ship)) {
    if (state.ships[enemy].isActive()) enemies_.push_back({enemy});
  }
  if (enemies_.size() > mostEnemiesWeighed) {
    std::ranges::stable_sort(enemies_, {}, [&](const Enemy& enemy) {
      return table_.board().distance(state.ships[ship].pose.at, state.ships[enemy.ship].pose.at);
    });
    enemies_.resize(mostEnemiesWeighed);
  }
  for (Enemy& enemy : enemies_) {
    double otherTargets = 0;
    for (const ShipId other : table_.shipsOf(table_.sideOf(ship))) {
      if (other != ship && state.ships[other].isActive())
        otherTargets += chanceOfShot(enemy.ship, other, true);
    }
    enemy.attention = 1 / (1 + otherTargets);
  }
}

Assessor::BestShot Assessor::bestShot() const {
  BestShot best;
  const auto consider = [&](Target target, double worth) {
    if (worth > best.worth) best = {target, worth};
  };
  for (const Enemy& enemy : enemies_) {
    if (const Odds* odds = rules_.shotOdds(scratch_, ship_, {enemy.ship})) {
      consider({enemy.ship}, strategy_.harm(enemy.ship, *odds));
    }
  }
  for (const Marker& marker : scratch_.markers) {
    if (const Odds* odds = rules_.shotOdds(scratch_, ship_, {.marker = marker.id})) {
      consider(
          {.marker = marker.id},
          odds->atLeast(1) * strategy_.harm(marker.target, rules_.markerOdds(scratch_, marker)));
    }
  }
  return best;
}

double Assessor::chanceOfShot(ShipId ship, ShipId target, bool inSight) const {
  const Pose pose = scratch_.ships[ship].pose;
  const Place at = scratch_.ships[target].pose.at;
  const Profile& profile = table_.profile(ship);
  const Length gap = table_.board().distance(pose.at, at) - strategy_.reachOf(ship);
  if (!profile.isMobile()) return gap <= Length{} && inSight ? 1 : 0;
  const Arc arc = table_.board().arcOf(pose, at);
  const double turningRound = arc == Arc::Aft && profile.turn < halfCircle ? 0.7 : 0;
  const double moves = std::max(0.0, ratio(gap, profile.speed)) + turningRound +
                       (arc == Arc::Fore ? 0 : 0.15) + (inSight ? 0 : 0.9);
  return std::clamp(1 - 0.42 * moves, 0.0, 1.0);
}

double Assessor::roomAhead() const {
  const Profile& profile = table_.profile(ship_);
  if (!profile.isMobile() || errand_.exit) return 0;
  const Pose pose = scratch_.ships[ship_].pose;
  const Place ahead = table_.board().ahead(pose, table_.board().legalLength(profile.speed / 2));
  return table_.field().isOpen(ahead) ? 0 : -deadEndCost;
}

Assessor::Position Assessor::position() const {
  const Board& board = table_.board();
  const Pose pose = scratch_.ships[ship_].pose;
  Position position;
  double nextShot = 0;
  for (const Enemy& enemy : enemies_) {
    if (chanceOfShot(enemy.ship, ship_, true) + chanceOfShot(ship_, enemy.ship, true) == 0)
      continue;
    const bool inSight = table_.field().sees(pose.at, scratch_.ships[enemy.ship].pose.at);
    position.exposure += enemy.attention * chanceOfShot(enemy.ship, ship_, inSight) *
                         strategy_.harm(ship_, rules_.attackOdds(scratch_, enemy.ship, ship_));
    nextShot = std::max(
        nextShot, chanceOfShot(ship_, enemy.ship, inSight) *
                      strategy_.harm(enemy.ship, rules_.attackOdds(scratch_, ship_, enemy.ship)));
  }
  position.exposure *= 2 * caution_;
  position.promise = nextShotWeight * nextShot + roomAhead();
  if (scratch_.grant.movesOnly) position.promise += laterShotWeight * bestShot().worth;

  const Length speed = table_.profile(ship_).speed;
  const Length toGo = board.distance(pose.at, errand_.waypoint) - errand_.nearEnough;
  if (speed > Length{} && toGo > Length{}) {
    const Angle off =
        (headingOf(board.centreOf(errand_.waypoint) - board.centreOf(pose.at)) - pose.heading)
            .size();
    position.promise -=
        errand_.urgency * (ratio(toGo, speed) + 0.6 * off.degrees / halfCircle.degrees);
  }
  return position;
}

double Assessor::riskOf(const Course& course) const {
  double risk = 0;
  for (const Passage& passage : rules_.previewMove(scratch_, ship_, Order::move(course))) {
    for (const Field::Body* body : passage.dangers) {
      risk += strategy_.harm(passage.ship, Odds::ofSuccesses(1, body->traits().danger.chance()));
    }
  }
  return risk;
}

}  // namespace hexfleet
