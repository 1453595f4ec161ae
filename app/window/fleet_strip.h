#pragma once

#include <QIcon>
#include <QWidget>

#include "hexfleet/core/scenario.h"

namespace hexfleet {

/// A side's ships in a row, with its reinforcements faint. A tooltip names each.
class FleetStrip : public QWidget {
  Q_OBJECT

 public:
  FleetStrip();

  void showFleet(const Scenario& scenario, SideId side);

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  struct Model {
    QIcon icon;
    QString words;
    bool comesLater = false;
  };

  /// From one ship to the next; in a large fleet they overlap.
  double pitch() const;

  std::vector<Model> ships_;
};

}  // namespace hexfleet
