#pragma once

#include <QPainter>

#include "app/render/look.h"

namespace hexfleet {

/// What lies under the grid: a starfield, or the sea.
void paintBackdrop(QPainter& painter, const Board& board, const Look& look, const QRectF& exposed);

}  // namespace hexfleet
