#include "app/window/fleet_strip.h"

#include <QHelpEvent>
#include <QToolTip>

#include "app/text/wording.h"
#include "app/widgets/controls.h"

namespace hexfleet {

FleetStrip::FleetStrip() { setFixedHeight(36); }

void FleetStrip::showFleet(const Scenario& scenario, SideId side) {
  const Wording say(scenario);
  ships_.clear();
  QStringList names;
  for (const ShipId ship : scenario.ships.ids()) {
    if (scenario.ships[ship].side != side) continue;
    const bool comesLater = static_cast<bool>(scenario.ships[ship].wave);
    names << say.fill(comesLater ? tr("%1 (%2), a reinforcement") : tr("%1 (%2)"), ship,
                      say.className(ship));
    ships_.push_back(
        {iconOfArt(Art::ofShip(scenario, ship, Style::Colour)), names.last(), comesLater});
  }
  setAccessibleName(names.join('\n'));
  update();
}

double FleetStrip::pitch() const {
  return std::min<double>(
      height(), (width() - height()) / std::max(1.0, static_cast<double>(ships_.size()) - 1));
}

bool FleetStrip::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  const auto index = static_cast<std::size_t>(help->x() / std::max(1.0, pitch()));
  QToolTip::showText(help->globalPos(),
                     index < ships_.size() ? theme::asToolTip(ships_[index].words) : QString(),
                     this);
  return true;
}

void FleetStrip::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  double left = 0;
  for (const Model& ship : ships_) {
    painter.setOpacity(ship.comesLater ? 0.45 : 1);
    ship.icon.paint(&painter, qRound(left), 0, height(), height());
    left += pitch();
  }
}

}  // namespace hexfleet
