#pragma once

#include <QPixmap>
#include <QWidget>
#include <memory>

#include "app/print/map_document.h"

namespace hexfleet {

/// Shows a map's sheets side by side as they will be printed; a click enlarges one.
class SheetPreview : public QWidget {
  Q_OBJECT

 public:
  explicit SheetPreview(QWidget* parent = nullptr);

  void setDocument(std::unique_ptr<MapDocument> document);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  /// Where each sheet on show lies in the widget.
  QList<std::pair<int, QRectF>> arrangement() const;

  std::unique_ptr<MapDocument> document_;
  int enlarged_ = -1;
  QPixmap picture_;
};

}  // namespace hexfleet
