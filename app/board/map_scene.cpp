#include "app/board/map_scene.h"

#include "app/render/scene_units.h"

namespace hexfleet {

void MapScene::makeRoomFor(const Board& board) {
  const QRectF table = sceneRectOf(board);
  const double room = 2 * std::max(table.width(), table.height());
  setSceneRect(table.adjusted(-room, -room, room, room));
}

void MapScene::paintTable(QPainter& painter, const QRectF& exposed, const MapPainter& map,
                          const Look& look, const MapLayers& layers) const {
  const double slack = 2 * pixelSize(painter);
  const QRectF all = exposed.adjusted(-slack, -slack, slack, slack);
  const QRectF table = sceneRectOf(board()).adjusted(slack, slack, -slack, -slack);
  // Filling pixels is most of a frame's cost, so only the four strips round the table are filled.
  {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QRectF& strip : {QRectF(all.topLeft(), QPointF(table.left(), all.bottom())),
                                QRectF(all.topLeft(), QPointF(all.right(), table.top())),
                                QRectF(QPointF(table.right(), all.top()), all.bottomRight()),
                                QRectF(QPointF(all.left(), table.bottom()), all.bottomRight())}) {
      if (strip.isValid()) painter.fillRect(strip, look.surround);
    }
  }
  map.paint(painter, all, layers);
  paintRim(painter, board(), look, all);
}

}  // namespace hexfleet
