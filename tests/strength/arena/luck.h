#pragma once

#include "tests/strength/arena/match.h"

namespace hexfleet::arena {

struct WeighedGame {
  Outcome outcome;
  /// How far the dice moved the first side's chance to win, beyond what they usually would. It
  /// averages nothing whoever plays, and however well or badly the chances are judged.
  double luck = 0;

  Record recordOf(SideId side) const;
};

/// The game that `playGame` plays, with every roll compared to others that might have been.
WeighedGame playWeighed(const Battle& battle, const BySide<Commander>& commanders,
                        std::uint64_t seed);
/// The same for `playPair`.
Record playWeighedPair(const Battle& battle, const Commander& first, const Commander& second,
                       std::uint64_t seed);

}  // namespace hexfleet::arena
