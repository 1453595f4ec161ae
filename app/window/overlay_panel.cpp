#include "app/window/overlay_panel.h"

#include <QEvent>
#include <QTimer>

namespace hexfleet {

OverlayPanel::OverlayPanel(QWidget* parent) : Plate(parent), body_(new QVBoxLayout(this)) {
  body_->setContentsMargins(26, 20, 26, 20);
  body_->setSpacing(10);
  parent->installEventFilter(this);
  setAttribute(Qt::WA_NoMousePropagation);
}

QPushButton* OverlayPanel::makeMainButton(const QString& label) {
  auto* button = new QPushButton(label);
  button->setProperty("primary", true);
  startFocusOn(*button);
  return button;
}

void OverlayPanel::present() {
  show();
  centre();
  raise();
}

void OverlayPanel::dismiss() {
  if (isAncestorOf(window()->focusWidget())) parentWidget()->setFocus();
  hide();
}

// Again from the queue, because a new page gives the board the focus once it is shown.
void OverlayPanel::showEvent(QShowEvent* /*event*/) {
  first_->setFocus();
  QTimer::singleShot(0, this, [this] {
    if (isVisible() && !isAncestorOf(window()->focusWidget())) first_->setFocus();
  });
}

void OverlayPanel::centre() {
  const int width = std::min(std::max(sizeHint().width(), fontMetrics().averageCharWidth() * 76),
                             parentWidget()->width());
  resize(width, std::min(hasHeightForWidth() ? heightForWidth(width) : sizeHint().height(),
                         parentWidget()->height()));
  move((parentWidget()->width() - width) / 2, (parentWidget()->height() - height()) / 2);
}

bool OverlayPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize) centre();
  return false;
}

}  // namespace hexfleet
