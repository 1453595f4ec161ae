#include "app/render/wind_painter.h"

#include "app/render/art.h"
#include "app/render/label.h"
#include "app/render/scene_units.h"
#include "app/text/wind_words.h"

namespace hexfleet {
namespace {

int downwindOn(const Board& board, Wind wind) {
  return board.legalHeading(wind.eye()).degrees() + 180;
}

void paintWindArrow(QPainter& painter, const Board& board, const Look& look, Wind wind,
                    QPointF centre, double size) {
  const PainterScope scope(painter);
  // In a calm it only remembers where the wind will come from.
  if (wind.force == WindForce::Calm) painter.setOpacity(0.3);
  Art{"markers/wind-arrow", {}, look.style}.draw(painter, look.medium, centre, size,
                                                 downwindOn(board, wind));
}

// A chevron for each step of force, as on a weather chart.
void paintRipples(QPainter& painter, const Board& board, const Look& look, Wind wind,
                  const QRectF& exposed) {
  if (wind.force == WindForce::Calm) return;
  const QRectF table = sceneRectOf(board);
  const double pitch = std::max(table.width(), table.height()) / 7;
  const double size = std::min(pitch / 12, 9 * pixelSize(painter));
  const double downwind = downwindOn(board, wind);
  painter.setPen(look.pen(withAlpha(look.faint, 90), 0, 1.2));
  for (int row = 0; (row + 0.5) * pitch < table.height(); ++row) {
    for (int column = 0; (column + 1) * pitch < table.width() + 1; ++column) {
      const QPointF at((column + (row % 2 == 0 ? 0.3 : 0.75)) * pitch, (row + 0.5) * pitch);
      if (!exposed.intersects(squareAround(at, 3 * size))) continue;
      painter.drawLine(at - bearingStep(downwind, 1.6 * size),
                       at + bearingStep(downwind, 1.6 * size));
      for (int step = 0; step < static_cast<int>(wind.force); ++step) {
        const QPointF tip = at + bearingStep(downwind, (1.6 - 0.6 * step) * size);
        painter.drawPolyline(QPolygonF{tip - bearingStep(downwind + 32, 0.7 * size), tip,
                                       tip - bearingStep(downwind - 32, 0.7 * size)});
      }
    }
  }
}

}  // namespace

ChartRose::ChartRose(const Board& board)
    : radius(std::min(board.size().x, board.size().y).millimetres() * 0.07),
      centre(toScene(board.size()) - QPointF(radius, radius) * 1.5) {}

void paintWindOnChart(QPainter& painter, const Board& board, const Look& look, Wind wind) {
  const ChartRose rose(board);
  paintWindArrow(painter, board, look, wind, rose.centre, 1.9 * rose.radius);
  Label{WindWords::of(wind.force), rose.radius * 0.26, look.text}.draw(
      painter, rose.centre + QPointF(0, 1.22 * rose.radius));
}

void paintWindOnScreen(QPainter& painter, const Board& board, const Look& look, Wind wind,
                       const QRectF& exposed) {
  const PainterScope scope(painter);
  paintRipples(painter, board, look, wind, exposed);
  painter.setWorldTransform({});
  const QRectF plate(10, 10, 112, 128);
  const QPointF centre = plate.topLeft() + QPointF(56, 55);
  painter.setPen(QPen(withAlpha(look.text, 120), 1));
  painter.setBrush(withAlpha(look.ground, 235));
  painter.drawRoundedRect(plate, 8, 8);
  Art{"markers/wind-rose"}.draw(painter, look.medium, centre, 98);
  paintWindArrow(painter, board, look, wind, centre, 86);
  Label{WindWords::of(wind.force), 12, look.text, {}, true, 9}.draw(
      painter, {centre.x(), plate.bottom() - 12});
}

}  // namespace hexfleet
