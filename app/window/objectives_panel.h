#pragma once

#include <QLabel>

#include "hexfleet/core/battle.h"

namespace hexfleet {

/// The turn count, and what each side must do to win.
class ObjectivesPanel : public QWidget {
  Q_OBJECT

 public:
  explicit ObjectivesPanel(const Battle& battle, QWidget* parent = nullptr);

  void refresh(const State& table);

 private:
  const Battle& battle_;
  QLabel* turn_;
  BySide<QLabel*> goals_;
};

}  // namespace hexfleet
