#include "app/window/sheet_preview.h"

#include <QMouseEvent>

#include "app/render/scene_units.h"
#include "app/widgets/theme.h"

namespace hexfleet {

SheetPreview::SheetPreview(QWidget* parent) : QWidget(parent) {
  setAccessibleName(tr("Preview"));
  setMinimumSize(420, 320);
  setCursor(Qt::PointingHandCursor);
}

void SheetPreview::setDocument(std::unique_ptr<MapDocument> document) {
  document_ = std::move(document);
  enlarged_ = -1;
  picture_ = {};
  update();
}

QList<std::pair<int, QRectF>> SheetPreview::arrangement() const {
  constexpr double pitch = 1.04;
  const SheetPlan& plan = document_->plan();
  const int columns = enlarged_ < 0 ? plan.columns() : 1;
  const int rows = enlarged_ < 0 ? plan.rows() : 1;
  const QSizeF cell = plan.paper().scaled((width() - 16.0) / columns, (height() - 16.0) / rows,
                                          Qt::KeepAspectRatio);
  const QPointF origin((width() - cell.width() * columns) / 2,
                       (height() - cell.height() * rows) / 2);
  QList<std::pair<int, QRectF>> sheets;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      QRectF box({}, cell / pitch);
      box.moveCenter(origin + QPointF((column + 0.5) * cell.width(), (row + 0.5) * cell.height()));
      sheets.append({enlarged_ < 0 ? row * columns + column : enlarged_, box});
    }
  }
  return sheets;
}

void SheetPreview::paintEvent(QPaintEvent* /*event*/) {
  constexpr int mostSheetsDrawn = 200;
  if (!document_) return;
  if (picture_.size() != size() * devicePixelRatio()) {
    picture_ = QPixmap(size() * devicePixelRatio());
    picture_.setDevicePixelRatio(devicePixelRatio());
    picture_.fill(theme::panel);
    QPainter painter(&picture_);
    const auto sheets = arrangement();
    for (const auto& [sheet, box] : sheets) {
      const PainterScope scope(painter);
      painter.fillRect(box, Qt::white);
      painter.translate(box.topLeft());
      const double scale = box.width() / document_->plan().paper().width();
      painter.scale(scale, scale);
      if (sheets.size() <= mostSheetsDrawn) document_->paintSheet(painter, sheet);
    }
  }
  QPainter(this).drawPixmap(0, 0, picture_);
}

void SheetPreview::mousePressEvent(QMouseEvent* event) {
  int clicked = -1;
  for (const auto& [sheet, box] : arrangement()) {
    if (enlarged_ < 0 && box.contains(event->position())) clicked = sheet;
  }
  enlarged_ = clicked;
  picture_ = {};
  update();
}

}  // namespace hexfleet
