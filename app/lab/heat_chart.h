#pragma once

#include <QPixmap>
#include <QTransform>
#include <vector>

#include "app/lab/chart.h"

namespace hexfleet {

/// Each variant's table, glowing where ships fired from or where they were lost.
class HeatChart : public Chart {
  Q_OBJECT

 public:
  using Quantity = std::int64_t Heat::*;

  HeatChart(const QString& title, Quantity quantity);

  void showResults(const LabResults& results) override;

 protected:
  void paintChart(QPainter& painter, const QRectF& area) override;
  QString noteAt(QPointF point) const override;

 private:
  struct Panel {
    SharedBattle battle;
    /// The table as it is set up, painted again only when its size changes.
    QPixmap picture;
    QRectF frame;
    QTransform fromTable;
  };

  int columnsFor(QSizeF room) const;
  void paintPanel(QPainter& painter, const QRectF& room, int variant);
  void paintHeat(QPainter& painter, const VariantResults& variant) const;
  void paintScale(QPainter& painter, const QRectF& line) const;

  Quantity quantity_;
  std::vector<Panel> panels_;
  /// The most in any cell of any variant, for each game.
  double hottest_ = 0;
};

}  // namespace hexfleet
