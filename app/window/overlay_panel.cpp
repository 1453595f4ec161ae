#include "app/window/overlay_panel.h"

#include <QEvent>
#include <QPainter>

#include "app/render/look.h"
#include "app/widgets/theme.h"

namespace hexfleet {

OverlayPanel::OverlayPanel(QWidget* parent) : QWidget(parent), body_(new QVBoxLayout(this)) {
  body_->setContentsMargins(28, 22, 28, 22);
  body_->setSpacing(10);
  parent->installEventFilter(this);
  setAttribute(Qt::WA_NoMousePropagation);
  hide();
}

void OverlayPanel::present() {
  show();
  centre();
  raise();
}

void OverlayPanel::centre() {
  const int width = std::min(std::max(sizeHint().width(), fontMetrics().averageCharWidth() * 76),
                             parentWidget()->width());
  resize(width, std::min(hasHeightForWidth() ? heightForWidth(width) : sizeHint().height(),
                         parentWidget()->height()));
  move(parentWidget()->rect().center() - rect().center());
}

void OverlayPanel::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(theme::line);
  painter.setBrush(withAlpha(theme::window, 245));
  painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
}

bool OverlayPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize) centre();
  return false;
}

}  // namespace hexfleet
