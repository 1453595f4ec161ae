#pragma once

#include <QPainter>

namespace hexfleet {

/// More than these are shown as a number.
constexpr int mostPips = 8;

/// A row of pips, centred on `at`: a solid one for each hit the ship can still take, and a crossed
/// one for each that it has taken, so that damage reads without colour.
void paintPips(QPainter& painter, QPointF at, double size, int hits, int damage,
               const QColor& whole, const QColor& ground);
double pipsWidth(double size, int damage);

}  // namespace hexfleet
