#include "app/print/map_export.h"

#include <QFileInfo>
#include <QImage>
#include <QPdfWriter>
#include <QSvgGenerator>

#include "app/files/safe_file.h"
#include "app/print/map_document.h"
#include "app/text/wording.h"

namespace hexfleet {
namespace {

constexpr double millimetresAnInch = 25.4;
constexpr int mostSheets = 2000;
// PDF readers stop at 200 inches, and QPainter at 32,767 pixels.
constexpr double longestPdfSide = 200 * millimetresAnInch;
constexpr int longestImageSide = 32'000;
constexpr double mostMegapixels = 100;

void writePdf(const MapDocument& document, const QString& title, const QString& path) {
  const QSizeF paper = document.plan().paper();
  if (std::max(paper.width(), paper.height()) > longestPdfSide) {
    throw InputError(
        {path.toStdString()},
        Text(
            "print",
            "a PDF page is at most 200 in a side; tile the map over smaller paper, or export SVG"));
  }
  checkSheetCount(document.plan(), path);
  writeSafely(path, [&](QIODevice& file) {
    QPdfWriter writer(&file);
    writer.setTitle(title);
    writer.setCreator("Hexfleet");
    return document.paintPages(writer);
  });
}

void writeSvg(const MapDocument& document, const QString& path) {
  constexpr int unitsAMillimetre = 10;
  writeSafely(path, [&](QIODevice& file) {
    const QSize size = (document.plan().paper() * unitsAMillimetre).toSize();
    QSvgGenerator generator;
    generator.setOutputDevice(&file);
    generator.setResolution(qRound(millimetresAnInch * unitsAMillimetre));
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    generator.setTitle("Hexfleet");
    generator.setDescription(QCoreApplication::translate("print", "A battle map"));
    QPainter painter(&generator);
    painter.fillRect(QRect({}, size), Qt::white);
    painter.scale(unitsAMillimetre, unitsAMillimetre);
    document.paintSheet(painter, 0);
    return painter.end();
  });
}

void writePng(const MapDocument& document, int dpi, const QString& path) {
  const double pixelsAMillimetre = dpi / millimetresAnInch;
  const QSizeF size = document.plan().paper() * pixelsAMillimetre;
  const double fitting = std::min(longestImageSide / std::max(size.width(), size.height()),
                                  std::sqrt(mostMegapixels * 1e6 / (size.width() * size.height())));
  if (fitting < 1) {
    throw InputError(
        {path.toStdString()},
        Text("print",
             "at %1 dpi the image would be %2 x %3 pixels, which is too large; use %4 dpi or less"),
        {std::to_string(dpi), std::to_string(size.toSize().width()),
         std::to_string(size.toSize().height()), std::to_string(static_cast<int>(dpi * fitting))});
  }
  writeSafely(path, [&](QIODevice& file) {
    QImage image(size.toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(pixelsAMillimetre, pixelsAMillimetre);
    document.paintSheet(painter, 0);
    painter.end();
    image.setDotsPerMeterX(qRound(pixelsAMillimetre * 1000));
    image.setDotsPerMeterY(qRound(pixelsAMillimetre * 1000));
    return image.save(&file, "PNG");
  });
}

}  // namespace

void checkSheetCount(const SheetPlan& plan, const QString& path) {
  if (plan.count() <= mostSheets) return;
  throw InputError(
      {path.toStdString()},
      Text(
          "print",
          "the map would take %1 sheets, and the limit is %2; use larger paper, or fit it to one page"),
      {std::to_string(plan.count()), std::to_string(mostSheets)});
}

QString exportMap(const Battle& battle, const State& scene, PrintSettings settings,
                  const QString& path) {
  const QString ending = QFileInfo(path).suffix().toLower();
  if (ending != "pdf" && ending != "svg" && ending != "png") {
    throw InputError({path.toStdString()},
                     Text("print", "the name of a map must end in .pdf, .svg or .png"));
  }
  if (ending != "pdf" && settings.scale == Scale::True) settings.paper = Paper::Poster;
  const MapDocument document(battle, scene, settings);
  if (ending == "pdf") writePdf(document, Wording(battle.scenario()).title(), path);
  if (ending == "svg") writeSvg(document, path);
  if (ending == "png") writePng(document, settings.dpi, path);
  return document.summary();
}

}  // namespace hexfleet
