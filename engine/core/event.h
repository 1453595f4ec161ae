#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "hexfleet/core/dice.h"
#include "hexfleet/core/drift_events.h"
#include "hexfleet/core/or_none.h"
#include "hexfleet/core/order.h"
#include "hexfleet/core/sail_events.h"
#include "hexfleet/core/state.h"

// What happened, as data. `name` and `fields` give each event's JSON, which saves and scripts rely
// on: add to them freely, but never rename.
namespace hexfleet::events {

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
  /// The other ships of its unit.
  std::vector<ShipId> with;

  static void fields(auto& self, auto&& field) {
    field("ship", self.ship);
    field("dice", self.dice);
    field("needed", self.needed);
    field("actions", self.actions);
    field("with", self.with);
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
  /// Its velocity carried it.
  bool drifting = false;

  static void fields(auto& self, auto&& field) {
    field("ship", self.ship);
    field("at", self.at);
    field("heading", self.heading);
    field("path", self.path);
    field("coasting", self.coasting);
    field("drifting", self.drifting);
  }
};

/// The dice of one attack and what came of them.
struct Exchange {
  Rolls attack;
  Rolls defense;
  /// The lowest roll that counted, on either side.
  int needed = 0;
  int hits = 0;
  /// Where low rolls are good, the highest that counted.
  int atMost = 0;

  bool counts(int roll) const { return atMost > 0 ? roll <= atMost : roll >= needed; }

  static void fields(auto& self, auto&& field) {
    field("attack", self.attack);
    field("defense", self.defense);
    field("needed", self.needed);
    field("hits", self.hits);
    field("at_most", self.atMost);
  }
};

struct Fire {
  static constexpr std::string_view name = "fire";
  ShipId ship;
  Target target;
  Exchange dice;
  bool torpedo = false;
  /// Down the length of the target.
  bool raking = false;

  static void fields(auto& self, auto&& field) {
    field("ship", self.ship);
    field("target", self.target);
    Exchange::fields(self.dice, field);
    field("torpedo", self.torpedo);
    field("raking", self.raking);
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

/// A ship's starting place is rolled for.
struct Advance {
  static constexpr std::string_view name = "advance";
  ShipId ship;
  Rolls dice;
  Place at;

  static void fields(auto& self, auto&& field) {
    field("ship", self.ship);
    field("dice", self.dice);
    field("at", self.at);
  }
};

enum class CardUse : std::uint8_t { Played, Marched, Discarded };
enum class StandingChange : std::uint8_t { Set, Cancelled, Broken };
enum class TurnedKind : std::uint8_t { Ship, Leader, Batteries, Reload, Command, Bound };
enum class PhaseKind : std::uint8_t { Movement, Fire };
enum class DamageEffect : std::uint8_t {
  None,
  Rudder,
  OneHit,
  TwoHits,
  MagazineSafe,
  MagazineExplodes,
  NotRepaired,
  Repaired
};

/// A side tries to give an order, which its ships will act on later in the bound.
struct Ordered {
  static constexpr std::string_view name = "ordered";
  /// The ship named comes first, then those that the order reaches with it.
  std::vector<ShipId> ships;
  /// None for an order that needs no roll.
  Rolls dice;
  /// The lowest total of the dice that succeeds.
  int needed = 0;
  bool given = true;

  static void fields(auto& self, auto&& field) {
    field("ships", self.ships);
    field("dice", self.dice);
    field("needed", self.needed);
    field("given", self.given);
  }
};

/// A leader is named to have his ships tested.
struct LeaderNamed {
  static constexpr std::string_view name = "leader-named";
  LeaderId leader;
  ShipId ship;

  static void fields(auto& self, auto&& field) {
    field("leader", self.leader);
    field("ship", self.ship);
  }
};

struct Pips {
  static constexpr std::string_view name = "pips";
  SideId side;
  int roll = 0;

  static void fields(auto& self, auto&& field) {
    field("side", self.side);
    field("roll", self.roll);
  }
};

/// Both sides roll for the initiative with their sensors; `Initiative` or `Tie` follows, with the
/// totals.
struct SensorRoll {
  static constexpr std::string_view name = "sensor-roll";
  BySide<int> rolls;
  BySide<int> bonus;

  static void fields(auto& self, auto&& field) {
    field("rolls", self.rolls);
    field("bonus", self.bonus);
  }
};

struct CardPlayed {
  static constexpr std::string_view name = "card";
  SideId side;
  CardFace card = CardFace::PicketLeft;
  CardUse use = CardUse::Played;

  static void fields(auto& self, auto&& field) {
    field("side", self.side);
    field("card", self.card);
    field("use", self.use);
  }
};

struct StandingOrder {
  static constexpr std::string_view name = "standing-order";
  SideId side;
  Place at;
  StandingChange change = StandingChange::Set;

  static void fields(auto& self, auto&& field) {
    field("side", self.side);
    field("at", self.at);
    field("change", self.change);
  }
};

/// The discards are shuffled to make a new deck.
struct Reshuffle {
  static constexpr std::string_view name = "reshuffle";
  int cards = 0;

  static void fields(auto& self, auto&& field) { field("cards", self.cards); }
};

/// A card is turned from a deck that both sides share.
struct CardTurned {
  static constexpr std::string_view name = "card-turned";
  TurnedKind kind = TurnedKind::Ship;
  SideId side;
  /// The ship that it names, or that its leader is aboard.
  ShipId ship;

  static void fields(auto& self, auto&& field) {
    field("kind", self.kind);
    field("side", OrNone{self.side});
    field("ship", OrNone{self.ship});
  }
};

/// A side starts on its moves or on its fire, where a turn keeps the two apart.
struct Phase {
  static constexpr std::string_view name = "phase";
  SideId side;
  PhaseKind kind = PhaseKind::Movement;

  static void fields(auto& self, auto&& field) {
    field("side", self.side);
    field("kind", self.kind);
  }
};

/// Both sides' sealed orders are opened; what they bring follows.
struct Reveal {
  static constexpr std::string_view name = "reveal";
  PhaseKind kind = PhaseKind::Movement;

  static void fields(auto& self, auto&& field) { field("kind", self.kind); }
};

/// Command dice, or a rake, roll misses again. The `Fire` that follows holds the dice as they
/// ended.
struct Reroll {
  static constexpr std::string_view name = "reroll";
  ShipId ship;
  Rolls before;
  Rolls after;
  bool raking = false;

  static void fields(auto& self, auto&& field) {
    field("ship", self.ship);
    field("before", self.before);
    field("after", self.after);
    field("raking", self.raking);
  }
};

/// A leader rolls because his ship was hit; a 6 loses him.
struct LeaderRoll {
  static constexpr std::string_view name = "leader-roll";
  LeaderId leader;
  ShipId ship;
  int roll = 0;

  static void fields(auto& self, auto&& field) {
    field("leader", self.leader);
    field("ship", self.ship);
    field("roll", self.roll);
  }
};

struct LeaderLost {
  static constexpr std::string_view name = "leader-lost";
  LeaderId leader;
  ShipId ship;
  /// What the loss adds to his side's points lost.
  int points = 0;

  static void fields(auto& self, auto&& field) {
    field("leader", self.leader);
    field("ship", self.ship);
    field("points", self.points);
  }
};

struct Appointed {
  static constexpr std::string_view name = "appointed";
  LeaderId leader;
  ShipId ship;
  LeaderGrade grade = LeaderGrade::Poor;

  static void fields(auto& self, auto&& field) {
    field("leader", self.leader);
    field("ship", self.ship);
    field("grade", self.grade);
  }
};

struct Pushed {
  static constexpr std::string_view name = "pushed";
  ShipId ship;
  Place at;
  /// The hexes that it could not go, each of which is a hit.
  int blocked = 0;
  /// A leader aboard kept it where it was.
  bool cancelled = false;

  static void fields(auto& self, auto&& field) {
    field("ship", self.ship);
    field("at", self.at);
    field("blocked", self.blocked);
    field("cancelled", self.cancelled);
  }
};

/// A ship that would have ended on another; its `Move` follows, if it moved at all.
struct StoppedShort {
  static constexpr std::string_view name = "stopped-short";
  ShipId ship;

  static void fields(auto& self, auto&& field) { field("ship", self.ship); }
};

/// A ship leaves its squadron's line, or takes station in it again.
struct Station {
  static constexpr std::string_view name = "station";
  ShipId ship;
  bool detached = true;

  static void fields(auto& self, auto&& field) {
    field("ship", self.ship);
    field("detached", self.detached);
  }
};

/// A die is rolled for what a hit does, or to repair it.
struct DamageRoll {
  static constexpr std::string_view name = "damage-roll";
  ShipId ship;
  int roll = 0;
  DamageEffect effect = DamageEffect::None;

  static void fields(auto& self, auto&& field) {
    field("ship", self.ship);
    field("roll", self.roll);
    field("effect", self.effect);
  }
};

/// A turret is shot away, or restored.
struct Turret {
  static constexpr std::string_view name = "turret";
  ShipId ship;
  Arc turret = Arc::Fore;
  bool lost = true;

  static void fields(auto& self, auto&& field) {
    field("ship", self.ship);
    field("turret", self.turret);
    field("lost", self.lost);
  }
};

/// A player says where a ship really is, on a table that the program does not see.
struct Placed {
  static constexpr std::string_view name = "placed";
  ShipId ship;
  Place at;
  Heading heading;

  static void fields(auto& self, auto&& field) {
    field("ship", self.ship);
    field("at", self.at);
    field("heading", self.heading);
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

using EventKinds = std::variant<
    events::Turn, events::Tie, events::Initiative, events::Bound, events::Activation,
    events::DiceLimit, events::Move, events::Fire, events::Action, events::Launch,
    events::MarkerMove, events::Strike, events::MarkerRemoved, events::Hazard, events::Crash,
    events::Damage, events::Destroyed, events::Withdrawn, events::ArrivalRoll, events::Arrival,
    events::End, events::Ordered, events::LeaderNamed, events::Pips, events::SensorRoll,
    events::CardPlayed, events::StandingOrder, events::Reshuffle, events::CardTurned, events::Phase,
    events::Reveal, events::Reroll, events::LeaderRoll, events::LeaderLost, events::Appointed,
    events::Pushed, events::StoppedShort, events::Station, events::DamageRoll, events::Turret,
    events::Placed, events::Scan, events::Approach, events::NewVelocity, events::ShieldHit,
    events::SystemLost, events::Retarget, events::Advance, events::WindRoll, events::CrewTest,
    events::Rig, events::Critical, events::Struck, events::Boarding, events::Taken, events::Boats>;

template <class Kind, class... Kinds>
constexpr std::size_t indexAmong(const std::variant<Kinds...>* /*kinds*/) {
  std::size_t index = 0;
  static_cast<void>((... && (!std::is_same_v<Kind, Kinds> && ++index > 0)));
  return index;
}
template <class Kind>
inline constexpr std::size_t eventIndex = indexAmong<Kind>(static_cast<const EventKinds*>(nullptr));

/// Any one event. A variant this wide takes seconds to compile wherever it is made, copied or
/// destroyed, so all that happens once, in event.cpp.
struct Event : EventKinds {
  Event();
  template <class Kind>
    requires(eventIndex<Kind> < std::variant_size_v<EventKinds>)
  Event(const Kind& happening) : Event(eventIndex<Kind>, &happening) {}
  /// A copy of the happening of the kind with this index; a blank one if it is null.
  Event(std::size_t index, const void* happening);
  Event(const Event& other);
  Event(Event&& other) noexcept;
  Event& operator=(const Event& other);
  Event& operator=(Event&& other) noexcept;
  ~Event();
};

using Events = std::vector<Event>;

void addEvent(Events& events, const Event& event);

/// Whether the event shows a card that was hidden in a hand.
inline bool showsHiddenCard(const Event& event) {
  return std::holds_alternative<events::CardPlayed>(event);
}

/// Makes one visitor out of several lambdas.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace hexfleet
