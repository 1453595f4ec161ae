#include "app/print/map_document.h"

#include <QLocale>
#include <QPaintEngine>
#include <QPainterPath>

#include "app/render/label.h"
#include "app/render/scene_units.h"
#include "app/text/wording.h"

namespace hexfleet {

MapDocument::MapDocument(const Battle& battle, State scene, const PrintSettings& settings)
    : battle_(battle),
      scene_(std::move(scene)),
      settings_(settings),
      plan_(sceneRectOf(battle.board()).size(), settings),
      look_(battle, Medium::Paper, settings.style, 1 / plan_.scale()),
      map_(battle, look_),
      pieces_(battle, look_) {}

QString MapDocument::scaleText() const {
  return plan_.scale() == 1
             ? tr("true scale")
             : tr("%1% of true scale").arg(QLocale().toString(plan_.scale() * 100, 'f', 1));
}

QString MapDocument::summary() const {
  if (plan_.count() > 1) {
    return tr("%1 sheets, %2 across and %3 down, at true scale")
        .arg(plan_.count())
        .arg(plan_.columns())
        .arg(plan_.rows());
  }
  return tr("one sheet of %1 × %2 mm, at %3")
      .arg(qRound(plan_.paper().width()))
      .arg(qRound(plan_.paper().height()))
      .arg(scaleText());
}

void MapDocument::paintSheet(QPainter& painter, int sheet) const {
  const QRectF tile = plan_.tile(sheet);
  const QRectF frame = plan_.frame(sheet);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
  {
    const PainterScope scope(painter);
    // A hair wider than the tile, so that the table's border is drawn whole.
    constexpr double bleed = 0.3;
    painter.setClipRect(frame.adjusted(-bleed, -bleed, bleed, bleed));
    painter.translate(frame.topLeft());
    painter.scale(plan_.scale(), plan_.scale());
    painter.translate(-tile.topLeft());
    map_.paint(painter, tile, settings_.numbers);
    if (settings_.ships) pieces_.paintAll(painter, scene_);
    if (painter.paintEngine()->type() == QPaintEngine::SVG) {
      // Qt 6.4 writes no clipping to SVG, so whatever hangs over the table's edge is painted out.
      QPainterPath outside;
      outside.addRect(painter.worldTransform().inverted().mapRect(QRectF(painter.viewport())));
      outside.addRect(tile.adjusted(-bleed, -bleed, bleed, bleed));
      painter.fillPath(outside, Qt::white);
    }
  }
  if (plan_.count() > 1) paintTrimMarks(painter, frame);
  paintFooter(painter, sheet);
}

void MapDocument::paintTrimMarks(QPainter& painter, const QRectF& frame) const {
  constexpr double gap = 0.8;
  constexpr double reach = 3.5;
  painter.setPen(QPen(Qt::black, 0.15));
  for (const QPointF corner :
       {frame.topLeft(), frame.topRight(), frame.bottomLeft(), frame.bottomRight()}) {
    const QPointF across(corner.x() < frame.center().x() ? -1 : 1, 0);
    const QPointF down(0, corner.y() < frame.center().y() ? -1 : 1);
    for (const QPointF outwards : {across, down})
      painter.drawLine(corner + outwards * gap, corner + outwards * reach);
  }
}

void MapDocument::paintFooter(QPainter& painter, int sheet) const {
  constexpr double textSize = 2.8;
  constexpr double rulerLength = 50;
  const QRectF footer = plan_.footer();
  const double y = footer.bottom() - textSize;
  const bool hasRuler = plan_.scale() == 1 && footer.width() > 3 * rulerLength;
  const QString place = plan_.count() == 1 ? scaleText()
                                           : tr("Sheet %1 of %2: row %3, column %4")
                                                 .arg(sheet + 1)
                                                 .arg(plan_.count())
                                                 .arg(sheet / plan_.columns() + 1)
                                                 .arg(sheet % plan_.columns() + 1);
  const QString title = Wording(battle_.scenario()).title();
  const double room = footer.width() - (hasRuler ? rulerLength + 18 : 0);
  Label{.text =
            plan_.count() == 1 ? tr("%1 · %2").arg(title, place) : tr("%1 · %2").arg(place, title),
        .size = textSize,
        .colour = Qt::black,
        .widest = room / textSize}
      .draw(painter, {footer.left(), y}, Qt::AlignLeft);
  if (!hasRuler) return;
  const QPointF start(footer.right() - rulerLength, y + 1);
  painter.setPen(QPen(Qt::black, 0.2, Qt::SolidLine, Qt::FlatCap));
  painter.drawLine(start, start + QPointF(rulerLength, 0));
  for (int mark = 0; mark <= rulerLength; mark += 10)
    painter.drawLine(start + QPointF(mark, 0), start + QPointF(mark, -2));
  Label{tr("%1 mm").arg(rulerLength), textSize, Qt::black}.draw(painter, {start.x() - 2, y},
                                                                Qt::AlignRight);
}

bool MapDocument::paintPages(QPagedPaintDevice& device, int first, int last) const {
  QPageLayout layout = plan_.pageLayout();
  layout.setMode(QPageLayout::FullPageMode);
  device.setPageLayout(layout);
  QPainter painter;
  if (!painter.begin(&device)) return false;
  for (int sheet = first; sheet <= std::min(last, plan_.count() - 1); ++sheet) {
    if (sheet > first && !device.newPage()) return false;
    painter.setWorldTransform(
        QTransform::fromScale(device.logicalDpiX() / 25.4, device.logicalDpiY() / 25.4));
    paintSheet(painter, sheet);
  }
  return painter.end();
}

}  // namespace hexfleet
