#pragma once

#include <QLabel>
#include <QTabWidget>

#include "app/lab/game_list.h"
#include "app/lab/heat_chart.h"
#include "app/lab/length_chart.h"
#include "app/lab/result_tables.h"
#include "app/lab/wins_chart.h"

namespace hexfleet {

/// The tabs of charts and tables, which follow a run as its games come in.
class ResultsView : public QTabWidget {
  Q_OBJECT

 public:
  ResultsView();

  /// The run must last until another is shown.
  void showRun(LabRun& run);

 private:
  QWidget* makeSummary();
  QWidget* makeRules();
  void addPage(QWidget* page, const QString& title);
  void refresh(const LabResults& results);

  WinsChart* sides_ = new WinsChart(WinsChart::Between::Sides);
  WinsChart* players_ = new WinsChart(WinsChart::Between::Players);
  LengthChart* lengths_ = new LengthChart;
  FiguresTable* figures_ = new FiguresTable;
  QLabel* findings_;
  HeatChart* shots_;
  HeatChart* losses_;
  RulesTable* rules_ = new RulesTable;
  GameList* games_ = new GameList;
};

}  // namespace hexfleet
