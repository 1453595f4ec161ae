#include "app/board/board_view.h"

#include <QApplication>
#include <QGestureEvent>
#include <QMouseEvent>
#include <QScrollBar>

#include "app/render/scene_units.h"

namespace hexfleet {

BoardView::BoardView(MapScene& scene, PointerTool& tool, QWidget* parent)
    : QGraphicsView(&scene, parent),
      scene_(scene),
      tool_(&tool),
      cursor_(sceneRectOf(scene.board()).center()) {
  setAccessibleName(tr("Board"));
  setFrameShape(NoFrame);
  setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
  // The background covers every pixel, so Qt need not clear them first.
  viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
  viewport()->setAutoFillBackground(false);
  setViewportUpdateMode(FullViewportUpdate);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setTransformationAnchor(NoAnchor);
  setResizeAnchor(AnchorViewCenter);
  setMouseTracking(true);
  // A dropped file is for the window to open.
  setAcceptDrops(false);
  viewport()->setAcceptDrops(false);
  viewport()->grabGesture(Qt::PinchGesture);
}

void BoardView::setTool(PointerTool& tool) {
  tool_->cancel();
  tool_->pointAt({});
  tool_ = &tool;
}

double BoardView::fittingScale() const {
  constexpr double border = 12;
  const QRectF table = sceneRectOf(scene_.board());
  return std::max(1e-3, std::min((viewport()->width() - 2 * border) / table.width(),
                                 (viewport()->height() - 2 * border) / table.height()));
}

void BoardView::fit() {
  fitted_ = true;
  setTransform(QTransform::fromScale(fittingScale(), fittingScale()));
  centerOn(sceneRectOf(scene_.board()).center());
}

void BoardView::zoomAbout(QPointF position, double factor) {
  constexpr double largestHexPixels = 320;
  const double closest =
      std::max(fittingScale(), largestHexPixels / scene_.board().hexWidth().millimetres());
  const double scale = std::clamp(transform().m11() * factor, fittingScale() * 0.6, closest);
  const QPointF anchor = sceneAt(position);
  setTransform(QTransform::fromScale(scale, scale));
  panBy((position - viewportTransform().map(anchor)).toPoint());
}

void BoardView::panBy(QPoint pixels) {
  fitted_ = false;
  horizontalScrollBar()->setValue(horizontalScrollBar()->value() - pixels.x());
  verticalScrollBar()->setValue(verticalScrollBar()->value() - pixels.y());
}

// Unlike QGraphicsView's own cache, this one costs nothing while the view is being zoomed or
// panned: the map is kept only once the same view of it has been asked for twice.
void BoardView::drawBackground(QPainter* painter, const QRectF& exposed) {
  const QSize pixels = viewport()->size() * devicePixelRatio();
  const std::pair view(viewportTransform(), pixels);
  if (std::exchange(lastView_, view) != view) {
    map_ = {};
    scene_.paintMap(*painter, exposed);
    return;
  }
  if (map_.isNull()) {
    map_ = QImage(pixels, QImage::Format_RGB32);
    map_.setDevicePixelRatio(devicePixelRatio());
    QPainter inner(&map_);
    inner.setWorldTransform(viewportTransform());
    scene_.paintMap(inner, mapToScene(viewport()->rect()).boundingRect());
  }
  const PainterScope scope(*painter);
  painter->setWorldTransform({});
  painter->drawImage(0, 0, map_);
}

void BoardView::showNewMap() {
  lastView_ = {};
  if (fitted_) fit();
  viewport()->update();
}

void BoardView::reveal(QPointF point) {
  constexpr int margin = 40;
  if (fitted_ ||
      viewport()->rect().adjusted(margin, margin, -margin, -margin).contains(mapFromScene(point)))
    return;
  panBy(viewport()->rect().center() - mapFromScene(point));
}

void BoardView::mousePressEvent(QMouseEvent* event) {
  setFocus();
  scene_.setCursor({});
  dragFrom_ = event->position().toPoint();
  if (event->button() != Qt::LeftButton) {
    if (drag_ == Drag::Tool) tool_->cancel();
    drag_ = Drag::Pan;
    return;
  }
  tool_->pointAt(sceneAt(event->position()));
  drag_ = tool_->press() ? Drag::Tool : Drag::MaybePan;
  Q_EMIT pressed();
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
  const QPoint position = event->position().toPoint();
  if (drag_ == Drag::MaybePan &&
      (position - dragFrom_).manhattanLength() >= QApplication::startDragDistance())
    drag_ = Drag::Pan;
  if (drag_ == Drag::Pan) {
    viewport()->setCursor(Qt::ClosedHandCursor);
    panBy(position - std::exchange(dragFrom_, position));
    return;
  }
  cursor_ = sceneAt(event->position());
  scene_.setCursor({});
  tool_->pointAt(cursor_);
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
  viewport()->unsetCursor();
  const Drag drag = std::exchange(drag_, Drag::None);
  if (drag != Drag::Tool && drag != Drag::MaybePan) return;
  tool_->pointAt(sceneAt(event->position()));
  tool_->release();
}

void BoardView::wheelEvent(QWheelEvent* event) {
  zoomAbout(event->position(), std::pow(1.0015, event->angleDelta().y()));
}

void BoardView::moveCursorTo(QPointF point) {
  cursor_ = point;
  reveal(point);
  scene_.setCursor(point);
  tool_->pointAt(point);
}

void BoardView::stepCursor(QPoint direction, bool fine) {
  const Board& board = scene_.board();
  Place next(
      fromScene(cursor_ + QPointF(direction) * board.unit().millimetres() * (fine ? 0.1 : 1)));
  if (board.hasHexes()) {
    const Hex hex = board.placeAt(fromScene(cursor_)).hex();
    next = Place(Hex::fromLabel(std::clamp(hex.column() + direction.x(), 1, board.columns()),
                                std::clamp(hex.row() + direction.y(), 1, board.rows())));
  }
  moveCursorTo(toScene(board, next));
}

void BoardView::keyPressEvent(QKeyEvent* event) {
  const bool fine = event->modifiers().testFlag(Qt::ShiftModifier);
  switch (event->key()) {
    case Qt::Key_Left: stepCursor({-1, 0}, fine); break;
    case Qt::Key_Right: stepCursor({1, 0}, fine); break;
    case Qt::Key_Up: stepCursor({0, -1}, fine); break;
    case Qt::Key_Down: stepCursor({0, 1}, fine); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
      tool_->pointAt(cursor_);
      tool_->press();
      Q_EMIT pressed();
      tool_->release();
      break;
    default: event->ignore(); break;
  }
}

void BoardView::resizeEvent(QResizeEvent* event) {
  QGraphicsView::resizeEvent(event);
  if (fitted_) fit();
}

bool BoardView::viewportEvent(QEvent* event) {
  if (event->type() == QEvent::Leave) tool_->pointAt({});
  if (const auto* native = dynamic_cast<QNativeGestureEvent*>(event);
      native != nullptr && native->gestureType() == Qt::ZoomNativeGesture) {
    zoomAbout(native->position(), 1 + native->value());
    return true;
  }
  if (const auto* gestures = dynamic_cast<QGestureEvent*>(event)) {
    if (const auto* pinch = qobject_cast<QPinchGesture*>(gestures->gesture(Qt::PinchGesture))) {
      zoomAbout(viewport()->mapFromGlobal(pinch->centerPoint()), pinch->scaleFactor());
      return true;
    }
  }
  return QGraphicsView::viewportEvent(event);
}

}  // namespace hexfleet
