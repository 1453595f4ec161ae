#include "app/window/result_panel.h"

#include <QGridLayout>
#include <QLocale>
#include <QPushButton>

#include "app/text/objectives.h"
#include "app/widgets/theme.h"

namespace hexfleet {

ResultPanel::ResultPanel(const Game& game, QWidget* parent)
    : OverlayPanel(parent),
      game_(game),
      verdict_(theme::plainLabel({}, theme::text, 2, true)),
      reason_(theme::plainLabel({}, theme::quietText, 1.1)) {
  setAccessibleName(tr("Result"));
  verdict_->setObjectName("verdict");
  for (QLabel* label : {verdict_, reason_}) {
    label->setAlignment(Qt::AlignCenter);
    body().addWidget(label);
  }
  const Scenario& scenario = game.battle().scenario();
  auto* sides = new QGridLayout;
  sides->setContentsMargins(0, 10, 0, 10);
  sides->setHorizontalSpacing(24);
  sides->setVerticalSpacing(4);
  for (const SideId side : bothSides) {
    tallies_[side] = theme::plainLabel();
    tallies_[side]->setAlignment(Qt::AlignTop);
    sides->addWidget(
        theme::plainLabel(Wording(scenario)(side), theme::sideText(scenario, side), 1.15, true), 0,
        side.index);
    sides->addWidget(tallies_[side], 1, side.index);
    sides->setColumnStretch(side.index, 1);
  }
  body().addLayout(sides);

  auto* buttons = new QHBoxLayout;
  const auto addButton = [&](const QString& label, void (ResultPanel::*signal)()) {
    auto* button = new QPushButton(label);
    connect(button, &QPushButton::clicked, this, signal);
    buttons->addWidget(button);
    return button;
  };
  addButton(tr("Step through it"), &ResultPanel::reviewWanted);
  addButton(tr("Admiral's log…"), &ResultPanel::reportWanted);
  addButton(tr("Play it again"), &ResultPanel::rematchWanted);
  addButton(tr("New battle"), &ResultPanel::galleryWanted)->setProperty("primary", true);
  body().addLayout(buttons);
}

QString ResultPanel::tallyOf(SideId side) const {
  constexpr int mostNamed = 8;
  const Table& table = game_.battle().table();
  const Wording say(table.scenario());
  int shots = 0;
  int hits = 0;
  QStringList lost;
  for (const Event& event : game_.history().events) {
    if (const auto* fire = std::get_if<events::Fire>(&event);
        fire != nullptr && table.sideOf(fire->ship) == side) {
      ++shots;
      hits += fire->dice.hits;
    }
    if (const auto* loss = std::get_if<events::Destroyed>(&event);
        loss != nullptr && table.sideOf(loss->ship) == side)
      lost << say(loss->ship);
  }
  const auto afloat = std::ranges::count_if(
      table.shipsOf(side), [&](ShipId ship) { return game_.state().ships[ship].isActive(); });
  const QString losses = lost.size() > mostNamed
                             ? tr("%n ship(s)", nullptr, static_cast<int>(lost.size()))
                             : QLocale().createSeparatedList(lost);
  return QStringList{
      tr("%n ship(s) on the table", nullptr, static_cast<int>(afloat)),
      tr("%1, %2").arg(tr("%n shot(s)", nullptr, shots), Wording::hits(hits)),
      say.fill(tr("Points destroyed: %1"), game_.state().pointsLost[opponentOf(side)]),
      lost.isEmpty() ? tr("No losses") : tr("Lost: %1").arg(losses)}
      .join('\n');
}

void ResultPanel::showResult() {
  const Outcome outcome = game_.state().outcome;
  const Objectives objectives(game_.battle().table());
  verdict_->setText(objectives.verdict(outcome));
  theme::setTextColour(*verdict_, theme::sideText(game_.battle().scenario(), outcome.winner));
  reason_->setText(
      tr("Turn %1. %2").arg(QString::number(game_.state().turn), objectives.reason(outcome)));
  for (const SideId side : bothSides) tallies_[side]->setText(tallyOf(side));
  present();
}

}  // namespace hexfleet
