#include "app/render/piece_painter.h"

#include <QCoreApplication>

#include "app/render/insignia.h"
#include "app/render/label.h"
#include "app/render/momentum_painter.h"
#include "app/render/scene_units.h"
#include "app/render/wind_painter.h"
#include "app/text/wording.h"

namespace hexfleet {
namespace {

constexpr int mostPips = 8;
constexpr double pipPitch = 1.35;

// One side's counters are eight-sided and the other's round.
QPolygonF counterOutline(SideId side, double radius) {
  const bool angular = side == bothSides[0];
  const int corners = angular ? 8 : 36;
  QPolygonF outline;
  for (int corner = 0; corner < corners; ++corner)
    outline << bearingStep((corner + 0.5) * 360 / corners, radius * (angular ? 1.05 : 1));
  return outline;
}

}  // namespace

PiecePainter::PiecePainter(const Battle& battle, const Look& look)
    : table_(battle.table()),
      look_(look),
      sharesHexes_(battle.ruleSet().hasMomentum && battle.board().hasHexes()),
      rig_(battle, look.medium, look.style) {
  for (const ShipId ship : table_.ships())
    art_.add(Art::ofShip(table_.scenario(), ship, look.style));
}

Stance PiecePainter::stanceOf(Pose pose) const {
  return {toScene(table_.board(), pose.at), static_cast<double>(pose.heading.degrees())};
}

Stance PiecePainter::stanceOf(const State& scene, ShipId ship) const {
  Stance stance = stanceOf(scene.ships[ship].pose);
  if (!sharesHexes_) return stance;
  int sharing = 0;
  int rank = 0;
  for (const ShipId other : table_.ships()) {
    if (!scene.ships[other].isActive() || scene.ships[other].pose.at != scene.ships[ship].pose.at)
      continue;
    if (other == ship) rank = sharing;
    ++sharing;
  }
  if (sharing > 1) stance.at += bearingStep(360.0 * rank / sharing - 90, 0.7 * radiusOf(ship));
  return stance;
}

Stance PiecePainter::stanceOf(const State& scene, const Marker& marker) const {
  const Board& board = table_.board();
  const double degrees =
      headingOf(board.centreOf(scene.ships[marker.target].pose.at) - board.centreOf(marker.at))
          .degrees();
  // Off centre, so that it shows beside a ship or another marker in the same place.
  const double aside = (marker.id.index % 2 == 0 ? 1 : -1) * (65 + 45 * (marker.id.index / 2 % 3));
  return {toScene(board, marker.at) + bearingStep(degrees + aside, markerRadius() * 1.5), degrees};
}

double PiecePainter::radiusOf(ShipId ship) const {
  const Board& board = table_.board();
  return board.hasHexes() ? 0.44 * board.hexWidth().millimetres()
                          : table_.profile(ship).size.millimetres() / 2;
}

double PiecePainter::markerRadius() const { return 0.24 * table_.board().hexWidth().millimetres(); }

double PiecePainter::hullSize(const QPainter& painter, ShipId ship) const {
  // Rigging takes more pixels to read than a bare hull.
  const bool isRigged = rig_.planOf(ship).hull > 0;
  const double fewestPixels = isRigged ? 40 : 30;
  const double legible = look_.medium == Medium::Screen ? fewestPixels * pixelSize(painter) : 0;
  if (table_.board().hasHexes())
    return std::clamp(legible, 2.15 * radiusOf(ship), (isRigged ? 4.6 : 2.15) * radiusOf(ship));
  // A miniature overhangs its base, and more so when the screen would make it a speck.
  return std::clamp(legible, 3 * radiusOf(ship), (isRigged ? 5.6 : 4) * radiusOf(ship));
}

void PiecePainter::paintHull(QPainter& painter, ShipId ship, const Stance& stance,
                             const State* scene) const {
  const SideId side = scene != nullptr ? holderOf(table_, *scene, ship) : table_.sideOf(ship);
  const double size = hullSize(painter, ship);
  const PainterScope scope(painter);
  painter.setOpacity(painter.opacity() * stance.opacity);
  painter.setPen(look_.pen(withAlpha(look_.side[side], 150), 0.4, 1));
  painter.setBrush(look_.style == Style::Ink
                       ? look_.ground
                       : withAlpha(mixed(look_.ground, look_.hull[side], 0.12), 215));
  const QTransform placed =
      QTransform::fromTranslate(stance.at.x(), stance.at.y()).rotate(stance.degrees);
  painter.drawPolygon(placed.map(counterOutline(side, radiusOf(ship))));
  art_[ship].draw(painter, look_.medium, stance.at, size, stance.degrees);
  rig_.paint(painter, ship, scene != nullptr ? scene->ships[ship] : Ship{},
             scene != nullptr ? scene->wind : std::nullopt, stance.at, size, stance.degrees);
  if (scene != nullptr && scene->ships[ship].status == Status::Struck) return;
  // An arrowhead off the bow shows the heading at any zoom.
  painter.setPen(Qt::NoPen);
  painter.setBrush(look_.isDark() ? mixed(look_.side[side], Qt::white, 0.6) : look_.side[side]);
  painter.drawPolygon(
      placed.map(QPolygonF{bearingStep(0, 0.68 * size), bearingStep(17, 0.49 * size),
                           bearingStep(0, 0.53 * size), bearingStep(-17, 0.49 * size)}));
}

void PiecePainter::paintBoats(QPainter& painter, const State& scene, const Boat& boats,
                              QPointF at) const {
  const QLineF way(at, toScene(table_.board(), scene.ships[boats.target].pose.at));
  const double degrees = 90 - way.angle();
  const double size = 0.45 * hullSize(painter, boats.ship);
  const Art art{"markers/boat", look_.hull[table_.sideOf(boats.ship)], look_.style};
  // One for each party, in line abreast.
  for (int party = 0; party < boats.parties; ++party) {
    art.draw(painter, look_.medium,
             at + bearingStep(degrees + 90, 0.55 * size * (party - (boats.parties - 1) / 2.0)),
             size, degrees);
  }
}

double PiecePainter::captionSize(const QPainter& painter) const {
  const double width = table_.board().hexWidth().millimetres();
  // Small hexes are no reason for small print.
  const double room = std::max(width, inches(2).millimetres());
  return look_.medium == Medium::Screen
             ? std::clamp(10.5 * pixelSize(painter), 0.14 * width, 0.36 * room)
             : 1.2 * look_.smallPrint() * width;
}

void PiecePainter::paintNames(QPainter& painter,
                              const std::vector<std::pair<ShipId, Stance>>& shown) const {
  const double size = captionSize(painter);
  QList<QRectF> taken;
  for (const auto& [ship, stance] : shown)
    taken << squareAround(stance.at, 0.42 * hullSize(painter, ship));
  for (const auto& [ship, stance] : shown) {
    const Label name{localised(table_.scenario().ships[ship].name),
                     size,
                     look_.side[table_.sideOf(ship)],
                     withAlpha(look_.ground, 185),
                     false,
                     18};
    const double across = (hullSize(painter, ship) + name.width() + size) / 2;
    const double down = hullSize(painter, ship) / 2 + size;
    // A name goes on the first side that is free. In a crowd it is left to the fleet list.
    for (const QPointF offset :
         {QPointF(0, down), QPointF(across, 0), QPointF(-across, 0), QPointF(0, size / 4 - down)}) {
      QRectF box(0, 0, name.width(), size);
      box.moveCenter(stance.at + offset);
      if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
        continue;
      taken << box;
      const PainterScope scope(painter);
      painter.setOpacity(std::sqrt(stance.opacity));
      name.draw(painter, box.center());
      break;
    }
  }
}

void PiecePainter::paintDamage(QPainter& painter, ShipId id, const Ship& ship,
                               const Stance& stance) const {
  const double size = hullSize(painter, id);
  for (const Arc turret : allArcs) {
    if (!ship.isWrecked(turret)) continue;
    painter.setPen(QPen(QColor(0xff9a3c), size * 0.03));
    painter.setBrush(QColor(0x15110e));
    painter.drawEllipse(squareAround(
        stance.at + bearingStep(stance.degrees + middleOf(turret).degrees, 0.21 * size),
        0.1 * size));
  }
  const int factors = rig_.planOf(id).hull;
  if (look_.theatre == Theatre::Sea && factors == 0) {
    constexpr int mostSplashes = 6;
    for (int hit = 0; hit < std::min(ship.hits, mostSplashes); ++hit) {
      const int pair = hit / 2;
      const double bearing = (hit % 2 == 0 ? 1 : -1) * (70 + 40 * pair);
      Art{"markers/splash"}.draw(painter, look_.medium,
                                 stance.at + bearingStep(stance.degrees + bearing, 0.5 * size),
                                 0.5 * size);
    }
    return;
  }
  // Never over the arrowhead.
  const bool headsSouth = std::abs(std::remainder(stance.degrees - 180, 360)) < 40;
  const QPointF at = stance.at + QPointF(0, size * (headsSouth ? -0.46 : 0.46));
  const int damage = table_.profile(id).damage;
  const int pips = factors > 0 ? factors : damage;
  paintPips(painter, at, captionSize(painter) * (factors > 0 ? 0.4 : 0.5),
            ship.hits * pips / damage, pips, look_.text, look_.ground);
}

void PiecePainter::paintInsignia(QPainter& painter, const State& scene, ShipId id,
                                 const Stance& stance) const {
  const double size = hullSize(painter, id);
  if (const Ship& ship = scene.ships[id]; ship.isYielded()) {
    const double print = 0.9 * captionSize(painter);
    Label{ship.isActive() ? QCoreApplication::translate("map", "prize")
                          : QCoreApplication::translate("map", "struck"),
          print, Qt::black, Qt::white, true}
        .draw(painter, stance.at - QPointF(0, 0.52 * size + 0.7 * print));
  }
  // At sea they ride on the quarters; in space they keep clear of the pips above and below.
  const double port = look_.theatre == Theatre::Sea ? stance.degrees - 135 : -90;
  const double starboard = look_.theatre == Theatre::Sea ? stance.degrees + 135 : 90;
  paintBadge(painter, stance.at + bearingStep(port, 0.42 * size), 0.14 * size, badgeOf(table_, id));
  if (std::ranges::count(scene.posts, id, &Post::ship) > 0) {
    paintLeaderStar(painter, stance.at + bearingStep(starboard, 0.44 * size), 0.2 * size);
  }
}

void PiecePainter::paintMarker(QPainter& painter, const Marker& marker,
                               const Stance& stance) const {
  Art{isFlight(marker.id) ? "markers/fighters" : "markers/missile", look_.hull[marker.side],
      look_.style}
      .draw(painter, look_.medium, stance.at, 2.6 * markerRadius(), stance.degrees);
}

void PiecePainter::paintAll(QPainter& painter, const State& scene, bool captions) const {
  const PainterScope scope(painter);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
  std::vector<std::pair<ShipId, Stance>> shown;
  for (const ShipId id : table_.ships()) {
    if (scene.ships[id].isAfloat()) shown.emplace_back(id, stanceOf(scene, id));
  }
  if (scene.wind) paintWindOnChart(painter, table_.board(), look_, *scene.wind);
  paintShips(painter, scene, shown, captions);
  for (const Boat& boats : scene.boats)
    paintBoats(painter, scene, boats, toScene(table_.board(), boats.at));
  for (const Marker& marker : scene.markers) paintMarker(painter, marker, stanceOf(scene, marker));
}

void PiecePainter::paintShips(QPainter& painter, const State& scene,
                              const std::vector<std::pair<ShipId, Stance>>& shown,
                              bool captions) const {
  for (const auto& [id, stance] : shown)
    paintVelocity(painter, look_, table_.board(), table_.sideOf(id), stance.at,
                  scene.ships[id].velocity);
  if (captions) paintNames(painter, shown);
  for (const auto& [id, stance] : shown) paintHull(painter, id, stance, &scene);
  for (const auto& [id, stance] : shown) {
    if (!captions) break;
    const PainterScope scope(painter);
    painter.setOpacity(std::sqrt(stance.opacity));
    paintDamage(painter, id, scene.ships[id], stance);
    paintInsignia(painter, scene, id, stance);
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
