#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "engine/campaign/figures.h"
#include "engine/core/flow/rule_set.h"
#include "engine/core/words/word_list.h"

namespace hexfleet {
struct ActivationSystem;
}

// What never changes while a war is waged.
namespace hexfleet::campaign {

using LocationId = Id<struct LocationTag>;

/// What a place gives its holder.
enum class Asset : std::uint8_t { None, Yard, Colony, Lookout };
enum class Mission : std::uint8_t { Patrol, Raid, Convoy, Invasion };
/// What calls up a line of the story.
enum class Cue : std::uint8_t { Round, Taken, Wavering, Victor };

constexpr auto wordsOf(Asset /*of*/) { return wordList("none", "yard", "colony", "lookout"); }
constexpr auto wordsOf(Mission /*of*/) { return wordList("patrol", "raid", "convoy", "invasion"); }
constexpr auto wordsOf(Cue /*of*/) { return wordList("round", "taken", "wavering", "victor"); }

inline constexpr std::array allMissions{Mission::Patrol, Mission::Raid, Mission::Convoy,
                                        Mission::Invasion};

/// The map runs from 0 to this, from the west and from the north.
inline constexpr int mapSize = 100;

/// A place on the map of the theatre.
struct Location {
  std::string id;
  std::string name;
  int x = 0;
  int y = 0;
  Asset asset = Asset::None;
  /// At the start. None for a place that goes to whichever side controls the theatre.
  SideId holder;
  /// A home can be raided, but not taken.
  bool isHome = false;
  /// Each route is listed at both of its ends.
  std::vector<LocationId> routes;
  /// The options and terrain of every battle here. It has no ships.
  Scenario table;
  SourceLine line;

  static void fields(auto& self, auto&& field) {
    auto& [id, name, x, y, asset, holder, isHome, routes, table, line] = self;
    field("id", id);
    field("name", name);
    field("x", x);
    field("y", y);
    field("gives", asset);
    field("holder", OrNone{holder});
    field("home", isHome);
    field("routes", routes);
    field("table", table);
  }
};

/// What a side has besides its ships.
struct Navy {
  std::string commander;
  Temperament temperament = Temperament::Steady;
  int morale = 0;
  int supply = 0;
  /// Its task forces may be larger by so many percent.
  int extraPoints = 0;
  /// The classes that it can build, and the names that new ships get.
  std::vector<ClassId> builds;
  std::vector<std::string> names;

  static void fields(auto& self, auto&& field) {
    auto& [commander, temperament, morale, supply, extraPoints, builds, names] = self;
    field("commander", commander);
    field("temperament", temperament);
    field("morale", morale);
    field("supply", supply);
    field("extra_points", extraPoints);
    field("builds", builds);
    field("names", names);
  }
};

/// The size and length of one kind of battle.
struct Terms {
  /// In percent of `Campaign::points`: for the holder of the place, and for the other side.
  int holder = 0;
  int intruder = 0;
  int turns = 0;

  static void fields(auto& self, auto&& field) {
    auto& [holder, intruder, turns] = self;
    field("holder", holder);
    field("intruder", intruder);
    field("turns", turns);
  }
};

struct StoryLine {
  Cue cue = Cue::Round;
  /// Whichever of these three the cue needs.
  int round = 0;
  LocationId place;
  SideId side;
  std::string text;

  static void fields(auto& self, auto&& field) {
    auto& [cue, round, place, side, text] = self;
    field("cue", cue);
    field("round", round);
    field("place", OrNone{place});
    field("side", OrNone{side});
    field("text", text);
  }
};

/// What the campaign needs to know of a class.
struct Hull {
  int points = 0;
  /// The hits that destroy a ship of it.
  int damage = 0;
  bool isMobile = false;
};

struct Campaign {
  /// The title, briefing, rules, classes and sides. Its ships are the rosters at the start, which
  /// have no positions, and its leaders are aboard them.
  Scenario fleets;
  BySide<Navy> navies;
  IdList<LocationId, Location> places;
  /// By `Mission`.
  std::array<Terms, allMissions.size()> terms;
  std::vector<StoryLine> story;
  int rounds = 0;
  /// The D6 roll that saves the point after a minor defeat.
  int moraleSave = figures::moraleSave;
  /// The size of an invasion, by which task forces and supply are measured.
  int points = 0;
  /// The classes of a convoy's ships and of a raid's target.
  ClassId freighter;
  ClassId installation;
  /// Battles are set up by the long-range scan.
  bool usesScan = false;

  // These three follow from the rest: see `completed`.
  const RuleSet* rules = nullptr;
  const ActivationSystem* system = nullptr;
  IdList<ClassId, Hull> hulls;

  const Terms& termsOf(Mission mission) const { return terms[static_cast<std::size_t>(mission)]; }
  /// Near one's own lookout.
  int warnedMoraleSave() const { return std::max(figures::easiestMoraleSave, moraleSave - 1); }
  const std::string& nameOf(SideId side) const { return fleets.sides[side].name; }
};

using SharedCampaign = std::shared_ptr<const Campaign>;

/// Joins a campaign with its rules and activation system.
SharedCampaign completed(Campaign written, const RuleSet& rules, const ActivationSystem& system);
/// The same rules, board and sides, with no classes, ships or leaders.
Scenario withoutFleets(Scenario fleets);
IdList<ClassId, Hull> hullsOf(const Scenario& fleets, const RuleSet& rules);

}  // namespace hexfleet::campaign
