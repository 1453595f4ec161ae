#pragma once

#include <QPointer>
#include <QWidget>

namespace hexfleet {

/// Rings whichever control of its parent the Tab key has reached, however that control is painted.
class FocusRing : public QWidget {
  Q_OBJECT

 public:
  explicit FocusRing(QWidget* parent);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  void surround();

  QPointer<QWidget> control_;
};

}  // namespace hexfleet
