#pragma once

#include <QEvent>
#include <QWidget>

namespace hexfleet {

/// Passes on the focus whenever a panel is given it. A focus proxy would too, but Tab then jumps to
/// the proxy from outside the panel, and never reaches the controls that come before it.
inline void forwardFocus(QWidget& panel, QWidget& control) {
  class Forwarder : public QObject {
   public:
    explicit Forwarder(QWidget& to) : QObject(&to), to_(to) {}
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
      if (event->type() == QEvent::FocusIn) to_.setFocus();
      return false;
    }

   private:
    QWidget& to_;
  };
  panel.installEventFilter(new Forwarder(control));
}

}  // namespace hexfleet
