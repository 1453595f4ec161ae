#pragma once

#include <QPainter>

#include "app/render/art.h"
#include "app/render/look.h"
#include "app/render/rig_painter.h"

namespace hexfleet {

/// Where a piece is shown, which while it glides is between legal places.
struct Stance {
  QPointF at;
  double degrees = 0;
  double opacity = 1;
};

/// Paints ships and markers, on any medium.
class PiecePainter {
 public:
  PiecePainter(const Battle& battle, const Look& look);

  Stance stanceOf(Pose pose) const;
  /// Ships that share a hex are fanned out.
  Stance stanceOf(const State& scene, ShipId ship) const;
  Stance stanceOf(const State& scene, const Marker& marker) const;
  /// Of the counter that the ship is drawn on.
  double radiusOf(ShipId ship) const;
  double markerRadius() const;

  /// The counter and the silhouette: as she is in the scene, or without one as she was built.
  void paintHull(QPainter& painter, ShipId ship, const Stance& stance,
                 const State* scene = nullptr) const;
  /// Heading for their target, from a point that may be between two of their places.
  void paintBoats(QPainter& painter, const State& scene, const Boat& boats, QPointF at) const;
  /// Names go under every hull, and damage over.
  void paintShips(QPainter& painter, const State& scene,
                  const std::vector<std::pair<ShipId, Stance>>& shown, bool captions = true) const;
  void paintMarker(QPainter& painter, const Marker& marker, const Stance& stance) const;
  /// Everything on the table, at rest.
  void paintAll(QPainter& painter, const State& scene, bool captions = true) const;

 private:
  void paintNames(QPainter& painter, const std::vector<std::pair<ShipId, Stance>>& shown) const;
  void paintDamage(QPainter& painter, ShipId id, const Ship& ship, const Stance& stance) const;
  void paintInsignia(QPainter& painter, const State& scene, ShipId id, const Stance& stance) const;
  double captionSize(const QPainter& painter) const;
  double hullSize(const QPainter& painter, ShipId ship) const;

  const Table& table_;
  Look look_;
  bool sharesHexes_;
  RigPainter rig_;
  IdList<ShipId, Art> art_;
};

/// A row of pips, centred on `at`: a solid one for each hit the ship can still take, and a crossed
/// one for each that it has taken, so that damage reads without colour.
void paintPips(QPainter& painter, QPointF at, double size, int hits, int damage,
               const QColor& whole, const QColor& ground);
double pipsWidth(double size, int damage);

}  // namespace hexfleet
