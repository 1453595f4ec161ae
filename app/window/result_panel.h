#pragma once

#include <QLabel>

#include "app/window/overlay_panel.h"
#include "hexfleet/core/game.h"

namespace hexfleet {

/// Who won, why, and at what cost.
class ResultPanel : public OverlayPanel {
  Q_OBJECT

 public:
  ResultPanel(const Game& game, QWidget* parent);

  void showResult();

 Q_SIGNALS:
  void reviewWanted();
  void reportWanted();
  void rematchWanted();
  void galleryWanted();

 private:
  QString tallyOf(SideId side) const;

  const Game& game_;
  QLabel* verdict_;
  QLabel* reason_;
  BySide<QLabel*> tallies_;
};

}  // namespace hexfleet
