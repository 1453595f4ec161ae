#include "engine/campaign/break_off.h"
#include "engine/campaign/staff.h"
#include "engine/campaign/war_simulation.h"
#include "engine/io/campaign/war_save.h"
#include "engine/rules/rule_sets.h"
#include "tests/audit/audit.h"
#include "tests/audit/wars.h"
#include "tests/engine/small_war.h"
#include "tests/support/registry.h"

namespace hexfleet::test::small_war {

using namespace hexfleet::campaign;

class CampaignPlayTest : public QObject {
  Q_OBJECT

  static BySide<campaign::Commander> captains() {
    const auto captain = campaign::Commander::of(playerFor(Rung::Captain));
    return {{captain, captain}};
  }
  static void audit(const WarTrial& trial, int stride, int strideInBattle) {
    try {
      auditRandomWar(trial.war(), stride, strideInBattle);
    } catch (const std::exception& failure) {
      QFAIL((trial.arguments() + ": " + failure.what()).c_str());
    }
  }

 private Q_SLOTS:
  void everyRuleSetHasAWrittenCampaignAndARandomOne() {
    for (const RuleSet& rules : ruleSets()) {
      BySide<int> counts;
      for (const std::string& id : CampaignSource::builtInIds()) {
        const CampaignSource source = CampaignSource::builtIn(id);
        if (source.make(1)->fleets.rules == rules.id) ++counts.values[source.isRandom() ? 1 : 0];
      }
      QCOMPARE(counts, (BySide<int>{{1, 1}}));
    }
  }

  void aRandomCampaignFollowsItsSeed() {
    const auto textOf = [](std::uint64_t seed) {
      return writeWar(War(CampaignSource::builtIn("random").make(seed), 1), {});
    };
    QCOMPARE(textOf(5), textOf(5));
    QVERIFY(textOf(5) != textOf(6));
  }

  void stoppingAtAnyDecisionGivesTheSameWar() {
    for (std::uint64_t seed = 0; seed < (sanitized ? 1U : 4U); ++seed)
      audit(WarTrial(seed), seed == 0 ? 1 : 3, 211);
  }

  void stoppingAtAnyOrderGivesTheSameWar() {
    auditRandomWar(begin(3, textWith("points = 50", "points = 50\nrounds = 1")), 1, 1);
  }

  void warsAreWagedUnderEverySystemOnBothBoards() {
    // The stride shares no factor with the number of campaigns, so each of them comes round.
    for (int seed = 4; seed < WarTrial::combinations(); seed += sanitized ? 61 : 19)
      audit(WarTrial(seed), 23, 997);
  }

  void captainsWhoAreStoppedAndResumedWageTheSameWar() {
    War unbroken(CampaignSource::builtIn("halcyon-reach").make(2), 2);
    War resumed = unbroken;
    while (!unbroken.state().isOver()) wageStep(unbroken, captains());
    while (!resumed.state().isOver()) {
      int patience = 150;
      wageStep(resumed, captains(), [&] { return --patience < 0; });
      resumed = readWar(writeWar(resumed, {}), "war").war;
    }
    QVERIFY(resumed.state() == unbroken.state());
  }

  void everyPlayerMakesEveryDecision() {
    const War fresh = begin(1, textWith("points = 50", "points = 50\nrounds = 3"));
    for (const Player& player : players()) {
      War war = fresh;
      const auto commander = campaign::Commander::of(player);
      while (!war.state().isOver()) {
        Game* game = war.game();
        if (game == nullptr) {
          wageStep(war, {{commander, commander}});
          continue;
        }
        // One order, given in a hurry: the admirals' battles have tests of their own.
        game->settle();
        QVERIFY(!game->play(commander.orderFor(war.engagement(), game->battle(), game->state(),
                                               game->seed(), [] { return true; })));
        campaign::BattleResult bloodless = blankResult(game->battle());
        // A raid cannot be drawn.
        if (war.engagement().mission == campaign::Mission::Raid) {
          bloodless.winner = war.engagement().holder;
          bloodless.grade = Grade::Minor;
        }
        enter(war, bloodless);
      }
      QCOMPARE(war.state().roundsFinished(), 3);
    }
  }

  void theEnemysSecretsAreNotInAView() {
    War war = begin(1, textWith("id = \"red\"", "id = \"red\"\nsupply = 20"));
    BattleResult result = engage(war);
    result.ships[{1}].condition.hits = 2;
    enter(war, result);
    launch(war, Mission::Patrol, dock);
    decide(war, force(red, {3}));
    decide(war, force(blue, {3}));
    enter(war, blankResult(war.game()->battle()));
    War other = war;
    decide(war, Refit{{{red, 1}}, {war.ship({red, 0}).shipClass}});
    decide(other, Refit{});
    launch(war, Mission::Invasion, dock);
    launch(other, Mission::Invasion, dock);
    decide(war, force(red, {8}));
    decide(other, force(red, {0, 1, 2, 6, 7}));

    const WarView view = war.viewFor(blue);
    QVERIFY(view.state() == other.viewFor(blue).state());
    QVERIFY(war.viewFor({}).state() == other.viewFor({}).state());
    QCOMPARE(view.seed(), other.viewFor(blue).seed());
    QCOMPARE(std::ssize(view.roster(red)), 4);
    QCOMPARE(view.ship({red, 1}).condition.hits, 2);
    QVERIFY(war.viewFor(red).state().forces[red] != other.viewFor(red).state().forces[red]);
  }

  void aPatrolsWinnerSeesTheEnemysRoster() {
    War war = begin();
    BattleResult result = engage(war);
    result.winner = red;
    enter(war, result);
    QCOMPARE(std::ssize(war.viewFor(red).roster(blue)), 8);
    QCOMPARE(std::ssize(war.viewFor(blue).roster(red)), 3);
  }

  void theComputerRestsDamagedShipsAndRepairsThem() {
    War war = begin();
    change(war, [](WarState& state) {
      // With 3 from home and 2 from the farm, that pays for two repairs at 4.
      state.sides[red].supply = 3;
      for (const int ship : {0, 2}) state[{red, ship}].condition.hits = 3;
    });
    launch(war, Mission::Invasion, dock);
    const TaskForce chosen = proposeTaskForce(war.viewFor(red));
    QCOMPARE(std::ssize(chosen.ships), 5);
    for (const RosterId ship : chosen.ships) QCOMPARE(war.ship(ship).condition.hits, 0);
    decide(war, chosen);
    decide(war, force(blue, {0}));
    enter(war, blankResult(war.game()->battle()));
    QCOMPARE(std::ssize(proposeRefit(war.viewFor(red)).repairs), 2);
  }

  void theComputerDeclinesOnlyAHopelessFight() {
    for (const int left : {8, 2}) {
      War war = begin();
      change(war, [&](WarState& state) {
        for (int ship = left; ship < 8; ++ship) state[{blue, ship}].status = Service::Lost;
      });
      launch(war, Mission::Invasion, dock);
      decide(war, force(red, {0}));
      QCOMPARE(std::holds_alternative<Decline>(captains()[blue].decide(war.viewFor(blue))),
               left == 2);
    }
  }

  void theComputerBreaksOffOnlyALostBattle() {
    War war = begin();
    engage(war);
    Game& game = *war.game();
    game.settle();
    const int first = 3 * game.decider().index;
    const auto concedes = [&](const State& state, int morale) {
      Engagement engagement = war.engagement();
      engagement.morale[game.decider()] = morale;
      return orderToBreakOff(engagement, game.battle(), state, Temperament::Steady).has_value();
    };
    State state = game.state();
    QVERIFY(!concedes(state, 4));
    for (const int ship : {first, first + 1, first + 2}) {
      state.ships[{ship}].hits = 3;
      state.ships[{ship}].record(Deed::Hit);
    }
    for (const int ship : {first, first + 1}) {
      state.ships[{ship}].status = Status::Destroyed;
      state.pointsLost[game.decider()] += 10;
      QVERIFY(concedes(state, 4));
    }
    // Over half is lost, so conceding is sure to cost a point, which must not be the last.
    QVERIFY(concedes(state, 2));
    QVERIFY(!concedes(state, 1));
  }

  void aSimulationDoesNotDependOnItsThreadsAndCanBeStopped() {
    const CampaignSource source(textWith("points = 50", "points = 50\nrounds = 3"), "small");
    WarSimulation plan{
        .campaignFor = [&](std::uint64_t seed) { return source.make(seed); },
        .commanders = {captains()[red], campaign::Commander::of(playerFor(Rung::Random))},
        .games = 6,
        .swap = true};
    const WarTotals alone = simulateWars(plan, false);
    plan.threads = 3;
    const WarTotals together = simulateWars(plan, false);
    QCOMPARE(alone.games, 6);
    QVERIFY(alone.winsByPlayer[0] >= 5);
    QCOMPARE(together.winsBySide, alone.winsBySide);
    QCOMPARE(together.shipsLost, alone.shipsLost);

    std::atomic<bool> stop = false;
    plan.threads = 1;
    QCOMPARE(
        simulateWars(plan, stop, [&](const WarTotals& totals) { stop = totals.games == 2; }).games,
        2);
  }
};

HEXFLEET_TEST(CampaignPlayTest)

}  // namespace hexfleet::test::small_war

#include "campaign_play_test.moc"
