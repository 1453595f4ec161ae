#include "app/lab/fleet_counts.h"

#include <QGridLayout>

#include "app/text/wording.h"
#include "app/widgets/theme.h"
#include "hexfleet/core/limits.h"

namespace hexfleet {

FleetCounts::FleetCounts(const Scenario& scenario, const std::vector<ShipChange>& changes) {
  const Wording say(scenario);
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  grid->setVerticalSpacing(3);
  grid->setColumnStretch(0, 4);
  grid->addWidget(theme::plainLabel(tr("Ships"), theme::text, 1, true), 0, 0);
  for (const SideId side : bothSides) {
    grid->addWidget(theme::plainLabel(say(side), theme::sideText(scenario, side)), 0,
                    side.index + 1);
    grid->setColumnStretch(side.index + 1, 3);
  }
  for (const ShipClass& shipClass : classesOnOffer(scenario)) {
    const int row = grid->rowCount();
    const QString name = QString::fromStdString(shipClass.name);
    grid->addWidget(theme::plainLabel(name), row, 0);
    for (const SideId side : bothSides) {
      const auto isOne = [&](ShipId ship) {
        return scenario.ships[ship].side == side && scenario.classOf(ship).id == shipClass.id;
      };
      const ShipChange written{
          scenario.sides[side].id, shipClass.id,
          static_cast<int>(std::ranges::count_if(scenario.ships.ids(), isOne))};
      int count = written.count;
      for (const ShipChange& change : changes) {
        if (change.side == written.side && change.shipClass == written.shipClass)
          count += change.count;
      }
      auto* box = new QSpinBox;
      box->setObjectName(QString::fromStdString(written.side + ':' + written.shipClass));
      box->setAccessibleName(say.fill(tr("%1: %2"), side, name));
      box->setRange(0, limits::ships);
      box->setValue(count);
      const auto markChange = [box, usual = written.count](int value) {
        box->setFont(theme::font(1, value != usual));
        box->setSuffix(value == usual ? QString() : QString::asprintf(" (%+d)", value - usual));
      };
      markChange(count);
      connect(box, &QSpinBox::valueChanged, box, markChange);
      box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
      grid->addWidget(box, row, side.index + 1);
      counters_.push_back({written, box});
    }
  }
}

std::vector<ShipChange> FleetCounts::changes() const {
  std::vector<ShipChange> changes;
  for (const auto& [written, box] : counters_) {
    if (box->value() != written.count)
      changes.push_back({written.side, written.shipClass, box->value() - written.count});
  }
  return changes;
}

}  // namespace hexfleet
