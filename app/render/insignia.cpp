#include "app/render/insignia.h"

#include "app/render/scene_units.h"

namespace hexfleet {

void paintBadge(QPainter& painter, QPointF at, double radius, Badge badge) {
  // Neighbours in each list differ in lightness as well as in hue.
  const std::array<QColor, 4> divisions{0x1f2a44, 0xf4f4f4, 0x8a4b16, 0x7fd6d0};
  const std::array<QColor, 6> squadrons{0xf5d44a, 0x1c8a4a, 0xf2a0d0, 0x6a3fc0, 0xf08a2a, 0x1860b0};
  if (badge.squadron < 0) return;
  painter.setPen(QPen(QColor(0x606878), radius * 0.15));
  painter.setBrush(badge.division < 0 ? QColor(0x9aa3ad)
                                      : divisions[badge.division % divisions.size()]);
  painter.drawEllipse(squareAround(at, radius));
  painter.setPen(Qt::NoPen);
  painter.setBrush(squadrons[badge.squadron % squadrons.size()]);
  painter.drawEllipse(squareAround(at, radius * 0.6));
}

void paintLeaderStar(QPainter& painter, QPointF at, double radius) {
  QPolygonF star;
  for (int degrees = 0; degrees < 360; degrees += 72)
    star << at + bearingStep(degrees, radius) << at + bearingStep(degrees + 36, radius * 0.45);
  painter.setPen(QPen(QColor(0x20201a), radius * 0.16, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.setBrush(QColor(0xf5d44a));
  painter.drawPolygon(star);
}

}  // namespace hexfleet
