#include "app/render/backdrop.h"

#include <QCoreApplication>

#include "app/render/label.h"
#include "app/render/scene_units.h"
#include "app/render/wind_painter.h"
#include "hexfleet/core/random.h"

namespace hexfleet {
namespace {

void paintStars(QPainter& painter, const QRectF& table, const Look& look, const QRectF& exposed) {
  constexpr int stars = 700;
  constexpr int fine = 10'000;
  const std::array<QColor, 4> tints{0xffffff, 0xbfd4ff, 0xffe2bf, 0xdfe8ff};
  const double dot = look.medium == Medium::Screen ? pixelSize(painter) : 0.6;
  Random random(1);
  for (int star = 0; star < stars; ++star) {
    const double x = table.width() * random.below(fine) / fine;
    const QPointF at(x, table.height() * random.below(fine) / fine);
    const bool bright = star % 14 == 0;
    const QColor colour =
        withAlpha(tints[star % tints.size()], bright ? 170 : random.between(35, 120));
    if (exposed.contains(at))
      painter.fillRect(squareAround(at, dot * (bright ? 0.9 : 0.55)), colour);
  }
}

void paintWindRose(QPainter& painter, const Board& board, const Look& look) {
  const auto [radius, centre] = ChartRose(board);
  const QColor colour = mixed(look.faint, look.ground, 0.25);
  painter.setPen(look.pen(colour, 0.25, 1));
  painter.setBrush(Qt::NoBrush);
  for (const double share : {0.62, 0.68})
    painter.drawEllipse(centre, radius * share, radius * share);
  for (const int degrees : {45, 135, 225, 315, 0, 90, 180, 270}) {
    const QPointF tip = centre + bearingStep(degrees, degrees % 90 == 0 ? radius : radius * 0.6);
    for (const int half : {-45, 45}) {
      painter.setBrush(half < 0 ? look.ground : colour);
      painter.drawPolygon(
          QPolygonF{centre, tip, centre + bearingStep(degrees + half, radius * 0.17)});
    }
  }
  Label{QCoreApplication::translate("map", "N", "north"), radius * 0.28, look.faint}.draw(
      painter, centre + bearingStep(0, radius * 1.2));
}

}  // namespace

void paintBackdrop(QPainter& painter, const Board& board, const Look& look, const QRectF& exposed) {
  const QRectF table = sceneRectOf(board);
  if (look.style == Style::Colour) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(table & exposed, look.ground);
  }
  if (look.isDark()) paintStars(painter, table, look, exposed);
  if (look.theatre == Theatre::Sea) paintWindRose(painter, board, look);
}

}  // namespace hexfleet
