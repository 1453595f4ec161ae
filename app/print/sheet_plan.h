#pragma once

#include <QMarginsF>
#include <QPageLayout>
#include <QRectF>
#include <cstdint>

#include "app/render/look.h"

namespace hexfleet {

enum class Paper : std::uint8_t { A4, A3, Letter, Tabloid, Poster };
enum class Scale : std::uint8_t { True, Fit };

struct PrintSettings {
  Paper paper = Paper::A4;
  Scale scale = Scale::True;
  Style style = Style::Ink;
  bool ships = true;
  bool numbers = true;
  /// For PNG.
  int dpi = 100;
  /// What stays blank round each sheet, in millimetres; more than any usual printer needs.
  double margin = 10;
};

/// How a map is spread over sheets of paper. Every length is in millimetres.
class SheetPlan {
 public:
  /// Picks the orientation that takes the fewest sheets, or shrinks the map least.
  SheetPlan(QSizeF map, const PrintSettings& settings);

  int columns() const { return columns_; }
  int rows() const { return rows_; }
  int count() const { return columns_ * rows_; }
  /// Millimetres of paper for one of the table.
  double scale() const { return scale_; }
  QSizeF paper() const { return paper_; }
  /// With no margins, so that a painter's origin is the corner of the paper.
  QPageLayout pageLayout() const;

  /// The part of the map on a sheet, counting along each row from 0.
  QRectF tile(int sheet) const;
  /// Where on its sheet that part goes.
  QRectF frame(int sheet) const;
  /// The line under the map, for the caption and the ruler.
  QRectF footer() const;

 private:
  void layOut(QSizeF paper, Scale scale);

  QSizeF map_;
  Paper kind_;
  double margin_;
  QSizeF paper_;
  QSizeF window_;
  double scale_ = 1;
  int columns_ = 1;
  int rows_ = 1;
};

}  // namespace hexfleet
