#include "engine/io/scenario/fleet_file.h"
#include "engine/setup/budget.h"
#include "tests/support/registry.h"
#include "tests/support/scripted_game.h"

namespace hexfleet::test {

class FleetTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void everyBuiltInFleetSpendsNearlyAllItsBudget() {
    const BattleSource source = BattleSource::builtIn("contested-system");
    QCOMPARE(builtInFleets().size(), 5U);
    for (const Fleet& fleet : builtInFleets()) {
      const SharedBattle battle = source.battle(1, {.fleets = {{"blue", fleet}}});
      const int points = pointsOf(battle->scenario(), bothSides[1]);
      QVERIFY(points > 285 && points <= 300);
      QVERIFY(fleetOf(battle->scenario(), bothSides[1]).ships == fleet.ships);
      QVERIFY(readFleet(writeFleet(fleet), "fleet").ships == fleet.ships);
    }
    QCOMPARE(readFleet(dataText("formats/fleet-1.toml"), "fleet").ships.at(1).name, "Rémora <II>");
  }

  void aFleetThatDoesNotSuitIsRefusedWithTheReason() {
    const auto errorWith = [](const std::string& ships,
                              const std::string& scenario = "contested-system") {
      return errorOf([&] {
        BattleSource::builtIn(scenario).battle(
            1, {.fleets = {{"red", readFleet("rules = 'drift'\nfaction = 'terran'\nships = [\n" +
                                                 ships + ']',
                                             "my.toml")}}});
      });
    };
    const std::string capital = "{ class = 'terran-capital' },\n";
    QCOMPARE(errorWith(capital + capital), "");
    COMPARE_HOLDS(errorWith(capital + capital + capital),
                  "315 points, which is 15 over its budget of 300");
    COMPARE_HOLDS(errorWith(capital + "{ class = 'avarian-cruiser' }"),
                  "my.toml:5: class \"avarian-cruiser\" is only for");
    COMPARE_HOLDS(errorWith("{ class = 'teran-cruiser' }"), "did you mean \"terran-cruiser\"");
    COMPARE_HOLDS(errorWith(capital, "meeting"), "fought under \"skirmish\"");
    COMPARE_HOLDS(errorOf([] { Sketch{.redSide = "budget = 1"}.battle(); }),
                  "over its budget of 1");
  }

  void aFleetTakesThePlacesOfTheShipsItReplaces() {
    const Sketch one{.redSide = "budget = 1000"};
    const Fleet three{
        "Pack", "skirmish", "", {{"A", "destroyer"}, {"B", "destroyer"}, {"C", "fighters"}}};
    const SharedBattle battle = one.battle({.fleets = {{"red", three}}});
    const State opening = battle->opening();
    QVERIFY(opening.ships[{0}].pose.at == Place(Hex::fromLabel(11, 15)));
    for (const ShipId extra : {ShipId{1}, ShipId{2}}) {
      QVERIFY(battle->board().distance(opening.ships[{0}].pose.at, opening.ships[extra].pose.at) ==
              inches(2));
      QVERIFY(!battle->battlefield().occupant(opening, extra, opening.ships[extra].pose.at));
    }
    QCOMPARE(battle->scenario().ships[{2}].id, "red3");
  }
};

HEXFLEET_TEST(FleetTest)

}  // namespace hexfleet::test

#include "fleet_test.moc"
