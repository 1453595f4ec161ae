#pragma once

#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>
#include <functional>

#include "app/widgets/theme.h"

// Small parts that several pages are built from.
namespace hexfleet {

/// Its words wrap in a narrow column.
class WrappingCheckBox : public QCheckBox {
 public:
  explicit WrappingCheckBox(const QString& words);

  QSize minimumSizeHint() const override;
  int heightForWidth(int width) const override;
};

/// One line of plain text. What does not fit is cut short, and shown whole in a tooltip.
class LineLabel : public QLabel {
 public:
  explicit LineLabel(const QColor& colour, double scale = 1, bool bold = false);

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
};

/// Scrolls up and down only. The content may be given later.
QScrollArea* scrollingColumn(QWidget* content = nullptr);
/// Side by side, in as many rows of this width as their words need.
QLayout* rowsOfButtons(const QWidgetList& buttons, int width);
/// Null is a separator.
void addToMenu(QMenu& menu, const QList<QAction*>& actions);
QIcon squareIcon(const std::function<void(QPainter&, QPointF centre, double size)>& paint);

}  // namespace hexfleet
