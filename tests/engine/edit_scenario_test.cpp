// Adding and removing a scenario's entries, and listing its problems.
#include "hexfleet/setup/edit_scenario.h"

#include "hexfleet/io/catalogue.h"
#include "hexfleet/io/scenario_file.h"
#include "tests/support/registry.h"
#include "tests/support/scripted_game.h"

namespace hexfleet::test {
namespace {

const Sketch tangledFleets{
    .red = R"({ class = "cruiser", at = [3, 3] }, { class = "cruiser", at = [3, 5] })",
    .redSide = R"(squadrons = [{ id = "van", ships = "red1" }, { id = "rear", ships = "red2" }]
      leaders = [{ id = "a", ship = "red1" }, { id = "b", ship = "red2", rank = "squadron", commands = "van" }])",
    .blueSide =
        R"(reinforcements = { edge = "east", after = "hit", by = "red2", ships = { class = "fighters" } })",
    .more =
        "[[victory]]\nside = 'blue'\nkind = 'destroy'\nships = 'red1'\n"
        "[[victory]]\nside = 'blue'\nkind = 'prize'\nedge = 'west'\ncount = 2\nalso = ['red1', 'red2']\n"
        "[[victory]]\nside = 'red'\nkind = 'destroy'\nships = 'blue2'"};

}  // namespace

class EditScenarioTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aRemovedShipIsForgottenEverywhere() {
    Scenario scenario = readDraft(tangledFleets.text(), {});
    removeThings(scenario, std::array{Thing{Thing::Kind::Ship, 0}});
    const Sketch wanted{
        .red = R"({ id = "red2", class = "cruiser", at = [3, 5] })",
        .redSide = R"(squadrons = { id = "rear", ships = "red2" }
          leaders = { id = "b", ship = "red2" })",
        .blueSide = tangledFleets.blueSide,
        .more =
            "[[victory]]\nside = 'blue'\nkind = 'prize'\nedge = 'west'\ncount = 1\nalso = 'red2'\n"
            "[[victory]]\nside = 'red'\nkind = 'destroy'\nships = 'blue2'"};
    QVERIFY(scenario == readDraft(wanted.text(), {}));
  }

  void anInsertedShipStandsWhereAFileWouldHaveIt() {
    Scenario scenario = readDraft(tangledFleets.text(), {});
    const ShipId id = insertShip(scenario, {.id = "red3",
                                            .name = "red3",
                                            .side = bothSides[0],
                                            .shipClass = scenario.ships[{0}].shipClass});
    Sketch wanted = tangledFleets;
    wanted.red += R"(, { class = "cruiser" })";
    QCOMPARE(id.index, 2);
    QVERIFY(scenario == readDraft(wanted.text(), {}));
  }

  void everyProblemIsListedWithItsThing() {
    const Sketch sketch{
        .red =
            R"({ class = "cruiser", at = [3, 3] }, { class = "cruiser", at = [3, 3] }, { class = "cruiser" })",
        .blue = "",
        .redSide =
            R"(reinforcements = { turn = 11, edge = "east", ships = { class = "fighters" } })"};
    std::vector<std::pair<Thing, bool>> found;
    for (const Problem& problem :
         problemsIn(readDraft(sketch.text(), {}), ruleSetNamed(sketch.rules)))
      found.emplace_back(problem.about, problem.fault.has_value());
    const std::vector<std::pair<Thing, bool>> wanted{{{Thing::Kind::Side, 1}, true},
                                                     {{Thing::Kind::Ship, 1}, true},
                                                     {{Thing::Kind::Ship, 2}, true},
                                                     {{Thing::Kind::Wave, 0}, false}};
    QVERIFY(found == wanted);
  }
};

HEXFLEET_TEST(EditScenarioTest)

}  // namespace hexfleet::test

#include "edit_scenario_test.moc"
