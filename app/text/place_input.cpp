#include "app/text/place_input.h"

#include <QRegularExpression>
#include <QStringList>

#include "hexfleet/io/measures.h"

namespace hexfleet {

std::optional<Place> placeFromText(const QString& text, const Board& board) {
  static const QRegularExpression hexNumber(R"(^(\d{4}|\d{6})$)");
  static const QRegularExpression gap(R"(\s*[/;]\s*|,?\s+)");
  const QString typed = text.trimmed();
  QStringList parts = typed.split(gap);
  // A comma is a decimal point, unless nothing else parts the two numbers.
  if (parts.size() == 1) parts = typed.split(',');
  if (board.hasHexes() && hexNumber.match(typed).hasMatch())
    parts = {typed.left(typed.size() / 2), typed.right(typed.size() / 2)};
  if (parts.size() != 2) return std::nullopt;
  const std::optional<double> first = parseNumber(parts[0].toStdString());
  const std::optional<double> second = parseNumber(parts[1].toStdString());
  return first && second ? placeOfCoordinates(board, *first, *second) : std::nullopt;
}

}  // namespace hexfleet
