#pragma once

#include <QCoreApplication>
#include <QPagedPaintDevice>

#include "app/print/sheet_plan.h"
#include "app/render/map_painter.h"
#include "app/render/piece_painter.h"

namespace hexfleet {

/// A battle map laid out on sheets, painted by the same painters as the screen.
class MapDocument {
  Q_DECLARE_TR_FUNCTIONS(MapDocument)

 public:
  MapDocument(const Battle& battle, State scene, const PrintSettings& settings);

  const SheetPlan& plan() const { return plan_; }
  /// "24 sheets, 6 across and 4 down, at true scale".
  QString summary() const;

  /// The painter's origin is the corner of the paper, and its unit a millimetre.
  void paintSheet(QPainter& painter, int sheet) const;
  /// Paints the sheets from `first` to `last`, or all of them, as the pages of a PDF or a printer.
  bool paintPages(QPagedPaintDevice& device, int first = 0, int last = INT_MAX) const;

 private:
  void paintTrimMarks(QPainter& painter, const QRectF& frame) const;
  void paintFooter(QPainter& painter, int sheet) const;
  QString scaleText() const;

  const Battle& battle_;
  State scene_;
  PrintSettings settings_;
  SheetPlan plan_;
  Look look_;
  MapPainter map_;
  PiecePainter pieces_;
};

}  // namespace hexfleet
