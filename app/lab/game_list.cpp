#include "app/lab/game_list.h"

#include <QAbstractTableModel>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QShortcut>
#include <algorithm>

#include "app/lab/result_tables.h"
#include "app/text/lab_words.h"
#include "app/text/wording.h"
#include "app/widgets/theme.h"

namespace hexfleet {

/// Games that come in after a sort go to the end, so that rows do not move under the pointer.
class GameListModel : public QAbstractTableModel {
 public:
  enum Column : std::uint8_t {
    Number,
    Winner,
    How,
    Turns,
    FirstLosses,
    SecondLosses,
    Terrain,
    End
  };

  using QAbstractTableModel::QAbstractTableModel;

  void showGames(const LabRun& run, int variant) {
    beginResetModel();
    run_ = &run;
    variant_ = variant;
    order_.clear();
    endResetModel();
  }

  void takeNewGames() {
    const auto known = static_cast<int>(order_.size());
    const auto played = static_cast<int>(run_->games(variant_).size());
    if (played == known) return;
    beginInsertRows({}, known, played - 1);
    for (int number = known; number < played; ++number) order_.push_back(number);
    endInsertRows();
  }

  const GameSummary& gameAt(int row) const { return run_->games(variant_)[order_[row]]; }

  int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
  }
  int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : End; }

  QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    if (role == Qt::TextAlignmentRole) return alignmentOf(section);
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal || run_ == nullptr) return {};
    const Wording say(scenario());
    return QStringList{GameList::tr("Game"),
                       GameList::tr("Winner"),
                       GameList::tr("How"),
                       GameList::tr("Turns"),
                       say.fill(GameList::tr("%1 lost"), bothSides[0]),
                       say.fill(GameList::tr("%1 lost"), bothSides[1]),
                       GameList::tr("To terrain")}
        .value(section);
  }

  QVariant data(const QModelIndex& index, int role) const override {
    const GameSummary& game = gameAt(index.row());
    if (role == Qt::TextAlignmentRole) return alignmentOf(index.column());
    if (role == Qt::ForegroundRole && index.column() == Winner)
      return theme::sideText(scenario(), game.outcome.winner);
    if (role != Qt::DisplayRole) return {};
    if (index.column() == Winner) return winnerOf(game);
    if (index.column() == How) return LabWords::ending(game.outcome.reason);
    return keyOf(game, index.column());
  }

  void sort(int column, Qt::SortOrder direction) override {
    if (run_ == nullptr) return;
    beginResetModel();
    std::ranges::sort(order_, {}, [&](int number) {
      const int key = keyOf(run_->games(variant_)[number], column);
      return std::pair(direction == Qt::AscendingOrder ? key : -key, number);
    });
    endResetModel();
  }

 private:
  const Scenario& scenario() const { return run_->results().variants[variant_].battle->scenario(); }

  static QVariant alignmentOf(int column) {
    return static_cast<int>((column <= How ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
  }

  static int keyOf(const GameSummary& game, int column) {
    switch (column) {
      case Winner: return game.outcome.winner.index;
      case How: return static_cast<int>(game.outcome.reason);
      case Turns: return game.turns;
      case FirstLosses: return game.shipsLost[bothSides[0]];
      case SecondLosses: return game.shipsLost[bothSides[1]];
      case Terrain: return game.lostToTerrain;
      default: return game.number + 1;
    }
  }

  QString winnerOf(const GameSummary& game) const {
    const SideId winner = game.outcome.winner;
    if (!winner) return GameList::tr("Draw");
    const Simulation& plan = run_->results().plan;
    const Wording say(scenario());
    if (plan.hasEqualPlayers()) return say(winner);
    return say.fill(GameList::tr("%1 (%2)"), winner, plan.players[game.playerOf(winner)]->name);
  }

  const LabRun* run_ = nullptr;
  int variant_ = 0;
  std::vector<int> order_;
};

GameList::GameList()
    : model_(new GameListModel(this)),
      variant_(new QComboBox),
      table_(new QTableView),
      replay_(new QPushButton) {
  variant_->setAccessibleName(tr("The variant whose games are listed"));
  variant_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  table_->setObjectName("games");
  table_->setAccessibleName(tr("Games"));
  table_->setModel(model_);
  dressLabTable(*table_);
  table_->setSortingEnabled(true);
  QHeaderView& header = *table_->horizontalHeader();
  header.setSectionResizeMode(QHeaderView::Stretch);
  header.setTextElideMode(Qt::ElideMiddle);
  for (const auto& [column, letters] : {std::pair{GameListModel::Number, 11},
                                        {GameListModel::Winner, 26},
                                        {GameListModel::How, 25},
                                        {GameListModel::Turns, 11},
                                        {GameListModel::Terrain, 15}}) {
    header.setSectionResizeMode(column, QHeaderView::Interactive);
    header.resizeSection(column, fontMetrics().averageCharWidth() * letters);
  }
  replay_->setObjectName("replay");
  auto* top = new QHBoxLayout;
  top->addWidget(variant_, 1);
  top->addWidget(replay_);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addLayout(top);
  layout->addWidget(table_, 1);

  connect(variant_, &QComboBox::currentIndexChanged, this, [this](int variant) {
    if (variant < 0) return;
    model_->showGames(*run_, variant);
    table_->sortByColumn(GameListModel::Number, Qt::AscendingOrder);
  });
  connect(model_, &QAbstractItemModel::modelReset, this, &GameList::refresh);
  connect(replay_, &QPushButton::clicked, this, &GameList::replayCurrent);
  connect(table_, &QTableView::doubleClicked, this, &GameList::replayCurrent);
  for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
    new QShortcut({key}, table_, this, &GameList::replayCurrent, Qt::WidgetShortcut);
}

void GameList::showRun(LabRun& run) {
  run_ = &run;
  variant_->clear();
  for (int variant = 0; variant < std::ssize(run.results().variants); ++variant)
    variant_->addItem(LabWords::heading(run.results(), variant));
}

void GameList::refresh() {
  model_->takeNewGames();
  if (!table_->currentIndex().isValid()) table_->setCurrentIndex(model_->index(0, 0));
  replay_->setEnabled(table_->currentIndex().isValid() && !run_->isReplaying());
  replay_->setText(run_->isReplaying() ? tr("Playing it again…") : tr("&Open as a replay"));
}

void GameList::replayCurrent() {
  if (const QModelIndex current = table_->currentIndex(); current.isValid())
    run_->replay(variant_->currentIndex(), model_->gameAt(current.row()).number);
}

}  // namespace hexfleet
