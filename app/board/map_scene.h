#pragma once

#include <QGraphicsScene>
#include <optional>

#include "app/render/map_painter.h"

namespace hexfleet {

/// What a `BoardView` shows: a map as the background, which the view may keep a picture of.
class MapScene : public QGraphicsScene {
 public:
  virtual const Board& board() const = 0;
  /// `exposed` is the whole view, along whose edges the coordinates are written.
  virtual void paintMap(QPainter& painter, const QRectF& exposed) const = 0;
  /// Where the keyboard's cursor is, while that is in use.
  virtual void setCursor(std::optional<QPointF> cursor) = 0;

 protected:
  /// Leaves room round the table, so that any part of it can be dragged to the middle of the view.
  void makeRoomFor(const Board& board);
  /// The map, and the dark that surrounds the table.
  void paintTable(QPainter& painter, const QRectF& exposed, const MapPainter& map, const Look& look,
                  const MapLayers& layers = {}) const;
};

}  // namespace hexfleet
