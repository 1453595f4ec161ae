#include "app/window/ship_card.h"

#include <QPainter>

#include "app/text/wording.h"
#include "app/widgets/theme.h"

namespace hexfleet {
namespace {

constexpr int cardPadding = 10;

struct CardCell {
  int row = 0;
  int column = 0;
  bool isWide = false;
};

// Short lines fill two columns, and each long one has a row below them.
QList<CardCell> layOutCard(const QList<std::pair<QString, QString>>& lines) {
  const auto isWide = [](const std::pair<QString, QString>& line) {
    return line.first.size() + line.second.size() > 24;
  };
  const auto shortRows =
      static_cast<int>(lines.size() - std::ranges::count_if(lines, isWide) + 1) / 2;
  QList<CardCell> cells;
  int shorts = 0;
  int wides = 0;
  for (const auto& line : lines) {
    cells << (isWide(line) ? CardCell{shortRows + wides++, 0, true}
                           : CardCell{shorts % shortRows, shorts / shortRows});
    if (!isWide(line)) ++shorts;
  }
  return cells;
}

}  // namespace

ShipCard::ShipCard(const Battle& battle, QWidget* parent) : QWidget(parent), battle_(battle) {
  setAccessibleName(tr("Ship card"));
  const State opening = battle.opening();
  const ShipId first = ship_;
  int rows = 0;
  for (const ShipId ship : battle.table().ships()) {
    showShip(opening, ship);
    for (const CardCell cell : layOutCard(lines_)) rows = std::max(rows, cell.row + 1);
  }
  setFixedHeight((rows + 1) * (fontMetrics().height() + 2) + 2 * cardPadding);
  ship_ = first;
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
  const QList<CardCell> cells = layOutCard(lines_);
  for (int i = 0; i < lines_.size(); ++i) {
    const auto& [label, value] = lines_[i];
    const auto [row, column, isWide] = cells[i];
    const QRect cell(cardPadding + column * (inner + cardPadding) / 2,
                     cardPadding + (1 + row) * pitch, isWide ? inner : (inner - cardPadding) / 2,
                     pitch);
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
