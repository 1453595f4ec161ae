#pragma once

#include <optional>

#include "hexfleet/core/context.h"
#include "hexfleet/core/pilot.h"
#include "hexfleet/core/rules.h"

namespace hexfleet {

/// Moves ships across the table and applies what the terrain does to them, under any rules.
class Motion {
 public:
  Motion(const Table& table, Layout& layout);

  Passage passage(ShipId ship, const Track& track) const;
  /// Takes the ship along a legal track, and rolls for each danger it enters.
  void travel(const Context& context, ShipId ship, const Track& track, bool coasting = false) const;
  void rollForDangers(const Context& context, const Passage& passage) const;
  /// Takes the ship straight ahead with no one steering. It stops short of another ship, is lost
  /// on anything impassable, and is withdrawn if it leaves the table.
  void coast(const Context& context, ShipId ship, Length distance) const;

  /// The edge that a `withdraw` order takes the ship over, if it can leave: the one it names, or
  /// else one that its side is to exit by before any other.
  std::optional<Edge> exitFor(const Pilot& pilot, ShipId ship, const Order& order) const;

 private:
  const Table& table_;
  RuleId hazardRule_;
  RuleId crashRule_;
};

}  // namespace hexfleet
