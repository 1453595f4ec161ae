#pragma once

#include <QSpinBox>
#include <vector>

#include "hexfleet/io/variant.h"

namespace hexfleet {

/// How many ships of each class each side has, to be raised or lowered.
class FleetCounts : public QWidget {
  Q_OBJECT

 public:
  FleetCounts(const Scenario& scenario, const std::vector<ShipChange>& changes);

  std::vector<ShipChange> changes() const;

 private:
  struct Counter {
    /// Its count is the scenario's own.
    ShipChange written;
    QSpinBox* box = nullptr;
  };

  std::vector<Counter> counters_;
};

}  // namespace hexfleet
