#pragma once

#include <QPainter>

#include "app/render/look.h"

namespace hexfleet {

/// A drifting ship's velocity: its marker behind it, and an arrow to where it will be next.
void paintVelocity(QPainter& painter, const Look& look, const Board& board, SideId side, QPointF at,
                   Velocity velocity);
/// A line that starts and ends `clear` of its two points, with a head.
void paintArrow(QPainter& painter, QLineF line, double clear, double head);

}  // namespace hexfleet
