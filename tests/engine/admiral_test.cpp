#include "engine/ai/admiral.h"

#include <QFile>
#include <cmath>
#include <set>

#include "engine/activation/systems.h"
#include "engine/ai/evaluation.h"
#include "engine/ai/scripts.h"
#include "engine/io/scenario/scenario_file.h"
#include "engine/rules/rule_sets.h"
#include "tests/support/registry.h"
#include "tests/support/scripted_game.h"

namespace hexfleet::test {

class AdmiralTest : public QObject {
  Q_OBJECT

  static const Player& admiral() { return *findPlayer("admiral"); }

  /// `meeting`, as the captains have played it up to a ship's go in this turn.
  static Game meetingInTurn(int turn) {
    Game game(BattleSource::builtIn("meeting").battle(1), 1);
    for (game.settle(); game.state().turn < turn || game.state().grant.actions < 2;)
      game.play(defaultPlayer().orderFor(game.battle(), game.state(), 1));
    return game;
  }

  static SharedBattle mirror(std::string_view rules, const Overrides& overrides) {
    QFile file(QStringLiteral(HEXFLEET_TEST_DATA "/mirrors/%1.toml")
                   .arg(QString::fromStdString(std::string(rules))));
    if (!file.open(QIODevice::ReadOnly))
      return BattleSource::builtIn("meeting").battle(1, overrides);
    return BattleSource(readScenario(file.readAll().toStdString(), "mirror")).battle(1, overrides);
  }

  static Advice adviceWith(const Game& game, const Doctrine& doctrine) {
    Random random(1);
    return adviseAsAdmiral(game.battle(), game.state(), doctrine, random);
  }

 private Q_SLOTS:
  void givesLegalOrdersUnderEveryRuleSetAndSystem() {
    constexpr int orders = 30;
    int pair = 0;
    for (const RuleSet& rules : ruleSets()) {
      for (const ActivationSystem& system : activationSystems()) {
        const BoardKind board = ++pair % 2 == 0 ? BoardKind::Hex : BoardKind::Open;
        Game game(mirror(rules.id, {board, std::string(system.id)}), 1);
        QCOMPARE(game.battle().ruleSet().id, rules.id);
        const Doctrine brisk{.network = &Network::fittedFor(rules.id),
                             .plans = 2,
                             .commands = 2,
                             .finalists = 2,
                             .horizon = 2,
                             .budget = 0};
        Random random(1);
        for (game.settle(); !game.state().isOver() && game.state().ordersPlayed < orders;) {
          const State seen = game.battle().seenBy(game.state(), game.decider(), random);
          QVERIFY2(!game.play(adviseAsAdmiral(game.battle(), seen, brisk, random).order()),
                   std::string(system.id).c_str());
        }
      }
    }
  }

  void heDoesNotThrowHisFirstBoundAway() {
    for (const char* system : {"sector-cards", "ladder", "pips", "command-points", "in-turn"}) {
      for (std::uint64_t seed = 1; seed <= 2; ++seed) {
        Game game(BattleSource::builtIn("meeting").battle(seed, {.activation = system}), seed);
        for (game.settle(); game.decider() == bothSides[0] && !game.state().grant.unit;)
          QVERIFY(!game.play(admiral().orderFor(game.battle(), game.state(), seed)));
        QVERIFY2(game.decider() == bothSides[0], system);
      }
    }
  }

  void theDiceToComeMakeNoDifference() {
    // The orders that he gives until a die is rolled, and that die.
    const auto playUpToADie = [](int face) {
      Game game(Sketch().battle(), 1);
      game.scriptDice(std::vector<int>(100, face));
      Orders given;
      for (game.settle(); game.history().rolls.empty() && !game.state().isOver();) {
        given.push_back(admiral().orderFor(game.battle(), game.state(), game.seed()));
        if (game.play(given.back())) qFatal("the order was refused");
      }
      return std::pair(given, game.history().rolls.at(0));
    };
    const auto [unlucky, one] = playUpToADie(1);
    const auto [lucky, six] = playUpToADie(6);
    QVERIFY(one == 1 && six == 6);
    QVERIFY(unlucky.size() > 1 && unlucky == lucky);
  }

  // A player knows the seed, so the dice that he tries his plans with could be the game's own.
  void aSetOfTrialDiceShowsEveryFaceOnce() {
    std::vector<Dice> set;
    set.reserve(Dice::setSize);
    for (int member = 0; member < Dice::setSize; ++member)
      set.push_back(Dice::ofSet(Random(5), member));
    for (int roll = 0; roll < 50; ++roll) {
      std::vector<int> faces(set.size());
      std::ranges::transform(set, faces.begin(), [](Dice& dice) { return dice.roll(); });
      std::ranges::sort(faces);
      QCOMPARE(faces, (std::vector{1, 2, 3, 4, 5, 6}));
    }
  }

  void eachMemberOfASetIsAFairDie() {
    constexpr int rollsAFace = 2500;
    for (const int faces : {3, 6, 8, 20}) {
      Dice dice = Dice::ofSet(Random(faces), 4);
      std::vector<int> seen(faces);
      for (int roll = 0; roll < faces * rollsAFace; ++roll) ++seen.at(dice.roll(faces) - 1);
      // Four standard deviations, each of less than 50.
      for (const int count : seen) QVERIFY(std::abs(count - rollsAFace) < 200);
    }
  }

  void aPlayersTrialDiceAreNotTheDiceToCome() {
    static std::set<std::uint64_t> tried;
    const Player spy{.id = "spy",
                     .name = admiral().name,
                     .choose = [](const Battle& battle, const State& state, Random& random,
                                  const Interruption& /*interrupted*/) {
                       for (int draw = 0; draw < 100; ++draw) tried.insert(random.next());
                       return battle.legalOrders(state).front();
                     }};
    Game game(BattleSource::builtIn("meeting").battle(1), 1);
    Random toCome = game.generator();
    for (game.settle(); game.state().ordersPlayed < 10;)
      QVERIFY(!game.play(spy.orderFor(game.battle(), game.state(), game.seed())));
    QCOMPARE(tried.size(), 1000U);
    for (int draw = 0; draw < 1000; ++draw) QVERIFY(!tried.contains(toCome.next()));
  }

  void sealedOrdersChangeNeitherHisPlansNorHisOdds() {
    const Sketch sketch{.activation = "simultaneous",
                        .blue = R"({ class = "cruiser", at = [11, 9], heading = 180 })"};
    ScriptedGame one(sketch);
    ScriptedGame other(sketch);
    one.play("activate red1; move 3; activate blue1");
    other.play("activate red1; move 1; activate blue1");
    const Advice first = admiralsAdvice(one.battle(), one.state(), 1);
    const Advice second = admiralsAdvice(other.battle(), other.state(), 1);
    QVERIFY(first.ranked.size() > 1);
    QVERIFY(std::ranges::equal(
        first.ranked, second.ranked, [](const WeighedPlan& a, const WeighedPlan& b) {
          return a.plan.orders == b.plan.orders && a.chanceOfWinning == b.chanceOfWinning;
        }));
  }

  void withNoStepsToSpendHeDoesAsTheCaptainWould() {
    const Game game = meetingInTurn(3);
    Doctrine doctrine = Doctrine::of(game.battle().ruleSet());
    doctrine.limit = 0;
    const Advice advice = adviceWith(game, doctrine);
    QVERIFY(advice.order() == defaultPlayer().orderFor(game.battle(), game.state(), 1));
    QCOMPARE(advice.steps,
             captainsPlans(game.battle(), game.state(), {.plans = doctrine.plans}).steps);
  }

  void cautionKeepsHimFartherFromTheGuns() {
    // The sum of the ranges at which his plans end, from several distances.
    const auto rangesKept = [](Temperament temperament) {
      Length sum;
      for (int row = 5; row <= 10; ++row) {
        const std::string enemy =
            "{ class = 'cruiser', heading = 180, at = [11, " + std::to_string(row) + "] }";
        ScriptedGame game(Sketch{.red = "{ class = 'cruiser', at = [11, 16] }", .blue = enemy});
        game.play("activate red1");
        State state = game.state();
        Dice dice{Random(1)};
        const Advice advice = adviceWith(
            game.game(), Doctrine::of(game.battle().ruleSet(), Rung::Admiral, temperament));
        for (const Order& order : advice.ranked.front().plan.orders) {
          if (order.verb == Verb::Move) game.battle().apply({state, dice}, order);
        }
        sum += game.battle().board().distance(state.ships[{0}].pose.at, state.ships[{1}].pose.at);
      }
      return sum;
    };
    QVERIFY(rangesKept(Temperament::Cautious) > rangesKept(Temperament::Aggressive));
  }

  void everyRuleSetHasANetworkOfItsOwn() {
    for (const RuleSet& rules : ruleSets())
      QVERIFY(&Network::fittedFor(rules.id) != &Network::fittedFor("rules yet to be written"));
  }

  void theTwoSidesChancesAddUpToOne() {
    const Game game = meetingInTurn(3);
    const Features features = Evaluation(game.battle()).features(game.state());
    const Network& network = Network::fittedFor(game.battle().ruleSet().id);
    const auto [red, blue] = bothSides;
    QVERIFY(std::abs(network.chanceOf(features, red) + network.chanceOf(features, blue) - 1) <
            1e-6);
  }

  void hisChanceFollowsTheClockAndTheGoal() {
    // Red is five moves from its edge, and the enemy is far astern.
    const auto chanceWithTurns = [](int turns) {
      ScriptedGame game(Sketch{.turns = turns,
                               .red = "{ class = 'cruiser', at = [11, 15] }",
                               .blue = "{ class = 'freighter', at = [2, 21] }",
                               .more = "[[victory]]\nside = 'red'\nkind = 'exit'\nedge = 'north'\n"
                                       "[[victory]]\nside = 'blue'\nkind = 'outlast'"});
      game.play("activate red1");
      return admiralsAdvice(game.battle(), game.state(), 1).ranked.front().chanceOfWinning;
    };
    QVERIFY(chanceWithTurns(9) > 0.75);
    QVERIFY(chanceWithTurns(2) < 0.25);
  }

  void everyRungAndTemperamentHasItsPlayer() {
    for (const Player& player : players())
      QCOMPARE(&playerFor(player.rung, player.temperament), &player);
    QCOMPARE(playerFor(Rung::Admiral, Temperament::Cautious).id, "admiral-cautious");
    QCOMPARE(playerFor(Rung::Cadet, Temperament::Aggressive).id, "cadet");
    QCOMPARE(ladder().back().id, "grand-admiral");
  }
};

HEXFLEET_TEST(AdmiralTest)

}  // namespace hexfleet::test

#include "admiral_test.moc"
