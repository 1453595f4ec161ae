#pragma once

#include <QPointer>
#include <QShortcutEvent>
#include <QWidget>

namespace hexfleet {

/// What every control in the program does, without being told:
/// - reached by Tab, it scrolls into view and wears a ring;
/// - Enter presses it if it is a button, as Qt has it only in dialogs;
/// - a button's key presses it at once, and only once however long it is held;
/// - the wheel passes over it unless it has the focus, so that scrolling a form changes nothing;
/// - words that it has cut short show whole in a tooltip.
class ControlHabits : public QObject {
 public:
  /// Watches the application, which owns it.
  explicit ControlHabits(QObject* application);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void ring(QWidget& control);
  bool pressWithShortcut(QWidget& control, const QShortcutEvent& event) const;

  QPointer<QWidget> ring_;
  bool keyIsHeld_ = false;
};

/// For `focusNextPrevChild`: moves the focus in the order of the layouts. Qt's own order is that in
/// which the controls were made, which is wrong for a form that is made anew as it is used.
bool tabThroughLayout(QWidget& page, bool forward);

}  // namespace hexfleet
