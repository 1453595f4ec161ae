#include <QFile>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTemporaryDir>

#include "app/files/safe_file.h"
#include "process.h"
#include "tests/support/registry.h"
#include "tests/support/scripted_game.h"

namespace hexfleet::test {

class CommandLineTest : public QObject {
  Q_OBJECT

  static QString data(const char* name) { return QString::fromStdString(dataFile(name)); }
  static QJsonDocument json(const QString& text) { return QJsonDocument::fromJson(text.toUtf8()); }
  static QList<QJsonObject> jsonLines(const QString& text) {
    QList<QJsonObject> objects;
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) objects << json(line).object();
    return objects;
  }
  static Finished playUnderway(const QString& orders, const QStringList& more = {},
                               const QByteArray& input = {}) {
    return runHexfleet(
        QStringList{"play", data("underway/scenario.toml"), "--json", "--orders", orders, "--dice",
                    QString::fromStdString(dataText("underway/dice.txt"))} +
            more,
        input);
  }
  static QString contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
  }
  QString written(const QString& name, const std::string& text) {
    writeSafely(folder_.filePath(name), text);
    return folder_.filePath(name);
  }

  QTemporaryDir folder_;

 private Q_SLOTS:
  void everySubcommandHasHelp() {
    for (const char* command : {"list", "check", "odds", "rules", "play", "replay", "debrief",
                                "print", "report", "sim"}) {
      const Finished help = runHexfleet({command, "--help"});
      QCOMPARE(help.status, 0);
      COMPARE_HOLDS(help.out, QStringLiteral("Usage: hexfleet ") + command);
      COMPARE_HOLDS(runHexfleet({"--help"}).out, command);
    }
  }

  void listCheckAndOddsPrintJson() {
    const QJsonDocument list = json(runHexfleet({"list", "--json"}).out);
    QCOMPARE(list["scenarios"][0]["id"].toString(), "meeting");
    QVERIFY(list["activations"].toArray().contains("turnover") &&
            list["players"].toArray().contains("captain"));
    const QString scenario = written("süß ø.toml", Sketch().text());
    QCOMPARE(json(runHexfleet({"check", scenario, "--json"}).out)["ships"][0]["at"].toArray(),
             (QJsonArray{11, 15}));
    const QJsonValue shot =
        json(runHexfleet({"odds", scenario, "RED1", "--json", "--board", "open"}).out)[0];
    QCOMPARE(shot["range"].toDouble(), 10.0);
    QCOMPARE(shot["arc"].toString(), "fore");
    QCOMPARE(shot["hits"].toArray(), (QJsonArray{0.5, 0.3125, 0.15625, 0.03125}));
    QCOMPARE(json(runHexfleet({"odds", scenario, "--json", "--set", "forward_penalty=true"})
                      .out)[0]["dice"]
                 .toInt(),
             2);
  }

  void playsTheWorkedExampleAndReplaysItsSave() {
    const QString save = folder_.filePath("turn.hexfleet");
    const Finished played = playUnderway(data("underway/orders.txt"), {"--save", save});
    QCOMPARE(played.status, 0);
    QCOMPARE(played.error, "");
    const QList<QJsonObject> events = jsonLines(played.out);
    QCOMPARE(events[1]["rolls"].toObject(), (QJsonObject{{"red", 5}, {"blue", 2}}));
    QCOMPARE(events[events.size() - 2]["event"].toString(), "end");
    QCOMPARE(events.last()["event"].toString(), "position");
    QVERIFY(events.last()["waiting"].isNull());
    QCOMPARE(runHexfleet({"replay", save, "--json"}).out, played.out);
  }

  void theIllegalVariationIsRefusedWithFileLineAndReason() {
    const QString orders = QString::fromStdString(dataText("underway/orders.txt"))
                               .replace("activate red3 2", "activate red3 3");
    const Finished played = playUnderway(written("illegal.txt", orders.toStdString()));
    QCOMPARE(played.status, 2);
    COMPARE_HOLDS(
        played.error,
        "illegal.txt:16: \"activate red3 3\" is refused. After its failures, Red may roll at most 2 dice");
    QCOMPARE(jsonLines(played.out).last()["waiting"].toString(), "red");
  }

  void crossingTheTGivesSixDiceToOne() {
    QMap<QString, int> diceOnTaras;
    int diceFromTaras = 0;
    for (const auto& item :
         json(runHexfleet({"odds", data("crossing-the-t/scenario.toml"), "--json"}).out).array()) {
      const QJsonObject shot = item.toObject();
      if (shot["target"] == "taras") diceOnTaras[shot["ship"].toString()] = shot["dice"].toInt();
      if (shot["ship"] == "taras") diceFromTaras = std::max(diceFromTaras, shot["dice"].toInt());
    }
    QCOMPARE(diceOnTaras.values(), (QList{2, 2, 2}));
    QCOMPARE(diceFromTaras, 1);
  }

  void aReportIsWrittenAsHtmlOrPdfWithNamesAsText() {
    const QString scenario = written(
        "duel.toml",
        Sketch{.blue = R"({ name = "<b>Ré & Co", class = "cruiser", at = [11, 10] })"}.text());
    const QString save = folder_.filePath("duel.hexfleet");
    runHexfleet({"play", scenario, "--orders", "-", "--dice", "6 6 6 1 1", "--save", save},
                "activate red1\nmove 1\nfire blue1\n");
    QCOMPARE(runHexfleet({"report", save, "-o", folder_.filePath("log.html")}).status, 0);
    QFile page(folder_.filePath("log.html"));
    QVERIFY(page.open(QIODevice::ReadOnly));
    const QString html = QString::fromUtf8(page.readAll());
    COMPARE_HOLDS(html, "We scored 3 hits on &lt;b&gt;Ré &amp; Co.");
    COMPARE_HOLDS(html, "data:image/png");
    QCOMPARE(
        runHexfleet({"report", save, "-o", folder_.filePath("log.pdf"), "--side", "blue"}).status,
        0);
    COMPARE_HOLDS(runProgram("pdftotext", {folder_.filePath("log.pdf"), "-"}).out.simplified(),
                  "I regret to report the loss of <b>Ré & Co.");
  }

  void aReportTellsOfAnArrivalBeforeTheShotsOfItsTurn() {
    const QString scenario = written("late.toml", R"(rules = "skirmish"
activation = "in-turn"
board = { columns = 20, rows = 20 }
[[sides]]
id = "red"
zone = { from = [8, 8], to = [10, 12] }
ships = [{ name = "Ajax", class = "cruiser" }]
[[sides]]
id = "blue"
ships = [{ class = "moon-base", at = [12, 10] }]
)");
    const QString save = folder_.filePath("late.hexfleet");
    QCOMPARE(runHexfleet({"play", scenario, "--save", save}).status, 0);
    QCOMPARE(runHexfleet({"report", save, "-o", folder_.filePath("late.pdf")}).status, 0);
    COMPARE_HOLDS(runProgram("pdftotext", {folder_.filePath("late.pdf"), "-"}).out.simplified(),
                  "Turn 1. Ajax deploys");
  }

  void playStopsQuietlyWhenTheDiceRunOut() {
    const Finished played = runHexfleet({"play", "meeting", "--dice", "5 2", "--json"});
    QCOMPARE(played.status, 0);
    QCOMPARE(jsonLines(played.out).last()["turn"].toInt(), 1);
  }

  void aBotPlaysAWholeGameOverStandardInput() {
    QProcess game;
    game.start(HEXFLEET_PROGRAM,
               {"play", "meeting", "--json", "--orders", "-", "--players", "orders,cadet"});
    QStringList seen;
    while (game.canReadLine() || game.waitForReadyRead()) {
      if (!game.canReadLine()) continue;
      const QJsonDocument event = QJsonDocument::fromJson(game.readLine());
      seen << event["event"].toString();
      if (seen.last() == "decide") game.write(event["legal"][0].toString().toUtf8() + "\r\n");
    }
    QVERIFY(seen.contains("decide") && seen.contains("end"));
    QCOMPARE(game.exitCode(), 0);
  }

  void theManualsBotPlaysAWholeGame() {
    const QString bot = data("../../docs/examples/bot.sh");
    const Finished played = runProgram("env", {"HEXFLEET=" HEXFLEET_PROGRAM, "bash", bot});
    QCOMPARE(played.error, "");
    QCOMPARE(played.status, 0);
    QCOMPARE(json(played.out)["event"].toString(), "end");
    COMPARE_HOLDS(contentsOf(data("../../docs/command-line.md")), contentsOf(bot));
  }

  void theSameSeedGivesTheSameGame() {
    const auto play = [](const char* seed) {
      return runHexfleet({"play", "random", "--seed", seed, "--players", "cadet", "--json"}).out;
    };
    QCOMPARE(play("11"), play("11"));
    QVERIFY(play("11") != play("12"));
  }

  void simSumsUp() {
    const QJsonDocument totals = json(runHexfleet({"sim", "meeting", "--games", "10", "--players",
                                                   "cadet,random", "--swap", "--json"})
                                          .out);
    QCOMPARE(totals["wins_by_side"]["red"].toInt() + totals["wins_by_side"]["blue"].toInt() +
                 totals["draws"].toInt(),
             10);
    QCOMPARE(totals["wins_by_player"][0].toInt() + totals["wins_by_player"][1].toInt() +
                 totals["draws"].toInt(),
             10);
    QVERIFY(totals["orders"].toInt() > 0 && totals["rules_fired"].toObject().contains("cover"));
  }

  void simComparesVariantsAndWritesThemOut() {
    const QString each = folder_.filePath("games.csv");
    const Finished run =
        runHexfleet({"sim", "meeting", "--games", "3", "--players", "random", "--variant", "",
                     "--variant", "activation=turnover,idle=coast", "-o",
                     folder_.filePath("lab.json"), "--each-game", each});
    QCOMPARE(run.status, 0);
    COMPARE_HOLDS(run.out, "B: Turnover, idle = coast");
    COMPARE_HOLDS(run.out, "Idle ship turns");
    const QJsonDocument results = json(contentsOf(folder_.filePath("lab.json")));
    QCOMPARE(results["variants"][1]["games"].toInt(), 3);
    QCOMPARE(results["idle_share"], results["variants"][0]["idle_share"]);
    const QStringList rows = contentsOf(each).split("\r\n", Qt::SkipEmptyParts);
    QCOMPARE(rows.size(), 1 + 2 * 3);

    const QString save = folder_.filePath("third.hexfleet");
    runHexfleet({"sim", "meeting", "--players", "random", "--variant",
                 "activation=turnover,idle=coast", "--replay", "3", "--save", save});
    const QList<QJsonObject> events = jsonLines(runHexfleet({"replay", save, "--json"}).out);
    const QJsonObject end = events.value(events.size() - 2);
    COMPARE_HOLDS(rows.last(), QStringLiteral(",3,3,random,random,%1,%2,")
                                   .arg(end["winner"].toString(), end["reason"].toString()));
  }

  void simKeepsItsResultsWhenInterrupted() {
    if (!QFile::exists("/proc/self/fd"))
      QSKIP("It needs /proc to see that games are being played.");
    const QTemporaryDir folder;
    QProcess sim;
    sim.start(HEXFLEET_PROGRAM, {"sim", "meeting", "--players", "random", "--games", "100000000",
                                 "--json", "--each-game", folder.filePath("games.csv")});
    QVERIFY(sim.waitForStarted());
    // The file grows, out of sight, once games are coming in. A library being loaded is a large
    // open file too, so SIGINT must also be caught by then.
    const auto hasPlayed = [&] {
      return runProgram("sh", {"-c",
                               "grep -q 'SigCgt:.*[2367abef]$' /proc/$0/status && "
                               R"(stat -L -c %s /proc/$0/fd/* | sort -n | tail -1)",
                               QString::number(sim.processId())})
                 .out.toInt() > 1000;
    };
    QTRY_VERIFY_WITH_TIMEOUT(hasPlayed(), 120'000);
    runProgram("sh", {"-c", "kill -INT $0", QString::number(sim.processId())});
    QVERIFY(sim.waitForFinished());
    QCOMPARE(sim.exitCode(), 0);
    COMPARE_HOLDS(QString::fromUtf8(sim.readAllStandardError()), "Cancelled after");
    const QJsonDocument results = QJsonDocument::fromJson(sim.readAllStandardOutput());
    QVERIFY(results["cancelled"].toBool() && results["games"].toInt() > 0);
    QCOMPARE(contentsOf(folder.filePath("games.csv")).count('\n'), 1 + results["games"].toInt());
  }

  void printNeedsNoDisplayAndKeepsItsFlagsFromQt() {
    const QString map = folder_.filePath("map.png");
    const Finished printed =
        runHexfleet({"print", "meeting", "-o", map, "--style", "colour", "--dpi", "10"});
    QCOMPARE(printed.status, 0);
    QCOMPARE(printed.error, "");
    QVERIFY(qGray(QImage(map).pixel(100, 30)) < 100);
  }

  void aWrongCallExitsWith2_data() {
    QTest::addColumn<QString>("call");
    QTest::addColumn<QString>("message");
    const auto row = [](const char* call, const char* message) {
      QTest::newRow(call) << call << message;
    };
    row("check meting", "did you mean \"meeting\"?");
    row("check nowhere.toml", "nowhere.toml: there is no such file");
    row("check", "BATTLE is missing");
    row("sim meeting --games 0", "from 1 to");
    row("sim meeting --gmes 3", "did you mean \"--games\"?");
    row("sim meeting --threads 0", "from 1 to 256");
    row("sim meeting --set covr=halve", "--set: unknown option \"covr\"; did you mean \"cover\"?");
    row("sim meeting --variant covr=halve", "--variant: unknown option \"covr\"");
    row("sim meeting --variant= --variant= --variant= --variant= --variant=", "at most 4 variants");
    row("sim meeting --players captain,orders", "unknown player \"orders\"");
    row("sim meeting -o results.txt", ".csv or .json");
    row("sim meeting --replay 3", "go together");
    row("play meeting --set covr=halve", "did you mean \"cover\"?");
    row("play meeting --players orders", "--orders FILE");
    row("play meeting --dice 9", "--dice: given roll number 1 is 9");
    row("replay meeting", "needs a save");
    row("print meeting -o map.gif", ".pdf, .svg or .png");
  }

  void aWrongCallExitsWith2() {
    const QFETCH(QString, call);
    const QFETCH(QString, message);
    const Finished finished = runHexfleet(call.split(' '));
    QCOMPARE(finished.status, 2);
    COMPARE_HOLDS(finished.error, message);
  }

  void ordersOnStandardInputReadLikeTheCleanFile() {
    const QString clean = QString::fromStdString(dataText("underway/orders.txt"));
    const QString expected = playUnderway(data("underway/orders.txt")).out.section('\n', -2);
    const QString wordy = QString("# a remark\n").repeated(500) + clean;
    const auto utf16 = [](const QString& text, QStringConverter::Encoding encoding) {
      return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
    };
    for (const QByteArray& input :
         {QString(wordy).replace('\n', '\r').toUtf8(), utf16(wordy, QStringConverter::Utf16BE),
          utf16(QString(wordy).replace("\n", "\r\n"), QStringConverter::Utf16LE)}) {
      const Finished played = playUnderway("-", {}, input);
      QCOMPARE(played.error, "");
      QCOMPARE(played.out.section('\n', -2), expected);
    }
  }

  void endlessInputIsRefused() {
    const auto play = [](const QByteArray& input) {
      return runHexfleet({"play", "meeting", "--orders", "-"}, input).error;
    };
    COMPARE_HOLDS(play(QByteArray(100'000, 'x')), "<stdin>:1: the line is longer than the limit");
    COMPARE_HOLDS(play(QByteArray(1'100'000, '\n')), "<stdin>:1000001: there are more lines");
  }

  void aNewerSaveIsRefusedByBothFormatsAndLeftUntouched() {
    const QString text = contentsOf(data("formats/save-1.hexfleet"))
                             .replace("\"format\": 1", "\"format\": 2, \"weather\": {}");
    const QString save = written("newer.hexfleet", text.toStdString());
    const Finished refused = runHexfleet({"play", save, "--save", save});
    QCOMPARE(refused.status, 2);
    COMPARE_HOLDS(refused.error, "in format 2, and this version of Hexfleet reads up to format 1");
    QCOMPARE(contentsOf(save), text);
  }

  void savedFilesDoNotDependOnTheLocale() {
    const auto filesUnder = [&](const QString& locale) {
      const QString save = folder_.filePath(locale + ".hexfleet");
      const QString results = folder_.filePath(locale + ".csv");
      const QStringList program{"LC_ALL=" + locale, HEXFLEET_PROGRAM};
      const QStringList battle{"straits-of-dyre", "--board", "open", "--players", "random"};
      runProgram("env", program + QStringList{"play", "--save", save} + battle);
      runProgram("env", program +
                            QStringList{"sim", "--games", "3", "--variant", "name=A", "--each-game",
                                        results} +
                            battle);
      return contentsOf(save) + contentsOf(results);
    };
    const QString plain = filesUnder("C");
    COMPARE_HOLDS(plain, R"(size = \"2.5cm\")");
    QCOMPARE(filesUnder("de_DE.UTF-8"), plain);
  }

  void aSaveThatFailsHalfWayLeavesTheOldOneWhole() {
    const QString save = written("kept.hexfleet", "old");
    // A limit on the size of files stands in for a full disk.
    const Finished failed =
        runProgram("sh", {"-c", R"(trap '' XFSZ; ulimit -f 1; exec "$0" play meeting --save "$1")",
                          HEXFLEET_PROGRAM, save});
    QCOMPARE(failed.status, 1);
    COMPARE_HOLDS(failed.error, "kept.hexfleet: cannot be written");
    QCOMPARE(QFile(save).size(), 3);
  }
};

HEXFLEET_TEST(CommandLineTest)

}  // namespace hexfleet::test

#include "command_line_test.moc"
