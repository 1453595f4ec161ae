#include "engine/io/campaign/campaign_reader.h"

#include <algorithm>
#include <optional>

#include "engine/campaign/figures.h"
#include "engine/campaign/ship_names.h"
#include "engine/io/campaign/campaign_source.h"
#include "engine/io/campaign/map_reader.h"
#include "engine/io/catalogue.h"
#include "engine/io/house_rules/sections.h"
#include "engine/io/notation.h"
#include "engine/io/pictures/picture_store.h"
#include "engine/io/scenario/class_library.h"
#include "engine/io/scenario/condition_text.h"
#include "engine/io/scenario/pictures.h"
#include "engine/io/scenario/scenario_parts.h"

namespace hexfleet {
namespace {

namespace most = campaign::most;

constexpr int usualRounds = 9;

TomlValue campaignDefaultsFor(std::string_view rules) {
  const std::span<const BuiltInFile> files = builtInCampaignDefaults();
  const BuiltInFile& file = files[indexOfNamed(rules, files, &BuiltInFile::id, "rules", {})];
  return TomlValue::parse(file.text, std::string(file.id));
}

class CampaignReader {
 public:
  CampaignReader(TomlValue root, const RuleSet& rules)
      : root_(std::move(root)), rules_(rules), defaults_(campaignDefaultsFor(rules.id)) {}

  campaign::Campaign read(const FleetsBySide& fleets) && {
    readSetting();
    readEveryClass();
    const std::vector<TomlValue> sides = root_.at("sides").items();
    if (sides.size() != bothSides.size()) {
      root_.at("sides").fail(Text("files", "a campaign has exactly two [[%1]], not %2"),
                             {std::to_string(sides.size())});
    }
    for (const SideId side : bothSides) readSide(sides[side.index], side);
    readTerms();
    for (const auto& [side, fleet] : fleets)
      enrol(sideFromWord(scenario(), side, {"--fleet"}), fleet);
    for (const SideId side : bothSides) readMorale(sides[side.index], side);
    readPlaces(root_, written_);
    // After the places, whose tables would each keep a copy of the background.
    scenario().background = pictureNamedIn(givenOrUsual("board"), "background");
    loadPictures(pictureSlotsOf(scenario()), root_, PictureSources::InsideOrBeside);
    readStory(root_, written_);
    return std::move(written_);
  }

 private:
  Scenario& scenario() { return written_.fleets; }
  TomlValue givenOrUsual(std::string_view key) const {
    const std::optional<TomlValue> given = root_.find(key);
    return given ? *given : defaults_.at(key);
  }
  ClassId classNamed(const std::string& word, const Origin& origin) const {
    return {indexOfNamed(word, written_.fleets.classes, &ShipClass::id, "class", origin)};
  }
  ClassId warshipNamed(const std::string& word, const Origin& origin) const {
    const ClassId shipClass = classNamed(word, origin);
    if (written_.hulls[shipClass].isMobile) return shipClass;
    throw InputError(origin, Text("files", "class \"%1\" does not move, and here one must"),
                     {word});
  }
  int rosterPoints(SideId side) const {
    int points = 0;
    for (const ShipEntry& ship : written_.fleets.ships) {
      if (ship.side == side) points += written_.hulls[ship.shipClass].points;
    }
    return points;
  }

  void readSetting() {
    const std::optional<TomlValue> system = root_.find("activation");
    scenario().file = root_.origin().file;
    scenario().title = root_.textAt("title");
    scenario().briefing = root_.textAt("briefing");
    scenario().rules = rules_.id;
    scenario().activation =
        system ? activationNamed(system->text(), system->origin()).id : rules_.defaultActivation;
    // Each mission has its own.
    scenario().turns = 1;
    scenario().board = readBoard(givenOrUsual("board"), rules_);
    readOptions(root_, scenario());
    scenario().terrainKinds = readTerrainKinds(root_);
    readCards(root_, scenario());
    written_.rounds = root_.wholeNumberAt("rounds", 1, most::rounds, usualRounds);
    written_.moraleSave =
        givenOrUsual("morale_save").wholeNumber(campaign::figures::easiestMoraleSave, 6);
    const TomlValue setup = givenOrUsual("setup");
    written_.usesScan =
        indexOfWord(setup.text(), wordList("lines", "scan"), setup.key(), setup.origin()) == 1;
  }

  void readEveryClass() {
    if (const std::optional<TomlValue> classes = root_.find("classes"))
      std::ranges::for_each(classes->entries(), checkArt);
    for (const TomlValue* from : {&root_, &defaults_}) {
      for (ShipClass& shipClass : readClasses(*from, rules_, scenario().board)) {
        if (std::ranges::count(scenario().classes, shipClass.id, &ShipClass::id) == 0)
          scenario().classes.add(std::move(shipClass));
      }
    }
    listEveryClass(scenario());
    written_.hulls = campaign::hullsOf(scenario(), rules_);
    const TomlValue freighter = givenOrUsual("freighter");
    const TomlValue installation = givenOrUsual("installation");
    written_.freighter = warshipNamed(freighter.text(), freighter.origin());
    written_.installation = classNamed(installation.text(), installation.origin());
  }

  void readSide(const TomlValue& table, SideId id) {
    table.allowOnly({"id", "name", "faction", "colour", "color", "briefing", "commander",
                     "temperament", "morale", "supply", "extra_points", "ships", "leaders",
                     "builds", "names"});
    checkFaction(table);
    Side& side = scenario().sides[id];
    side.id = table.at("id").id(longestSideId);
    if (side.id == scenario().sides[opponentOf(id)].id) failAsUsedTwice(table.at("id"), side.id);
    side.name = table.textAt("name", table.textAt("id"));
    side.faction = lowerCase(table.textAt("faction"));
    side.briefing = table.textAt("briefing");
    for (const std::string_view key : {"color", "colour"}) {
      if (const auto colour = table.find(key)) side.colour = readColour(*colour);
    }
    const TomlValue list = table.at("ships");
    const std::vector<TomlValue> ships = list.items();
    if (ships.empty() || std::ssize(ships) > most::rosterShips)
      list.fail(Text("files", "\"%1\" must list from 1 to %2 ships"),
                {std::to_string(most::rosterShips)});
    for (const TomlValue& ship : ships) readShip(ship, id);
    if (const auto leaders = table.find("leaders"))
      leaders->checkCount(leaders->items().size(), most::leaders);
    readFormations(table, id, rules_, scenario());
    readNavy(table, id);
  }

  [[noreturn]] static void failAsUsedTwice(const TomlValue& where, const std::string& id) {
    throw InputError(where.origin(),
                     Text("files", "the id \"%1\" is used twice; each needs its own"), {id});
  }

  void readShip(const TomlValue& table, SideId side) {
    table.allowOnly({"id", "name", "class", "hits", "lost", "rank"});
    const std::optional<TomlValue> given = table.find("id");
    const auto number = std::ranges::count(scenario().ships, side, &ShipEntry::side) + 1;
    const TomlValue shipClass = table.at("class");
    ShipEntry ship{
        .id = given ? given->id(longestShipId) : scenario().sides[side].id + std::to_string(number),
        .name = table.textAt("name"),
        .side = side,
        .shipClass = warshipNamed(shipClass.text(), shipClass.origin()),
        .line = {table.origin().line}};
    if (std::ranges::count(scenario().ships, ship.id, &ShipEntry::id) > 0)
      failAsUsedTwice(table, ship.id);
    if (markerFromWord(ship.id)) {
      throw InputError(table.origin(),
                       Text("files", "the id \"%1\" is kept for a missile marker; choose another"),
                       {ship.id});
    }
    if (ship.name.empty()) ship.name = ship.id;
    ship.name = campaign::unusedName(ship.name, side, scenario().ships);
    ship.condition = readCondition(table, rules_);
    if (std::string& faction = scenario().sides[side].faction; faction.empty())
      faction = factionOf(scenario().classes[ship.shipClass]);
    scenario().ships.add(std::move(ship));
  }

  void readNavy(const TomlValue& table, SideId side) {
    campaign::Navy& navy = written_.navies[side];
    navy.commander = table.textAt("commander", Text("scenarios", "The Admiral").source());
    if (const auto temperament = table.find("temperament"))
      navy.temperament = temperament->word<Temperament>();
    navy.supply = table.wholeNumberAt("supply", 0, most::points, 0);
    for (const TomlValue& name : table.itemsAt("names")) {
      name.checkCount(navy.names.size() + 1, most::names);
      if (!trimmed(name.text()).empty()) navy.names.emplace_back(trimmed(name.text()));
    }
    for (const TomlValue& item : table.itemsAt("builds"))
      letBuild(side, warshipNamed(item.text(), item.origin()));
    if (!table.find("builds")) buildOwnClasses(side);
  }

  void letBuild(SideId side, ClassId shipClass) {
    std::vector<ClassId>& builds = written_.navies[side].builds;
    if (std::ranges::count(builds, shipClass) == 0) builds.push_back(shipClass);
  }
  void buildOwnClasses(SideId side) {
    written_.navies[side].builds.clear();
    for (const ShipEntry& ship : scenario().ships) {
      if (ship.side == side) letBuild(side, ship.shipClass);
    }
  }

  // The side's own word comes first, then its faction's, then the rule set's.
  void readMorale(const TomlValue& table, SideId side) {
    campaign::Navy& navy = written_.navies[side];
    const auto readFrom = [&](const TomlValue& from) {
      navy.morale = from.wholeNumberAt("morale", 1, most::morale, navy.morale);
      navy.extraPoints = from.wholeNumberAt("extra_points", 0, 100, navy.extraPoints);
    };
    readFrom(defaults_);
    if (const auto factions = defaults_.find("factions")) {
      if (const auto faction = factions->find(scenario().sides[side].faction)) readFrom(*faction);
    }
    readFrom(table);
  }

  void readTerms() {
    const int average = (rosterPoints(bothSides[0]) + rosterPoints(bothSides[1])) / 2;
    written_.points = root_.wholeNumberAt(
        "points", 1, most::points,
        std::clamp(average * campaign::figures::invasionShare / 100, 1, most::points));
    const auto words = wordsOf(campaign::Mission{});
    for (const TomlValue* from : {&defaults_, &root_}) {
      const std::optional<TomlValue> missions = from->find("missions");
      if (!missions) continue;
      missions->allowOnly({words.begin(), words.end()});
      for (const TomlValue& table : missions->entries()) {
        table.allowOnly({"holder", "intruder", "turns"});
        campaign::Terms& terms = written_.terms[indexOfWord(table.key(), words, "key", {})];
        terms = {table.wholeNumberAt("holder", 1, most::share, terms.holder),
                 table.wholeNumberAt("intruder", 1, most::share, terms.intruder),
                 table.wholeNumberAt("turns", 1, most::turns, terms.turns)};
      }
    }
  }

  /// The fleet's ships, over and over, for as long as the roster's points last.
  std::vector<ShipEntry> rosterFrom(const Fleet& fleet, SideId side) const {
    const std::string& sideId = written_.fleets.sides[side].id;
    std::vector<ClassId> classes;
    int cost = 0;
    for (const Fleet::Member& ship : fleet.ships) {
      classes.push_back(warshipNamed(ship.shipClass, {fleet.file, ship.line.number}));
      cost += written_.hulls[classes.back()].points;
    }
    int pointsLeft = rosterPoints(side);
    if (cost > pointsLeft) {
      throw InputError(
          {fleet.file},
          Text(
              "files",
              "the fleet of side \"%1\" costs %2 points, which is %3 over its budget of %4; drop a ship or take a cheaper one"),
          {sideId, std::to_string(cost), std::to_string(cost - pointsLeft),
           std::to_string(pointsLeft)});
    }
    if (std::ssize(classes) > most::rosterShips)
      throw InputError({fleet.file}, Text("files", "there are more ships than the limit of %1"),
                       {std::to_string(most::rosterShips)});
    std::vector<ShipEntry> ships;
    for (std::size_t next = 0; next < most::rosterShips; ++next) {
      const std::size_t member = next % classes.size();
      const int points = written_.hulls[classes[member]].points;
      // The last may go over by half her points, so that the roster comes as near as it can.
      if (points > 2 * pointsLeft) continue;
      pointsLeft -= points;
      const std::string id = sideId + '-' + std::to_string(ships.size() + 1);
      const std::string& name = fleet.ships[member].name;
      ships.push_back({.id = id,
                       .name = name.empty() ? id : campaign::unusedName(name, side, ships),
                       .side = side,
                       .shipClass = classes[member]});
    }
    return ships;
  }

  void enrol(SideId side, const Fleet& fleet) {
    if (fleet.rules != scenario().rules) {
      throw InputError(
          {fleet.file},
          Text("files", "this is a fleet for \"%1\", and the battle is fought under \"%2\""),
          {fleet.rules, scenario().rules});
    }
    const std::vector<ShipEntry> roster = rosterFrom(fleet, side);
    const IdList<ShipId, ShipEntry> before = std::exchange(scenario().ships, {});
    IdList<ShipId, ShipId> moved;
    for (const ShipEntry& ship : before) {
      // The new roster goes where the old one began.
      if (ship.side == side && std::ranges::count(scenario().ships, side, &ShipEntry::side) == 0)
        std::ranges::for_each(roster, [&](const ShipEntry& each) { scenario().ships.add(each); });
      moved.add(ship.side == side ? ShipId{} : scenario().ships.add(ship));
    }
    const auto first = static_cast<int>(
        std::ranges::find(scenario().ships, side, &ShipEntry::side) - scenario().ships.begin());
    int aboard = 0;
    for (Leader& leader : scenario().leaders) {
      leader.ship = leader.side == side ? ShipId{first + aboard++ % static_cast<int>(roster.size())}
                                        : moved[leader.ship];
    }
    for (const ShipEntry& ship : roster) {
      if (std::ranges::count(scenario().ships, ship.id, &ShipEntry::id) > 1)
        failAsUsedTwice(root_.at("sides"), ship.id);
    }
    scenario().sides[side].faction = fleet.faction;
    if (!fleet.name.empty()) scenario().sides[side].name = fleet.name;
    written_.navies[side].names.clear();
    buildOwnClasses(side);
  }

  TomlValue root_;
  const RuleSet& rules_;
  TomlValue defaults_;
  campaign::Campaign written_;
};

}  // namespace

void listEveryClass(Scenario& fleets) {
  std::vector<ShipClass> classes = classesOnOffer(fleets);
  std::ranges::sort(classes, {}, &ShipClass::id);
  for (ShipEntry& ship : fleets.ships) {
    const auto same = std::ranges::find(classes, fleets.classes[ship.shipClass].id, &ShipClass::id);
    ship.shipClass = {static_cast<int>(same - classes.begin())};
  }
  fleets.classes = {};
  for (ShipClass& shipClass : classes) fleets.classes.add(std::move(shipClass));
}

std::vector<std::string> factionsInCampaigns(std::string_view rules) {
  std::vector<std::string> factions;
  if (const std::optional<TomlValue> table = campaignDefaultsFor(rules).find("factions")) {
    for (const TomlValue& entry : table->entries()) factions.push_back(entry.key());
  }
  return factions;
}

campaign::Campaign readCampaign(std::string_view text, const std::string& file,
                                const FleetsBySide& fleets) {
  const TomlValue root = TomlValue::parse(text, file);
  if (!root.find("places") && (root.find("board") || root.find("ships"))) {
    throw InputError(
        root.origin(),
        Text("files", "this has no [[places]], so it is a scenario or a fleet, not a campaign"));
  }
  root.checkFormat(campaignFormat);
  root.allowOnly({"format",     "title",  "briefing",      "rules",     "activation",
                  "rounds",     "points", "setup",         "freighter", "installation",
                  "options",    "board",  "classes",       "missions",  "sides",
                  "places",     "story",  "terrain_kinds", "deck",      "cards",
                  "morale_save"});
  const TomlValue rules = root.at("rules");
  return CampaignReader(root, ruleSetNamed(rules.text(), rules.origin())).read(fleets);
}

}  // namespace hexfleet
