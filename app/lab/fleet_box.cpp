#include "app/lab/fleet_box.h"

#include <QAbstractItemView>
#include <algorithm>
#include <utility>

#include "app/text/wording.h"
#include "app/widgets/fleet_builder.h"
#include "app/widgets/fleet_shelf.h"

namespace hexfleet {

FleetBox::FleetBox(const Scenario& scenario, SideId side, const std::optional<Fleet>& fleet)
    : scenario_(scenario), side_(side) {
  setObjectName(QString::fromStdString("fleet:" + scenario.sides[side].id));
  setAccessibleName(Wording(scenario).fill(tr("The fleet of %1"), side));
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  addItems({tr("As written"), tr("Build or open…")});
  for (const Fleet& shelved : shelvedFleets(scenario.rules)) add(shelved);
  if (fleet) chosen_ = add(*fleet);
  setCurrentIndex(chosen_);
  view()->setMinimumWidth(fontMetrics().averageCharWidth() * 32);
  setEnabled(!fleetOf(scenario, side).ships.empty());
  connect(this, &QComboBox::activated, this, &FleetBox::pick);
}

int FleetBox::add(const Fleet& fleet) {
  const auto known = std::ranges::find_if(fleets_, [&](const std::optional<Fleet>& other) {
    return other && other->name == fleet.name && other->ships == fleet.ships;
  });
  const auto index = static_cast<int>(known - fleets_.begin());
  if (known == fleets_.end()) {
    fleets_.emplace_back(fleet);
    insertItem(index, localised(fleet.name));
  }
  return index;
}

void FleetBox::pick(int index) {
  if (index == std::ssize(fleets_)) {
    FleetBuilder builder(scenario_, side_, fleet().value_or(fleetOf(scenario_, side_)), this);
    index = builder.exec() == QDialog::Accepted ? add(builder.fleet()) : chosen_;
  }
  try {
    Scenario trial = scenario_;
    if (const std::optional<Fleet>& wanted = fleets_[index]) applyFleet(trial, side_, *wanted);
  } catch (const InputError& error) {
    index = chosen_;
    Q_EMIT trouble(errorMessage(error));
  }
  setCurrentIndex(index);
  if (std::exchange(chosen_, index) != index) Q_EMIT chosen();
}

}  // namespace hexfleet
