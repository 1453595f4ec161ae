#include "app/lab/results_view.h"

#include <QHBoxLayout>
#include <QTabBar>

#include "app/text/lab_words.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"

namespace hexfleet {

ResultsView::ResultsView()
    : findings_(theme::plainLabel({}, theme::warning)),
      shots_(new HeatChart(tr("Where ships fired from"), &Heat::shots)),
      losses_(new HeatChart(tr("Where ships were lost"), &Heat::losses)) {
  setObjectName("results");
  tabBar()->setAccessibleName(tr("Results"));
  addPage(makeSummary(), tr("&Summary"));
  addPage(shots_, tr("&Where they fight"));
  addPage(losses_, tr("Where they &die"));
  addPage(makeRules(), tr("R&ules"));
  addPage(games_, tr("Ga&mes"));
}

void ResultsView::addPage(QWidget* page, const QString& title) {
  auto* holder = new QWidget;
  auto* layout = new QVBoxLayout(holder);
  layout->setContentsMargins(0, 10, 0, 0);
  layout->addWidget(page);
  addTab(holder, title);
}

QWidget* ResultsView::makeSummary() {
  constexpr int gap = 10;
  findings_->setObjectName("findings");
  auto* top = new QHBoxLayout;
  top->addWidget(sides_, 3);
  top->addWidget(players_, 2);
  auto* bottom = new QHBoxLayout;
  bottom->addWidget(lengths_, 1);
  bottom->addWidget(figures_, 1);
  auto* page = new QWidget;
  auto* layout = new QVBoxLayout(page);
  layout->setContentsMargins({});
  layout->setSpacing(gap);
  layout->addLayout(top);
  layout->addLayout(bottom, 1);
  layout->addWidget(findings_);
  QScrollArea* scroller = scrollingColumn(page);
  page->setBackgroundRole(QPalette::Base);
  return scroller;
}

QWidget* ResultsView::makeRules() {
  auto* page = new QWidget;
  auto* layout = new QVBoxLayout(page);
  layout->setContentsMargins({});
  layout->addWidget(rules_, 1);
  layout->addWidget(theme::plainLabel(
      tr("“2.5 in 90%” means 2.5 times in the average game, and at least once in 90% of games. ⚠ marks a rule that takes effect in fewer than one game in %1.")
          .arg(gamesToARareRule),
      theme::quietText));
  return page;
}

void ResultsView::showRun(LabRun& run) {
  const Simulation& plan = run.results().plan;
  players_->setVisible(plan.swap && !plan.hasEqualPlayers());
  games_->showRun(run);
  connect(&run, &LabRun::changed, this, [this, &run] { refresh(run.results()); });
  refresh(run.results());
}

void ResultsView::refresh(const LabResults& results) {
  for (Chart* chart : std::array<Chart*, 5>{sides_, players_, lengths_, shots_, losses_})
    chart->showResults(results);
  figures_->showResults(results);
  rules_->showResults(results);
  games_->refresh();
  findings_->setText(LabWords::rareRules(results));
  findings_->setVisible(!findings_->text().isEmpty());
}

}  // namespace hexfleet
