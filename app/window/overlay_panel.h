#pragma once

#include <QVBoxLayout>
#include <QWidget>

namespace hexfleet {

/// A card that keeps to the middle of its parent, over the board.
class OverlayPanel : public QWidget {
  Q_OBJECT

 public:
  explicit OverlayPanel(QWidget* parent);

  QVBoxLayout& body() { return *body_; }
  /// Shows it at the size that its contents now need.
  void present();

 protected:
  void paintEvent(QPaintEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void centre();

  QVBoxLayout* body_;
};

}  // namespace hexfleet
