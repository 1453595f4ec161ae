
#include "tests/support/registry.h"
#include "tests/support/scripted_game.h"

namespace hexfleet::test {

class BoundsTest : public QObject {
  Q_OBJECT

  static Sketch twoASide(const std::string& system) {
    return {.activation = system,
            .red = R"({ class = "cruiser", at = [11, 15] }, { class = "cruiser", at = [9, 15] })",
            .blue = R"({ class = "cruiser", at = [11, 4] }, { class = "cruiser", at = [9, 4] })"};
  }

 private Q_SLOTS:
  void turnoverGivesAnActionForEachSuccessAndNoFreeOne() {
    ScriptedGame game(twoASide("turnover"), {5, 2, 1, 4, 6});
    game.play("first red; activate red1 1");
    QVERIFY(!game.state().grant.unit);
    QVERIFY(!game.ship("red1").ordered);
    QCOMPARE(game.decider(), "red");
    game.play("activate red2 2");
    QCOMPARE(game.state().grant.actions, 2);
    QCOMPARE(game.refusal("done"), "");
  }

  void turnoverEndsTheBoundAfterTheShipUsesItsSuccess() {
    ScriptedGame game(twoASide("turnover"), {5, 2, 1, 2, 6});
    game.play("first red; activate red1 3");
    QCOMPARE(game.decider(), "red");
    game.play("launch blue1");
    QCOMPARE(game.decider(), "blue");
    QCOMPARE(game.count<events::MarkerMove>(), 1);
  }

  void turnoverRollsInitiativeOnce() {
    ScriptedGame game(twoASide("turnover"), {5, 2, 1, 1, 1, 1});
    game.play("first blue; activate blue1 2; activate red1 2");
    QCOMPARE(game.state().turn, 2);
    QCOMPARE(game.decider(), "blue");
    QCOMPARE(game.count<events::Initiative>(), 1);
  }

  void inTurnOrdersAWholeSideWithAMoveAndAShotEach() {
    ScriptedGame game(twoASide("in-turn"));
    COMPARE_HOLDS(game.refusal("activate blue1"), "not one of yours");
    COMPARE_HOLDS(game.refusal("activate red1 2"), "No dice");
    game.play("activate red2; move 1");
    COMPARE_HOLDS(game.refusal("move 1"), "no move left");
    game.play("done; activate red1; done");
    QCOMPARE(game.decider(), "blue");
  }
};

HEXFLEET_TEST(BoundsTest)

}  // namespace hexfleet::test

#include "bounds_test.moc"
