#include "app/render/piece_painter.h"

#include "app/render/label.h"
#include "app/render/scene_units.h"

namespace hexfleet {
namespace {

constexpr int mostPips = 8;
constexpr double pipPitch = 1.35;

// One side's counters are round and the other's eight-sided, and both come to a point at the bow.
QPolygonF counterOutline(SideId side, double radius) {
  QPolygonF outline{bearingStep(0, radius * 1.26)};
  if (side == bothSides[0]) {
    for (int degrees = 22; degrees < 360; degrees += 45)
      outline << bearingStep(degrees + 0.5, radius * 1.06);
  } else {
    for (int degrees = 20; degrees <= 340; degrees += 10) outline << bearingStep(degrees, radius);
  }
  return outline;
}

}  // namespace

PiecePainter::PiecePainter(const Battle& battle, const Look& look)
    : table_(battle.table()), look_(look) {
  for (const ShipId ship : table_.ships())
    art_.add(Art::ofShip(table_.scenario(), ship, look.style));
}

Stance PiecePainter::stanceOf(Pose pose) const {
  return {toScene(table_.board(), pose.at), static_cast<double>(pose.heading.degrees())};
}

Stance PiecePainter::stanceOf(const State& scene, const Marker& marker) const {
  const Board& board = table_.board();
  const double degrees =
      headingOf(board.centreOf(scene.ships[marker.target].pose.at) - board.centreOf(marker.at))
          .degrees();
  // Off centre, so that it shows beside a ship or another marker in the same place.
  const double aside = marker.id.index % 2 == 0 ? 65 : -65;
  return {toScene(board, marker.at) + bearingStep(degrees + aside, markerRadius() * 1.5), degrees};
}

double PiecePainter::radiusOf(ShipId ship) const {
  const Board& board = table_.board();
  return board.hasHexes() ? 0.44 * board.hexWidth().millimetres()
                          : table_.profile(ship).size.millimetres() / 2;
}

double PiecePainter::markerRadius() const { return 0.24 * table_.board().hexWidth().millimetres(); }

void PiecePainter::paintHull(QPainter& painter, ShipId ship, const Stance& stance) const {
  const SideId side = table_.sideOf(ship);
  const double radius = radiusOf(ship);
  const PainterScope scope(painter);
  painter.setOpacity(painter.opacity() * stance.opacity);
  painter.setPen(look_.pen(withAlpha(look_.side[side], 190), 0.4, 1));
  painter.setBrush(look_.style == Style::Ink
                       ? look_.ground
                       : withAlpha(mixed(look_.ground, look_.hull[side], 0.2), 215));
  const QTransform placed =
      QTransform::fromTranslate(stance.at.x(), stance.at.y()).rotate(stance.degrees);
  painter.drawPolygon(placed.map(counterOutline(side, radius)));
  // A miniature overhangs its base.
  art_[ship].draw(painter, look_.medium, stance.at, radius * (table_.board().hasHexes() ? 2.1 : 3),
                  stance.degrees);
}

double PiecePainter::captionSize(const QPainter& painter) const {
  const double width = table_.board().hexWidth().millimetres();
  return look_.medium == Medium::Screen
             ? std::clamp(10.5 * pixelSize(painter), 0.14 * width, 0.36 * width)
             : 0.11 * width;
}

QPointF PiecePainter::footOf(ShipId ship, const Stance& stance) const {
  return stance.at + QPointF(0, radiusOf(ship) * (table_.board().hasHexes() ? 1.1 : 1.6));
}

void PiecePainter::paintName(QPainter& painter, ShipId ship, const Stance& stance) const {
  const double size = captionSize(painter);
  const PainterScope scope(painter);
  painter.setOpacity(painter.opacity() * std::sqrt(stance.opacity));
  Label{QString::fromStdString(table_.scenario().ships[ship].name), size,
        look_.side[table_.sideOf(ship)], withAlpha(look_.ground, 185)}
      .draw(painter, footOf(ship, stance) + QPointF(0, size));
}

void PiecePainter::paintDamage(QPainter& painter, ShipId id, const Ship& ship,
                               const Stance& stance) const {
  const PainterScope scope(painter);
  painter.setOpacity(painter.opacity() * std::sqrt(stance.opacity));
  paintPips(painter, footOf(id, stance), captionSize(painter) * 0.58, ship.hits,
            table_.profile(id).damage, look_.text, look_.ground);
}

void PiecePainter::paintMarker(QPainter& painter, SideId side, const Stance& stance) const {
  Art{"markers/missile", look_.hull[side], look_.style}.draw(painter, look_.medium, stance.at,
                                                             2.6 * markerRadius(), stance.degrees);
}

void PiecePainter::paintAll(QPainter& painter, const State& scene, bool captions) const {
  const PainterScope scope(painter);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
  std::vector<std::pair<ShipId, Stance>> shown;
  for (const ShipId id : table_.ships()) {
    if (scene.ships[id].isActive()) shown.emplace_back(id, stanceOf(scene.ships[id].pose));
  }
  paintShips(painter, scene, shown, captions);
  for (const Marker& marker : scene.markers)
    paintMarker(painter, marker.side, stanceOf(scene, marker));
}

void PiecePainter::paintShips(QPainter& painter, const State& scene,
                              const std::vector<std::pair<ShipId, Stance>>& shown,
                              bool captions) const {
  for (const auto& [id, stance] : shown) {
    if (captions) paintName(painter, id, stance);
  }
  for (const auto& [id, stance] : shown) paintHull(painter, id, stance);
  for (const auto& [id, stance] : shown) {
    if (captions) paintDamage(painter, id, scene.ships[id], stance);
  }
}

double pipsWidth(double size, int damage) {
  return size * pipPitch * (damage > mostPips ? 4 : damage);
}

void paintPips(QPainter& painter, QPointF at, double size, int hits, int damage,
               const QColor& whole, const QColor& ground) {
  if (damage > mostPips) {
    Label{QStringLiteral("%1/%2").arg(damage - hits).arg(damage), size * 1.4, whole, ground}.draw(
        painter, at);
    return;
  }
  const QColor broken = legibleOn(ground, 0xff9a3c);
  const double radius = size / 2;
  for (int pip = 0; pip < damage; ++pip) {
    const QPointF centre = at + QPointF((pip - (damage - 1) / 2.0) * size * pipPitch, 0);
    const bool hit = pip >= damage - hits;
    painter.setPen(Qt::NoPen);
    painter.setBrush(ground);
    painter.drawEllipse(centre, radius * 1.3, radius * 1.3);
    if (hit) {
      painter.setPen(QPen(broken, size * 0.24, Qt::SolidLine, Qt::RoundCap));
      for (const int degrees : {45, 135})
        painter.drawLine(centre + bearingStep(degrees, radius),
                         centre - bearingStep(degrees, radius));
    } else {
      painter.setBrush(whole);
      painter.drawEllipse(centre, radius * 0.85, radius * 0.85);
    }
  }
}

}  // namespace hexfleet
