#include "app/window/side_panels.h"

#include <QSettings>
#include <QVBoxLayout>

namespace hexfleet {
namespace {

constexpr const char* panelsKey = "window/panels";

QWidget* columnOf(const QList<QWidget*>& widgets, QWidget* stretched) {
  auto* column = new QWidget;
  auto* layout = new QVBoxLayout(column);
  layout->setContentsMargins({});
  layout->setSpacing(1);
  for (QWidget* widget : widgets) layout->addWidget(widget, widget == stretched ? 1 : 0);
  return column;
}

}  // namespace

SidePanels::SidePanels(const Game& game, const Playback& playback, QWidget& board,
                       QWidget& underBoard)
    : game_(game),
      playback_(playback),
      fleets_(new FleetList(game.battle(), playback.moment().table)),
      card_(new ShipCard(game.battle())),
      objectives_(new ObjectivesPanel(game.battle())),
      dice_(new DiceTray(game.battle().scenario())),
      log_(new LogList(game)) {
  setHandleWidth(2);
  addWidget(columnOf({fleets_}, fleets_));
  addWidget(columnOf({&board, &underBoard}, &board));
  addWidget(columnOf({objectives_, card_, dice_, log_}, log_));
  setStretchFactor(1, 1);
  setCollapsible(1, false);
  const int letter = fontMetrics().averageCharWidth();
  if (!restoreState(QSettings().value(panelsKey).toByteArray()))
    setSizes({30 * letter, letter, 42 * letter});
  connect(this, &QSplitter::splitterMoved, this,
          [this] { QSettings().setValue(panelsKey, saveState()); });
}

void SidePanels::setPanelsVisible(bool visible) {
  widget(0)->setVisible(visible);
  widget(2)->setVisible(visible);
}

void SidePanels::setSelected(ShipId ship) {
  selected_ = ship;
  const Moment& moment = playback_.moment();
  fleets_->refresh(selected_);
  card_->showShip(moment.table, selected_ ? selected_ : moment.acting);
}

void SidePanels::refresh(bool reviewing) {
  log_->tellUpTo(reviewing ? static_cast<int>(game_.history().events.size())
                           : playback_.position());
  log_->mark(reviewing ? playback_.position() : -1);
  objectives_->refresh(playback_.moment().table);
  showLastDice();
  setSelected(selected_);
}

void SidePanels::showLastDice() {
  const Narrator narrator(game_.battle().table());
  const Events& events = game_.history().events;
  Telling last;
  int index = playback_.position();
  while (index > 0 && last.dice.empty()) last = narrator(events[--index]);
  // Shots that are shown together have their dice shown together.
  const auto isShot = [&](int at) {
    return at >= 0 && at < std::ssize(events) && std::holds_alternative<events::Fire>(events[at]);
  };
  for (; isShot(index) && isShot(index - 1) && std::ssize(last.dice) < Playback::shotsAtOnce;
       --index) {
    const Telling earlier = narrator(events[index - 1]);
    last.dice.insert(last.dice.begin(), earlier.dice.begin(), earlier.dice.end());
  }
  dice_->showDice(last.dice, last.text);
}

}  // namespace hexfleet
