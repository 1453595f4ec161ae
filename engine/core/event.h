#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "hexfleet/core/dice.h"
#include "hexfleet/core/order.h"
#include "hexfleet/core/state.h"

// What happened, as data. `name` and `fields` give each event's JSON, which saves and scripts rely
// on: add to them freely, but never rename.
namespace hexfleet::events {

/// Marks a field whose id may name nothing. Any other id in a save must name something.
template <class IdType>
struct OrNone {
  IdType& id;
};
template <class IdType>
OrNone(IdType&) -> OrNone<IdType>;

struct Turn {
  static constexpr std::string_view name = "turn";
  int turn = 0;

  static void fields(auto& self, auto&& field) { field("turn", self.turn); }
};

/// An initiative roll that has to be made again.
struct Tie {
  static constexpr std::string_view name = "tie";
  BySide<int> rolls;

  static void fields(auto& self, auto&& field) { field("rolls", self.rolls); }
};

struct Initiative {
  static constexpr std::string_view name = "initiative";
  BySide<int> rolls;
  SideId winner;

  static void fields(auto& self, auto&& field) {
    field("rolls", self.rolls);
    field("winner", self.winner);
  }
};

enum class BoundCause : std::uint8_t { Chosen, Next, Failures, Finished };

/// A side starts to give orders.
struct Bound {
  static constexpr std::string_view name = "bound";
  SideId side;
  BoundCause cause = BoundCause::Next;

  static void fields(auto& self, auto&& field) {
    field("side", self.side);
    field("cause", self.cause);
  }
};

struct Activation {
  static constexpr std::string_view name = "activation";
  ShipId ship;
  Rolls dice;
  /// The lowest roll that succeeded.
  int needed = 0;
  int actions = 0;

  static void fields(auto& self, auto&& field) {
    field("ship", self.ship);
    field("dice", self.dice);
    field("needed", self.needed);
    field("actions", self.actions);
  }
};

/// The most dice that a side may roll has gone down.
struct DiceLimit {
  static constexpr std::string_view name = "dice-limit";
  SideId side;
  int most = 0;

  static void fields(auto& self, auto&& field) {
    field("side", self.side);
    field("most", self.most);
  }
};

struct Move {
  static constexpr std::string_view name = "move";
  ShipId ship;
  Place at;
  Heading heading;
  Path path;
  /// It moved for want of an order.
  bool coasting = false;

  static void fields(auto& self, auto&& field) {
    field("ship", self.ship);
    field("at", self.at);
    field("heading", self.heading);
    field("path", self.path);
    field("coasting", self.coasting);
  }
};

/// The dice of one attack and what came of them.
struct Exchange {
  Rolls attack;
  Rolls defense;
  /// The lowest roll that counted, on either side.
  int needed = 0;
  int hits = 0;

  static void fields(auto& self, auto&& field) {
    field("attack", self.attack);
    field("defense", self.defense);
    field("needed", self.needed);
    field("hits", self.hits);
  }
};

struct Fire {
  static constexpr std::string_view name = "fire";
  ShipId ship;
  Target target;
  Exchange dice;

  static void fields(auto& self, auto&& field) {
    field("ship", self.ship);
    field("target", self.target);
    Exchange::fields(self.dice, field);
  }
};

/// A spare action that changes nothing on the table, such as aiming.
struct Action {
  static constexpr std::string_view name = "action";
  ShipId ship;
  Verb action = Verb::Aim;

  static void fields(auto& self, auto&& field) {
    field("ship", self.ship);
    field("action", self.action);
  }
};

struct Launch {
  static constexpr std::string_view name = "launch";
  ShipId ship;
  MarkerId id;
  ShipId target;
  Place at;

  static void fields(auto& self, auto&& field) {
    field("ship", self.ship);
    field("id", self.id);
    field("target", self.target);
    field("at", self.at);
  }
};

struct MarkerMove {
  static constexpr std::string_view name = "marker";
  MarkerId id;
  Place at;
  Path path;

  static void fields(auto& self, auto&& field) {
    field("id", self.id);
    field("at", self.at);
    field("path", self.path);
  }
};

/// A marker attacks the ship it has reached.
struct Strike {
  static constexpr std::string_view name = "strike";
  MarkerId id;
  ShipId target;
  Exchange dice;

  static void fields(auto& self, auto&& field) {
    field("id", self.id);
    field("target", self.target);
    Exchange::fields(self.dice, field);
  }
};

enum class MarkerFate : std::uint8_t { Attacked, ShotDown, Spent, TargetGone };

struct MarkerRemoved {
  static constexpr std::string_view name = "marker-removed";
  MarkerId id;
  MarkerFate fate = MarkerFate::Spent;

  static void fields(auto& self, auto&& field) {
    field("id", self.id);
    field("fate", self.fate);
  }
};

/// A ship rolls for entering dangerous terrain.
struct Hazard {
  static constexpr std::string_view name = "hazard";
  ShipId ship;
  TerrainKind terrain = TerrainKind::Asteroid;
  int roll = 0;
  int hits = 0;

  static void fields(auto& self, auto&& field) {
    field("ship", self.ship);
    field("terrain", self.terrain);
    field("roll", self.roll);
    field("hits", self.hits);
  }
};

struct Crash {
  static constexpr std::string_view name = "crash";
  ShipId ship;
  TerrainKind terrain = TerrainKind::Planet;

  static void fields(auto& self, auto&& field) {
    field("ship", self.ship);
    field("terrain", self.terrain);
  }
};

/// A ship's hits have changed.
struct Damage {
  static constexpr std::string_view name = "damage";
  ShipId ship;
  int total = 0;

  static void fields(auto& self, auto&& field) {
    field("ship", self.ship);
    field("total", self.total);
  }
};

struct Destroyed {
  static constexpr std::string_view name = "destroyed";
  ShipId ship;

  static void fields(auto& self, auto&& field) { field("ship", self.ship); }
};

struct Withdrawn {
  static constexpr std::string_view name = "withdrawn";
  ShipId ship;
  Edge edge = Edge::North;

  static void fields(auto& self, auto&& field) {
    field("ship", self.ship);
    field("edge", self.edge);
  }
};

/// A side rolls for reinforcements.
struct ArrivalRoll {
  static constexpr std::string_view name = "arrival-roll";
  SideId side;
  int roll = 0;
  int needed = 0;

  static void fields(auto& self, auto&& field) {
    field("side", self.side);
    field("roll", self.roll);
    field("needed", self.needed);
  }
};

enum class Entrance : std::uint8_t { Deployed, Reinforced, Recycled };

/// A ship comes onto the table, undamaged.
struct Arrival {
  static constexpr std::string_view name = "arrival";
  ShipId ship;
  Place at;
  Heading heading;
  Entrance how = Entrance::Deployed;

  static void fields(auto& self, auto&& field) {
    field("ship", self.ship);
    field("at", self.at);
    field("heading", self.heading);
    field("how", self.how);
  }
};

struct End {
  static constexpr std::string_view name = "end";
  Outcome outcome;
  int turn = 0;

  static void fields(auto& self, auto&& field) {
    field("winner", OrNone{self.outcome.winner});
    field("turn", self.turn);
    field("reason", self.outcome.reason);
    field("grade", self.outcome.grade);
  }
};

}  // namespace hexfleet::events

namespace hexfleet {

using Event =
    std::variant<events::Turn, events::Tie, events::Initiative, events::Bound, events::Activation,
                 events::DiceLimit, events::Move, events::Fire, events::Action, events::Launch,
                 events::MarkerMove, events::Strike, events::MarkerRemoved, events::Hazard,
                 events::Crash, events::Damage, events::Destroyed, events::Withdrawn,
                 events::ArrivalRoll, events::Arrival, events::End>;
using Events = std::vector<Event>;

/// Makes one visitor out of several lambdas.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace hexfleet
