#pragma once

#include <QCoreApplication>
#include <QList>

#include "app/text/wording.h"
#include "hexfleet/ai/player.h"

namespace hexfleet {

struct SeatChoice {
  /// A computer player's id; empty for a person.
  QString id;
  QString name;
};

/// Everyone who can play a side.
inline QList<SeatChoice> seatChoices() {
  QList<SeatChoice> choices{{"", QCoreApplication::translate("players", "Person")}};
  for (const Player& player : players()) {
    choices.append(
        {QString::fromStdString(std::string(player.id)),
         QCoreApplication::translate("players", "Computer: %1").arg(translated(player.name))});
  }
  return choices;
}

}  // namespace hexfleet
