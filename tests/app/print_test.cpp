#include <QFile>
#include <QImage>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include "app/files/safe_file.h"
#include "app/print/map_export.h"
#include "app/window/print_dialog.h"
#include "process.h"
#include "tests/support/registry.h"
#include "tests/support/scripted_game.h"

namespace hexfleet::test {

class PrintTest : public QObject {
  Q_OBJECT

  static constexpr double millimetresAPoint = 25.4 / 72;

  QString exported(const SharedBattle& battle, const PrintSettings& settings, const QString& name) {
    exportMap(*battle, battle->opening(), settings, folder_.filePath(name));
    return folder_.filePath(name);
  }

  /// Where a word stands on its page of a PDF, in millimetres, as Poppler reads it.
  static QPointF placeOfWord(const QString& pdf, const QString& word) {
    const auto match =
        QRegularExpression(R"re(xMin="([\d.]+)" yMin="([\d.]+)"[^>]*>)re" + word + "<")
            .match(runProgram("pdftotext", {"-bbox", pdf, "-"}).out);
    return match.hasMatch() ? QPointF(match.captured(1).toDouble(), match.captured(2).toDouble()) *
                                  millimetresAPoint
                            : QPointF(qQNaN(), qQNaN());
  }

  /// The middle of each dark line that a column of pixels crosses, and its darkness in pixels.
  static QList<std::pair<double, double>> linesDown(const QImage& image, int x, int bottom) {
    QList<std::pair<double, double>> lines;
    double ink = 0;
    double moment = 0;
    for (int y = 0; y < bottom; ++y) {
      const double dark = (255 - qGray(image.pixel(x, y))) / 255.0;
      ink += dark;
      moment += dark * y;
      if (dark > 0 || ink == 0) continue;
      lines.append({moment / ink, ink});
      ink = moment = 0;
    }
    return lines;
  }

  QTemporaryDir folder_;

 private Q_SLOTS:
  void tenHexesInThePdfMeasure508Millimetres() {
    const SharedBattle battle = Sketch{.board = "columns = 3\nrows = 12",
                                       .red = R"({ class = "cruiser", at = [3, 1] })",
                                       .blue = R"({ class = "cruiser", at = [3, 5] })"}
                                    .battle();
    const QString numbered = exported(battle, {.paper = Paper::Poster}, "numbered.pdf");
    QVERIFY(std::abs((placeOfWord(numbered, "0111") - placeOfWord(numbered, "0101")).y() - 508) <
            0.5);

    // And the lines themselves, at ten pixels to the millimetre, down the middle of column 1.
    const QString plain =
        exported(battle, {.paper = Paper::Poster, .ships = false, .numbers = false}, "plain.pdf");
    QCOMPARE(runProgram("pdftoppm",
                        {"-r", "254", "-png", "-singlefile", plain, folder_.filePath("plain")})
                 .status,
             0);
    const auto lines = linesDown(QImage(folder_.filePath("plain.png")), 393, 6300);
    QCOMPARE(lines.size(), 13);
    QVERIFY(std::abs((lines[10].first - lines[0].first) / 10 - 508) < 0.5);
  }

  void tiledSheetsKeepTheScaleAndAreVector() {
    for (const Paper paper : {Paper::A4, Paper::A3, Paper::Letter, Paper::Tabloid}) {
      const QString pdf = exported(Sketch().battle(), {.paper = paper}, "tiled.pdf");
      QVERIFY(std::abs((placeOfWord(pdf, "0104") - placeOfWord(pdf, "0101")).y() - 3 * 50.8) <
              0.15);
      QVERIFY(!runProgram("pdfimages", {"-list", pdf}).out.contains("image "));
    }
  }

  void thePrintablePartsOfTheSheetsCoverTheWholeMap() {
    const QSizeF map(1219.2, 1828.8);
    for (const Paper paper : {Paper::A4, Paper::A3, Paper::Letter, Paper::Tabloid, Paper::Poster}) {
      for (const Scale scale : {Scale::True, Scale::Fit}) {
        const SheetPlan plan(map, {paper, scale});
        const QRectF printable = QRectF({}, plan.paper()).adjusted(9.99, 9.99, -9.99, -9.99);
        double area = 0;
        for (int sheet = 0; sheet < plan.count(); ++sheet) {
          QVERIFY(printable.contains(plan.frame(sheet)));
          area += plan.tile(sheet).width() * plan.tile(sheet).height();
        }
        QVERIFY(std::abs(area - map.width() * map.height()) < 1);
        QVERIFY(scale == Scale::True ? plan.scale() == 1 : plan.count() == 1);
      }
    }
    // Portrait A4 holds 190 x 268 mm: 7 x 7 sheets. Landscape holds 277 x 181: 5 x 11.
    QCOMPARE(SheetPlan(map, {}).count(), 49);
  }

  void linesAreAsWideAtAnyResolution() {
    const SharedBattle battle = Sketch{.board = "columns = 2\nrows = 2",
                                       .red = R"({ class = "cruiser", at = [2, 1] })",
                                       .blue = R"({ class = "cruiser", at = [2, 2] })"}
                                    .battle();
    const auto inkAt = [&](int dpi) {
      const QImage image(
          exported(battle, {.ships = false, .numbers = false, .dpi = dpi}, "lines.png"));
      return linesDown(image, qRound(39.3 / 25.4 * dpi), qRound(100 / 25.4 * dpi)).value(1).second /
             dpi * 25.4;
    };
    QVERIFY(inkAt(200) > 0.05 && inkAt(200) < 0.3);
    QVERIFY(std::abs(inkAt(600) - inkAt(200)) < 0.02);
  }

  void anSvgHasItsTrueSizeAndKeepsNamesAsText() {
    const SharedBattle battle =
        Sketch{.board = openTable,
               .red = R"({ name = "<b>Ré & Мир", class = "cruiser", at = [11, 15] })"}
            .battle();
    QFile file(exported(battle, {}, "map.svg"));
    QVERIFY(file.open(QIODevice::ReadOnly));
    QXmlStreamReader xml(&file);
    QVERIFY(xml.readNextStartElement());
    // 40 in and two margins of 10 mm.
    QCOMPARE(xml.attributes().value("width").toString(), "1036mm");
    QStringList texts;
    while (!xml.atEnd()) {
      if (xml.readNext() == QXmlStreamReader::Characters) texts << xml.text().toString();
    }
    QVERIFY(!xml.hasError());
    // Each script is a text element of its own.
    COMPARE_HOLDS(texts.join(' ').simplified(), "<b>Ré & Мир");
    COMPARE_HOLDS(
        runProgram("pdftotext", {exported(battle, {.paper = Paper::Poster}, "names.pdf"), "-"}).out,
        "<b>Ré & Мир");
  }

  void theInkStyleIsOnWhite() {
    const auto lightness = [&](Style style) {
      return qGray(QImage(exported(Sketch().battle(), {.style = style, .dpi = 20}, "style.png"))
                       .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                       .pixel(0, 0));
    };
    QVERIFY(lightness(Style::Ink) > 240);
    QVERIFY(lightness(Style::Colour) < 60);
  }

  void aFailedWriteLeavesTheOldFileWhole() {
    const QString path = folder_.filePath("old.png");
    writeSafely(path, "old");
    QVERIFY_THROWS_EXCEPTION(
        WriteError, writeSafely(path, [](QIODevice& file) { return file.write("half") < 0; }));
    COMPARE_HOLDS(errorOf([&] { exported(Sketch().battle(), {.dpi = 2400}, "old.png"); }),
                  "too large");
    QFile file(path);
    QVERIFY(file.open(QIODevice::ReadOnly));
    QCOMPARE(file.readAll(), "old");
  }

  void theDialogExportsWhatItPreviews() {
    const SharedBattle battle = Sketch().battle();
    PrintDialog dialog(battle, battle->opening());
    const QString pages = QRegularExpression("(\\d+) sheets")
                              .match(dialog.findChild<QLabel*>("summary")->text())
                              .captured(1);
    dialog.exportTo(folder_.filePath("dialog.pdf"));
    QVERIFY(runProgram("pdfinfo", {folder_.filePath("dialog.pdf")})
                .out.contains(QRegularExpression("Pages: +" + pages + "\n")));
  }
};

HEXFLEET_TEST(PrintTest)

}  // namespace hexfleet::test

#include "print_test.moc"
