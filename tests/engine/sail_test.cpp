#include <cmath>
#include <set>

#include "hexfleet/ai/player.h"
#include "hexfleet/io/notation.h"
#include "tests/support/registry.h"
#include "tests/support/scripted_game.h"

namespace hexfleet::test {

class SailTest : public QObject {
  Q_OBJECT

  static std::string ship(const std::string& shipClass, double x, double y, int heading) {
    return QStringLiteral(R"({ class = "%1", at = [%2, %3], heading = %4 })")
        .arg(shipClass.c_str())
        .arg(x)
        .arg(y)
        .arg(heading)
        .toStdString();
  }

  /// A metre of sea under a steady wind from the north.
  static Sketch sea(const std::string& red, const std::string& blue = ship("brig", 95, 95, 270),
                    const std::string& wind = "moderate") {
    return {.rules = "sail",
            .board = "kind = \"open\"\nwidth = 100\nheight = 100",
            .red = red,
            .blue = blue,
            .more = "[options]\nsteady_wind = true\nwind = \"" + wind + "\"\n"};
  }

  static ScriptedGame acting(const Sketch& sketch, std::vector<int> dice = {}) {
    ScriptedGame game(sketch, std::move(dice));
    game.play("activate red1");
    return game;
  }

  /// Ends the open activation, and passes until this ship can be activated again.
  static void activateNext(ScriptedGame& game, const std::string& id) {
    if (game.state().grant.unit) game.play("done");
    while (!game.state().isOver() && !game.refusal("activate " + id).isEmpty()) game.play("pass");
    game.play("activate " + id);
  }

  static QString cardLine(const ScriptedGame& game, const std::string& id, std::string_view label) {
    for (const CardLine& line : game.battle().rules().card(game.state(), game.id(id))) {
      if (line.label.source() == label) return QString::number(std::get<int>(line.value.values[0]));
    }
    return {};
  }

  static bool reaches(const Battle& battle, const State& state, Point goal) {
    const Course course = battle.rules().steer(state, state.grant.unit, goal, {});
    const Point end =
        trackOf(battle.board(), state.ships[state.grant.unit].pose, course).end().at.point();
    return !battle.check(state, Order::move(course)) && lengthOf(end - goal) < millimetres(2);
  }

 private Q_SLOTS:
  void distanceFollowsTheWind_data() {
    QTest::addColumn<QString>("shipClass");
    QTest::addColumn<int>("heading");
    QTest::addColumn<QString>("wind");
    QTest::addColumn<QString>("choice");
    QTest::addColumn<double>("most");
    const auto row = [](const char* shipClass, int heading, const char* wind, const char* choice,
                        double most) {
      QTest::addRow("%s %d %s %s", shipClass, heading, wind, choice)
          << shipClass << heading << wind << choice << most;
    };
    row("brig", 59, "moderate", "", 0);
    row("brig", 60, "moderate", "", 6);
    row("brig", 271, "moderate", "", 6);
    row("brig", 90, "moderate", "", 12);
    row("brig", 211, "moderate", "", 12);
    row("brig", 150, "moderate", "", 9);
    row("galley", 44, "moderate", "", 0);
    row("galley", 315, "moderate", "", 6);
    row("brig", 90, "light", "", 8);
    row("brig", 90, "strong", "", 16);
    row("brig", 90, "calm", "", 0);
    row("brig", 180, "strong", "set full", 18);
    row("merchant", 180, "light", "", 4);
    row("galley", 0, "calm", "set oars", 9);
    row("brig", 0, "calm", "set tow", 2);
  }

  void distanceFollowsTheWind() {
    const QFETCH(QString, shipClass);
    const QFETCH(int, heading);
    const QFETCH(QString, wind);
    const QFETCH(QString, choice);
    const QFETCH(double, most);
    ScriptedGame game = acting(sea(ship(shipClass.toStdString(), 50, 50, heading),
                                   ship("brig", 95, 95, 270), wind.toStdString()));
    game.play(choice.toStdString());
    const auto refusalOf = [&](double run) {
      return game.refusal("move " + QString::number(run).toStdString());
    };
    QCOMPARE(refusalOf(most), "");
    QCOMPARE(refusalOf(most / 2), "");
    QCOMPARE(refusalOf(0), "");
    QVERIFY(!refusalOf(most + 0.1).isEmpty());
    const bool isRowed = choice.contains("oars") || choice.contains("tow");
    if (most > 0) QCOMPARE(refusalOf(most / 2 - 0.1).isEmpty(), isRowed);
  }

  void eachLegUsesItsShareOfItsOwnHeading() {
    const ScriptedGame game = acting(sea(ship("brig", 50, 50, 90)));
    QCOMPARE(game.refusal("move 6 left 30 3"), "");
    COMPARE_HOLDS(game.refusal("move 6 left 30 3.1"), "between half a move and a whole one");
    QCOMPARE(game.refusal("move 3 left 30 1.5"), "");
    COMPARE_HOLDS(game.refusal("move 3 left 30 1.4"), "between half a move and a whole one");
    COMPARE_HOLDS(game.refusal("move right 61 9"), "turns at most");
    const ScriptedGame blowing =
        acting(sea(ship("brig", 50, 50, 90), ship("brig", 95, 95, 270), "strong"));
    QCOMPARE(blowing.refusal("move right 45 9"), "");
    COMPARE_HOLDS(blowing.refusal("move right 46 9"), "turns at most");
  }

  void impossibleOrdersAreRefusedWithTheReason() {
    const ScriptedGame brig = acting(sea(ship("brig", 50, 50, 90), ship("brig", 50, 80, 90)));
    COMPARE_HOLDS(brig.refusal("move left 31 5"), "cannot sail into the wind");
    COMPARE_HOLDS(brig.refusal("move 13"), "makes at most");
    COMPARE_HOLDS(brig.refusal("move 5"), "at least half");
    COMPARE_HOLDS(brig.refusal("board blue1"), "alongside means within");
    COMPARE_HOLDS(brig.refusal("boats blue1"), "sent no farther than");
    COMPARE_HOLDS(brig.refusal("board blue1 2"), "can send from 1 to");
    COMPARE_HOLDS(brig.refusal("board red1"), "board only an enemy");
    COMPARE_HOLDS(brig.refusal("fire blue1"), "Out of range");
    COMPARE_HOLDS(brig.refusal("fire"), "Name the ship");
    COMPARE_HOLDS(brig.refusal("set oars"), "has no oars");
    COMPARE_HOLDS(brig.refusal("clear"), "no wreckage");
    COMPARE_HOLDS(brig.refusal("recall"), "no boats to recall");
    const ScriptedGame merchant =
        acting(sea(ship("merchant", 50, 50, 0), ship("brig", 53, 50, 90)));
    COMPARE_HOLDS(merchant.refusal("board blue1"), "no party aboard");
    COMPARE_HOLDS(merchant.refusal("boats blue1"), "no party aboard");
    COMPARE_HOLDS(merchant.refusal("set tow"), "no party aboard");
    COMPARE_HOLDS(merchant.refusal("set full"), "cannot set full sail");
    COMPARE_HOLDS(merchant.refusal("fire blue1"), "has no guns");
    COMPARE_HOLDS(merchant.refusal("move 2"), "in irons");
  }

  void tackingTakesACrewTest() {
    ScriptedGame game = acting(sea(ship("brig", 50, 50, 60)), {3, 4});
    game.play("move 6 left 60");
    const Place inStays = game.ship("red1").pose.at;
    activateNext(game, "red1");
    game.play("move left 60");
    QVERIFY((game.ship("red1").pose == Pose{inStays, Heading(0)}));
    activateNext(game, "red1");
    game.play("move left 60");
    QVERIFY((game.ship("red1").pose == Pose{inStays, Heading(300)}));
    QCOMPARE(game.count<events::CrewTest>(), 2);
  }

  void theWindChangesOnItsRoll() {
    Sketch sketch = sea(ship("brig", 50, 50, 90));
    sketch.more = "[options]\nwind = \"light\"";
    ScriptedGame game(sketch, {3, 4, 1, 2, 5, 6, 6, 5, 1, 1, 4, 4, 6, 5, 6, 6, 6, 6, 6, 6});
    const std::vector<Wind> expected{
        {Compass::North, WindForce::Light},      {Compass::NorthWest, WindForce::Light},
        {Compass::North, WindForce::Light},      {Compass::NorthEast, WindForce::Light},
        {Compass::NorthEast, WindForce::Calm},   {Compass::NorthEast, WindForce::Calm},
        {Compass::NorthEast, WindForce::Light},  {Compass::NorthEast, WindForce::Moderate},
        {Compass::NorthEast, WindForce::Strong}, {Compass::NorthEast, WindForce::Strong}};
    for (const Wind wind : expected) {
      QVERIFY(game.state().wind == wind);
      game.play("pass; pass");
    }
  }

  void commandChoicesBelongToTheCommandPhase() {
    Sketch sketch = sea(ship("brig", 50, 50, 90));
    sketch.activation = "phase-cards";
    ScriptedGame game(sketch);
    activateNext(game, "red1");
    COMPARE_HOLDS(game.refusal("move 12"), "This is a command phase");
    game.play("set full");
    activateNext(game, "red1");
    COMPARE_HOLDS(game.refusal("set battle"), "in the command phase");
    game.play("move 18");
    activateNext(game, "red1");
    game.play("move 18");
    QCOMPARE(game.pose("red1"), "86,50 90");
  }

  void elsewhereOneChoiceIsFreeAndAnotherTakesAnAction() {
    ScriptedGame game = acting(sea(ship("galley", 50, 50, 90), ship("brig", 60, 50, 90)));
    game.play("set oars");
    QCOMPARE(game.state().grant.actions, 2);
    COMPARE_HOLDS(game.refusal("set full"), "already made a choice");
    game.play("boats blue1 1");
    QCOMPARE(game.state().grant.actions, 1);
  }

  void aSealedChoiceShowsOnlyOnceTheMovesAreMade() {
    Sketch sketch = sea(ship("brig", 50, 50, 90));
    sketch.activation = "simultaneous";
    ScriptedGame game = acting(sketch);
    game.play("set full; move 12");
    QVERIFY(game.ship("red1").rigging.drive == Drive::BattleSail);
    game.play("pass");
    QVERIFY(game.ship("red1").rigging.drive == Drive::FullSail);
    QCOMPARE(game.pose("red1"), "62,50 90");
  }

  void gunnery_data() {
    QTest::addColumn<QString>("firer");
    QTest::addColumn<QString>("target");
    QTest::addColumn<double>("range");
    QTest::addColumn<int>("targetHeading");
    QTest::addColumn<int>("dice");
    QTest::addColumn<double>("each");
    QTest::newRow("point blank") << "brig" << "brig" << 5.0 << 90 << 5 << 3 / 6.0;
    QTest::newRow("carronades") << "carronade-brig" << "brig" << 5.0 << 90 << 5 << 4 / 6.0;
    QTest::newRow("half range") << "brig" << "brig" << 10.0 << 90 << 5 << 2 / 6.0;
    QTest::newRow("long range") << "brig" << "brig" << 10.1 << 90 << 5 << 1 / 6.0;
    QTest::newRow("full range") << "frigate" << "frigate" << 50.0 << 90 << 8 << 1 / 6.0;
    QTest::newRow("out of range") << "carronade-brig" << "brig" << 15.1 << 90 << 0 << 0.0;
    QTest::newRow("two rates down") << "frigate" << "brig" << 20.0 << 90 << 10 << 2 / 6.0;
    QTest::newRow("one rate up") << "corvette" << "frigate" << 20.0 << 90 << 6 << 2 / 6.0;
    QTest::newRow("poor, down to one") << "lubber" << "frigate" << 20.0 << 90 << 1 << 1 / 6.0;
    QTest::newRow("poor") << "lubber" << "brig" << 20.0 << 90 << 2 << 1 / 6.0;
    QTest::newRow("bow rake") << "brig" << "brig" << 10.0 << 15 << 5 << 5 / 9.0;
    QTest::newRow("stern rake") << "brig" << "brig" << 10.0 << 165 << 5 << 5 / 9.0;
    QTest::newRow("just off the keel") << "brig" << "brig" << 10.0 << 164 << 5 << 2 / 6.0;
  }

  void gunnery() {
    const QFETCH(QString, firer);
    const QFETCH(QString, target);
    const QFETCH(double, range);
    const QFETCH(int, targetHeading);
    const QFETCH(int, dice);
    const QFETCH(double, each);
    Sketch sketch = sea(ship(firer.toStdString(), 50, 20, 90),
                        ship(target.toStdString(), 50, 20 + range, targetHeading));
    sketch.more += "[classes.lubber]\nbase = \"brig\"\nbroadside = 3\ncrew = \"poor\"";
    const Shot shot = acting(sketch).shot("red1", "blue1");
    QCOMPARE(shot.dice, dice);
    QVERIFY(std::abs(shot.hits.mean() - dice * each) < 1e-9);
  }

  void fullSailHalvesTheDice() {
    ScriptedGame game = acting(sea(ship("brig", 50, 50, 90), ship("brig", 50, 60, 90)));
    game.play("set full");
    QCOMPARE(game.shot("red1", "blue1").dice, 3);
  }

  void everyRollOfARakeGivesThePreviewedOdds() {
    const SharedBattle battle = sea(ship("galley", 50, 50, 270), ship("brig", 60, 50, 90)).battle();
    ScriptedGame game(battle);
    game.play("activate red1");
    std::array<int, 3> ways{};
    constexpr int outcomes = 6 * 6 * 6 * 6;
    for (int roll = 0; roll < outcomes; ++roll) {
      State state = game.state();
      Dice dice{Random(1)};
      dice.script({roll % 6 + 1, roll / 6 % 6 + 1, roll / 36 % 6 + 1, roll / 216 + 1, 1, 1});
      Events events;
      battle->apply({state, dice, &events}, {.verb = Verb::Fire, .target = {game.id("blue1")}});
      for (const Event& event : events) {
        if (const auto* fire = std::get_if<events::Fire>(&event)) ++ways.at(fire->dice.hits);
      }
    }
    const Shot shot = game.shot("red1", "blue1");
    QVERIFY(shot.raking);
    for (int hits = 0; hits <= 2; ++hits)
      QVERIFY(std::abs(shot.hits.of(hits) * outcomes - ways[hits]) < 1e-6);
  }

  void everyThirdHitTakesAFactor() {
    ScriptedGame game = acting(sea(ship("brig", 50, 50, 90), ship("galley", 50, 60, 90)),
                               {5, 5, 1, 1, 1, 1, 5, 5, 1, 1, 1, 1, 5, 5, 1, 1, 1, 1, 4});
    game.play("fire blue1");
    QCOMPARE(cardLine(game, "blue1", "Hull"), "4");
    activateNext(game, "red1");
    game.play("fire blue1");
    QCOMPARE(cardLine(game, "blue1", "Hull"), "3");
    QCOMPARE(game.count<events::CrewTest>(), 0);
    activateNext(game, "red1");
    game.play("fire blue1");
    QCOMPARE(cardLine(game, "blue1", "Hull"), "2");
    QCOMPARE(cardLine(game, "blue1", "Oars"), "3");
    QCOMPARE(cardLine(game, "blue1", "Chasers"), "2");
    QCOMPARE(game.count<events::CrewTest>(), 1);
    QVERIFY(game.ship("blue1").isActive());
  }

  void aShipIsSlowerToStrikeToALowerRate() {
    for (const auto& [firer, needed] : {std::pair{"frigate", 4}, {"corvette", 3}, {"brig", 2}}) {
      Sketch sketch = sea(ship(firer, 50, 50, 90), ship("hulk", 50, 60, 90));
      sketch.more += "[classes.hulk]\nbase = \"frigate\"\nhull = 2";
      ScriptedGame game = acting(sketch, {6, 6, 6, 1, 1, 1, 1, 1, 1, 1});
      game.play("fire blue1");
      QCOMPARE(game.all<events::CrewTest>().at(0).needed, needed);
    }
  }

  void criticals_data() {
    QTest::addColumn<int>("roll");
    QTest::addColumn<QString>("line");
    QTest::addColumn<QString>("left");
    QTest::addColumn<QString>("refusal");
    QTest::newRow("mast") << 2 << "Masts" << "1" << "fallen mast fouls";
    QTest::newRow("rudder") << 3 << "Masts" << "2" << "is jammed";
    QTest::newRow("chaser") << 4 << "Light chasers" << "0" << "";
    QTest::newRow("party") << 5 << "Parties" << "0" << "";
    QTest::newRow("factor") << 6 << "Broadside" << "4" << "";
  }

  // The light chaser that scores them does no other harm.
  void criticals() {
    const QFETCH(int, roll);
    const QFETCH(QString, line);
    const QFETCH(QString, left);
    const QFETCH(QString, refusal);
    ScriptedGame game =
        acting(sea(ship("brig", 50, 50, 180), ship("brig", 50, 60, 90)), {5, 6, roll});
    game.play("fire blue1");
    QCOMPARE(game.ship("blue1").hits, roll == 6 ? 3 : 0);
    QCOMPARE(cardLine(game, "blue1", line.toStdString()), left);
    activateNext(game, "blue1");
    COMPARE_HOLDS(game.refusal("move right 10 6"), refusal);
    QCOMPARE(game.refusal("move right 10 6").isEmpty(), refusal.isEmpty());
  }

  void aClearedWreckLeavesHerSlower() {
    ScriptedGame game =
        acting(sea(ship("brig", 50, 50, 180), ship("brig", 50, 60, 90)), {5, 6, 1, 3, 4});
    game.play("fire blue1");
    activateNext(game, "blue1");
    game.play("clear");
    QVERIFY(game.ship("blue1").rigging.fouled);
    activateNext(game, "blue1");
    game.play("clear");
    QCOMPARE(game.refusal("move 6"), "");
    COMPARE_HOLDS(game.refusal("move 6.1"), "makes at most");
  }

  void boarding_data() {
    QTest::addColumn<std::vector<int>>("dice");
    QTest::addColumn<bool>("taken");
    QTest::addColumn<QString>("partiesLeft");
    QTest::newRow("carried, less a prize crew") << std::vector{4, 4, 1, 4, 3} << true << "2";
    QTest::newRow("a tie holds the deck") << std::vector{4, 1, 1, 4, 3} << false << "3";
    QTest::newRow("driven off") << std::vector{4, 1, 1, 4, 4} << false << "2";
  }

  void boarding() {
    const QFETCH(std::vector<int>, dice);
    const QFETCH(bool, taken);
    const QFETCH(QString, partiesLeft);
    ScriptedGame game = acting(sea(ship("galley", 50, 50, 90),
                                   ship("brig", 50, 54.5, 90) + ", " + ship("brig", 90, 90, 270)),
                               dice);
    game.play("board blue1");
    QCOMPARE(game.rollsUsed(), 5);
    QCOMPARE(game.ship("blue1").captured, taken);
    QCOMPARE(cardLine(game, "red1", "Parties"), partiesLeft);
    QCOMPARE(game.state().pointsLost[bothSides[1]], taken ? 15 : 0);
  }

  void aPrizeObeysHerCaptorUnderEverySystem() {
    Sketch sketch = sea(ship("galley", 50, 50, 90),
                        ship("merchant", 50, 54, 90) + ", " + ship("brig", 90, 90, 270));
    for (const char* system :
         {"underway", "turnover", "ladder", "motivation", "sector-cards", "unit-deck", "pips",
          "command-points", "in-turn", "phase-cards", "simultaneous", "sensors"}) {
      sketch.activation = system;
      sketch.turns = 20;
      const SharedBattle battle = sketch.battle();
      const ShipId prize{1};
      State state = battle->opening();
      state.ships[prize].captured = true;
      Dice dice{Random(1)};
      bool obeyed = false;
      for (battle->settle({state, dice}); !state.isOver() && !obeyed;
           battle->settle({state, dice})) {
        obeyed = state.grant.unit == prize;
        QVERIFY2(!obeyed || battle->decider(state) == bothSides[0], system);
        battle->apply({state, dice}, findPlayer("random")->orderFor(*battle, state, 1));
      }
      QVERIFY2(obeyed, system);
    }
  }

  void aStruckShipKeepsHerRoomAndIsNotFiredOn() {
    ScriptedGame game = acting(sea(ship("galley", 50, 50, 90),
                                   ship("merchant", 60, 50, 0) + ", " + ship("brig", 90, 90, 270)),
                               {5, 1, 1, 1, 4});
    game.play("fire blue1");
    QVERIFY(game.ship("blue1").status == Status::Struck);
    COMPARE_HOLDS(game.refusal("move 10"), "may not end on one another");
    activateNext(game, "red1");
    COMPARE_HOLDS(game.refusal("fire blue1"), "has struck");
    game.play("move 6; board blue1");
    QVERIFY(game.ship("blue1").captured && game.ship("blue1").isActive());
    QCOMPARE(game.rollsUsed(), 5);
  }

  void boatsMakeSixCentimetresATurnAndComeBack() {
    ScriptedGame game = acting(sea(ship("galley", 50, 50, 90), ship("brig", 68, 50, 0)));
    game.play("boats blue1 2");
    QCOMPARE(cardLine(game, "red1", "Parties"), "1");
    activateNext(game, "red1");
    QVERIFY((game.state().boats.front().at == Place(Point{centimetres(56), centimetres(50)})));
    game.play("recall");
    activateNext(game, "red1");
    QVERIFY(game.state().boats.empty());
    QCOMPARE(cardLine(game, "red1", "Parties"), "3");
  }

  void hexMovesAreExactlyTheLegalOnes() {
    for (int heading = 0; heading < 360; heading += 60) {
      ScriptedGame game(sea(ship("brig", 50, 50, heading), ship("brig", 50, 56, 90))
                            .battle({.board = BoardKind::Hex}));
      game.play("activate red1");
      std::set<std::string> listed;
      for (const Order& order : game.battle().legalOrders(game.state())) {
        if (order.verb == Verb::Move) listed.insert(formatOrder(game.battle().scenario(), order));
      }
      std::set<std::string> legal;
      for (int course = 0; course < 7 * 7 * 5; ++course) {
        const Order order = Order::move({centimetres(course % 7 * 3), hexside * (course / 49 - 2),
                                         centimetres(course / 7 % 7 * 3)});
        if (!game.battle().check(game.state(), order))
          legal.insert(formatOrder(game.battle().scenario(), order));
      }
      QVERIFY(listed == legal);
    }
  }

  void onHexesTheWindBlowsAlongAHeading() {
    Sketch sketch = sea(ship("brig", 50, 50, 240));
    sketch.more += "wind_from = \"west\"";
    ScriptedGame game(sketch.battle({.board = BoardKind::Hex}));
    game.play("activate red1");
    QCOMPARE(game.refusal("move 2"), "");
    COMPARE_HOLDS(game.refusal("move 3"), "makes at most");
    COMPARE_HOLDS(game.refusal("move right 60 1"), "cannot sail into the wind");
  }

  void theOverlayShowsWhatThePointerCanReach() {
    for (const int heading : {60, 100, 170, 285}) {
      const ScriptedGame game = acting(sea(ship("brig", 50, 50, heading)));
      for (int bearing = -70; bearing <= 70; bearing += 7) {
        const Helm reach =
            game.battle().rules().reachToward(game.state(), game.id("red1"), {bearing});
        const auto at = [&](Length away) {
          return game.ship("red1").pose.at.point() + stepToward(Heading(heading + bearing), away);
        };
        QVERIFY(!reaches(game.battle(), game.state(), at(reach.most + millimetres(25))));
        if (reach.most == Length{}) continue;
        QVERIFY(reaches(game.battle(), game.state(), at((reach.least + reach.most) / 2)));
        QVERIFY(reaches(game.battle(), game.state(), at(reach.most - millimetres(2))));
        QVERIFY(!reaches(game.battle(), game.state(), at(reach.least - millimetres(5))));
      }
    }
  }

  void theCaptainBeatsToWindward() {
    Sketch sketch = sea(ship("brig", 50, 45, 180), ship("merchant", 95, 95, 180));
    sketch.turns = 25;
    sketch.more += "[[victory]]\nside = \"red\"\nkind = \"exit\"\nedge = \"north\"";
    Game game(sketch.battle(), 1);
    for (game.settle(); !game.state().isOver();) {
      const bool isRed = game.decider() == bothSides[0];
      QVERIFY(!game.play(isRed ? defaultPlayer().orderFor(game.battle(), game.state(), 1)
                               : Order{.verb = Verb::Pass}));
    }
    QVERIFY(game.state().outcome.reason == Ending::Exit);
  }

  void theCaptainCrossesAStern() {
    ScriptedGame game = acting(sea(ship("brig", 44, 42, 90), ship("brig", 55, 50, 180)),
                               {1, 1, 1, 1, 1, 1, 1, 1, 1, 1});
    QVERIFY(!game.shot("red1", "blue1").raking);
    while (game.state().grant.unit)
      QVERIFY(!game.game().play(defaultPlayer().orderFor(game.battle(), game.state(), 1)));
    QCOMPARE(game.count<events::Fire>(), 1);
    QVERIFY(game.all<events::Fire>().front().raking);
  }
};

HEXFLEET_TEST(SailTest)

}  // namespace hexfleet::test

#include "sail_test.moc"
