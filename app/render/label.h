#pragma once

#include <QColor>
#include <QPainter>
#include <QString>

namespace hexfleet {

/// A line of plain text on the board or on a sheet.
struct Label {
  QString text;
  /// Of the font, in the painter's units.
  double size = 4;
  QColor colour;
  /// A rounded plate behind it, if this is valid.
  QColor plate;
  bool bold = false;
  /// Longer text is cut short with an ellipsis; in multiples of the size.
  double widest = 12;

  double width() const;
  /// Centred on `at` from top to bottom.
  void draw(QPainter& painter, QPointF at, Qt::Alignment alignment = Qt::AlignHCenter) const;
};

}  // namespace hexfleet
