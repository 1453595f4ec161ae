#pragma once

#include <QWidget>
#include <vector>

#include "app/text/narrator.h"

namespace hexfleet {

/// The last dice rolled, with their successes marked.
class DiceTray : public QWidget {
  Q_OBJECT

 public:
  explicit DiceTray(const Scenario& scenario, QWidget* parent = nullptr);

  void showDice(std::vector<ShownRoll> dice, const QString& description);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  const Scenario& scenario_;
  std::vector<ShownRoll> dice_;
};

}  // namespace hexfleet
