#include <QComboBox>
#include <QMimeData>
#include <QTemporaryDir>
#include <cstring>

#include "app/files/safe_file.h"
#include "app/render/scene_units.h"
#include "driver.h"
#include "tests/support/registry.h"
#include "tests/support/scripted_game.h"

namespace hexfleet::test {

class WindowTest : public QObject {
  Q_OBJECT

  static Place hex(int column, int row) { return Place(Hex::fromLabel(column, row)); }
  static Pose poseOfRed(Driver& driver) { return driver.game().state().ships[{0}].pose; }

  /// Found from the screen's own pixels, by having the hex outlined.
  static QRectF whereIsPainted(Driver& driver, Place place) {
    BoardView& view = driver.page().view();
    const QImage plain = view.viewport()->grab().toImage();
    dynamic_cast<MapScene&>(*view.scene())
        .setCursor(toScene(driver.game().battle().board(), place));
    const QImage outlined = view.viewport()->grab().toImage();
    QRectF changed;
    for (int y = 0; y < plain.height(); ++y) {
      if (std::memcmp(plain.constScanLine(y), outlined.constScanLine(y), plain.bytesPerLine()) == 0)
        continue;
      for (int x = 0; x < plain.width(); ++x) {
        if (qGray(outlined.pixel(x, y)) - qGray(plain.pixel(x, y)) > 100)
          changed |= QRectF(x, y, 1, 1);
      }
    }
    return {changed.topLeft() / plain.devicePixelRatio(),
            changed.size() / plain.devicePixelRatio()};
  }

 private Q_SLOTS:
  void playsAWholeBattleWithTheMouse_data() {
    QTest::addColumn<int>("board");
    QTest::newRow("hexes") << 0;
    QTest::newRow("open table") << 1;
  }

  void playsAWholeBattleWithTheMouse() {
    const QFETCH(int, board);
    Driver driver;
    QVERIFY(driver.clickButton("disclosure"));
    driver.window().findChild<QComboBox*>("board")->setCurrentIndex(board);
    QVERIFY(driver.clickButton("play"));
    QCOMPARE(static_cast<int>(driver.game().battle().board().kind()), board);
    // The gallery rolls a fresh seed; a failure must repeat, so the same battle is begun on a fixed
    // one.
    driver.window().take(
        {}, SavedGame{Game(driver.game().sharedBattle(), 7), driver.page().session().seats()});
    driver.playToTheEnd();
    QVERIFY(driver.game().state().pointsLost[bothSides[1]] > 0);
    QTRY_VERIFY(!driver.labelText("verdict").isEmpty());

    QVERIFY(driver.clickButton("Step through it"));
    QVERIFY(std::ranges::all_of(driver.page().playback().moment().table.ships, &Ship::isActive));
    QVERIFY(driver.clickButton("Next turn »") && driver.clickButton("Next turn »"));
    QCOMPARE(driver.page().playback().moment().table.turn, 2);
    QVERIFY(driver.clickButton("Show the result"));
    QVERIFY(!driver.labelText("verdict").isEmpty());
  }

  void deploysAndPlaysARecyclingBattleHotseat() {
    const Sketch sketch{.activation = "turnover",
                        .red = R"({ class = "fighters" }, { class = "destroyer" })",
                        .blue = R"({ class = "battleship", at = [11, 12], heading = 180 })",
                        .redSide = "edge = \"south\"\nrecycle = true"};
    Driver driver(sketch.battle());
    driver.click(driver.pixelOf(hex(11, 19)));
    COMPARE_HOLDS(driver.labelText("notice"), "outside the zone");
    driver.click(driver.pixelOf(hex(11, 21)));
    QVERIFY((poseOfRed(driver) == Pose{hex(11, 21), Heading(0)}));
    QVERIFY(driver.clickButton("Deploy for me"));
    QVERIFY(driver.game().state().ships[{1}].isActive());
    driver.playToTheEnd();
    QVERIFY(driver.game().state().isOver());
  }

  void lookingChangesNothing() {
    Driver driver(Sketch().battle());
    driver.clickShip({0});
    const std::string before = writeSave(driver.game(), {});
    for (int row = 1; row <= 21; ++row) driver.hover(driver.pixelOf(hex(11, row)));
    driver.press(Qt::Key_R);
    driver.drag(driver.pixelOf(hex(11, 14)), driver.pixelOf(hex(11, 10)));
    QVERIFY(writeSave(driver.game(), {}) == before);
  }

  void hoveringShowsTheOddsTheGhostAndWhoCouldFireOnIt() {
    Driver driver(Sketch{
        .blue =
            R"({ class = "cruiser", at = [11, 9], heading = 180 }, { class = "cruiser", at = [11, 6], heading = 180 })"}
                      .battle());
    driver.clickShip({0});
    const OrderTool& tool = driver.page().tool();
    QVERIFY(tool.highlights().targets == std::vector<Target>{{{1}}});
    driver.hover(driver.pixelOf(hex(11, 9)));
    QCOMPARE(tool.note().value_or(HoverNote{}).results.value(0).second, 0.5);
    driver.hover(driver.pixelOf(hex(11, 6)));
    COMPARE_HOLDS(tool.note().value_or(HoverNote{}).warning, "9 hexes away");
    driver.hover(driver.pixelOf(hex(11, 12)));
    QCOMPARE(tool.highlights().threats.size(), 2U);
  }

  void theTapeStopsAtTheLimits() {
    Driver driver(
        Sketch{.board = openTable, .blue = R"({ class = "cruiser", at = [30, 30] })"}.battle());
    driver.clickShip({0});
    driver.drag(driver.pixelOf(poseOfRed(driver).at),
                driver.pixelOf(Place(Point{inches(35), inches(15)})));
    QVERIFY(driver.game().history().orders.back().order == Order::move({{}, hexside, inches(6)}));
  }

  void anIllegalClickSaysWhyAndUndoTakesBackAMove() {
    Driver driver(Sketch().battle());
    driver.clickShip({0});
    const std::string before = writeSave(driver.game(), {});
    const int lines = driver.window().findChild<LogList*>()->count();
    driver.click(driver.pixelOf(hex(11, 11)));
    COMPARE_HOLDS(driver.labelText("notice"), "moves at most 3 hexes, not 4 hexes");
    driver.click(driver.pixelOf(hex(11, 13)));
    QVERIFY(poseOfRed(driver).at == hex(11, 13));
    driver.press(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(writeSave(driver.game(), {}) == before);
    QCOMPARE(driver.window().findChild<LogList*>()->count(), lines);
  }

  // CTest runs this again with the screen scaled to 150% and 200%.
  void aClickPicksTheSameHexAtAnyZoom() {
    for (const double zoom : {1.0, 1.5, 2.0}) {
      Driver driver(Sketch{.red = R"({ class = "cruiser", at = [11, 12] })",
                           .blue = R"({ class = "cruiser", at = [1, 1] })"}
                        .battle());
      driver.page().view().zoomBy(zoom);
      driver.clickShip({0});
      const QRectF painted = whereIsPainted(driver, hex(12, 10));
      for (const int side : {0, 60, 120, 180, 240, 300}) {
        driver.click((painted.center() + bearingStep(side, 0.38 * painted.height())).toPoint());
        QVERIFY(poseOfRed(driver).at == hex(12, 10));
        driver.page().session().undo();
      }
    }
  }

  void aClickInTheGreenActivatesAndMovesUnlessDiceMustBeRolledFirst() {
    Driver driver(Sketch().battle());
    driver.click(driver.pixelOf(hex(11, 11)));
    QVERIFY(driver.game().history().orders.empty());
    driver.click(driver.pixelOf(hex(11, 13)));
    QVERIFY((poseOfRed(driver) == Pose{hex(11, 13), Heading(0)}));

    Driver rolling(Sketch{.activation = "turnover"}.battle());
    rolling.press(Qt::Key_1);
    const std::size_t played = rolling.game().history().orders.size();
    const ShipId ship = rolling.page().tool().selected();
    QVERIFY(ship && !rolling.game().state().grant.unit);
    const Board& board = rolling.game().battle().board();
    rolling.click(rolling.pixelOf(board.ahead(rolling.game().state().ships[ship].pose, inches(4))));
    QCOMPARE(rolling.game().history().orders.size(), played);
  }

  void aClickSkipsAnAnimationAndOrdersNothing() {
    Driver driver(Sketch().battle());
    driver.page().playback().setSpeed(Speed::Slow);
    driver.clickShip({0});
    driver.click(driver.pixelOf(hex(11, 13)));
    QVERIFY(driver.page().playback().isPlaying());
    driver.clickShip({1});
    QVERIFY(driver.page().playback().isLive());
    QCOMPARE(driver.game().history().orders.size(), 2U);
  }

  void theComputerCanBePaused() {
    Driver driver(Sketch().battle());
    driver.press(Qt::Key_P);
    driver.page().session().setSeat(bothSides[0], "captain");
    QTest::qWait(100);
    QVERIFY(driver.game().history().orders.empty());
    QVERIFY(driver.clickButton("Go on"));
    QTRY_VERIFY(!driver.game().history().orders.empty());
  }

  void aBrokenFileIsExplainedAndTheGameKept() {
    const QTemporaryDir folder;
    const QString path = folder.filePath("broken.toml");
    writeSafely(path, Sketch{.rules = "skirmsh"}.text());
    Driver driver(Sketch().battle());
    driver.clickShip({0});
    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({}, Qt::CopyAction, &dropped, {}, {});
    QDropEvent drop({}, Qt::CopyAction, &dropped, {}, {});
    QCoreApplication::sendEvent(&driver.window(), &enter);
    QCoreApplication::sendEvent(&driver.window(), &drop);
    QCOMPARE(driver.labelText("banner"), errorOf([&] { openBattle(path.toStdString()); }));
    COMPARE_HOLDS(driver.labelText("banner"), "broken.toml:2: unknown rules");
    QCOMPARE(driver.game().history().orders.size(), 1U);
  }

  void aSaveAndAnAutosaveBringTheGameBack() {
    const QTemporaryDir folder;
    std::string left;
    {
      Driver driver(Sketch().battle());
      driver.clickShip({0});
      driver.click(driver.pixelOf(hex(11, 13)));
      driver.window().saveTo(folder.filePath("game.hexfleet"));
      left = writeSave(driver.game(), {});
    }
    Driver driver;
    QVERIFY(driver.clickButton("continue"));
    QVERIFY(writeSave(driver.game(), {}) == left);
    driver.clickShip({1});
    driver.window().open(folder.filePath("game.hexfleet"));
    QVERIFY(writeSave(driver.game(), {}) == left);
  }

  void theWindowIsWholeAt1280By720() {
    Driver driver(BattleSource::builtIn("meeting").battle(1));
    QCOMPARE(driver.window().size(), QSize(1280, 720));
    QVERIFY(driver.window().minimumSizeHint().width() <= 1280 &&
            driver.window().minimumSizeHint().height() <= 660);
  }
};

HEXFLEET_TEST(WindowTest)

}  // namespace hexfleet::test

#include "window_test.moc"
