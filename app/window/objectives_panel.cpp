#include "app/window/objectives_panel.h"

#include <QVBoxLayout>

#include "app/text/objectives.h"
#include "app/text/wording.h"
#include "app/widgets/theme.h"

namespace hexfleet {

ObjectivesPanel::ObjectivesPanel(const Battle& battle, QWidget* parent)
    : QWidget(parent), battle_(battle), turn_(theme::plainLabel({}, theme::text, 1.15, true)) {
  setAccessibleName(tr("Objectives"));
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(10, 8, 10, 8);
  layout->setSpacing(3);
  layout->addWidget(turn_);
  for (const SideId side : bothSides) {
    goals_[side] = theme::plainLabel({}, theme::sideText(battle.scenario(), side), 0.95);
    goals_[side]->setToolTip(theme::asToolTip(localised(battle.scenario().sides[side].briefing)));
    layout->addWidget(goals_[side]);
  }
}

void ObjectivesPanel::refresh(const State& table) {
  constexpr int mostGoalsShown = 3;
  const Wording say(battle_.scenario());
  turn_->setText(say.fill(tr("Turn %1 of %2"), table.turn, battle_.table().lastTurn()));
  for (const SideId side : bothSides) {
    QStringList goals = Objectives(battle_.table()).of(side, table);
    if (goals.size() > mostGoalsShown) goals = goals.first(mostGoalsShown) << tr("and more");
    goals_[side]->setText(say.fill(tr("%1: %2."), side, goals.join(tr(". "))));
  }
}

}  // namespace hexfleet
