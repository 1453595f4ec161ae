#pragma once

#include <QFutureWatcher>
#include <QObject>
#include <optional>

#include "hexfleet/ai/player.h"
#include "hexfleet/io/save.h"

namespace hexfleet {

/// A game with its players. The computer thinks on another thread, and gives its order only while
/// it is allowed to.
class Session : public QObject {
  Q_OBJECT

 public:
  explicit Session(SavedGame saved);

  const Game& game() const { return game_; }
  const Seats& seats() const { return seats_; }
  void setSeat(SideId side, const std::string& player);
  bool isPerson(SideId side) const { return side && findPlayer(seats_[side]) == nullptr; }
  bool waitsForPerson() const { return isPerson(game_.decider()); }

  Refusal play(const Order& order);
  /// Has the computer place the ships that the person still has to.
  void deployForPerson();
  void allowComputer(bool allowed);

  /// Whether there is a person's order to take back, with any of the computer's that followed.
  bool canUndo() const { return ordersToUndo() > 0; }
  void undo();

 Q_SIGNALS:
  void advanced();
  /// Orders were taken back, or a seat changed hands.
  void altered();

 private:
  int ordersToUndo() const;
  void think();
  void playThought();

  Game game_;
  Seats seats_;
  bool computerAllowed_ = false;
  /// Counts changes, so that an order thought out for an earlier position is dropped.
  int revision_ = 0;
  int revisionThoughtOf_ = -1;
  QFutureWatcher<Order> thinker_;
};

}  // namespace hexfleet
