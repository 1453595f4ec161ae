#pragma once

#include <QComboBox>
#include <QPushButton>
#include <QTableView>

#include "app/lab/lab_run.h"

namespace hexfleet {

class GameListModel;

/// Every game of one variant, any of which can be opened as a replay.
class GameList : public QWidget {
  Q_OBJECT

 public:
  GameList();

  /// The run must last until another is shown.
  void showRun(LabRun& run);
  /// Takes in the games that have finished since.
  void refresh();

 private:
  void replayCurrent();

  LabRun* run_ = nullptr;
  GameListModel* model_;
  QComboBox* variant_;
  QTableView* table_;
  QPushButton* replay_;
};

}  // namespace hexfleet
