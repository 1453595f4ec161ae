// The part of the chronicle that looks ahead: operations, their stakes, and whose move it is.
#include <array>

#include "engine/campaign/chronicle.h"
#include "engine/campaign/figures.h"

namespace hexfleet::campaign {
namespace {

Remark describePeace(const Situation& war) {
  const SideId winner = war.state().winner;
  if (!winner) {
    return Remark(war.state().peace == Peace::Stalemate
                      ? Text("campaign", "The war ends in a stalemate.")
                      : Text("campaign", "Neither side can fight on, and the war has no winner."));
  }
  const std::string& victor = war.campaign().nameOf(winner);
  const std::string& loser = war.campaign().nameOf(opponentOf(winner));
  switch (war.state().peace) {
    case Peace::Broken:
      return Remark(Text("campaign", "%1 wins the war: the morale of %2 is broken."), victor,
                    loser);
    case Peace::NoFleet:
      return Remark(Text("campaign", "%1 wins the war: %2 has no ships left."), victor, loser);
    case Peace::HigherMorale:
      return Remark(Text("campaign", "%1 wins the war, with the higher morale at the armistice."),
                    victor);
    case Peace::MorePlaces:
    case Peace::Stalemate: break;
  }
  return Remark(Text("campaign", "%1 wins the war, with more places at the armistice."), victor);
}

}  // namespace

Text nameOf(Mission mission) {
  constexpr std::array names{Text("campaign", "Patrol"), Text("campaign", "Raid"),
                             Text("campaign", "Convoy"), Text("campaign", "Invasion")};
  return names[static_cast<std::size_t>(mission)];
}

Text nameOf(Asset asset) {
  constexpr std::array names{Text("campaign", "Outpost"), Text("campaign", "Yard"),
                             Text("campaign", "Colony"), Text("campaign", "Lookout")};
  return names[static_cast<std::size_t>(asset)];
}

Text nameOf(Service status) {
  constexpr std::array names{Text("campaign", "ready"), Text("campaign", "lost"),
                             Text("campaign", "taken")};
  return names[static_cast<std::size_t>(status)];
}

Remark describe(const Situation& situation, Asset asset) {
  switch (asset) {
    case Asset::Yard:
      return Remark(Text("campaign", "Repairs one resting ship a round for nothing."));
    case Asset::Colony:
      return Remark(Text("campaign", "Gives %1 supply a round."),
                    situation.supplyFor(figures::colonyIncome));
    case Asset::Lookout:
      return Remark(
          situation.campaign().usesScan
              ? Text(
                    "campaign",
                    "Here and one route away: the better of two dice for the scan, and morale is saved on %1+.")
              : Text(
                    "campaign",
                    "Here and one route away: the first turn's initiative, if that is rolled for, and morale is saved on %1+."),
          situation.campaign().warnedMoraleSave());
    case Asset::None: break;
  }
  return Remark(Text("campaign", "Counts as a place held, and opens the routes beyond it."));
}

Remark titleOf(const Situation& situation, const Operation& operation) {
  constexpr std::array titles{Text("campaign", "Patrol off %1"), Text("campaign", "Raid on %1"),
                              Text("campaign", "Convoy at %1"), Text("campaign", "Invasion of %1")};
  return Remark(titles[static_cast<std::size_t>(operation.mission)],
                situation.campaign().places[operation.place].name);
}

Remark taskIn(const Situation& situation, const Operation& operation, SideId side) {
  const bool holds = situation.holderOf(operation.place) == side;
  switch (operation.mission) {
    case Mission::Raid:
      return Remark(holds ? Text("campaign", "Keep the installation standing.")
                          : Text("campaign", "Destroy the installation, and get away."));
    case Mission::Convoy:
      return Remark(holds ? Text("campaign", "See two of three freighters across.")
                          : Text("campaign", "Catch two of three freighters."));
    case Mission::Invasion:
      return Remark(Text("campaign", "Hold the middle of the table at the end."));
    case Mission::Patrol: break;
  }
  return Remark(Text("campaign", "Do more harm than you suffer."));
}

Remark gainIn(const Situation& situation, const Operation& operation, SideId side) {
  const std::string& place = situation.campaign().places[operation.place].name;
  const bool holds = situation.holderOf(operation.place) == side;
  switch (operation.mission) {
    case Mission::Raid:
      return Remark(holds ? Text("campaign", "%1 stays in use.")
                          : Text("campaign", "%1 gives the enemy nothing for two rounds."),
                    place);
    case Mission::Convoy:
      return Remark(Text("campaign", "You gain %1 supply."),
                    situation.supplyFor(figures::convoyPrize));
    case Mission::Invasion:
      return Remark(holds ? Text("campaign", "You keep %1.")
                          : Text("campaign", "You take %1, and gain a point of morale."),
                    place);
    case Mission::Patrol: break;
  }
  return Remark(Text("campaign",
                     "For two rounds you see the enemy's roster, and are warned as by a lookout."));
}

Remark riskIn(const Situation& situation, const Operation& operation, SideId side) {
  const std::string& place = situation.campaign().places[operation.place].name;
  const bool holds = situation.holderOf(operation.place) == side;
  switch (operation.mission) {
    case Mission::Raid:
      return Remark(holds ? Text("campaign", "%1 gives you nothing for two rounds.")
                          : Text("campaign", "%1 stays in use."),
                    place);
    case Mission::Convoy:
      return Remark(Text("campaign", "The enemy gains %1 supply."),
                    situation.supplyFor(figures::convoyPrize));
    case Mission::Invasion:
      return Remark(holds ? Text("campaign", "The enemy takes %1, and gains a point of morale.")
                          : Text("campaign", "The enemy keeps %1."),
                    place);
    case Mission::Patrol: break;
  }
  return Remark(Text("campaign",
                     "For two rounds the enemy sees your roster, and is warned as by a lookout."));
}

Remark describeDeclining(const Situation& situation) {
  const WarState& state = situation.state();
  const SideId defender = opponentOf(state.attacker);
  return Remark(
      state.sides[defender].morale > 1
          ? Text(
                "campaign",
                "Declining is a minor defeat with no losses. The enemy wins what is at stake, and you lose a point of morale unless you roll %1+. All your ships stay at home.")
          : Text(
                "campaign",
                "It is a minor defeat: unless you roll %1+, you lose your last point of morale, and the war."),
      situation.moraleSave(defender, state.operation.place));
}

Remark describeOpening(const Situation& situation) {
  const Campaign& written = situation.campaign();
  const SideId controller = situation.state().controller;
  const SideId contester = opponentOf(controller);
  const BySide<Standing>& sides = situation.state().sides;
  return Remark(
      Text(
          "campaign",
          "%1 controls the theatre, with a roll of %2 and morale %3. %4 rolled %5 with morale %6, contests it, and has the initiative."),
      written.nameOf(controller), sides[controller].controlRoll, written.navies[controller].morale,
      written.nameOf(contester), sides[contester].controlRoll, written.navies[contester].morale);
}

Remark describePhase(const Situation& situation) {
  const WarState& state = situation.state();
  const auto decider = [&] { return situation.campaign().nameOf(state.decider); };
  switch (state.phase) {
    case Phase::Operation:
      return Remark(Text("campaign", "%1 is to choose an operation."), decider());
    case Phase::TaskForce:
      return Remark(Text("campaign", "%1 is to choose a task force."), decider());
    case Phase::Battle:
      return Remark(Text("campaign", "The battle at %1 is to be fought."),
                    situation.campaign().places[state.operation.place].name);
    case Phase::Refit: return Remark(Text("campaign", "%1 is to refit."), decider());
    case Phase::Over: break;
  }
  return describePeace(situation);
}

}  // namespace hexfleet::campaign
