#include "app/render/grid_painter.h"

#include "app/render/label.h"
#include "app/render/scene_units.h"
#include "app/text/wording.h"

namespace hexfleet {
namespace {

std::vector<Place> exposedHexes(const Board& board, const QRectF& exposed) {
  return board.placesIn(fromScene(exposed).grownBy(board.hexWidth()), {});
}

// Each hex draws its three upper sides, and a lower one only where no neighbour will.
QList<QLineF> hexLines(const Board& board, const QRectF& exposed) {
  std::array<QPointF, 7> corners;
  for (int side = 0; side < std::ssize(corners); ++side) corners[side] = hexCorner(board, side);
  QList<QLineF> lines;
  for (const Place place : exposedHexes(board, exposed)) {
    const QPointF centre = toScene(board, place);
    for (int side = 0; side < 6; ++side) {
      const bool upper = side <= 1 || side == 5;
      if (upper || !board.contains(Place(place.hex() + hexSteps[side])))
        lines << QLineF(centre + corners[side], centre + corners[side + 1]);
    }
  }
  return lines;
}

int unitsASquare(const Board& board) { return board.measure() == Measure::Inches ? 6 : 10; }

QList<QLineF> squareLines(const Board& board) {
  const QPointF size = toScene(board.size());
  const Length step = board.unit() * unitsASquare(board);
  QList<QLineF> lines{{size.x(), 0, size.x(), size.y()}, {0, size.y(), size.x(), size.y()}};
  for (Length x; x < board.size().x; x += step)
    lines << QLineF(x.millimetres(), 0, x.millimetres(), size.y());
  for (Length y; y < board.size().y; y += step)
    lines << QLineF(0, y.millimetres(), size.x(), y.millimetres());
  return lines;
}

void paintMeasures(QPainter& painter, const Board& board, const Look& look) {
  Label label{
      .size = look.medium == Medium::Screen ? 10 * pixelSize(painter) : 40 * look.smallPrint(),
      .colour = look.faint};
  const Length step = board.unit() * unitsASquare(board);
  if (step.millimetres() < 3 * label.size) return;
  for (Length along = step; along < std::max(board.size().x, board.size().y); along += step) {
    label.text = QString::number(along / board.unit());
    if (along < board.size().x)
      label.draw(painter, {along.millimetres() - label.size / 3, label.size}, Qt::AlignRight);
    if (along < board.size().y)
      label.draw(painter, {label.size / 3, along.millimetres() - label.size * 0.7}, Qt::AlignLeft);
  }
}

}  // namespace

void paintGrid(QPainter& painter, const Board& board, const Look& look, const QRectF& exposed) {
  QPen pen = look.pen(look.grid, 0.25, 1);
  // Qt has a much faster way with hairlines, which are a device pixel wide.
  if (look.medium == Medium::Screen) pen.setWidth(0);
  painter.setPen(pen);
  painter.drawLines(board.hasHexes() ? hexLines(board, exposed) : squareLines(board));
}

void paintGridNumbers(QPainter& painter, const Board& board, const Look& look,
                      const QRectF& exposed) {
  if (!board.hasHexes()) {
    paintMeasures(painter, board, look);
    return;
  }
  constexpr double smallestLegible = 7.5;
  const double width = board.hexWidth().millimetres();
  Label label{.size = width * (look.medium == Medium::Screen ? 0.14 : look.smallPrint()),
              .colour = look.faint};
  if (look.medium == Medium::Screen && label.size / pixelSize(painter) < smallestLegible) return;
  for (const Place place : exposedHexes(board, exposed)) {
    label.text = hexLabel(board, place.hex());
    const QPointF at = toScene(board, place) - QPointF(0, width / 2 - label.size);
    if (exposed.intersects(squareAround(at, 2 * label.size))) label.draw(painter, at);
  }
}

}  // namespace hexfleet
