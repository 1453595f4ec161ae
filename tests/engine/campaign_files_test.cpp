#include <QRegularExpression>

#include "engine/campaign/commander.h"
#include "engine/io/campaign/war_save.h"
#include "engine/io/scenario/fleet_file.h"
#include "engine/io/scenario/scenario_file.h"
#include "engine/io/text/text_file.h"
#include "engine/rules/rule_sets.h"
#include "tests/audit/wars.h"
#include "tests/engine/small_war.h"
#include "tests/support/registry.h"

namespace hexfleet::test::small_war {

using namespace hexfleet::campaign;

class CampaignFilesTest : public QObject {
  Q_OBJECT

  static QString errorOf(const auto& read) {
    try {
      read();
    } catch (const InputError& error) {
      return error.what();
    }
    return "accepted";
  }
  static int lineOf(const std::string& whole, std::string_view part) {
    return static_cast<int>(std::ranges::count(whole.substr(0, whole.find(part)), '\n')) + 1;
  }
  static std::string fixture(const std::string& name) {
    return std::string(HEXFLEET_TEST_DATA) + "/formats/" + name;
  }
  static void wageToTheEnd(War& war) {
    const auto cadet = campaign::Commander::of(playerFor(Rung::Cadet));
    while (!war.state().isOver()) wageStep(war, {{cadet, cadet}});
  }
  /// In its second battle.
  static War underWay() {
    War war = begin();
    enter(war, engage(war));
    engage(war, Mission::Raid);
    war.game()->settle();
    return war;
  }

 private Q_SLOTS:
  void namesakesInARosterAreNumbered() {
    const War war =
        begin(1, textWith("{ class = \"line\" }, { class = \"line\" }",
                          "{ class = 'line', name = 'Ajax' }, { class = 'line', name = 'Ajax' }"));
    QCOMPARE(war.ship({red, 0}).name, "Ajax");
    QCOMPARE(war.ship({red, 1}).name, "Ajax II");
  }

  void aBrokenCampaignIsRefusedWithItsLineAndCause_data() {
    QTest::addColumn<QByteArray>("sound");
    QTest::addColumn<QByteArray>("broken");
    QTest::addColumn<QString>("cause");
    const auto add = [](const char* sound, const char* broken, const char* cause) {
      QTest::newRow(cause) << QByteArray(sound) << QByteArray(broken) << QString(cause);
    };
    add("points = 50", "format = 2", "in format 2");
    add("points = 50", "rounds = 31", "from 1 to 30");
    add("points = 50", "round = 5", "did you mean \"rounds\"");
    add("points = 50", "freighter = \"moon-base\"", "does not move");
    add("morale = 4", "morale = 0", "from 1 to 20");
    add("{ class = \"line\" }", "{ class = \"lien\" }", "unknown class");
    add("{ class = \"line\" }", "{ class = \"line\", hits = 4 }", "hits");
    add("{ class = \"line\" }", "{ class = \"line\", at = [1, 1] }", "unknown key");
    add("ship = \"red1\"", "ship = \"red9\"", "red9");
    add("routes = [\"dock\"]", "routes = [\"dok\"]", "unknown place");
    add("routes = [\"dock\"]", "routes = [\"farm\", \"dock\"]", "to itself");
    add("gives = \"yard\"", "gives = \"yards\"", "did you mean \"yard\"");
    add("at = [70, 50]", "at = [170, 50]", "from 0 to 100");
    add("at = [70, 50]", "at = 70", "[x, y]");
    add("id = \"dock\"", "id = \"Farm\"", "used twice");
    add("holder = \"blue\"", "holder = \"green\"", "unknown side");
    add("patrol = {", "patrl = {", "did you mean \"patrol\"");
  }
  void aBrokenCampaignIsRefusedWithItsLineAndCause() {
    QFETCH(const QByteArray, sound);
    QFETCH(const QByteArray, broken);
    QFETCH(const QString, cause);
    const std::string toml = textWith(sound.toStdString(), broken.toStdString());
    const QString error = errorOf([&] { begin(1, toml); });
    const int line = lineOf(std::string(text), sound.toStdString());
    QVERIFY2(error.startsWith(QString("small.toml:%1: ").arg(line)) && error.contains(cause),
             qPrintable(error));
  }

  void aMapThatCannotBeFoughtOverIsRefused() {
    const auto errorWith = [](std::string_view old, std::string_view replacement) {
      return errorOf([&] { begin(1, textWith(old, replacement)); });
    };
    QVERIFY(errorWith("routes = [\"dock\"]", "").contains("no route leads"));
    QVERIFY(errorWith("home = true", "").contains("\"red\" has no home"));
    QVERIFY(errorWith("count = 4", "count = 101").contains("limit of 100"));
    QVERIFY(
        errorWith("gives = \"yard\"", "terrain = [{ kind = \"planet\", at = [9, 9], radius = 40 }]")
            .contains("no room for a battle at \"dock\""));
    QVERIFY(errorWith("[missions]", "[[story]]\ntext = \"When?\"\n[missions]")
                .contains("needs one of"));
  }

  void aFileOfAnotherKindIsNamed() {
    const War war = underWay();
    const std::string save = writeWar(war, {});
    const std::string scenario = writeScenario(war.game()->battle().scenario());
    QVERIFY(errorOf([&] { CampaignSource(scenario, "f"); }).contains("not a campaign"));
    QVERIFY(errorOf([&] { CampaignSource(save, "f"); }).contains("has been begun"));
    QVERIFY(errorOf([&] { readScenario(text, "f"); }).contains("this is a campaign"));
    QVERIFY(errorOf([&] { readSave(save, "f"); }).contains("this is a saved campaign"));
    QVERIFY(errorOf([&] { readWar(text, "f"); }).contains("has not been begun"));
    QVERIFY(errorOf([&] {
              readWar(writeSave(*war.game(), {}), "f");
            }).contains("not a saved campaign"));
  }

  void filesAsPeopleSaveThemReadAlike() {
    const auto fromWindows = [](const std::string& clean) {
      const QString wide = QChar(0xfeff) + QString::fromStdString(clean).replace("\n", "\r\n");
      return decodeText(
          {reinterpret_cast<const char*>(wide.utf16()), static_cast<std::size_t>(wide.size()) * 2});
    };
    const std::string save = writeWar(begin(), {});
    const std::string shouted =
        textWith("gives = \"yard\"", "Gives = \"YARD\"", textWith("[\"east\"]", "\"East\""));
    QCOMPARE(writeWar(begin(1, fromWindows(shouted)), {}), save);
    QCOMPARE(writeWar(readWar(fromWindows(save), "f").war, {}), save);
  }

  void aFleetBecomesARosterOfTheSameWorth() {
    const CampaignSource source(std::string(text), "small.toml");
    const Fleet pair{"Pair", "skirmish", "", {{"One", "line"}, {"Two", "line"}}, "pair.toml"};
    const War war(source.make(1, {.fleets = {{"red", pair}}}), 1);
    QCOMPARE(war.pointsOf(war.roster(red)), 80);
    QCOMPARE(war.ship({red, 2}).name, "One II");
    QCOMPARE(std::ssize(war.leadersAboard({red, 0})), 1);
    Fleet horde = pair;
    horde.ships.resize(9, pair.ships.front());
    QVERIFY(errorOf([&] { source.make(1, {.fleets = {{"red", horde}}}); }).contains("10 over"));
    QVERIFY(errorOf([&] {
              source.make(1, {.fleets = {{"red", openFleet("terran")}}});
            }).contains("a fleet for \"drift\""));
  }

  void aDamagedSaveIsRefusedWithItsLine() {
    const std::string save = writeWar(underWay(), {});
    const auto check = [&](std::string_view sound, std::string_view broken, const char* cause) {
      const QString error = errorOf([&] { readWar(textWith(sound, broken, save), "f"); });
      QVERIFY2(
          error.startsWith(QString("f:%1: ").arg(lineOf(save, sound))) && error.contains(cause),
          qPrintable(error));
    };
    check("\"format\": 1", "\"format\": 2", "in format 2");
    check("\"round\": 2", "\"round\": 12", "\"round\" does not fit");
    check("\"class\": \"line\"", "\"class\": \"lien\"", "\"lien\"");
    check("\"phase\": \"battle\"", "\"phase\": \"war\"", "\"war\"");
    check("\"orders_played\": 0", "\"orders_played\": true", "orders_played");
    QVERIFY(errorOf([&] { readWar(save.substr(0, save.size() / 2), "f"); }).contains("cut short"));
    QVERIFY(errorOf([&] {
              readWar(textWith("\"mission\": \"raid\"", "\"mission\": \"patrol\"", save), "f");
            }).contains("\"battle\" does not fit"));
  }

  void aSaveWithAnyValueChangedIsRefusedOrPlaysOn() {
    const std::string save = writeWar(underWay(), {});
    const std::array others{"null",      "-1",       "0",        "99", "\"red\"",
                            "\"blue2\"", "\"dock\"", "\"over\"", "[]"};
    const QRegularExpression value("(?<=\": )[-\"a-z0-9]+");
    const QString head = QString::fromStdString(save.substr(0, save.find("\t\"battle\"")));
    Random random(1);
    for (auto matches = value.globalMatch(head); matches.hasNext();) {
      const QRegularExpressionMatch match = matches.next();
      if (random.below(sanitized ? 20 : 4) > 0) continue;
      auditWarBytes(std::string(save).replace(match.capturedStart(), match.capturedLength(),
                                              random.pick(others)));
    }
  }

  void theFirstFormatOfACampaignOpens() {
    War war(CampaignSource::open(fixture("campaign-1.toml")).make(1), 1);
    QCOMPARE(war.campaign().places.size(), 4);
    QCOMPARE(war.ship({red, 0}).condition.rank, Experience::Veteran);
    QCOMPARE(war.ship({blue, 1}).condition.hits, 1);
    wageToTheEnd(war);
    QVERIFY(war.state().round <= 5);
  }

  void theFirstFormatOfASaveOpensAndPlaysOn() {
    for (const RuleSet& rules : ruleSets()) {
      SavedWar saved = openWar(fixture("wars-1/" + std::string(rules.id) + ".hexwar"));
      QCOMPARE(saved.war.campaign().fleets.rules, rules.id);
      QCOMPARE(saved.war.state().roundsFinished(), 2);
      QVERIFY(saved.war.game() != nullptr && !saved.war.game()->history().orders.empty());
      const std::vector<RoundReport> before = saved.war.state().history;
      wageToTheEnd(saved.war);
      QCOMPARE(saved.war.state().history.front(), before.front());
    }
  }
};

HEXFLEET_TEST(CampaignFilesTest)

}  // namespace hexfleet::test::small_war

#include "campaign_files_test.moc"
