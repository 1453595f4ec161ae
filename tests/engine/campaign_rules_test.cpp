#include <set>

#include "engine/campaign/chronicle.h"
#include "engine/campaign/retreat.h"
#include "engine/campaign/staff.h"
#include "engine/io/scenario/fleet_file.h"
#include "tests/engine/small_war.h"
#include "tests/support/registry.h"

namespace hexfleet::test::small_war {

using namespace hexfleet::campaign;

class CampaignRulesTest : public QObject {
  Q_OBJECT

  using Kind = Change::Kind;

  static QString whyNot(War& war, const Decision& decision) {
    const WarState before = war.state();
    const Objection objection = war.decide(decision);
    if (!objection) return "allowed";
    return war.state() == before ? objection->text.source() : "the war was changed";
  }
  static QString whyNot(War& war, const BattleResult& result) {
    const WarState before = war.state();
    const Refusal refusal = war.enterResult(result);
    if (!refusal) return "allowed";
    return war.state() == before && war.game() != nullptr ? refusal->text.source() : "it was lost";
  }
  static BattleResult wonBy(SideId side, Grade grade, BattleResult result) {
    result.winner = side;
    result.grade = grade;
    return result;
  }
  /// The battle goes on from a position that no orders led to.
  static void rearrange(War& war, const auto& edit) {
    Game& game = *war.game();
    game.settle();
    State state = game.state();
    edit(state);
    game = Game(game.sharedBattle(), game.seed(), state, game.generator(), game.history());
  }

 private Q_SLOTS:
  void driftMoraleGoesByFaction() {
    for (const auto& [faction, morale] :
         std::initializer_list<std::pair<const char*, int>>{{"terran", 4},
                                                            {"avarian", 4},
                                                            {"entomalian", 4},
                                                            {"carnivoran", 3},
                                                            {"aquarian", 3}}) {
      const War war(CampaignSource::builtIn("tethys-war")
                        .make(1, {.fleets = {{"terrans", openFleet(faction)}}}),
                    1);
      QCOMPARE(war.state().sides[red].morale, morale);
      QCOMPARE(war.campaign().navies[red].extraPoints > 0, morale == 3);
      QVERIFY(war.classOf({red, 0}).id.starts_with(faction));
    }
  }

  void theHigherRollWithMoraleControlsTheTheatre() {
    const SharedCampaign written = CampaignSource::builtIn("tethys-war").make(1);
    int firstSideControls = 0;
    for (std::uint64_t seed = 0; seed < 620; ++seed) {
      const WarState state = War(written, seed).state();
      const int lead = state.sides[red].controlRoll + 4 - state.sides[blue].controlRoll - 3;
      QVERIFY(lead != 0);
      QCOMPARE(state.controller, lead > 0 ? red : blue);
      QCOMPARE(state.places[{3}].holder, state.controller);
      QCOMPARE(state.attacker, opponentOf(state.controller));
      firstSideControls += lead > 0 ? 1 : 0;
    }
    // With one point in hand, 21 of the 31 rolls that are not ties win: 420, give or take 12.
    QVERIFY(std::abs(firstSideControls - 420) < 40);
  }

  void driftBattlesComeFromTheScanWithTheHolderAsController() {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
      War war(CampaignSource::builtIn("tethys-war").make(seed), seed);
      const Operation operation = war.state().offers[seed % 3];
      decide(war, operation);
      while (war.game() == nullptr) decide(war, proposeTaskForce(war.viewFor(war.state().decider)));
      const ScanSetup scan = war.game()->battle().scenario().scan.value_or(ScanSetup{});
      QCOMPARE(scan.controller, war.holderOf(operation.place));
    }
  }

  void threeOperationsAreOfferedAndTheFirstBattleIsAPatrol() {
    War war = begin();
    decide(war, war.state().offers.front());
    decide(war, force(war.state().attacker, {0}));
    decide(war, Decline{});
    while (war.state().phase == Phase::Refit) decide(war, Refit{});
    QCOMPARE(std::ssize(war.state().offers), 3);
    for (const Operation& offer : war.state().offers) QCOMPARE(offer.mission, Mission::Patrol);
    QCOMPARE(whyNot(war, Operation{Mission::Invasion, dock}), "That operation is not on offer.");
  }

  void theLoserIsOfferedWhatTheMapAllows() {
    std::set<Mission> seen;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
      War war = begin(seed);
      enter(war, wonBy(blue, Grade::Major, engage(war)));
      while (war.state().phase == Phase::Refit) decide(war, Refit{});
      QCOMPARE(war.state().decider, red);
      QCOMPARE(std::ssize(war.state().offers), 3);
      for (const auto& [mission, place] : war.state().offers) {
        seen.insert(mission);
        if (mission == Mission::Invasion || mission == Mission::Raid) QCOMPARE(place, dock);
      }
    }
    QCOMPARE(std::ssize(seen), 4);
  }

  void aTaskForceKeepsToTheMissionsLimits() {
    War war = begin();
    launch(war, Mission::Patrol, dock);
    QCOMPARE(war.allowance(red, war.state().operation).points, 30);
    QVERIFY(whyNot(war, force(red, {0, 1, 2, 3})).startsWith("The task force costs %1 points"));
    QCOMPARE(whyNot(war, force(red, {})), "A task force needs at least one ship.");
    QCOMPARE(whyNot(war, force(red, {0, 0})), "%1 is named twice.");
    QCOMPARE(whyNot(war, force(blue, {0})), "That ship is not on the roster of %1.");
    QCOMPARE(whyNot(war, force(red, {8})), "That ship is not on the roster of %1.");
    QVERIFY(whyNot(war, Decline{}).startsWith("The side that chose"));

    war = begin();
    launch(war, Mission::Convoy, farm);
    // Three freighters leave room for five of the eight units.
    QVERIFY(whyNot(war, force(red, {0, 1, 2, 3, 4, 5})).startsWith("The task force has %1 ships"));
    QCOMPARE(whyNot(war, force(red, {0, 1, 2, 3, 4})), "allowed");
  }

  void aRoutIsTwoThirdsOfTheLosersPoints() {
    for (const int sunk : {2, 3}) {
      War war = begin();
      launch(war, Mission::Invasion, dock);
      decide(war, force(red, {0, 1, 2, 3}));
      decide(war, force(blue, {0, 1, 2, 3}));
      BattleResult result = wonBy(blue, Grade::Major, blankResult(war.game()->battle()));
      for (int ship = 0; ship < sunk; ++ship) result.ships[{ship}].fate = Fate::Sunk;
      enter(war, result);
      QCOMPARE(changeOf(war, Kind::Triumph).side, sunk == 3 ? blue : SideId{});
    }
  }

  void aMajorDefeatCostsAPointAndHeavyLossesAnother() {
    War war = begin();
    BattleResult result = wonBy(red, Grade::Major, engage(war));
    for (const int ship : {0, 1, 3, 4, 5}) result.ships[{ship}].fate = Fate::Sunk;
    enter(war, result);
    // Red won, so its own losses cost it nothing, and it gains two for sinking every ship.
    QCOMPARE(changeOf(war, Kind::HeavyLosses).side, blue);
    QCOMPARE(changeOf(war, Kind::Triumph).side, red);
    QCOMPARE(war.state().history.back().morale, (BySide<int>{{6, 2}}));
    QCOMPARE(war.ship({red, 0}).status, Service::Lost);
    QVERIFY(war.leadersAboard({red, 0}).empty());
    QCOMPARE(std::ssize(war.readyShips(blue)), 5);
  }

  void exactlyHalfIsNotOverHalf() {
    War war = begin();
    launch(war, Mission::Patrol, dock);
    decide(war, force(red, {0, 1}));
    decide(war, force(blue, {0, 1}));
    BattleResult result = blankResult(war.game()->battle());
    result.ships[{0}].fate = result.ships[{2}].fate = Fate::Sunk;
    enter(war, result);
    QCOMPARE(war.state().history.back().morale, (BySide<int>{{4, 4}}));
  }

  void aMinorDefeatIsSavedOnFourOrOnThreeNearALookout() {
    for (const int needed : {4, 3}) {
      const SharedCampaign written =
          begin(1, needed == 4 ? std::string(text) : textWith("\"yard\"", "\"lookout\""))
              .sharedCampaign();
      std::set<int> rolls;
      for (std::uint64_t seed = 0; seed < 40; ++seed) {
        War war(written, seed);
        launch(war, Mission::Patrol, farm);
        decide(war, force(red, {0}));
        decide(war, Decline{});
        const int roll = changeOf(war, Kind::Saved).roll + changeOf(war, Kind::SaveFailed).roll;
        rolls.insert(roll);
        QCOMPARE(war.state().sides[blue].morale, roll >= needed ? 4 : 3);
        QCOMPARE(std::ssize(war.readyShips(blue)), 8);
      }
      QCOMPARE(std::ssize(rolls), 6);
    }
  }

  void aCampaignMaySetTheSaveButAOneAlwaysFails() {
    for (const auto& [save, warned] : {std::pair(6, 5), std::pair(3, 2), std::pair(2, 2)}) {
      std::string written = textWith("\"yard\"", "\"lookout\"");
      written.replace(written.find("morale_save = 4"), 15, "morale_save = " + std::to_string(save));
      War war = begin(1, written);
      engage(war, Mission::Patrol, farm);
      QCOMPARE(war.engagement().moraleSave, (BySide<int>{{save, warned}}));
    }
  }

  void concedingAfterHeavyLossesIsStillAMinorDefeat() {
    War war = begin();
    BattleResult result = wonBy(blue, Grade::Major, engage(war));
    result.ships[{0}].fate = result.ships[{1}].fate = Fate::Sunk;
    result.conceded = true;
    QVERIFY(whyNot(war, result).contains("which is a minor defeat"));
    result.grade = Grade::Minor;
    enter(war, result);
    QCOMPARE(changeOf(war, Kind::HeavyLosses).side, red);
    QCOMPARE(changeOf(war, Kind::Triumph).amount, 1);
  }

  void aLookoutGivesTheFirstInitiative() {
    War war = begin(1, textWith("\"yard\"", "\"lookout\""));
    engage(war, Mission::Patrol, farm);
    QCOMPARE(war.game()->battle().battlefield().firstInitiative(), blue);
    war = begin();
    engage(war, Mission::Patrol, farm);
    QVERIFY(!war.game()->battle().battlefield().firstInitiative());
  }

  void aPatrolsWinnerIsWarnedForTwoRounds() {
    War war = begin();
    enter(war, wonBy(red, Grade::Major, engage(war)));
    for (const int needed : {3, 3, 4}) {
      const BattleResult drawn = engage(war);
      QCOMPARE(war.engagement().moraleSave, (BySide<int>{{needed, 4}}));
      enter(war, drawn);
    }
  }

  void aCrippledRaiderMustGetAway() {
    War war = begin();
    engage(war, Mission::Raid);
    rearrange(war, [](State& state) {
      state.ships[{6}].status = Status::Destroyed;
      state.ships[{1}].hits = 3;
      state.ships[{1}].pose.at = state.ships[{3}].pose.at + Velocity{0, 1};
      state.stage = Stage::Over;
      state.outcome = {red, Ending::Destroy, Grade::Major};
    });
    war.finishBattle();
    QVERIFY(changeOf(war, Kind::Caught).ship == (RosterId{red, 1}) ||
            changeOf(war, Kind::Outran).ship == (RosterId{red, 1}));
    QVERIFY(!war.isWorking(dock));
  }

  void anInvasionTakesThePlaceAndMoraleHasNoCeiling() {
    War war = begin();
    enter(war, wonBy(red, Grade::Major, engage(war, Mission::Invasion)));
    QCOMPARE(war.holderOf(dock), red);
    QCOMPARE(war.state().history.back().morale, (BySide<int>{{5, 3}}));
  }

  void aRaidStopsAPlaceForTwoRounds() {
    War war = begin();
    BattleResult result = wonBy(red, Grade::Major, engage(war, Mission::Raid));
    result.ships[{6}].fate = Fate::Sunk;
    enter(war, result);
    for (const bool works : {false, false, true}) {
      const BattleResult drawn = engage(war);
      QCOMPARE(war.isWorking(dock), works);
      enter(war, drawn);
    }
    // The installation was on no roster.
    QCOMPARE(war.state().history.front().pointsLost[blue], 0);
  }

  void supplyComesFromHomeColoniesConvoysAndLowMorale() {
    War war = begin();
    enter(war, wonBy(red, Grade::Major, engage(war, Mission::Convoy, farm)));
    // In percent of 50 points, rounded: 16 for the convoy, 6 from home and 3 from the farm; 6 and 6
    // for blue.
    QCOMPARE(war.state().sides[red].supply, 8 + 3 + 2);
    QCOMPARE(war.state().sides[blue].supply, 3 + 3);
  }

  void damageLastsAndOnlyShipsAtHomeAreRepaired() {
    War war = begin(1, textWith("id = \"red\"", "id = \"red\"\nsupply = 20"));
    BattleResult result = engage(war);
    for (const int ship : {1, 2, 4}) result.ships[{ship}].condition.hits = 2;
    enter(war, result);
    QCOMPARE(war.state().decider, red);
    QVERIFY(whyNot(war, Refit{{{red, 1}}}).startsWith("%1 sailed in this round."));
    QCOMPARE(war.ship({blue, 1}).condition.hits, 2);

    launch(war, Mission::Patrol, dock);
    decide(war, force(red, {0, 2}));
    decide(war, force(blue, {0}));
    QCOMPARE(war.game()->state().ships[{1}].hits, 2);
    enter(war, blankResult(war.game()->battle()));
    // Blue's yard works for nothing. Half a hull of 10 points costs red a quarter of 10, rounded
    // up.
    QCOMPARE(war.ship({blue, 1}).condition.hits, 0);
    QCOMPARE(war.repairable(red), (RosterIds{{red, 1}}));
    const int supply = war.state().sides[red].supply;
    const ClassId line = war.ship({red, 0}).shipClass;
    QVERIFY(whyNot(war, Refit{{}, {line, line, line}}).startsWith("At most %1 ships"));
    QVERIFY(whyNot(war, Refit{{}, {war.campaign().freighter}}).startsWith("The yards of %1"));
    decide(war, Refit{{{red, 1}}, {line}});
    QCOMPARE(war.state().sides[red].supply, supply - 3 - 10);
    QCOMPARE(war.ship({red, 1}).condition.hits, 0);
    QCOMPARE(war.ship({red, 8}).name, "Newcomer");
    QCOMPARE(war.ship({red, 8}).condition.rank, Experience::Green);
  }

  void aRefitKeepsToItsSupply() {
    War war = begin(1, textWith("id = \"red\"", "id = \"red\"\nsupply = 5"));
    enter(war, engage(war));
    const ClassId line = war.ship({red, 0}).shipClass;
    QVERIFY(whyNot(war, Refit{{}, {line, line}}).startsWith("That costs %1 supply"));
  }

  void survivorsRiseInRankAndKillsHastenIt() {
    War war = begin();
    launch(war, Mission::Patrol, dock);
    decide(war, force(red, {0, 1, 2}));
    decide(war, force(blue, {0, 1, 7}));
    BattleResult result = blankResult(war.game()->battle());
    result.ships[{0}].kills = 1;
    result.ships[{1}].fate = Fate::Withdrawn;
    result.ships[{5}].fate = Fate::Sunk;
    enter(war, result);
    for (int battles = 2; battles <= 6; ++battles) {
      enter(war, engage(war));
      QCOMPARE(static_cast<int>(war.ship({red, 0}).condition.rank), (battles + 1) / 3);
      QCOMPARE(static_cast<int>(war.ship({red, 1}).condition.rank), battles / 3);
    }
    QCOMPARE(war.ship({red, 0}).battles, 6);
    QCOMPARE(war.ship({red, 0}).kills, 1);
    QCOMPARE(war.ship({red, 3}).battles, 0);
    engage(war);
    QCOMPARE(war.game()->battle().scenario().ships[{0}].condition.rank, Experience::Veteran);
  }

  void aPrizeJoinsHerCaptorWithHerDamage() {
    War war(CampaignSource::builtIn("windward-isles").make(1), 1);
    launch(war, Mission::Patrol, farm);
    decide(war, force(red, {0}));
    decide(war, force(blue, {0}));
    BattleResult result = wonBy(red, Grade::Major, blankResult(war.game()->battle()));
    result.ships[{1}] = {Fate::Taken, {.hits = 7, .lost = {{"masts", 1}}}};
    enter(war, result);
    QCOMPARE(war.ship({blue, 0}).status, Service::Taken);
    const RosterShip& prize = war.state().sides[red].ships.back();
    QVERIFY(prize.isPrize && prize.isReady());
    QCOMPARE(prize.name, war.ship({blue, 0}).name);
    QCOMPARE(changeOf(war, Kind::Taken).ship, (RosterId{blue, 0}));
    // She was in the battle, so no yard has had her yet.
    QCOMPARE(prize.condition, result.ships[{1}].condition);
  }

  void theWarEndsAtZeroMoraleOrAfterItsRounds() {
    War war = begin(1, textWith("morale = 4", "morale = 1"));
    enter(war, wonBy(blue, Grade::Major, engage(war)));
    QVERIFY(war.state().isOver());
    QCOMPARE(war.state().winner, blue);
    QCOMPARE(whyNot(war, Refit{}), "The war is over.");

    war = begin();
    for (int round = 1; round <= 9; ++round) {
      QVERIFY(!war.state().isOver());
      enter(war, engage(war));
    }
    QCOMPARE(war.state().roundsFinished(), 9);
    QCOMPARE(war.state().peace, Peace::Stalemate);

    const std::string oneRound = textWith("points = 50", "points = 50\nrounds = 1");
    war = begin(1, oneRound);
    change(war, [](WarState& state) { state.places[farm].holder = blue; });
    War beaten = war;
    enter(war, engage(war));
    QCOMPARE(war.state().winner, blue);
    enter(beaten, wonBy(red, Grade::Major, engage(beaten)));
    QCOMPARE(beaten.state().winner, red);
  }

  void aPlaceHasTheSameTerrainEveryTime() {
    War war = begin();
    const BattleResult drawn = engage(war);
    const std::vector<Terrain> terrain = war.game()->battle().scenario().terrain;
    QCOMPARE(std::ssize(terrain), 4);
    enter(war, drawn);
    engage(war, Mission::Invasion);
    QVERIFY(war.game()->battle().scenario().terrain == terrain);
  }

  void aConcessionDoesWhatWasForecast() {
    std::set<int> rolls;
    const SharedCampaign written = begin().sharedCampaign();
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
      War war(written, seed);
      engage(war);
      war.game()->settle();
      const SideId side = war.game()->decider();
      const int first = 3 * side.index;
      // One ship is sunk, one is crippled beside the enemy, and one is crippled far from him.
      rearrange(war, [&](State& state) {
        state.ships[{first}].status = Status::Destroyed;
        state.ships[{first + 1}].hits = state.ships[{first + 2}].hits = 2;
        state.ships[{first + 1}].pose.at = state.ships[{3 - first}].pose.at + Velocity{0, 1};
      });
      Game& game = *war.game();
      const Retreat retreat = concessionIn(war.engagement(), game.battle(), game.state(), side);
      QCOMPARE(retreat.safe, std::vector{ShipId{first + 2}});
      QCOMPARE(retreat.grade(), Grade::Minor);
      QCOMPARE(retreat.heavyLossChance, 1 / 6.0);
      QVERIFY(!game.play({.verb = Verb::Concede}));
      war.finishBattle();
      const int roll = changeOf(war, Kind::Caught).roll + changeOf(war, Kind::Outran).roll;
      rolls.insert(roll);
      QCOMPARE(war.ship({side, 1}).isReady(), roll > 1);
      QVERIFY(war.ship({side, 2}).isReady());
      QCOMPARE(changeOf(war, Kind::HeavyLosses).side, roll > 1 ? SideId{} : side);
      QCOMPARE(war.state().history.back().grade, Grade::Minor);
    }
    QCOMPARE(std::ssize(rolls), 6);
  }

  void aFleetThatLeavesByTheEdgeHasAMinorDefeat() {
    War war = begin();
    engage(war);
    rearrange(war, [](State& state) {
      for (const int ship : {0, 1, 2}) state.ships[{ship}].status = Status::Withdrawn;
      state.stage = Stage::Over;
      state.outcome = {blue, Ending::LastStanding, Grade::Major};
    });
    war.finishBattle();
    QCOMPARE(war.state().history.back().grade, Grade::Minor);
    QCOMPARE(war.state().history.back().finish, Finish::Withdrawal);
    QCOMPARE(std::ssize(war.readyShips(red)), 8);
  }

  void anImpossibleResultIsRefusedAndNothingIsLost() {
    War war = begin(1, textWith("{ class = \"line\" }", "{ class = \"line\", hits = 2 }"));
    const BattleResult blank = engage(war);
    const auto refusal = [&](const auto& edit) {
      BattleResult result = blank;
      edit(result);
      return whyNot(war, result);
    };
    const auto sink = [](BattleResult& result, std::initializer_list<int> ships) {
      for (const int ship : ships) result.ships[{ship}].fate = Fate::Sunk;
    };
    QVERIFY(refusal([](auto& r) { r.ships[{1}].condition.hits = 4; }).contains("cannot be afloat"));
    QVERIFY(refusal([](auto& r) { r.ships[{0}].condition.hits = 1; }).contains("fewer hits"));
    QVERIFY(refusal([](auto& r) { r.ships[{1}].fate = Fate::Taken; }).contains("no prizes"));
    QVERIFY(refusal([](auto& r) { r.ships[{1}].kills = 1; }).contains("do not add up"));
    QVERIFY(refusal([](auto& r) { r.ships[{1}].lostLeader = true; }).contains("no leader"));
    QVERIFY(refusal([](auto& r) { r.ships.resize(5); }).contains("every ship"));
    QVERIFY(refusal([](auto& r) { r.conceded = true; }).contains("has a winner"));
    QVERIFY(refusal([&](auto& r) {
              sink(r, {0});
              r = wonBy(blue, Grade::Major, r);
              r.conceded = true;
            }).contains("which is a minor defeat"));
    QVERIFY(refusal([&](auto& r) { sink(r, {0, 1, 2}); }).contains("cannot be a draw"));
    QVERIFY(refusal([&](auto& r) {
              sink(r, {0, 1, 2});
              r.winner = red;
            }).contains("cannot have won"));
    QVERIFY(refusal([&](auto& r) {
              sink(r, {0, 1, 2});
              r.winner = blue;
            }).contains("a major defeat"));
    QVERIFY(refusal([&](auto& r) {
              sink(r, {0});
              r.winner = red;
            }).contains("lost more points"));

    war = begin();
    QVERIFY(
        whyNot(war, wonBy(red, Grade::Major, engage(war, Mission::Raid))).contains("still stands"));
    // Red is the raider, and Blue's installation is the last ship.
    BattleResult conceded = wonBy(blue, Grade::Minor, blankResult(war.game()->battle()));
    conceded.conceded = true;
    conceded.ships[{6}].fate = Fate::Sunk;
    QVERIFY(whyNot(war, conceded).contains("was destroyed"));
  }

  void aConcessionThatMayEndTheWarSaysSo() {
    const auto costAt = [](int morale, int sunk) {
      War war = begin();
      change(war, [&](WarState& state) { state.sides[red].morale = morale; });
      engage(war);
      State table = war.game()->state();
      for (int ship = 0; ship < sunk; ++ship) table.ships[{ship}].status = Status::Destroyed;
      return QString(describeConcession(war.engagement(), war.game()->battle(), table, red)
                         .front()
                         .text.source());
    };
    // Two ships of three are over half: one point for the losses, and one for a major defeat.
    QVERIFY(!costAt(2, 0).contains("the war") && !costAt(3, 2).contains("the war"));
    QVERIFY(costAt(1, 0).contains("unless you roll") && costAt(1, 0).contains("the war"));
    QVERIFY(costAt(2, 2).contains("the war") && costAt(1, 2).contains("the war"));
  }

  void aTypedResultStartsFromTheBattleAsItStands() {
    War war = begin();
    engage(war);
    rearrange(war, [](State& state) {
      state.ships[{1}].hits = 2;
      state.ships[{4}].status = Status::Destroyed;
    });
    const BattleResult soFar = resultSoFar(*war.game());
    QCOMPARE(soFar.ships[{1}].condition.hits, 2);
    QVERIFY(soFar.ships[{4}].fate == Fate::Sunk && !soFar.winner);
  }

  void theStoryFollowsTheWar() {
    War war = begin(1, std::string(text) + R"(
[[story]]
round = 1
text = "It begins."
[[story]]
round = 2
text = "It goes on."
[[story]]
taken = "dock"
text = "The dock falls."
[[story]]
victor = "red"
text = "Red wins."
)");
    using Lines = std::vector<std::string>;
    enter(war, wonBy(red, Grade::Major, engage(war, Mission::Invasion)));
    for (int round = 2; round <= 4; ++round) enter(war, wonBy(red, Grade::Major, engage(war)));
    QCOMPARE(storyAfter(war, 0), Lines{"It begins."});
    QCOMPARE(storyAfter(war, 1), (Lines{"The dock falls.", "It goes on."}));
    QCOMPARE(storyAfter(war, 2), Lines{});
    QCOMPARE(storyAfter(war, 4), Lines{"Red wins."});
    const std::vector<TurningPoint> points = turningPointsOf(war);
    QCOMPARE(std::ssize(points), 3);
    QCOMPARE(points.front().round, 1);
    QCOMPARE(points.front().swing, 2);
  }
};

HEXFLEET_TEST(CampaignRulesTest)

}  // namespace hexfleet::test::small_war

#include "campaign_rules_test.moc"
