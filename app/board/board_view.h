#pragma once

#include <QGraphicsView>
#include <optional>

#include "app/board/board_scene.h"
#include "app/board/pointer_tool.h"

namespace hexfleet {

/// Shows the board, zooms and pans it, and hands the mouse and the keyboard's cursor to a tool.
class BoardView : public QGraphicsView {
  Q_OBJECT

 public:
  BoardView(MapScene& scene, PointerTool& tool, QWidget* parent = nullptr);

  void setTool(PointerTool& tool);
  /// Shows the whole table, and keeps doing so as the window changes size.
  void fit();
  void zoomBy(double factor) { zoomAbout(QRectF(viewport()->rect()).center(), factor); }
  void panBy(QPoint pixels);
  /// Puts the keyboard's cursor on a point.
  void moveCursorTo(QPointF point);
  /// Pans, if the point is out of sight.
  void reveal(QPointF point);
  /// The scene's map, and perhaps its size, is no longer what was last painted.
  void showNewMap();

 Q_SIGNALS:
  /// Before the tool hears of it.
  void pressed();

 protected:
  void drawBackground(QPainter* painter, const QRectF& exposed) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  bool viewportEvent(QEvent* event) override;

 private:
  enum class Drag : std::uint8_t { None, Tool, MaybePan, Pan };

  /// Unlike `mapToScene`, this keeps the fractions of a pixel that a scaled screen reports.
  QPointF sceneAt(QPointF position) const { return viewportTransform().inverted().map(position); }
  double fittingScale() const;
  void zoomAbout(QPointF position, double factor);

  void stepCursor(QPoint direction, bool fine);

  MapScene& scene_;
  PointerTool* tool_;
  Drag drag_ = Drag::None;
  QPoint dragFrom_;
  QPointF cursor_;
  bool fitted_ = true;
  std::pair<QTransform, QSize> lastView_;
  QImage map_;
};

}  // namespace hexfleet
