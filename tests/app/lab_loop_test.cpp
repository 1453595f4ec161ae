#include <QApplication>
#include <QComboBox>
#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableWidget>
#include <QTemporaryDir>

#include "app/files/safe_file.h"
#include "app/lab/balance_panel.h"
#include "app/lab/campaign_trials.h"
#include "app/lab/lab_form.h"
#include "app/lab/lab_run.h"
#include "app/lab/sweep_panel.h"
#include "driver.h"
#include "editor_driver.h"
#include "engine/io/pictures/picture_store.h"
#include "engine/io/scenario/scenario_file.h"
#include "process.h"
#include "tests/support/registry.h"

namespace hexfleet::test {

/// From the editor to the Lab and back.
class LabLoopTest : public QObject {
  Q_OBJECT

  static constexpr int patience = 120'000;

  MainWindow& window() const { return driver_->window(); }
  LabPage& lab() const { return window().lab(); }
  const Scenario& draft() const { return designer_->scenario(); }

  template <class Widget>
  Widget* visible(const char* name) const {
    QCoreApplication::processEvents();
    for (Widget* widget : lab().findChildren<Widget*>(name)) {
      if (widget->isVisible()) return widget;
    }
    return nullptr;
  }
  template <class Widget>
  Widget& shown(const char* name) const {
    if (auto* widget = visible<Widget>(name)) return *widget;
    throw std::logic_error(std::string("nothing is showing called ") + name);
  }
  void click(const char* name) const {
    QTest::mouseClick(&shown<QPushButton>(name), Qt::LeftButton);
  }
  void choose(const char* name, const QString& words) const {
    auto& box = shown<QComboBox>(name);
    if (box.findText(words) < 0) throw std::logic_error("no choice of " + words.toStdString());
    box.setCurrentText(words);
  }
  bool isStale() const { return visible<QLabel>("stale") != nullptr; }
  bool runs(int games) const {
    shown<QSpinBox>("gameCount").setValue(games);
    click("run");
    return QTest::qWaitFor([&] { return !lab().run()->isRunning(); }, patience);
  }
  template <class Panel>
  bool finishes() const {
    return QTest::qWaitFor([&] { return !lab().findChild<Panel*>()->isRunning(); }, patience);
  }
  void test() const {
    designer_->press(Qt::Key_F6);
    choose("player1", "Cadet");
    choose("player2", "Cadet");
  }
  std::vector<Variant> variants() const { return lab().findChild<LabForm*>()->request().variants; }
  static int attackOf(const Scenario& scenario, ShipId ship) {
    return scenario.classOf(ship).stats.get<int>({"attack", {}, 0});
  }

  QTemporaryDir folder_;
  std::unique_ptr<Driver> driver_;
  std::unique_ptr<EditorDriver> designer_;

 private Q_SLOTS:
  void init() {
    const Sketch lopsided{
        .board = "columns = 9\nrows = 9",
        .red = R"({ class = "cruiser", at = [4, 7] }, { class = "cruiser", at = [6, 7] })",
        .blue = R"({ class = "cruiser", at = [5, 3], heading = 180 })",
        .more = "# Two against one.\n"};
    writeSafely(folder_.filePath("battle.toml"), lopsided.text());
    driver_ = std::make_unique<Driver>();
    window().edit(folder_.filePath("battle.toml"));
    designer_ = std::make_unique<EditorDriver>(window().editor());
  }

  void cleanup() {
    window().editor().startBlank();
    designer_.reset();
    driver_.reset();
  }

  void aHouseRuleAndATerrainKindGoFromTheEditorThroughTheLabToTheTable() {
    designer_->type("hit_on", "5");
    designer_->draft().select({{Thing::Kind::Board}});
    designer_->push("add-kind");
    designer_->type("name", "Ion storm");
    designer_->push("6");
    designer_->push("place-terrain1");
    designer_->click(designer_->hex(5, 5));
    const Scenario made = draft();
    const int steps = designer_->draft().history().count();
    const auto isHomeMade = [](const Scenario& scenario) {
      return scenario.options.get<int>({"hit_on", {}, 4}) == 5 && scenario.terrain.size() == 1 &&
             scenario.terrainKinds[scenario.terrain.front().kind].name == "Ion storm";
    };
    QVERIFY(isHomeMade(made));

    test();
    click("addVariant");
    choose("statisticsOf", "Cruiser (blue)");
    shown<QSpinBox>("attack").setValue(6);
    shown<QSpinBox>("save_on").setValue(6);
    QVERIFY(runs(4));
    for (const VariantResults& variant : lab().run()->results().variants) {
      QCOMPARE(variant.totals.games, 4);
      QVERIFY(isHomeMade(variant.battle->scenario()));
    }

    click("applyVariant");
    QVERIFY(window().tools().isEditing());
    QCOMPARE(designer_->draft().history().count(), steps + 1);
    designer_->press(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(draft() == made);
    designer_->draft().history().redo();

    designer_->press(Qt::Key_F5);
    QVERIFY(window().isInBattle());
    for (const SideId side : bothSides) driver_->page().session().setSeat(side, {});
    const Scenario& played = driver_->game().battle().scenario();
    QVERIFY(isHomeMade(played));
    QCOMPARE(played.options.get<int>({"save_on", {}, 4}), 6);
    QCOMPARE(attackOf(played, {0}), attackOf(made, {0}));
    QCOMPARE(attackOf(played, {2}), 6);
    driver_->playToTheEnd();
    QVERIFY(driver_->game().state().isOver());
  }

  void aVariantIsPlayedStraightFromTheLab() {
    test();
    shown<QSpinBox>("blue:cruiser").stepUp();
    click("playVariant");
    QVERIFY(window().isInBattle());
    QCOMPARE(driver_->game().battle().scenario().ships.size(), 4);
    QCOMPARE(draft().ships.size(), 3);
  }

  void testingAgainKeepsTheVariantsAndMarksOldResults() {
    test();
    click("addVariant");
    choose("statisticsOf", "Cruiser (blue)");
    shown<QSpinBox>("attack").setValue(6);
    shown<QSpinBox>("blue:cruiser").stepUp();
    QVERIFY(runs(2));
    QVERIFY(!isStale());
    shown<QSpinBox>("attack").stepUp();
    QVERIFY(isStale());
    shown<QSpinBox>("attack").stepDown();
    QVERIFY(!isStale());
    click("closeLab");
    QVERIFY(window().tools().isEditing());
    test();
    QVERIFY(!isStale());
    click("closeLab");
    designer_->type("turns", "7");
    test();
    QVERIFY(isStale());
    QCOMPARE(variants().size(), 2U);
    const Scenario second = variants()[1].scenario(1);
    QCOMPARE(second.turns, 7);
    QCOMPARE(attackOf(second, {3}), 6);

    click("closeLab");
    designer_->draft().history().undo();
    window().edit("convoy");
    test();
    QCOMPARE(variants().size(), 1U);
    QVERIFY(visible<QTabWidget>("results") == nullptr);
  }

  void anOfferIsAppliedInOneStepAndOnlyToWhatWasTested() {
    const Scenario before = draft();
    test();
    shown<QTabWidget>("studies").setCurrentIndex(2);
    shown<QSpinBox>("confirmingGames").setValue(60);
    click("balance");
    QVERIFY(finishes<BalancePanel>());
    const BalanceOffer offer = lab().findChild<BalancePanel*>()->results()->offers.at(0);
    click("applyOffer1");
    QVERIFY(window().tools().isEditing());
    QCOMPARE(writeDraft(draft()), writeDraft(asDraft(offer.variant.scenario(1))));
    QCOMPARE(designer_->draft().history().count(), 1);

    designer_->type("turns", "9");
    window().tools().openLab();
    click("applyOffer1");
    COMPARE_HOLDS(shown<QLabel>("labTrouble").text(), "not the one that this was tested on");
    QCOMPARE(draft().turns, 9);
    designer_->draft().history().setIndex(0);
    QVERIFY(draft() == before);

    lab().saveVariant(offer.variant, folder_.filePath("fair.toml"));
    COMPARE_HOLDS(
        QString::fromStdString(readScenarioBytes(folder_.filePath("fair.toml").toStdString())),
        "# Two against one.");
  }

  void anAppliedVariantDoesNotMakeItsChangesTwice() {
    test();
    shown<QSpinBox>("blue:cruiser").stepUp();
    click("closeLab");
    designer_->type("turns", "9");
    // One that was refused has not been applied, and must stay.
    window().tools().openLab();
    click("applyVariant");
    click("closeLab");
    test();
    click("applyVariant");
    QCOMPARE(draft().ships.size(), 4);
    test();
    QCOMPARE(variants()[0].scenario(1).ships.size(), 4);
  }

  void theSecondClickOnCloseDoesNotReachTheEditor() {
    designer_->type("hit_on", "5");
    const Scenario made = draft();
    test();
    const QPushButton& close = shown<QPushButton>("closeLab");
    QWindow* handle = window().windowHandle();
    QTest::mouseClick(handle, Qt::LeftButton, {}, close.mapTo(&window(), close.rect().center()));
    // Wherever the second click lands, it is as if on Undo.
    auto* undo = driver_->button("editor-undo");
    QVERIFY(undo != nullptr && undo->isEnabled());
    for (const QEvent::Type type : {QEvent::MouseButtonDblClick, QEvent::MouseButtonRelease}) {
      const QPoint at = undo->rect().center();
      QMouseEvent click(type, at, undo->mapToGlobal(at), Qt::LeftButton, Qt::NoButton, {});
      QApplication::sendEvent(undo, &click);
    }
    QVERIFY(draft() == made);
    QVERIFY(driver_->clickButton("editor-undo") && draft() != made);
  }

  void aSearchCanBeCancelled() {
    test();
    shown<QTabWidget>("studies").setCurrentIndex(2);
    shown<QSpinBox>("confirmingGames").setValue(mostConfirmingGames);
    click("startBalance");
    COMPARE_HOLDS(shown<QLabel>("studyStatus").text(), "games in");
    click("startBalance");
    QVERIFY(finishes<BalancePanel>());
    COMPARE_HOLDS(shown<QLabel>("balanceVerdict").text(), "Cancelled");
  }

  void campaignsGiveWhatTheCommandGivesAndCanBeCancelled() {
    test();
    shown<QTabWidget>("studies").setCurrentIndex(3);
    shown<QSpinBox>("campaignCount").setValue(3);
    click("startCampaigns");
    QVERIFY(finishes<CampaignTrials>());
    const campaign::WarTotals& totals = lab().findChild<CampaignTrials*>()->totals();
    const Finished sim =
        runHexfleet({"campaign", "sim", shown<QComboBox>("campaign").currentData().toString(),
                     "--games", "3", "--players", "cadet", "--swap", "--json"});
    const QJsonDocument json = QJsonDocument::fromJson(sim.out.toUtf8());
    QCOMPARE(totals.games, 3);
    QCOMPARE(totals.meanBattles(), json["mean_battles"].toDouble());
    QCOMPARE(totals.winsByPlayer[0], json["wins_by_player"][0].toInt());
    shown<QComboBox>("campaign").setCurrentIndex(1);
    QVERIFY(isStale());

    shown<QSpinBox>("campaignCount").setValue(campaign::mostSimulatedWars);
    click("startCampaigns");
    click("startCampaigns");
    QVERIFY(finishes<CampaignTrials>());
    COMPARE_HOLDS(shown<QLabel>("studyStatus").text(), "cancelled after");
  }

  void aSweptValueIsChartedAndCanBecomeAVariant() {
    test();
    shown<QSpinBox>("gameCount").setValue(3);
    shown<QTabWidget>("studies").setCurrentIndex(1);
    choose("sweepGroup", "Cruiser (red)");
    choose("sweepDial", "Attack");
    shown<QLineEdit>("sweepFrom").setText("0");
    shown<QLineEdit>("sweepTo").setText("99");
    click("startSweep");
    COMPARE_HOLDS(shown<QLabel>("studyTrouble").text(), "from 0 to 20");
    shown<QLineEdit>("sweepTo").setText("2");
    click("startSweep");
    QVERIFY(finishes<SweepPanel>());
    QCOMPARE(lab().findChild<SweepPanel*>()->results().gamesPlayed(), 3 * 3);
    QCOMPARE(shown<QWidget>("sweepChart").accessibleDescription().count('\n'), 2);
    shown<QTableWidget>("sweepTable").setCurrentCell(1, 0);
    click("compareValue");
    QCOMPARE(attackOf(variants().at(1).scenario(1), {0}), 1);
  }
};

HEXFLEET_TEST(LabLoopTest)

}  // namespace hexfleet::test

#include "lab_loop_test.moc"
