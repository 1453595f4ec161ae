// A campaign, played through the window.
#include <QApplication>
#include <QComboBox>
#include <QListWidget>
#include <QMessageBox>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTextBrowser>

#include "app/campaign/sheets/roster_sheet.h"
#include "app/campaign/war_guide.h"
#include "app/campaign/war_history.h"
#include "app/print/web_page.h"
#include "app/print_dialog/print_dialog.h"
#include "engine/campaign/staff.h"
#include "engine/rules/rule_sets.h"
#include "library_driver.h"
#include "pdf_reader.h"
#include "tests/support/registry.h"
#include "war_driver.h"

namespace hexfleet::test {

class CampaignWindowTest : public QObject {
  Q_OBJECT

  using Step = WarDriver::Step;
  static constexpr SideId own = bothSides[0];

  static QString wordsOn(WarDriver& driver) {
    QCoreApplication::processEvents();
    QStringList words;
    for (const QLabel* label : driver.window().findChildren<QLabel*>()) {
      if (label->isVisible()) words << label->text();
    }
    return words.join('\n');
  }

  static void sendADamagedShipIfAny(WarDriver& driver) {
    auto* roster =
        qobject_cast<campaign::RosterSheet*>(driver.control<QListWidget>("roster0").parent());
    for (const campaign::RosterId ship : driver.war().readyShips(own)) {
      if (driver.war().ship(ship).condition.hits > 0) roster->pick({ship});
    }
  }

  static bool clickOnceShown(WarDriver& driver, const QString& label) {
    bool isClicked = false;
    return QTest::qWaitFor([&] { return isClicked = isClicked || driver.clickButton(label); });
  }

 private Q_SLOTS:
  void cleanup() { forgetEverything(); }

  void aWarIsPlayedToItsEndByMouseByComputerAndFromATable() {
    WarDriver driver(WarDriver::newWar("skirmish"));
    driver.goOnUntil(Step::Battle);
    QVERIFY(driver.clickButton("fight"));
    QVERIFY(driver.window().isInBattle());
    driver.playToTheEnd();
    const State fought = driver.game().state();
    QVERIFY(!driver.clickButton("Play it again"));
    QVERIFY(clickOnceShown(driver, "Back to the campaign"));
    QTRY_COMPARE(driver.step(), Step::Report);
    QVERIFY(driver.window().battle() == nullptr);
    QCOMPARE(driver.war().state().history[0].winner, fought.outcome.winner);
    QCOMPARE(driver.war().state().history[0].turns, fought.turn);
    COMPARE_HOLDS(wordsOn(driver), "Morale");

    // The loser has his revenge, so that the war lasts to a third battle.
    const SideId loser = fought.outcome.winner == own ? opponentOf(own) : own;
    driver.goOnUntil(Step::Battle);
    driver.typeVictoryFor(loser);
    QCOMPARE(driver.war().state().history.back().winner, loser);
    QCOMPARE(driver.war().state().history.back().turns, 0);

    driver.goOnUntil(Step::Battle);
    driver.leaveToComputer();
    QVERIFY(driver.war().state().history.back().turns > 0);

    driver.goOnUntil(Step::Over);
    QVERIFY(driver.war().state().isOver());
    const QString history = driver.control<QTextBrowser>("warHistory").toPlainText();
    for (const campaign::RoundReport& report : driver.war().state().history)
      COMPARE_HOLDS(history, QStringLiteral("Round %1: ").arg(report.round));
    // It is one game in My Battles, and its battles are no others.
    QCOMPARE(showMyBattles(driver).count(), 1);
    driver.window().showGallery();
    QVERIFY(!driver.clickButton("continue"));
  }

  void everyRuleSetCarriesDamageToTheNextTableAndFitsTheSmallestScreen() {
    for (const RuleSet& rules : ruleSets()) {
      WarDriver driver(WarDriver::newWar(std::string(rules.id)));
      int scarred = 0;
      while (driver.step() != Step::Over && !QTest::currentTestFailed()) {
        QCOMPARE(driver.window().grab().size(), QSize(1280, 720));
        if (driver.step() == Step::TaskForce) sendADamagedShipIfAny(driver);
        if (driver.step() != Step::Battle) {
          driver.takeStep();
          continue;
        }
        const campaign::Engagement engagement = driver.war().engagement();
        const State opening = driver.session().battle()->battle().opening();
        for (const ShipId ship : opening.ships.ids()) {
          if (!engagement.ships[ship]) continue;
          QCOMPARE(opening.ships[ship].hits,
                   driver.war().ship(engagement.ships[ship]).condition.hits);
          scarred += opening.ships[ship].hits;
        }
        driver.typeVictoryFor(bothSides[driver.war().state().round % 2]);
      }
      QVERIFY2(scarred > 0, std::string(rules.id).c_str());
    }
  }

  void aWarIsBegunInTheGalleryAndWagedFromTheKeyboard() {
    WarDriver driver;
    driver.press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
    driver.press(Qt::Key_Return);
    QCOMPARE(driver.step(), Step::Opening);
    COMPARE_HOLDS(driver.labelText("guideWords"), "morale");
    for (int key = 0; key < 2 && driver.step() != Step::TaskForce; ++key)
      driver.press(Qt::Key_Return);
    QCOMPARE(driver.step(), Step::TaskForce);
    const QString proposed = driver.labelText("strength");
    driver.press(Qt::Key_Right);
    driver.press(Qt::Key_Space);
    QVERIFY(driver.labelText("strength") != proposed);
    driver.press(Qt::Key_P, Qt::AltModifier);
    QCOMPARE(driver.labelText("strength"), proposed);
    driver.press(Qt::Key_Return);
    driver.press(Qt::Key_Return);
    QVERIFY(driver.step() == Step::Battle || driver.step() == Step::Report);
    driver.press(Qt::Key_G, Qt::AltModifier);
    QCOMPARE(driver.labelText("guideWords"), QString());
    QVERIFY(!campaign::WarGuide::isWanted());
  }

  void aHalfTypedResultIsNotLostUnasked() {
    WarDriver driver(WarDriver::newWar("skirmish", 1, {}));
    driver.goOnUntil(Step::Battle);
    QVERIFY(driver.clickButton("typeResult"));
    QVERIFY(driver.window().campaigns().mayLeave());
    driver.control<QSpinBox>("hits0").setValue(1);
    confirmNext(false);
    QVERIFY(!driver.window().campaigns().mayLeave());
    QVERIFY(driver.clickButton("back"));
    confirmNext(false);
    QVERIFY(!driver.window().campaigns().mayLeave());
  }

  void aDoubleClickOrARepeatedEnterDecidesOnce() {
    WarDriver driver(WarDriver::newWar("skirmish", 1, {}));
    driver.goOnUntil(Step::Operation);
    QCoreApplication::processEvents();
    const auto& launch = driver.control<QPushButton>("launch");
    QTest::mouseDClick(driver.window().windowHandle(), Qt::LeftButton, {},
                       launch.mapTo(&driver.window(), launch.rect().center()));
    QCOMPARE(driver.step(), Step::TaskForce);
    QCOMPARE(driver.war().state().decider, driver.war().state().attacker);

    driver.control<QPushButton>("send").setFocus();
    driver.press(Qt::Key_Return);
    QCOMPARE(driver.step(), Step::HandOver);
    driver.repeat(Qt::Key_Return);
    QCOMPARE(driver.step(), Step::HandOver);
  }

  void nothingOnTheScreenTellsTheOtherPlayersTaskForce() {
    const auto screensAfter = [](bool sendsOneFewer) {
      WarDriver driver(WarDriver::newWar("skirmish", 1, {}));
      driver.goOnUntil(Step::TaskForce);
      const SideId attacker = driver.war().state().attacker;
      if (sendsOneFewer)
        driver.clickShipCard(attacker, proposeTaskForce(driver.session().view()).ships[0].index);
      driver.takeStep();
      QList<QImage> screens;
      for (const Step step : {Step::HandOver, Step::TaskForce}) {
        driver.goOnUntil(step);
        for (const Qt::Key tab : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4}) {
          driver.press(tab, Qt::ControlModifier);
          QCoreApplication::processEvents();
          screens << driver.window().grab().toImage();
        }
      }
      return std::pair(screens, driver.war().state().forces[attacker].size());
    };
    const auto [whole, sent] = screensAfter(false);
    const auto [fewer, sentThen] = screensAfter(true);
    QCOMPARE(sentThen + 1, sent);
    QVERIFY(whole[0] != whole[1]);
    QVERIFY(whole == fewer);
  }

  void whoeverComesBackToAHotseatWarMustTakeTheScreenAgain() {
    WarDriver driver(WarDriver::newWar("skirmish", 1, {}));
    driver.goOnUntil(Step::TaskForce);
    driver.window().showGallery();
    QVERIFY(driver.clickButton("continue"));
    QCOMPARE(driver.step(), Step::HandOver);
    QVERIFY(!driver.session().view().viewer());
  }

  void anOverStrengthTaskForceIsRefusedWithTheReason() {
    WarDriver driver(WarDriver::newWar("skirmish"));
    driver.goOnUntil(Step::TaskForce);
    const std::string before = driver.saveText();
    const campaign::RosterIds proposed = proposeTaskForce(driver.session().view()).ships;
    for (const campaign::RosterId ship : driver.war().roster(own)) {
      if (std::ranges::count(proposed, ship) == 0) driver.clickShipCard(own, ship.index);
    }
    COMPARE_HOLDS(driver.labelText("strength"),
                  QString::number(driver.war().pointsOf(driver.war().roster(own))));
    QVERIFY(!driver.labelText("objection").isEmpty());
    QVERIFY(driver.clickButton("send"));
    QVERIFY(driver.saveText() == before);
    QVERIFY(driver.clickButton("propose"));
    driver.takeStep();
    QVERIFY(std::ranges::is_permutation(driver.war().state().forces[own], proposed));
  }

  void anImpossibleResultIsRefusedAndWhatWasTypedStays() {
    WarDriver driver(WarDriver::newWar("ironclad"));
    driver.goOnUntil(Step::Battle);
    const std::string before = driver.saveText();
    const QString name =
        QString::fromStdString(driver.session().battle()->battle().scenario().ships[{0}].name);
    QVERIFY(driver.clickButton("typeResult"));
    QVERIFY(driver.clickButton("enterResult"));
    COMPARE_HOLDS(driver.labelText("objection"), "who won");
    const int sinking = driver.control<QSpinBox>("hits0").maximum();
    driver.control<QSpinBox>("hits0").setValue(sinking);
    driver.control<QComboBox>("outcome").setCurrentIndex(3);
    QVERIFY(driver.clickButton("enterResult"));
    COMPARE_HOLDS(driver.labelText("objection"), name);
    QVERIFY(driver.saveText() == before);

    QVERIFY(driver.clickButton("back"));
    QVERIFY(driver.clickButton("typeResult"));
    QCOMPARE(driver.control<QSpinBox>("hits0").value(), sinking);
    driver.control<QComboBox>("fate0").setCurrentIndex(static_cast<int>(campaign::Fate::Sunk));
    const campaign::RosterId sunk = driver.war().engagement().ships[{0}];
    QVERIFY(driver.clickButton("enterResult"));
    QCOMPARE(driver.war().ship(sunk).status, campaign::Service::Lost);
    QCOMPARE(driver.war().state().history[0].winner, bothSides[1]);
  }

  void aBattleTellsTheCostOfConcedingAndCannotBeStartedAgain() {
    WarDriver driver(WarDriver::newWar("skirmish"));
    driver.goOnUntil(Step::Battle);
    QVERIFY(driver.clickButton("fight"));
    BattleActions& actions = driver.window().battles().actions();
    QVERIFY(!actions.restart.isEnabled() && !actions.rematch.isEnabled());
    QTRY_VERIFY(actions.concede.isEnabled());
    QString question;
    answerNextDialog([&](QDialog& dialog) {
      question = qobject_cast<QMessageBox*>(&dialog)->text();
      dialog.findChild<QPushButton*>("confirm")->click();
    });
    QVERIFY(driver.clickButton("breakOff"));
    COMPARE_HOLDS(question, "point of morale");
    COMPARE_HOLDS(question, "come home");
    QVERIFY(clickOnceShown(driver, "Back to the campaign"));
    QTRY_COMPARE(driver.step(), Step::Report);
    QCOMPARE(driver.war().state().history[0].finish, campaign::Finish::Concession);
  }

  void aWithdrawalIsAskedAboutFirst() {
    WarDriver driver(WarDriver::newWar("skirmish"));
    driver.goOnUntil(Step::Battle);
    QVERIFY(driver.clickButton("fight"));
    const auto mayWithdraw = [&] {
      return std::ranges::count(driver.game().battle().legalOrders(driver.game().state()),
                                Verb::Withdraw, &Order::verb) > 0;
    };
    while (!QTest::currentTestFailed()) {
      QTRY_VERIFY_WITH_TIMEOUT(driver.page().session().waitsForPerson(), 60'000);
      if (mayWithdraw()) break;
      QVERIFY(!driver.page().session().play(randomOrder(driver.game())));
    }
    const ShipId ship = driver.game().state().grant.unit;
    const Battle& battle = driver.game().battle();
    const Orders legal = battle.legalOrders(driver.game().state());
    const Order& leaving = *std::ranges::find(legal, Verb::Withdraw, &Order::verb);
    const QString label =
        Wording(battle.scenario())(battle.rules().explain(driver.game().state(), leaving).label);
    QTRY_VERIFY(driver.button(label) != nullptr);
    QTest::mouseClick(driver.button(label), Qt::LeftButton);
    QVERIFY(driver.game().state().ships[ship].isActive());
    COMPARE_HOLDS(wordsOn(driver), "comes home as she is");
    QVERIFY(driver.clickButton("goAhead"));
    QCOMPARE(driver.game().state().ships[ship].status, Status::Withdrawn);
  }

  void theComputersBattleCanBeStoppedWithoutATrace() {
    WarDriver driver(WarDriver::newWar("skirmish", 1, {{"", "grand-admiral"}}));
    driver.goOnUntil(Step::Battle);
    const std::string before = driver.saveText();
    QVERIFY(driver.clickButton("delegate"));
    QCOMPARE(driver.step(), Step::Fighting);
    QVERIFY(driver.clickButton("stop"));
    QCOMPARE(driver.step(), Step::Battle);
    QVERIFY(driver.saveText() == before);
  }

  void aBattleIsPrintedWithoutBecomingAGameOfItsOwn() {
    WarDriver driver(WarDriver::newWar("sail"));
    driver.goOnUntil(Step::Battle);
    QVERIFY(driver.clickButton("printBattle"));
    const QTemporaryDir folder;
    auto* dialog = driver.window().findChild<PrintDialog*>();
    QVERIFY(dialog != nullptr);
    dialog->exportTo(folder.filePath("kit.pdf"));
    dialog->close();
    const QString printed = Pdf(folder.filePath("kit.pdf")).text();
    COMPARE_HOLDS(printed, "She is taken unless she rolls 2+.");
    COMPARE_HOLDS(printed, "has morale 3.");
    QCOMPARE(showMyBattles(driver).count(), 1);
  }

  void noPageOfAHistoryEndsInAHeading() {
    QString html;
    for (int round = 1; round <= 120; ++round)
      html += "<h3>Heading</h3><p>" + QString("word ").repeated(1 + round * 7 % 60) + "</p>";
    const QTemporaryDir folder;
    saveWebPage(html, {}, folder.filePath("long.pdf"), Paper::A4);
    const Pdf pdf(folder.filePath("long.pdf"));
    QVERIFY(pdf.pages() > 5);
    QCOMPARE(pdf.text().count("Heading"), 120);
    for (int page = 1; page <= pdf.pages(); ++page)
      QVERIFY(pdf.text(page).endsWith(QString("word %1").arg(page)));
  }

  void theHistoryKeepsNamesAsTextAndIsSavedInBothForms() {
    const SavedWar usual = WarDriver::newWar("skirmish");
    campaign::Campaign written = usual.war.campaign();
    written.fleets.title = "<script>War</script>";
    for (ShipEntry& ship : written.fleets.ships) ship.name = "<b>%1 & " + ship.id;
    for (campaign::Location& place : written.places) place.name = "<hr>" + place.id;
    WarDriver driver({{std::make_shared<const campaign::Campaign>(written), 1}, usual.seats});
    driver.goOnUntil(Step::Over);
    const campaign::WarHistory history(driver.session().view());
    for (const char* markup : {"<script>", "<b>%1", "<hr>"})
      QVERIFY(!history.html().contains(markup));
    const QString shown = driver.control<QTextBrowser>("warHistory").toPlainText();
    for (const ShipEntry& ship : written.fleets.ships)
      COMPARE_HOLDS(shown, QString::fromStdString(ship.name));
    const QTemporaryDir folder;
    history.save(folder.filePath("war.html"));
    history.save(folder.filePath("war.pdf"));
    QCOMPARE(QString::fromUtf8(contentsOf(folder.filePath("war.html"))), history.html());
    QVERIFY(contentsOf(folder.filePath("war.pdf")).startsWith("%PDF"));
  }
};

HEXFLEET_TEST(CampaignWindowTest)

}  // namespace hexfleet::test

#include "campaign_window_test.moc"
