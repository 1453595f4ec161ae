// House rules in the gallery, the editor and on the command line.
#include <QComboBox>
#include <QDialog>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>
#include <QTemporaryDir>

#include "app/files/house_rules_shelf.h"
#include "app/files/user_folders.h"
#include "app/widgets/house_rules_button.h"
#include "driver.h"
#include "editor_driver.h"
#include "engine/io/scenario/scenario_file.h"
#include "process.h"
#include "tests/support/registry.h"
#include "tests/support/scripted_game.h"

namespace hexfleet::test {

class HouseRulesWindowTest : public QObject {
  Q_OBJECT

  static QString textOf(const Scenario& scenario) {
    return QString::fromStdString(writeScenario(scenario));
  }

  static void chooseFromMenu(QWidget& page, const QString& words) {
    for (const HouseRulesButton* button : page.findChildren<HouseRulesButton*>()) {
      if (!button->isVisible()) continue;
      Q_EMIT button->menu()->aboutToShow();
      for (QAction* action : button->menu()->actions()) {
        if (action->text() != words) continue;
        action->trigger();
        return;
      }
    }
    QFAIL(qPrintable("the menu lacks " + words));
  }

  static void chooseSystem(Driver& driver, const QString& name) {
    driver.window().findChild<QComboBox*>("activation")->setCurrentText(name);
  }

 private Q_SLOTS:
  void init() { userFolder("drafts").removeRecursively(); }

  void theGalleryMarksWhatDiffersAndWhatDoesNothing() {
    Driver driver;
    QVERIFY(driver.clickButton("disclosure"));
    MainWindow& window = driver.window();
    window.findChild<QSpinBox*>("hit_on")->setValue(7);
    COMPARE_HOLDS(driver.labelText("hit_on-note"), "which a D6 cannot show");
    window.findChild<QSpinBox*>("combat_die")->setValue(10);
    QCOMPARE(driver.labelText("hit_on-note"), "Usually: 4");

    chooseSystem(driver, "Ladder");
    window.findChild<QComboBox*>("die")->setCurrentText("D8");
    QCOMPARE(window.findChild<QLineEdit*>("rungs")->text(), "2, 3, 4, 5, 6, 7, 8");
    chooseSystem(driver, "Turnover");
    COMPARE_HOLDS(driver.labelText("die-note"), "another activation system");
    // Underway's free action does not come along.
    QCOMPARE(window.findChild<QSpinBox*>("free_actions")->value(), 0);

    QVERIFY(driver.clickButton("play"));
    COMPARE_HOLDS(textOf(driver.game().battle().scenario()),
                  "[options]\nhit_on = 7\ncombat_die = 10\ndie = \"8\"\n\n");
  }

  void aSetSavedInTheEditorIsPlayedFromTheGallery() {
    {
      EditorDriver designer;
      designer.start(Sketch().text());
      designer.type("hit_on", "5");
      chooseFromMenu(designer.page(), "Save these as a set…");
      auto* saver = designer.page().findChild<QDialog*>();
      QTest::keyClicks(saver->findChild<QLineEdit*>(), "Hard to hit");
      QTest::keyClick(saver, Qt::Key_Return);
      QCOMPARE(shelvedHouseRules().size(), 1U);

      chooseFromMenu(designer.page(), "Put the options back");
      QVERIFY(designer.scenario().options == Values());
      chooseFromMenu(designer.page(), "Hard to hit");
      COMPARE_HOLDS(textOf(designer.scenario()), "hit_on = 5");
    }
    Driver driver;
    QVERIFY(driver.clickButton("disclosure"));
    chooseFromMenu(driver.window(), "Hard to hit");
    QCOMPARE(driver.window().findChild<QSpinBox*>("hit_on")->value(), 5);
    QVERIFY(driver.clickButton("play"));
    COMPARE_HOLDS(textOf(driver.game().battle().scenario()), "activation = \"underway\"");
    COMPARE_HOLDS(textOf(driver.game().battle().scenario()), "hit_on = 5");
  }

  void rulesChosenInTheGalleryComeAlongToTheEditor() {
    Driver driver;
    QVERIFY(driver.clickButton("disclosure"));
    driver.window().findChild<QSpinBox*>("save_on")->setValue(6);
    QVERIFY(driver.clickButton("editScenario"));
    COMPARE_HOLDS(textOf(driver.window().findChild<EditorPage*>()->draft().scenario()),
                  "save_on = 6");
  }

  void theEditorRefusesARollThatTheDieCannotShow() {
    EditorDriver designer;
    designer.start(Sketch().text());
    designer.type("hit_on", "7");
    COMPARE_HOLDS(designer.banner(), "which a D6 cannot show");
    QCOMPARE(dynamic_cast<QSpinBox&>(designer.control("hit_on")).value(), 4);
  }

  void aKindOfTerrainIsMadeAndPaintedWith() {
    EditorDriver designer;
    designer.start(Sketch().text());
    designer.push("section1");
    designer.push("add-kind");
    designer.type("name", "Ion storm");
    designer.type("id", "storm");
    designer.push("blocks_sight");
    designer.push("6");
    COMPARE_HOLDS(Wording(designer.scenario())(designer.draft().problems().back().words),
                  "none on the map");
    designer.push("place-storm");
    designer.click(designer.hex(5, 5));
    const QString text = textOf(designer.scenario());
    COMPARE_HOLDS(
        text,
        "[terrain_kinds.storm]\nname = \"Ion storm\"\npassable = true\nblocks_sight = false\ncover = true\ndanger_on = [6]\n");
    COMPARE_HOLDS(text, "kind = \"storm\"\nat = [5, 5]");
    QVERIFY(designer.draft().problems().empty());

    designer.push("open-kind");
    designer.push("remove");
    QVERIFY(designer.scenario().terrain.empty() &&
            designer.scenario().terrainKinds == TerrainKinds());
  }

  void eachPaletteOffersTheTerrainThatSuitsIt() {
    EditorDriver designer;
    const auto offers = [&](const QString& kind) {
      return designer.page().findChild<QWidget*>("place-" + kind) != nullptr;
    };
    QVERIFY(offers("nebula") && offers("debris") && !offers("shoal") && !offers("fog"));
    designer.choose("rules", "Ironclads");
    QVERIFY(offers("shoal") && offers("fog") && !offers("nebula") && !offers("planet"));
  }

  void aCardIsMadeInTheEditorAndPlayedFromTheHand() {
    EditorDriver designer;
    Sketch sketch{.activation = "sector-cards",
                  .more = "[cards.spare]\ncopies = 12\nleft = 1\n[deck]\n"};
    for (const std::string_view face : wordsOf(CardFace{}))
      sketch.more += std::string(face) + " = 0\n";
    designer.start(sketch.text());
    designer.push("open-deck");
    designer.push("add-card");
    designer.type("name", "Surge");
    designer.type("copies", "12");
    designer.choose("gives", "an extra attack die");
    designer.push("open-deck");
    designer.clickRow("cards", 0);
    designer.push("remove");

    Driver driver(makeBattle(designer.scenario()));
    QVERIFY(driver.clickButton("handOver"));
    driver.give({.verb = Verb::Play, .card = ownCardFace(0)});
    QCOMPARE(Wording(designer.scenario())(
                 driver.game().battle().display(driver.game().state(), {}).cards.at(0).detail),
             "Order 2 in any sector, at +1 attack die");
  }

  void aSetIsWrittenAndUsedOnTheCommandLine() {
    const QTemporaryDir folder;
    const QString file = folder.filePath("set.toml");
    QCOMPARE(runHexfleet({"rules", "meeting", "--set", "hit_on=6", "--set", "save_on=2", "--save",
                          "Armour", "-o", file})
                 .status,
             0);
    const QJsonDocument options = QJsonDocument::fromJson(
        runHexfleet({"rules", "convoy", "--house-rules", file, "--set", "save_on=3", "--json"})
            .out.toUtf8());
    QCOMPARE(options["options"]["hit_on"]["value"].toInt(), 6);
    QCOMPARE(options["options"]["save_on"]["value"].toInt(), 3);
    const Finished lab = runHexfleet({"sim", "meeting", "--players", "random", "--games", "1",
                                      "--variant", "house_rules=" + file});
    COMPARE_HOLDS(lab.out + lab.error, "Armour");
    const Finished other = runHexfleet({"check", "first-burn", "--house-rules", file});
    QCOMPARE(other.status, 2);
    COMPARE_HOLDS(other.error, "set.toml:3: these house rules are for \"skirmish\"");
    COMPARE_HOLDS(runHexfleet({"check", "meeting", "--set", "die=8"}).out, "Note: die: ");
  }
};

HEXFLEET_TEST(HouseRulesWindowTest)

}  // namespace hexfleet::test

#include "house_rules_window_test.moc"
