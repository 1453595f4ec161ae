#pragma once

#include <array>

#include "app/lab/chart.h"

namespace hexfleet {

/// For each variant, how the decided games are shared between the sides, or between the players.
class WinsChart : public Chart {
  Q_OBJECT

 public:
  enum class Between : std::uint8_t { Sides, Players };

  explicit WinsChart(Between between);

  void showResults(const LabResults& results) override;

 protected:
  void paintChart(QPainter& painter, const QRectF& area) override;
  QString noteAt(QPointF point) const override;

 private:
  struct Rival {
    QString name;
    QColor colour;
    std::int64_t wins = 0;
  };

  std::array<Rival, 2> rivalsIn(const VariantResults& variant) const;
  QString sentenceOn(int variant) const;
  void paintHeading(QPainter& painter, const QRectF& line, int variant) const;
  void paintBar(QPainter& painter, const QRectF& bar, const VariantResults& variant) const;
  void paintShares(QPainter& painter, const QRectF& line, const VariantResults& variant) const;
  bool judgesBalance() const {
    return between_ == Between::Sides && results().plan.hasEqualPlayers();
  }
  double rowHeight() const;

  Between between_;
};

}  // namespace hexfleet
