#pragma once

#include <QListWidget>
#include <vector>

#include "hexfleet/core/battle.h"

namespace hexfleet {

/// Cards with a battle's real map, its title and the start of its briefing.
class ScenarioGrid : public QListWidget {
  Q_OBJECT

 public:
  struct Card {
    SharedBattle battle;
    hexfleet::State table;
    QString title;
    QString blurb;
    /// Painted when the card first comes into view.
    QPixmap picture;
  };

  explicit ScenarioGrid(QWidget* parent = nullptr);

  void insertCard(int row, Card card);
  void replaceCard(int row, Card card);
  Card& card(int row) { return cards_[row]; }
  /// Cards grow to fill each row.
  QSize cardSize() const;

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  std::vector<Card> cards_;
};

}  // namespace hexfleet
