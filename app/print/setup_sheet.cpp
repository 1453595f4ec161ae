#include "app/print/setup_sheet.h"
#include <QPdfWriter>
#include <QTextDocument>
#include "app/files/safe_file.h"
#include "app/render/scan_chart.h"
#include "app/text/scan_report.h"

namespace hexfleet {
namespace {

// Text is laid out in these units, four to the millimetre, whatever the screen's resolution.
constexpr double setupUnitsAMillimetre = 4;

/// Returns the height taken, in millimetres.
double paintSetupText(QPainter& painter, QPointF at, double width, const QString& html) {
  QTextDocument document;
  QFont font;
  font.setPixelSize(12);
  document.setDefaultFont(font);
  document.setDocumentMargin(0);
  document.setIndentWidth(22);
  document.setHtml("<body style='color:black'>" + html + "</body>");
  document.setTextWidth(width * setupUnitsAMillimetre);
  painter.save();
  painter.translate(at);
  painter.scale(1 / setupUnitsAMillimetre, 1 / setupUnitsAMillimetre);
  document.drawContents(&painter);
  painter.restore();
  return document.size().height() / setupUnitsAMillimetre;
}

}  // namespace

void saveSetupSheet(const QString& path, const Battle& battle, const State& scene,
                    const QPageSize& paper) {
  const events::Scan scan =
      scanOf(battle.scenario()).value_or(events::Scan{.attacker = bothSides[0]});
  const ScanReport report(battle.scenario(), scan, "#dddddd", "#444444");
  const QString title = QCoreApplication::translate("ScanReport", "%1: set-up sheet")
                            .arg(Wording(battle.scenario()).title());
  writeSafely(path, [&](QIODevice& file) {
    QPdfWriter writer(&file);
    writer.setTitle(title);
    writer.setPageLayout({paper, QPageLayout::Portrait, {14, 14, 14, 14}, QPageLayout::Millimeter});
    QPainter painter(&writer);
    painter.scale(writer.resolution() / 25.4, writer.resolution() / 25.4);
    const QSizeF page = writer.pageLayout().paintRect().size();
    const double top = 6 + paintSetupText(painter, {}, page.width(),
                                          "<p style='font-size:24px'><b>" + title.toHtmlEscaped() +
                                              "</b></p>" + report.findingsHtml());
    const double chartWidth = 0.6 * page.width();
    paintScanChart(painter, {0, top, chartWidth, page.height() - top}, battle, scene, scan,
                   Medium::Paper);
    paintSetupText(painter, {chartWidth + 5, top}, page.width() - chartWidth - 5,
                   report.instructionsHtml());
    return painter.end();
  });
}

}  // namespace hexfleet
