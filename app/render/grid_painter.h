#pragma once

#include <QPainter>

#include "app/render/look.h"

namespace hexfleet {

/// The lines of the exposed hexes, or of the open table's measured squares, in one call.
void paintGrid(QPainter& painter, const Board& board, const Look& look, const QRectF& exposed);
/// Hex numbers, or the measures along the open table's edges. On screen, only once they are
/// legible.
void paintGridNumbers(QPainter& painter, const Board& board, const Look& look,
                      const QRectF& exposed);

}  // namespace hexfleet
