#include "app/window/dice_tray.h"

#include <QPainter>

#include "app/render/look.h"
#include "app/render/scene_units.h"
#include "app/widgets/theme.h"
#include "app/window/paragraph.h"

namespace hexfleet {
namespace {

constexpr int dieSize = 32;
constexpr int dieGap = 5;
constexpr int trayPadding = 10;
constexpr int mostSpots = 6;

// A success is solid and a failure hollow, so the difference does not rest on colour.
void paintDie(QPainter& painter, const QRectF& box, int face, bool success, bool asNumeral,
              const QColor& colour) {
  const QColor spots = success ? theme::panel : theme::quietText;
  painter.setPen(QPen(success ? mixed(colour, Qt::white, 0.6) : theme::line, 1.5));
  painter.setBrush(success ? mixed(colour, Qt::white, 0.15) : theme::panel);
  painter.drawRoundedRect(box, box.width() / 5, box.width() / 5);
  if (asNumeral) {
    painter.setPen(spots);
    painter.setFont(theme::font(std::max(0.8, 1.3 * box.width() / dieSize), true));
    painter.drawText(box, Qt::AlignCenter, QString::number(face));
    return;
  }
  QList<QPointF> places;
  if (face % 2 == 1) places << QPointF(0, 0);
  if (face >= 2) places << QPointF(-1, 1) << QPointF(1, -1);
  if (face >= 4) places << QPointF(-1, -1) << QPointF(1, 1);
  if (face == 6) places << QPointF(-1, 0) << QPointF(1, 0);
  painter.setPen(Qt::NoPen);
  painter.setBrush(spots);
  for (const QPointF place : places)
    painter.drawEllipse(
        squareAround(box.center() + place * box.width() * 0.25, box.width() * 0.09));
}

}  // namespace

DiceTray::DiceTray(const Scenario& scenario, QWidget* parent)
    : QWidget(parent), scenario_(scenario) {
  setAccessibleName(tr("Dice"));
  setFixedHeight(fontMetrics().height() + dieSize + 2 * trayPadding);
}

void DiceTray::showDice(std::vector<ShownRoll> dice, const QString& description) {
  dice_ = std::move(dice);
  setAccessibleDescription(description);
  update();
}

void DiceTray::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.fillRect(rect(), theme::window);
  if (dice_.empty()) {
    painter.setPen(theme::quietText);
    painter.drawText(rect(), Qt::AlignCenter, tr("Dice are rolled here"));
    return;
  }
  constexpr double fewestPlaces = 3;
  const auto placesOf = [&](const ShownRoll& roll) {
    return std::max<double>(roll.rolls.size(), fewestPlaces);
  };
  double places = 0;
  bool asNumerals = false;
  for (const ShownRoll& roll : dice_) {
    places += placesOf(roll);
    asNumerals = asNumerals || roll.hasNumerals ||
                 std::ranges::any_of(roll.rolls, [](int face) { return face > mostSpots; });
  }
  const double room = (width() - trayPadding * static_cast<double>(dice_.size() + 1)) / places;
  const QFont font = theme::font(0.92);
  const auto captionOf = [&](const ShownRoll& roll) {
    return Paragraph(roll.caption, font, qRound(room * placesOf(roll)));
  };
  // The dice make room for a second line of caption; the log has the words of any more.
  constexpr int top = 6;
  int captions = 0;
  for (const ShownRoll& roll : dice_) captions = std::max(captions, captionOf(roll).height());
  captions = std::min(captions, 2 * QFontMetrics(font).height() + 2);
  const double size = std::min<double>(
      {room * dieSize / (dieSize + dieGap), dieSize, height() - captions - 2.5 * top});
  double x = trayPadding;
  for (const ShownRoll& roll : dice_) {
    const QColor colour = theme::sideText(scenario_, roll.side);
    painter.setClipRect(0, top, width(), captions);
    captionOf(roll).paint(painter, {x, top}, colour);
    painter.setClipping(false);
    for (int die = 0; die < roll.rolls.size(); ++die) {
      const int face = roll.rolls[die];
      paintDie(painter,
               {x + die * size * (dieSize + dieGap) / dieSize, top + captions + 3.0, size, size},
               face, roll.isSuccess(face), asNumerals, colour);
    }
    x += room * placesOf(roll) + trayPadding;
  }
}

}  // namespace hexfleet
