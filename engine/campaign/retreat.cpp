#include "engine/campaign/retreat.h"

#include <algorithm>
#include <span>
#include <string>

#include "engine/campaign/figures.h"
#include "engine/core/flow/gun_range.h"

namespace hexfleet::campaign {
namespace {

/// That the pursuit will cost more than so many points.
double chanceOfLosingOver(const Battlefield& battlefield, std::span<const Retreat::Pursued> ships,
                          int points) {
  double chance = 0;
  for (unsigned caught = 0; caught < 1U << ships.size(); ++caught) {
    double odds = 1;
    int lost = 0;
    for (std::size_t i = 0; i < ships.size(); ++i) {
      const bool isCaught = (caught >> i & 1U) != 0;
      odds *= (isCaught ? ships[i].caughtOn : 6 - ships[i].caughtOn) / 6.0;
      if (isCaught) lost += battlefield.profile(ships[i].ship).points;
    }
    if (lost > points) chance += odds;
  }
  return chance;
}

Remark costOfDefeat(const Engagement& engagement, SideId side, Grade grade,
                    const Retreat& retreat) {
  const int morale = engagement.morale[side] - (retreat.isOverHalf() ? 1 : 0);
  if (morale <= 0)
    return Remark(Text("campaign", "Your losses cost you your last point of morale, and the war."));
  if (grade == Grade::Minor) {
    return Remark(
        morale > 1
            ? Text("campaign",
                   "It is a minor defeat: you lose a point of morale, unless you roll %1+.")
            : Text(
                  "campaign",
                  "It is a minor defeat: unless you roll %1+, you lose your last point of morale, and the war."),
        engagement.moraleSave[side]);
  }
  return Remark(
      morale > 1 ? Text("campaign", "It is a major defeat: you lose a point of morale.")
                 : Text("campaign",
                        "It is a major defeat: you lose your last point of morale, and the war."));
}

Remark costOfLosses(const Retreat& retreat) {
  if (retreat.isOverHalf()) {
    return Remark(
        Text(
            "campaign",
            "You have lost %1 of your %2 points. That is over half, and costs a point of morale unless you win."),
        retreat.pointsLost, retreat.pointsSent);
  }
  return Remark(
      Text(
          "campaign",
          "You have lost %1 of your %2 points. Losing over half would cost another point of morale."),
      retreat.pointsLost, retreat.pointsSent);
}

Remark costOfARout() {
  return Remark(
      Text("campaign",
           "A loss of two thirds also gives the enemy a point of morale, and of every ship two."));
}

}  // namespace

Grade gradeInWar(const Battlefield& battlefield, const State& state, const Outcome& outcome) {
  if (!outcome.winner) return Grade::Minor;
  const bool gotAway =
      std::ranges::any_of(battlefield.shipsOf(opponentOf(outcome.winner)), [&](ShipId ship) {
        return state.ships[ship].status == Status::Withdrawn && !state.ships[ship].captured;
      });
  return outcome.reason == Ending::LastStanding && gotAway ? Grade::Minor : outcome.grade;
}

Retreat concessionIn(const Engagement& engagement, const Battle& battle, const State& state,
                     SideId side) {
  const Battlefield& battlefield = battle.battlefield();
  Retreat retreat;
  for (const ShipId id : battlefield.shipsOf(side)) {
    if (!engagement.ships[id]) continue;
    const Ship& ship = state.ships[id];
    const Profile& profile = battlefield.profile(id);
    retreat.pointsSent += profile.points;
    if (ship.status == Status::Destroyed || ship.isYielded()) {
      retreat.pointsLost += profile.points;
      continue;
    }
    if (ship.isActive() && 2 * ship.hits >= profile.damage && isUnderEnemyGuns(battle, state, id)) {
      retreat.pursued.push_back({id, figures::caughtOn});
    } else {
      retreat.safe.push_back(id);
    }
  }
  retreat.heavyLossChance =
      chanceOfLosingOver(battlefield, retreat.pursued, retreat.pointsSent / 2 - retreat.pointsLost);
  return retreat;
}

Remarks describeConcession(const Engagement& engagement, const Battle& battle, const State& state,
                           SideId side) {
  const Retreat retreat = concessionIn(engagement, battle, state, side);
  Remarks lines{costOfDefeat(engagement, side, retreat.grade(), retreat)};
  std::string names;
  for (const ShipId ship : retreat.safe)
    names += (names.empty() ? "" : ", ") + battle.scenario().ships[ship].name;
  if (!names.empty())
    lines.emplace_back(Text("campaign", "Ships that are sure to come home: %1."), names);
  for (const auto& [ship, caughtOn] : retreat.pursued) {
    lines.emplace_back(
        Text("campaign", "%1 is crippled and within range. She must roll %2+ to get away."),
        battle.scenario().ships[ship].name, caughtOn + 1);
  }
  lines.push_back(costOfLosses(retreat));
  lines.push_back(costOfARout());
  if (retreat.heavyLossChance > 0 && !retreat.isOverHalf()) {
    lines.emplace_back(Text("campaign", "The chance that the pursuit takes you over half is %1."),
                       Chance{retreat.heavyLossChance});
  }
  return lines;
}

Remarks describeStakes(const Engagement& engagement, const Battle& battle) {
  Remarks lines;
  lines.emplace_back(Text(
      "campaign",
      "A side may concede at any of its decisions. That is a minor defeat, and so is leaving by the edges with the whole task force."));
  lines.emplace_back(
      battle.ruleSet().hasPrizes
          ? Text(
                "campaign",
                "After a concession, each of that side's ships that has half her hits or more, and is within range of an enemy's guns, rolls a D6. She is taken unless she rolls %1+.")
          : Text(
                "campaign",
                "After a concession, each of that side's ships that has half her hits or more, and is within range of an enemy's guns, rolls a D6. She is lost unless she rolls %1+."),
      figures::caughtOn + 1);
  if (engagement.mission == Mission::Raid)
    lines.emplace_back(Text("campaign", "Raiders who have destroyed their target roll likewise."));
  for (const SideId side : bothSides) {
    const int sent = concessionIn(engagement, battle, battle.opening(), side).pointsSent;
    lines.emplace_back(
        Text(
            "campaign",
            "%1 has morale %2. A major defeat costs a point, and a minor one unless the program rolls %3+. Losing over %4 points without winning costs another."),
        battle.scenario().sides[side].name, engagement.morale[side], engagement.moraleSave[side],
        sent / 2);
  }
  lines.push_back(costOfARout());
  return lines;
}

Remarks describeWithdrawal(const Engagement& engagement, const Battle& battle, const State& state,
                           ShipId ship) {
  const SideId side = holderOf(battle.battlefield(), state, ship);
  Remarks lines;
  State after = state;
  for (const ShipId member : battle.rules().unitOf(state, ship)) {
    after.ships[member].status = Status::Withdrawn;
    if (!engagement.ships[member]) continue;
    lines.emplace_back(
        Text("campaign", "%1 comes home as she is, and fights no more in this battle."),
        battle.scenario().ships[member].name);
  }
  // What a freighter's leaving means depends on the edge, and is in the battle's own goals.
  if (lines.empty()) return {};
  const Retreat retreat = concessionIn(engagement, battle, state, side);
  if (const std::optional<Outcome> verdict = battle.referee().verdict(after, false)) {
    const Outcome outcome = battle.rules().amendVerdict(after, *verdict);
    if (outcome.winner == opponentOf(side)) {
      lines.emplace_back(Text("campaign", "That ends the battle."));
      lines.push_back(costOfDefeat(engagement, side,
                                   gradeInWar(battle.battlefield(), after, outcome), retreat));
    } else {
      lines.emplace_back(outcome.winner ? Text("campaign", "That ends the battle, and you win it.")
                                        : Text("campaign", "That ends the battle in a draw."));
    }
  }
  lines.push_back(costOfLosses(retreat));
  return lines;
}

}  // namespace hexfleet::campaign
