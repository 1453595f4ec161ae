#include "app/window/focus_ring.h"

#include <QApplication>
#include <QFocusEvent>
#include <QPainter>

#include "app/widgets/theme.h"

namespace hexfleet {

FocusRing::FocusRing(QWidget* parent) : QWidget(parent) {
  setAttribute(Qt::WA_TransparentForMouseEvents);
  hide();
  // Only the event says why the focus moved, and controls come and go.
  qApp->installEventFilter(this);
}

void FocusRing::surround() {
  constexpr int thickness = 2;
  setGeometry({control_->mapTo(parentWidget(), QPoint()), control_->size()});
  // Only the rim is a widget, so that the board inside it costs no more to paint.
  setMask(QRegion(rect()) - rect().adjusted(thickness, thickness, -thickness, -thickness));
  raise();
  show();
}

bool FocusRing::eventFilter(QObject* watched, QEvent* event) {
  const QEvent::Type type = event->type();
  if (type == QEvent::FocusIn && watched->isWidgetType()) {
    auto* control = static_cast<QWidget*>(watched);
    const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
    if ((reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) &&
        parentWidget()->isAncestorOf(control)) {
      control_ = control;
      surround();
    }
  } else if (control_.isNull()) {
    return false;
  } else if (type == QEvent::MouseButtonPress ||
             (type == QEvent::FocusOut && watched == control_)) {
    control_.clear();
    hide();
  } else if ((type == QEvent::Move || type == QEvent::Resize) && watched == control_) {
    surround();
  }
  return false;
}

void FocusRing::paintEvent(QPaintEvent* /*event*/) { QPainter(this).fillRect(rect(), theme::text); }

}  // namespace hexfleet
