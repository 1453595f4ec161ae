#pragma once

#include <algorithm>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>

#include "engine/campaign/war.h"
#include "engine/io/campaign/campaign_source.h"

// A campaign with round numbers, and ways to put a war of it where a test wants it.
namespace hexfleet::test::small_war {

inline constexpr SideId red{0};
inline constexpr SideId blue{1};

/// Every ship costs 10 and takes 4 hits, and an invasion is of 50 points.
inline constexpr std::string_view text = R"(rules = "skirmish"
points = 50
morale_save = 4
[classes.line]
base = "cruiser"
damage = 4
points = 10
[missions]
patrol = { holder = 60, intruder = 60 }
raid = { holder = 60, intruder = 80 }
convoy = { holder = 200, intruder = 60 }
invasion = { holder = 100, intruder = 100 }
[[sides]]
id = "red"
morale = 4
ships = [
  { class = "line" }, { class = "line" }, { class = "line" }, { class = "line" },
  { class = "line" }, { class = "line" }, { class = "line" }, { class = "line" },
]
leaders = [{ name = "Commodore Red", ship = "red1" }]
names = ["Newcomer"]
[[sides]]
id = "blue"
morale = 4
ships = [
  { class = "line" }, { class = "line" }, { class = "line" }, { class = "line" },
  { class = "line" }, { class = "line" }, { class = "line" }, { class = "line" },
]
[[places]]
id = "west"
at = [10, 50]
holder = "red"
home = true
routes = ["farm"]
[[places]]
id = "farm"
at = [30, 50]
holder = "red"
gives = "colony"
routes = ["dock"]
[[places]]
id = "dock"
at = [70, 50]
holder = "blue"
gives = "yard"
routes = ["east"]
scatter = [{ kind = "asteroid", count = 4 }]
[[places]]
id = "east"
at = [90, 50]
holder = "blue"
home = true
)";

inline constexpr campaign::LocationId farm{1};
inline constexpr campaign::LocationId dock{2};
inline constexpr campaign::LocationId east{3};

inline std::string textWith(std::string_view old, std::string_view replacement,
                            std::string changed = std::string(text)) {
  const std::size_t at = changed.find(old);
  if (at == std::string::npos) throw std::logic_error("nothing to replace");
  return changed.replace(at, old.size(), replacement);
}

inline campaign::War begin(std::uint64_t seed = 1, std::string_view toml = text) {
  return {CampaignSource(std::string(toml), "small.toml").make(seed), seed};
}

inline void change(campaign::War& war, const auto& edit) {
  campaign::WarState state = war.state();
  edit(state);
  war = campaign::War(war.sharedCampaign(), war.seed(), state, std::nullopt);
}

inline campaign::TaskForce force(SideId side, std::initializer_list<int> indices) {
  campaign::TaskForce chosen;
  for (const int index : indices) chosen.ships.push_back({side, index});
  return chosen;
}

inline void decide(campaign::War& war, const campaign::Decision& decision) {
  if (const campaign::Objection objection = war.decide(decision))
    throw std::logic_error(objection->text.source());
}

/// Red has the initiative, and chooses this whatever was on offer.
inline void launch(campaign::War& war, campaign::Mission mission, campaign::LocationId place) {
  while (war.state().phase == campaign::Phase::Refit) decide(war, campaign::Refit{});
  change(war, [&](campaign::WarState& state) {
    state.attacker = state.decider = red;
    state.offers = {{mission, place}};
  });
  decide(war, campaign::Operation{mission, place});
}

/// A draw with every ship as she started.
inline campaign::BattleResult blankResult(const Battle& battle) {
  campaign::BattleResult result;
  for (const ShipEntry& ship : battle.scenario().ships)
    result.ships.add({.condition = ship.condition});
  return result;
}

/// The first three ships of each side go to battle. Returns the form for its result.
inline campaign::BattleResult engage(campaign::War& war,
                                     campaign::Mission mission = campaign::Mission::Patrol,
                                     campaign::LocationId place = dock) {
  launch(war, mission, place);
  decide(war, force(red, {0, 1, 2}));
  decide(war, force(blue, {0, 1, 2}));
  return blankResult(war.game()->battle());
}

inline void enter(campaign::War& war, const campaign::BattleResult& result) {
  if (const Refusal refusal = war.enterResult(result))
    throw std::logic_error(refusal->text.source());
}

/// The last round's change of this kind, or a blank one with no side.
inline campaign::Change changeOf(const campaign::War& war, campaign::Change::Kind kind) {
  const auto& changes = war.state().history.back().changes;
  const auto found = std::ranges::find(changes, kind, &campaign::Change::kind);
  return found != changes.end() ? *found : campaign::Change{};
}

}  // namespace hexfleet::test::small_war
