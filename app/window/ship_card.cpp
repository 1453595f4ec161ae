#include "app/window/ship_card.h"

#include <QPainter>

#include "app/text/wording.h"
#include "app/widgets/theme.h"

namespace hexfleet {
namespace {

constexpr int cardPadding = 10;

}  // namespace

ShipCard::ShipCard(const Battle& battle, QWidget* parent) : QWidget(parent), battle_(battle) {
  setAccessibleName(tr("Ship card"));
  const State opening = battle.opening();
  std::size_t mostLines = 0;
  for (const ShipId ship : battle.table().ships())
    mostLines = std::max(mostLines, battle.rules().card(opening, ship).size());
  setFixedHeight(static_cast<int>((mostLines + 1) / 2 + 1) * (fontMetrics().height() + 2) +
                 2 * cardPadding);
  showShip(opening, ship_);
}

void ShipCard::showShip(const State& table, ShipId ship) {
  if (ship) ship_ = ship;
  const Wording say(battle_.scenario());
  title_ = say.fill(tr("%1 · %2"), ship_, say.className(ship_));
  lines_.clear();
  QStringList spoken{title_};
  for (const CardLine& line : battle_.rules().card(table, ship_)) {
    lines_.append({say(line.label), say(line.value)});
    spoken << say.fill(tr("%1 %2"), line.label, line.value);
  }
  setAccessibleDescription(spoken.join('\n'));
  setToolTip(theme::asToolTip(spoken.join('\n')));
  update();
}

void ShipCard::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), theme::panel);
  const int pitch = fontMetrics().height() + 2;
  const int inner = width() - 2 * cardPadding;
  painter.setFont(theme::font(1, true));
  painter.setPen(theme::sideText(battle_.scenario(), battle_.table().sideOf(ship_)));
  painter.drawText(QRect(cardPadding, cardPadding - 2, inner, pitch), 0,
                   painter.fontMetrics().elidedText(title_, Qt::ElideRight, inner));
  painter.setFont(theme::font(0.95));
  const int rows = static_cast<int>(lines_.size() + 1) / 2;
  for (int i = 0; i < lines_.size(); ++i) {
    const auto& [label, value] = lines_[i];
    const QRect cell(cardPadding + i / rows * (inner + cardPadding) / 2,
                     cardPadding + (1 + i % rows) * pitch, (inner - cardPadding) / 2, pitch);
    painter.setPen(theme::quietText);
    painter.drawText(cell, Qt::AlignLeft, label);
    painter.setPen(theme::text);
    painter.drawText(cell, Qt::AlignRight,
                     painter.fontMetrics().elidedText(
                         value, Qt::ElideRight,
                         cell.width() - painter.fontMetrics().horizontalAdvance(label) - 4));
  }
}

}  // namespace hexfleet
