#pragma once

#include <vector>

#include "app/lab/chart.h"

namespace hexfleet {

/// For each variant, the games by the turn on which they ended, in the winners' colours.
class LengthChart : public Chart {
  Q_OBJECT

 public:
  LengthChart();

  void showResults(const LabResults& results) override;

 protected:
  void paintChart(QPainter& painter, const QRectF& area) override;
  QString noteAt(QPointF point) const override;

 private:
  int columnCount() const { return static_cast<int>(columns_.front().size()); }
  void paintRow(QPainter& painter, const QRectF& row, int variant) const;
  void paintAxis(QPainter& painter, const QRectF& line) const;

  /// More than one in a very long battle.
  int turnsAColumn_ = 1;
  std::vector<std::vector<ResultCounts>> columns_;
  /// The largest share of a variant's games in any column, so that all rows have one scale.
  double tallest_ = 0;
  QRectF plot_;
};

}  // namespace hexfleet
