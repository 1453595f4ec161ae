#include "engine/campaign/battle_result.h"

#include <algorithm>
#include <map>
#include <variant>

#include "engine/campaign/figures.h"
#include "engine/campaign/retreat.h"
#include "engine/core/carry_over.h"

namespace hexfleet::campaign {
namespace {

// A ship that has struck or been taken, and is still on the table, goes to the winner.
Fate fateOf(const Ship& ship, SideId owner, SideId winner) {
  if (ship.status == Status::Destroyed) return Fate::Sunk;
  if (ship.status == Status::Withdrawn) return ship.captured ? Fate::Taken : Fate::Withdrawn;
  if (!ship.isYielded() || winner == owner) return Fate::Afloat;
  return winner || ship.captured ? Fate::Taken : Fate::Afloat;
}

IdList<ShipId, ShipResult> shipsAsTheyStand(const Game& game) {
  const Battlefield& battlefield = game.battle().battlefield();
  const State& state = game.state();
  IdList<ShipId, ShipResult> ships;
  for (const ShipId ship : battlefield.ships()) {
    ships.add({.fate = fateOf(state.ships[ship], battlefield.sideOf(ship), state.outcome.winner),
               .condition = fitted(battlefield, ship, conditionOf(game.battle(), state, ship))});
  }
  return ships;
}

/// Gives each lost ship to the last enemy that hit or took her.
void creditKills(const Game& game, BattleResult& result) {
  std::map<MarkerId, ShipId> launchers;
  std::map<ShipId, ShipId> lastHitBy;
  const Battlefield& battlefield = game.battle().battlefield();
  const auto note = [&](ShipId victim, ShipId by) {
    if (victim && by && battlefield.sideOf(victim) != battlefield.sideOf(by))
      lastHitBy[victim] = by;
  };
  for (const Event& event : game.history().events) {
    if (const auto* launch = std::get_if<events::Launch>(&event))
      launchers[launch->id] = launch->ship;
    if (const auto* fire = std::get_if<events::Fire>(&event);
        fire != nullptr && fire->dice.hits > 0)
      note(fire->target.ship, fire->ship);
    if (const auto* strike = std::get_if<events::Strike>(&event);
        strike != nullptr && strike->dice.hits > 0)
      note(strike->target, launchers[strike->id]);
    if (const auto* taken = std::get_if<events::Taken>(&event)) note(taken->ship, taken->by);
  }
  for (const auto& [victim, by] : lastHitBy) {
    if (result.ships[victim].isLost()) ++result.ships[by].kills;
  }
}

void noteLostLeaders(const Game& game, BattleResult& result) {
  for (const Event& event : game.history().events) {
    const auto* loss = std::get_if<events::LeaderLost>(&event);
    // Aboard any other ship it was his replacement.
    if (loss != nullptr && game.battle().scenario().leaders[loss->leader].ship == loss->ship)
      result.ships[loss->ship].lostLeader = true;
  }
}

class ResultCheck {
 public:
  ResultCheck(const Engagement& engagement, const Battle& battle, const BattleResult& result)
      : engagement_(engagement), battle_(battle), field_(battle.battlefield()), result_(result) {}

  Refusal firstFault() const {
    if (result_.ships.size() != field_.ships().size())
      return Text("campaign", "The result must give the fate of every ship in the battle.");
    for (const ShipId ship : field_.ships()) {
      if (Refusal refusal = checkShip(ship)) return refusal;
    }
    for (const SideId side : bothSides) {
      if (Refusal refusal = checkKills(side)) return refusal;
    }
    if (Refusal refusal = checkMission()) return refusal;
    return result_.conceded ? checkConcession() : checkSurvivors();
  }

 private:
  template <class Test>
  int countOf(SideId side, const Test& test) const {
    return static_cast<int>(std::ranges::count_if(field_.shipsOf(side), test));
  }
  int lost(SideId side) const {
    return countOf(side, [&](ShipId ship) { return result_.ships[ship].isLost(); });
  }
  bool isWipedOut(SideId side) const { return lost(side) == field_.shipsOf(side).size(); }
  bool isGone(SideId side) const {
    return countOf(side, [&](ShipId ship) { return result_.ships[ship].fate == Fate::Afloat; }) ==
           0;
  }
  int chargesLost() const {
    return countOf(engagement_.holder, [&](ShipId ship) {
      return !engagement_.ships[ship] && result_.ships[ship].isLost();
    });
  }
  int pointsLost(SideId side) const {
    int points = 0;
    for (const ShipId ship : field_.shipsOf(side)) {
      if (result_.ships[ship].isLost()) points += field_.profile(ship).points;
    }
    return points;
  }

  Refusal checkShip(ShipId ship) const {
    const ShipResult& told = result_.ships[ship];
    if (told.fate == Fate::Taken && !battle_.ruleSet().hasPrizes)
      return Text("campaign", "%1 cannot have been taken: these rules have no prizes.").with(ship);
    if (told.fate == Fate::Withdrawn && !field_.profile(ship).isMobile())
      return Text("campaign", "%1 cannot have withdrawn: it does not move.").with(ship);
    if (told.lostLeader && std::ranges::count(field_.scenario().leaders, ship, &Leader::ship) == 0)
      return Text("campaign", "%1 had no leader aboard to lose.").with(ship);
    if (told.fate == Fate::Sunk) return {};
    if (const int before = field_.scenario().ships[ship].condition.hits;
        told.condition.hits < before) {
      return Text("campaign", "%1 cannot have fewer hits than the %2 that she began with.")
          .with(ship, before);
    }
    return checkCondition(field_, ship, told.condition);
  }

  Refusal checkKills(SideId side) const {
    int left = lost(opponentOf(side));
    for (const ShipId ship : field_.shipsOf(side)) {
      const int kills = result_.ships[ship].kills;
      if (kills < 0 || kills > left) {
        return Text("campaign", "The kills of %1 do not add up: the enemy's losses come to %2.")
            .with(side, lost(opponentOf(side)));
      }
      left -= kills;
    }
    return {};
  }

  Refusal checkConcession() const {
    if (!result_.winner) return Text("campaign", "A battle that was conceded has a winner.");
    if (isGone(result_.winner)) return noShipsLeft(result_.winner);
    const SideId loser = opponentOf(result_.winner);
    if (result_.grade == Grade::Major && !lostTaskForce(loser)) {
      return Text("campaign", "%1 conceded with ships to bring home, which is a minor defeat.")
          .with(loser);
    }
    return {};
  }

  /// That leaves out freighters and installations.
  bool lostTaskForce(SideId side) const {
    return std::ranges::all_of(field_.shipsOf(side), [&](ShipId ship) {
      return !engagement_.ships[ship] || result_.ships[ship].isLost();
    });
  }

  Refusal checkMission() const {
    const SideId holder = engagement_.holder;
    const SideId intruder = opponentOf(holder);
    if (engagement_.mission == Mission::Raid) {
      if (chargesLost() > 0 && result_.winner != intruder)
        return Text("campaign", "The installation was destroyed, so %1 won.").with(intruder);
      if (chargesLost() == 0 && result_.winner != holder && !result_.conceded)
        return Text("campaign", "The installation still stands, so %1 won.").with(holder);
    }
    if (engagement_.mission == Mission::Convoy && chargesLost() >= figures::freightersToWin &&
        result_.winner != intruder)
      return Text("campaign", "Two freighters were lost, so %1 won.").with(intruder);
    return {};
  }

  Refusal checkSurvivors() const {
    const SideId winner = result_.winner;
    if (!winner) {
      const auto [first, second] = bothSides;
      if (isWipedOut(first) == isWipedOut(second)) return {};
      return Text("campaign", "It cannot be a draw: %1 lost every ship.")
          .with(isWipedOut(first) ? first : second);
    }
    const SideId loser = opponentOf(winner);
    if (isWipedOut(loser) && result_.grade == Grade::Minor)
      return Text("campaign", "%1 lost every ship, which is a major defeat.").with(loser);
    if (engagement_.mission == Mission::Raid) return {};
    if (engagement_.mission == Mission::Convoy) return checkConvoyWinner();
    if (isGone(winner)) return noShipsLeft(winner);
    const bool leadersScore = static_cast<bool>(field_.leaderPointsRule());
    if (engagement_.mission == Mission::Patrol && !isGone(loser) && !leadersScore &&
        pointsLost(winner) > pointsLost(loser)) {
      return Text("campaign", "%1 lost more points than the enemy, so it cannot have won a patrol.")
          .with(winner);
    }
    return {};
  }

  Refusal checkConvoyWinner() const {
    const int freightersGone = countOf(engagement_.holder, [&](ShipId ship) {
      return !engagement_.ships[ship] && result_.ships[ship].fate != Fate::Afloat;
    });
    if (!isGone(result_.winner) || freightersGone >= figures::freightersToWin) return {};
    return noShipsLeft(result_.winner);
  }

  static Phrase noShipsLeft(SideId side) {
    return Text("campaign", "%1 has no ship left on the table, so it cannot have won.").with(side);
  }

  const Engagement& engagement_;
  const Battle& battle_;
  const Battlefield& field_;
  const BattleResult& result_;
};

}  // namespace

Refusal checkResult(const Engagement& engagement, const Battle& battle,
                    const BattleResult& result) {
  return ResultCheck(engagement, battle, result).firstFault();
}

BattleResult resultSoFar(const Game& game) {
  BattleResult result{.ships = shipsAsTheyStand(game)};
  creditKills(game, result);
  noteLostLeaders(game, result);
  return result;
}

BattleResult resultOf(const Engagement& engagement, const Game& game, Random pursuit) {
  const Battle& battle = game.battle();
  const State& state = game.state();
  BattleResult result{.winner = state.outcome.winner,
                      .grade = gradeInWar(battle.battlefield(), state, state.outcome),
                      .conceded = state.outcome.winner && state.outcome.reason == Ending::Conceded,
                      .turns = state.turn,
                      .ships = shipsAsTheyStand(game)};
  const SideId intruder = opponentOf(engagement.holder);
  // A side that has conceded has to get away, and so do raiders who have done their work.
  if (result.conceded || (engagement.mission == Mission::Raid && result.winner == intruder)) {
    const Retreat retreat = concessionIn(engagement, battle, state,
                                         result.conceded ? opponentOf(result.winner) : intruder);
    if (result.conceded) result.grade = retreat.grade();
    for (const auto& [ship, caughtOn] : retreat.pursued) {
      ShipResult& fleeing = result.ships[ship];
      fleeing.pursuitRoll = pursuit.between(1, 6);
      if (fleeing.pursuitRoll <= caughtOn)
        fleeing.fate = battle.ruleSet().hasPrizes ? Fate::Taken : Fate::Sunk;
    }
  }
  creditKills(game, result);
  noteLostLeaders(game, result);
  return result;
}

}  // namespace hexfleet::campaign
