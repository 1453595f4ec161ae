#pragma once

#include <QWidget>

#include "hexfleet/core/battle.h"

namespace hexfleet {

/// The full card of the selected ship.
class ShipCard : public QWidget {
  Q_OBJECT

 public:
  explicit ShipCard(const Battle& battle, QWidget* parent = nullptr);

  /// With no ship, it goes on showing the last one.
  void showShip(const State& table, ShipId ship);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  const Battle& battle_;
  ShipId ship_{0};
  QString title_;
  QList<std::pair<QString, QString>> lines_;
};

}  // namespace hexfleet
