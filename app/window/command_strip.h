#pragma once

#include <QAbstractButton>
#include <QHBoxLayout>
#include <QLabel>

#include "hexfleet/core/display.h"
#include "hexfleet/core/scenario.h"

namespace hexfleet {

class CardButton;

/// Under the board: what the activation system has to say, the turned card, and the viewer's hand.
/// It takes no room under a system that has none of these.
class CommandStrip : public QWidget {
  Q_OBJECT

 public:
  explicit CommandStrip(const Scenario& scenario, QWidget* parent = nullptr);

  void present(const Display& display);

 Q_SIGNALS:
  void cardChosen(const hexfleet::Card& card);

 private:
  const Scenario& scenario_;
  QLabel* status_;
  QHBoxLayout* row_;
  QList<CardButton*> cards_;
};

}  // namespace hexfleet
