#include <QTemporaryDir>
#include "app/print/kit/setup_sheet.h"
#include "app/print/page_files.h"
#include "app/widgets/fleet_builder.h"
#include "app/widgets/fleet_shelf.h"
#include "driver.h"
#include "process.h"
#include "tests/support/registry.h"
#include "tests/support/scripted_game.h"

namespace hexfleet::test {

class DriftWindowTest : public QObject {
  Q_OBJECT

  static Place hex(int column, int row) { return Place(Hex::fromLabel(column, row)); }
  static SharedBattle contested(std::vector<int> rolls) {
    return BattleSource::builtIn("contested-system").battle(1, {.scanRolls = std::move(rolls)});
  }

 private Q_SLOTS:
  void aScanAndItsBattlePlayWithTheMouse() {
    Driver driver;
    driver.window().take({}, SavedGame{Game(contested({6, 7}), 3), {{"", "cadet"}}});
    QCoreApplication::processEvents();
    COMPARE_HOLDS(driver.labelText("findings"), "Avarian Flight attacks");
    QVERIFY(driver.clickButton("beginDeploying"));
    driver.click(driver.pixelOf(hex(5, 31)));
    QVERIFY(driver.game().state().ships[{0}].pose.at == hex(5, 31));
    driver.click(driver.pixelOf(hex(7, 30)));
    COMPARE_HOLDS(driver.labelText("notice"), "Sovereign, which was placed first");
    QVERIFY(driver.game().state().ships[{0}].isActive() &&
            !driver.game().state().ships[{1}].isActive());
    driver.playToTheEnd();
    QVERIFY(driver.game().state().pointsLost != BySide<int>{});
    QTRY_VERIFY(!driver.labelText("verdict").isEmpty());
  }

  void aCourseIntoAPlanetIsMarkedBeforeTheClick() {
    const Sketch sketch{.rules = "drift",
                        .red = R"({ class = "terran-cruiser", at = [11, 18], velocity = 2 })",
                        .blue = R"({ class = "station", at = [2, 2] })",
                        .more = "[[terrain]]\nkind = \"planet\"\nat = [11, 11]"};
    Driver driver(sketch.battle());
    driver.clickShip({0});
    const auto forecast = [&] { return driver.page().tool().highlights().drifts.at(0).forecast; };
    QVERIFY((forecast().drifts == FixedList<Place, 2>{hex(11, 14), hex(11, 12)}));
    QVERIFY(forecast().warning.empty());
    driver.hover(driver.pixelOf(hex(11, 14)));
    QVERIFY(forecast().isLostAtOnce());
    COMPARE_HOLDS(driver.page().tool().hint(), "will drift into a planet next turn");
  }

  void aFleetOverItsBudgetIsRefusedAndKept() {
    Driver driver;
    driver.window().take("contested-system", BattleSource::builtIn("contested-system"));
    driver.press(Qt::Key_N, Qt::ControlModifier);
    QVERIFY(driver.clickButton("fleet0"));
    auto* builder = driver.window().findChild<FleetBuilder*>();
    builder->findChild<QLineEdit*>("fleetName")->setText("Home <b>Guard</b>/1");
    QVERIFY(driver.clickButton("addShip") && driver.clickButton("useFleet"));
    QVERIFY(builder->isVisible());
    // The Terran fleet is of 299 points, and the destroyer costs 43.
    COMPARE_HOLDS(builder->findChild<QLabel*>("message")->text(),
                  "342 points, which is 42 over its budget of 300");
    QCOMPARE(builder->fleet().ships.size(), 6U);

    auto* ships = builder->findChild<QTreeWidget*>("ships");
    ships->setCurrentItem(ships->topLevelItem(1));
    QVERIFY(driver.clickButton("removeShip") && driver.clickButton("saveFleet"));
    const Fleet built = builder->fleet();
    QVERIFY(shelvedFleets("drift").back().ships == built.ships);
    QVERIFY(driver.clickButton("useFleet") && driver.clickButton("play"));
    QVERIFY(fleetOf(driver.game().battle().scenario(), bothSides[0]).ships == built.ships);
    QCOMPARE(driver.game().battle().scenario().sides[bothSides[0]].name, "Home <b>Guard</b>/1");
  }

  void theScanUsesGivenDiceAndPrintsOnOneSheet() {
    const Finished played =
        runHexfleet({"play", "contested-system", "--dice", "7 5 7 5", "--json"});
    QCOMPARE(played.status, 0);
    COMPARE_HOLDS(
        played.out,
        R"("attacker":"blue","angle":0,"distance_in":60,"asteroids":5,"cell":[7,5],"first_initiative":null)");

    const QTemporaryDir folder;
    const SharedBattle battle = contested({7, 5, 7, 5});
    const Stationery stationery(battle, battle->opening(), {}, 1);
    writePages(setupSheet(stationery).pages, "Scan", 100, folder.filePath("sheet.pdf"));
    const QString text = runProgram("pdftotext", {folder.filePath("sheet.pdf"), "-"}).out;
    QCOMPARE(text.count('\f'), 1);
    COMPARE_HOLDS(text.simplified(), "at 7 across and 5 along");
  }
};

HEXFLEET_TEST(DriftWindowTest)

}  // namespace hexfleet::test

#include "drift_window_test.moc"
