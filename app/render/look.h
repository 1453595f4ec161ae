#pragma once

#include <QColor>
#include <QPen>
#include <cstdint>

#include "hexfleet/core/battle.h"

namespace hexfleet {

enum class Medium : std::uint8_t { Screen, Paper };
enum class Style : std::uint8_t { Colour, Ink };

/// The colours and line widths of one battle on one medium.
struct Look {
  Look(const Battle& battle, Medium shownOn, Style drawnIn);

  /// A line so many millimetres wide on paper, at any resolution; on screen, so many pixels.
  QPen pen(const QColor& colour, double millimetres, double pixels) const;
  bool isDark() const { return style == Style::Colour && theatre == Theatre::Space; }

  Medium medium;
  Style style;
  Theatre theatre;
  QColor ground;
  QColor grid;
  /// Hex numbers and other quiet marks.
  QColor faint;
  QColor text;
  QColor objective;
  /// As the ships are painted.
  BySide<QColor> hull;
  /// For a side's lines and words on the ground.
  BySide<QColor> side;
};

QColor sideColour(const Scenario& scenario, SideId side);
QColor withAlpha(QColor colour, int alpha);
/// From `from` at 0 to `to` at 1.
QColor mixed(const QColor& from, const QColor& to, double share);

/// The contrast ratio of the Web Content Accessibility Guidelines, from 1 to 21.
double contrast(const QColor& a, const QColor& b);
/// The colour, made lighter or darker until text in it stands out from the ground by 4.5 to 1.
QColor legibleOn(const QColor& ground, const QColor& colour);

}  // namespace hexfleet
