#include "app/board/board_scene.h"

#include <QGraphicsItem>
#include <QStyleOptionGraphicsItem>

#include "app/render/scene_units.h"

namespace hexfleet {
namespace {

class LayerItem : public QGraphicsItem {
 public:
  LayerItem(const QRectF& bounds, std::function<void(QPainter&, const QRectF&)> paint)
      : bounds_(bounds), paint_(std::move(paint)) {
    setFlag(ItemUsesExtendedStyleOption);
  }

  QRectF boundingRect() const override { return bounds_; }
  void paint(QPainter* painter, const QStyleOptionGraphicsItem* option,
             QWidget* /*widget*/) override {
    paint_(*painter, option->exposedRect);
  }

 private:
  QRectF bounds_;
  std::function<void(QPainter&, const QRectF&)> paint_;
};

}  // namespace

BoardScene::BoardScene(const Battle& battle, const Moment& moment, const Highlights& lights)
    : battle_(battle),
      look_(battle, Medium::Screen, Style::Colour),
      map_(battle, look_),
      pieces_(battle, look_),
      highlights_(battle, look_, pieces_.pieces()),
      command_(battle, look_, pieces_.pieces()) {
  // Room round the table lets any part of it be dragged to the middle of the view.
  const QRectF table = sceneRectOf(battle.board());
  const double room = 2 * std::max(table.width(), table.height());
  setSceneRect(table.adjusted(-room, -room, room, room));
  setItemIndexMethod(NoIndex);
  addLayer([&, this](QPainter& painter, const QRectF&) {
    highlights_.paintGround(painter, lights, moment.table);
    command_.paintGround(painter, lights);
  });
  addLayer([&, this](QPainter& painter, const QRectF& exposed) {
    pieces_.paint(painter, moment, exposed);
  });
  addLayer([&, this](QPainter& painter, const QRectF&) {
    command_.paintMarks(painter, lights, moment.table);
    highlights_.paintMarks(painter, lights, moment.table);
    if (ruler_) highlights_.paintTape(painter, *ruler_);
    if (cursor_) highlights_.paintCursor(painter, *cursor_);
  });
}

void BoardScene::addLayer(std::function<void(QPainter&, const QRectF&)> paint) {
  addItem(new LayerItem(sceneRect(), std::move(paint)));
}

void BoardScene::setRuler(std::optional<Tape> ruler) {
  ruler_ = std::move(ruler);
  update();
}

void BoardScene::setCursor(std::optional<QPointF> cursor) {
  cursor_ = cursor;
  update();
}

void BoardScene::paintMap(QPainter& painter, const QRectF& exposed) const {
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
      if (strip.isValid())
        painter.fillRect(strip, look_.isDark() ? QColor(0x05070f) : QColor(0x16212b));
    }
  }
  map_.paint(painter, all);
}

}  // namespace hexfleet
