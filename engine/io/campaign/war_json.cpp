#include "engine/io/campaign/war_json.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <type_traits>
#include <vector>

#include "engine/campaign/figures.h"
#include "engine/io/campaign/campaign_reader.h"
#include "engine/io/scenario/scenario_file.h"
#include "engine/io/text/text_file.h"

namespace hexfleet {
namespace {

using campaign::Campaign;
using campaign::Location;
using campaign::LocationId;
using campaign::RosterId;
using campaign::WarState;

/// More than any count or list in a war comes to.
constexpr int largestWarNumber = 10'000'000;
constexpr std::size_t longestWarList = 1000;
/// A file without it has the usual roll.
constexpr const char* optionalSave = "morale_save";

/// The fields of a campaign that follow its fleets and places.
void restOfCampaign(auto& written, auto&& field) {
  auto& [fleets, navies, places, terms, story, rounds, moraleSave, points, freighter, installation,
         usesScan, rules, system, hulls] = written;
  field("navies", navies);
  for (const campaign::Mission mission : campaign::allMissions)
    field(wordFor(mission).c_str(), terms[static_cast<std::size_t>(mission)]);
  field("story", story);
  field("rounds", rounds);
  field(optionalSave, moraleSave);
  field("points", points);
  field("freighter", freighter);
  field("installation", installation);
  field("scan", usesScan);
}

class WarWriter {
 public:
  WarWriter(const Campaign& written, const WarState& state) : written_(written), state_(state) {}

  Json operator()(int number) const { return number; }
  Json operator()(bool truth) const { return truth; }
  Json operator()(const std::string& text) const { return text; }
  Json operator()(SideId side) const { return written_.fleets.sides[side].id; }
  Json operator()(ClassId shipClass) const { return written_.fleets.classes[shipClass].id; }
  Json operator()(LeaderId leader) const { return written_.fleets.leaders[leader].id; }
  Json operator()(LocationId place) const { return written_.places[place].id; }
  Json operator()(RosterId ship) const { return state_[ship].id; }
  Json operator()(const Scenario& scenario) const {
    const std::string toml = writeScenario(scenario);
    Json lines = Json::array();
    for (const std::string_view line : linesOf(toml)) lines.push_back(line);
    return lines;
  }
  Json operator()(const Condition& condition) const {
    const auto& [hits, lost, rank] = condition;
    Json json{{"hits", hits}, {"rank", wordFor(rank)}, {"lost", Json::object()}};
    for (const auto& [fitting, count] : lost) json["lost"][fitting] = count;
    return json;
  }

  template <class Enum>
    requires std::is_enum_v<Enum>
  Json operator()(Enum value) const {
    return wordFor(value);
  }
  template <class IdType>
  Json operator()(OrNone<IdType> field) const {
    return field.id ? (*this)(field.id) : Json();
  }
  template <class T>
  Json operator()(const BySide<T>& values) const {
    Json json;
    for (const SideId side : bothSides)
      json[written_.fleets.sides[side].id] = (*this)(values[side]);
    return json;
  }
  template <class T>
  Json operator()(const std::vector<T>& items) const {
    Json json = Json::array();
    for (const T& item : items) json.push_back((*this)(item));
    return json;
  }
  template <class T>
  Json operator()(const IdList<LocationId, T>& items) const {
    Json json;
    for (const LocationId id : items.ids()) json[written_.places[id].id] = (*this)(items[id]);
    return json;
  }
  template <HasFields T>
  Json operator()(const T& value) const {
    Json json;
    T::fields(value, [&](const char* name, const auto& field) { json[name] = (*this)(field); });
    return json;
  }

 private:
  const Campaign& written_;
  const WarState& state_;
};

/// An id is looked up in what has been read so far, so the order of the fields matters.
class WarReader {
 public:
  WarReader(const Campaign& written, const WarState& state) : written_(written), state_(state) {}

  void operator()(const JsonValue& from, int& number) const {
    number = from.wholeNumber(-largestWarNumber, largestWarNumber);
  }
  void operator()(const JsonValue& from, bool& truth) const { truth = from.truth(); }
  void operator()(const JsonValue& from, std::string& text) const { text = from.text(); }
  void operator()(const JsonValue& from, SideId& side) const {
    side.index = indexIn(from, written_.fleets.sides.values);
  }
  void operator()(const JsonValue& from, ClassId& shipClass) const {
    shipClass.index = indexIn(from, written_.fleets.classes);
  }
  void operator()(const JsonValue& from, LeaderId& leader) const {
    leader.index = indexIn(from, written_.fleets.leaders);
  }
  void operator()(const JsonValue& from, LocationId& place) const {
    place.index = indexIn(from, written_.places);
  }
  void operator()(const JsonValue& from, RosterId& ship) const {
    const auto& firsts = state_.sides[bothSides[0]].ships;
    ship.side =
        bothSides[std::ranges::count(firsts, from.text(), &campaign::RosterShip::id) > 0 ? 0 : 1];
    ship.index = indexIn(from, state_.sides[ship.side].ships);
  }
  void operator()(const JsonValue& from, Scenario& scenario) const {
    const std::string file = from.origin().file;
    std::string text;
    from.forEachItem(SIZE_MAX, [&](const JsonValue& line) { text += line.text() + '\n'; });
    try {
      scenario = readStoredPart(text, file);
    } catch (const InputError& error) {
      throw error.movedTo({file, from.origin().line + error.origin().line});
    }
  }
  void operator()(const JsonValue& from, Condition& condition) const {
    condition.hits = from["hits"].wholeNumber(0, largestWarNumber);
    (*this)(from["rank"], condition.rank);
    const JsonValue lost = from["lost"];
    for (const Fitting& fitting : written_.rules->fittings) {
      if (lost.has(fitting.key))
        condition.setLost(fitting.key, lost[fitting.key].wholeNumber(0, largestWarNumber));
    }
  }

  template <class Enum>
    requires std::is_enum_v<Enum>
  void operator()(const JsonValue& from, Enum& value) const {
    value = from.parsed([](const std::string& word) { return enumFromWord<Enum>(word, {}, {}); });
  }
  template <class IdType>
  void operator()(const JsonValue& from, OrNone<IdType> maybe) const {
    if (!from.isNull()) (*this)(from, maybe.id);
  }
  template <class T>
  void operator()(const JsonValue& from, BySide<T>& values) const {
    for (const SideId side : bothSides) (*this)(from[written_.fleets.sides[side].id], values[side]);
  }
  template <class T>
  void operator()(const JsonValue& from, std::vector<T>& items) const {
    from.forEachItem(longestWarList,
                     [&](const JsonValue& item) { (*this)(item, items.emplace_back()); });
  }
  template <class T>
  void operator()(const JsonValue& from, IdList<LocationId, T>& items) const {
    items.resize(written_.places.size());
    for (const LocationId id : items.ids()) (*this)(from[written_.places[id].id], items[id]);
  }
  template <HasFields T>
  void operator()(const JsonValue& from, T& value) const {
    T::fields(value, [&](const char* name, auto&& field) { (*this)(from[name], field); });
  }

 private:
  template <class List>
  static int indexIn(const JsonValue& from, const List& list) {
    const auto found =
        std::ranges::find(list, from.text(), [](const auto& each) { return each.id; });
    if (found != list.end()) return static_cast<int>(found - list.begin());
    from.fail(Text("files", "the save is damaged: \"%1\" names \"%2\", which is not in it"),
              {from.text()});
  }

  const Campaign& written_;
  const WarState& state_;
};

}  // namespace

Json campaignJson(const Campaign& written) {
  const WarState none;
  const WarWriter write(written, none);
  Json json;
  json["fleets"] = write(written.fleets);
  for (const Location& place : written.places) json["places"].push_back(write(place));
  restOfCampaign(written, [&](const char* name, const auto& field) { json[name] = write(field); });
  return json;
}

Json warStateJson(const Campaign& written, const WarState& state) {
  return WarWriter(written, state)(state);
}

Campaign campaignFromJson(const JsonValue& from) {
  Campaign written;
  const WarState none;
  const WarReader read(written, none);
  read(from["fleets"], written.fleets);
  listEveryClass(written.fleets);
  const std::vector<JsonValue> places = from["places"].items(campaign::most::places);
  // A route may lead to a place further down.
  for (const JsonValue& place : places)
    written.places.add({.id = place["id"].text(), .line = {place.origin().line}});
  for (const LocationId id : written.places.ids()) read(places[id.index], written.places[id]);
  restOfCampaign(written, [&](const char* name, auto& field) {
    if (from.has(name) || std::string_view(name) != optionalSave) read(from[name], field);
  });
  return written;
}

WarState warStateFromJson(const JsonValue& from, const Campaign& written) {
  WarState state;
  WarReader(written, state)(from, state);
  return state;
}

}  // namespace hexfleet
