#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "hexfleet/core/battle.h"

namespace hexfleet {

/// What the admiral measures in a position. Each is one side's amount less the other's.
enum class Feature : std::uint8_t {
  /// What has been won and lost already, and of that, the hits on ships that still fight.
  Standing,
  Damage,
  /// The best shot of each ship that is yet to act this turn: as it lies, and within one, two and
  /// three moves.
  ReadyNow,
  ReadyInOne,
  ReadyInTwo,
  ReadyInThree,
  /// The same for those that have acted.
  SpentNow,
  SpentInOne,
  SpentInTwo,
  SpentInThree,
  /// The same for the ready ships of the side that is to decide.
  ToPlayNow,
  ToPlayInOne,
  ToPlayInTwo,
  ToPlayInThree,
  /// Of the shots within two moves: all that ships could choose from, those on the most threatened
  /// target, and those that only terrain prevents.
  Choice,
  Focus,
  Screened,
  /// The worth of the ships that still fight.
  Afloat,
  /// What markers in flight would do, and the same multiplied by how far they have to go.
  Markers,
  MarkersAway,
  Cover,
  /// How far ships are from their friends, and from the places and edges of their goals.
  Scatter,
  GoalDistance,
  DeadEnds,
  /// What the captain thinks of the plan that led here. The position itself does not tell.
  Opinion,
};

inline constexpr auto featureNames = std::to_array<std::string_view>(
    {"standing",       "damage",         "ready now",      "ready in one",     "ready in two",
     "ready in three", "spent now",      "spent in one",   "spent in two",     "spent in three",
     "to play now",    "to play in one", "to play in two", "to play in three", "choice",
     "focus",          "screened",       "afloat",         "markers",          "markers away",
     "cover",          "scatter",        "goal distance",  "dead ends",        "opinion"});

using Features = std::array<double, featureNames.size()>;

constexpr int slotOf(Feature feature) { return static_cast<int>(feature); }

/// The standing, and what the features promise beyond it.
double worthOf(const Features& features, const Features& weights);

/// What a unit of each feature adds to a side's standing over the next turn or two.
struct Weights {
  /// For comparing the plans of a unit that is acting, and for any other decision.
  Features acting{};
  Features commanding{};
  /// The log odds of winning, for a lead of one ship in a battle of one ship a side.
  double confidence = 0;

  const Features& at(const State& state) const { return state.grant.unit ? acting : commanding; }
};

/// Puts a worth on the positions of one battle, in ships, for one side.
class Evaluation {
 public:
  Evaluation(const Battle& battle, const State& state, SideId side);

  /// What the side has won less what it has lost, with the victory once there is one. Its own
  /// losses are multiplied by `caution`.
  double standing(const State& state, double caution = 1) const;
  Features features(const State& state) const;
  /// A lead of so many ships, as it would be in a battle of one ship a side.
  double scaledLead(const State& state, double lead) const;
  double chanceOfWinning(const State& state, double lead, const Weights& weights) const;

 private:
  double lossOf(const State& state, ShipId ship) const;

  const Battle& battle_;
  const Table& table_;
  SideId side_;
  IdList<ShipId, double> worth_;
};

}  // namespace hexfleet
