#include "app/print/sheet_plan.h"

#include <QtMath>

namespace hexfleet {
namespace {

constexpr double footerHeight = 9;

QPageSize pageSizeOf(Paper paper) {
  constexpr std::array sizes{QPageSize::A4, QPageSize::A3, QPageSize::Letter, QPageSize::Tabloid};
  return {sizes[static_cast<int>(paper)]};
}

}  // namespace

SheetPlan::SheetPlan(QSizeF map, const PrintSettings& settings)
    : map_(map), kind_(settings.paper), margin_(settings.margin) {
  if (kind_ == Paper::Poster) {
    window_ = map;
    paper_ = map + QSizeF(2 * margin_, 2 * margin_ + footerHeight);
    return;
  }
  const QSizeF portrait = pageSizeOf(kind_).size(QPageSize::Millimeter);
  layOut(portrait.transposed(), settings.scale);
  const SheetPlan landscape = *this;
  layOut(portrait, settings.scale);
  if (landscape.count() < count() || landscape.scale() > scale()) *this = landscape;
}

void SheetPlan::layOut(QSizeF paper, Scale scale) {
  paper_ = paper;
  window_ = paper - QSizeF(2 * margin_, 2 * margin_ + footerHeight);
  if (scale == Scale::Fit) {
    scale_ = std::min({1.0, window_.width() / map_.width(), window_.height() / map_.height()});
    window_ = map_ * scale_;
    return;
  }
  columns_ = qCeil(map_.width() / window_.width());
  rows_ = qCeil(map_.height() / window_.height());
}

QPageLayout SheetPlan::pageLayout() const {
  if (kind_ == Paper::Poster) {
    return {QPageSize(paper_, QPageSize::Millimeter, {}, QPageSize::ExactMatch),
            QPageLayout::Portrait,
            {}};
  }
  return {pageSizeOf(kind_),
          paper_.width() > paper_.height() ? QPageLayout::Landscape : QPageLayout::Portrait,
          {}};
}

QRectF SheetPlan::tile(int sheet) const {
  const QSizeF size = window_ / scale_;
  const int row = sheet / columns_;
  return QRectF(QPointF(sheet % columns_ * size.width(), row * size.height()), size) &
         QRectF({}, map_);
}

QRectF SheetPlan::frame(int sheet) const {
  const QSizeF size = tile(sheet).size() * scale_;
  const QSizeF spare =
      count() == 1 ? paper_ - size - QSizeF(2 * margin_, 2 * margin_ + footerHeight) : QSizeF(0, 0);
  return {QPointF(margin_ + spare.width() / 2, margin_ + spare.height() / 2), size};
}

QRectF SheetPlan::footer() const {
  return {margin_, paper_.height() - margin_ - footerHeight, paper_.width() - 2 * margin_,
          footerHeight};
}

}  // namespace hexfleet
