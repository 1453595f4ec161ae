#pragma once

#include <QListWidget>

#include "app/text/narrator.h"
#include "hexfleet/core/game.h"

namespace hexfleet {

/// The log: a line for each event that has been shown.
class LogList : public QListWidget {
  Q_OBJECT

 public:
  explicit LogList(const Game& game, QWidget* parent = nullptr);

  /// Adds or removes lines until it tells so many of the game's events.
  void tellUpTo(int events);
  /// Marks the last line that is among the first so many events; none for -1.
  void mark(int events);

 Q_SIGNALS:
  /// The player wants to see the table after so many events.
  void momentChosen(int events);
  /// The player wants the rule behind the game's event with this index.
  void ruleWanted(int event);

 protected:
  void mousePressEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;

 private:
  bool isOnRuleSign(const QMouseEvent& event) const;
  int eventOfRow(int row) const { return item(row)->data(Qt::UserRole).toInt(); }

  const Game& game_;
  Narrator narrator_;
  int told_ = 0;
};

}  // namespace hexfleet
