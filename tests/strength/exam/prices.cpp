#include <algorithm>
#include <functional>
#include <iomanip>
#include <iostream>
#include <map>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "engine/io/battle_source.h"
#include "engine/io/scenario/fleet_file.h"
#include "engine/setup/budget.h"
#include "tests/strength/arena/match.h"
#include "tests/strength/exam/exam.h"

namespace hexfleet::arena {
namespace {

constexpr std::size_t mostShips = 12;
constexpr std::size_t mostClasses = 3;
constexpr std::size_t mostFleets = 150;

struct Challenger {
  Fleet fleet;
  Record record;
};

std::map<std::string, int> countsOf(const Fleet& fleet) {
  std::map<std::string, int> counts;
  for (const Fleet::Member& ship : fleet.ships) ++counts[ship.shipClass];
  return counts;
}

/// Adds every way of spending what is left on these classes, but for some slack.
void fillOut(const Fleet& fleet, std::span<const ShipClass> classes, int left, int slack,
             std::vector<Challenger>& found) {
  if (left <= slack) found.push_back({fleet, {}});
  if (fleet.ships.size() == mostShips) return;
  for (; !classes.empty(); classes = classes.subspan(1)) {
    const ShipClass& next = classes.front();
    const std::string faction = factionOf(next);
    if (pointsOf(next) > left ||
        (!faction.empty() && !fleet.faction.empty() && faction != fleet.faction))
      continue;
    Fleet larger = fleet;
    larger.ships.push_back({.shipClass = next.id});
    if (!faction.empty()) larger.faction = faction;
    if (countsOf(larger).size() <= mostClasses)
      fillOut(larger, classes, left - pointsOf(next), slack, found);
  }
}

Scenario withBudget(Scenario scenario, int points) {
  for (const SideId side : bothSides) scenario.sides[side].budget = points;
  return scenario;
}

/// Where there are too many to play, keeps those of one class, which show a wrong price best, and
/// draws the rest.
void sample(std::vector<Challenger>& fleets) {
  Random(firstExamSeed).shuffle(fleets);
  std::ranges::stable_partition(
      fleets, [](const Challenger& each) { return countsOf(each.fleet).size() == 1; });
  fleets.resize(std::min(fleets.size(), mostFleets));
}

class Tournament {
 public:
  Tournament(const std::string& id, Fleet holder, int points, Sitting sitting)
      : scenario_(withBudget(BattleSource::builtIn(id).asWritten(1), points)),
        source_(scenario_),
        sitting_(std::move(sitting)),
        holder_(std::move(holder)) {}

  void play() {
    const int points = allowanceOf(scenario_, bothSides[0]);
    std::vector<Challenger> left;
    fillOut({.rules = scenario_.rules}, classesOnOffer(scenario_), points, points / 10, left);
    std::cout << '\n'
              << left.size() << " fleets of " << points << " points against " << holder_.name
              << ", in " << scenario_.title << '\n';
    sample(left);
    // Each round is on new seeds, so the last owes nothing to the luck that chose its fleets.
    for (const auto& [pairs, kept] : {std::pair(5, 24UL), std::pair(25, 4UL)}) {
      playRound(left, pairs);
      keepBest(left, kept);
    }
    playRound(left, 100);
    for (const Challenger& challenger : left) print(challenger);
  }

 private:
  void playRound(std::vector<Challenger>& left, int pairs) {
    const Commander captain = commanderOf(defaultPlayer());
    pairs = std::max(1, static_cast<int>(pairs * sitting_.length));
    forEachNumber(static_cast<int>(left.size()), sitting_.threads, [&](int number) {
      auto& [fleet, record] = left[number];
      record = {};
      for (int game = 0; game < 2 * pairs; ++game) {
        const SideId side = bothSides[game % 2];
        Overrides fleets{.fleets = {{scenario_.sides[side].id, fleet},
                                    {scenario_.sides[opponentOf(side)].id, holder_}}};
        // With the wind abeam, neither side has the weather gauge, which would outweigh any price.
        if (scenario_.rules == "sail") fleets.options = {{"wind_from", "north"}};
        record.add(
            playGame(*source_.battle(seed_ + game, fleets), {{captain, captain}}, seed_ + game),
            side);
      }
    });
    seed_ += 2 * pairs;
    std::ranges::stable_sort(left, std::greater(),
                             [](const Challenger& each) { return each.record.share(); });
  }

  /// Also keeps the best fleet that has each class.
  static void keepBest(std::vector<Challenger>& left, std::size_t count) {
    std::set<std::string> classes;
    std::vector<Challenger> kept;
    for (Challenger& challenger : left) {
      const std::size_t known = classes.size();
      for (const Fleet::Member& ship : challenger.fleet.ships) classes.insert(ship.shipClass);
      if (kept.size() < count || classes.size() > known) kept.push_back(std::move(challenger));
    }
    left = std::move(kept);
  }

  static void print(const Challenger& challenger) {
    std::cout << std::setw(7) << 100 * challenger.record.share() << "% of "
              << challenger.record.games();
    for (const auto& [id, count] : countsOf(challenger.fleet))
      std::cout << "  " << count << ' ' << id;
    std::cout << '\n';
  }

  Scenario scenario_;
  BattleSource source_;
  Sitting sitting_;
  Fleet holder_;
  std::uint64_t seed_ = sitting_.seed;
};

}  // namespace

void examinePrices(const Sitting& sitting) {
  const auto against = [&](const char* table, const char* battle, SideId side) {
    const Scenario scenario = BattleSource::builtIn(battle).asWritten(1);
    if (sitting.covers(scenario.rules))
      Tournament(table, fleetOf(scenario, side), allowanceOf(scenario, side), sitting).play();
  };
  for (const char* id : {"meeting", "stickyoutland", "the-weather-gauge"})
    against(id, id, bothSides[0]);
  against("the-weather-gauge", "cape-ortegal", bothSides[1]);
  const int points =
      allowanceOf(BattleSource::builtIn("contested-system").asWritten(1), bothSides[0]);
  for (const Fleet& fleet : builtInFleets()) {
    if (sitting.covers(fleet.rules)) Tournament("contested-system", fleet, points, sitting).play();
  }
}

}  // namespace hexfleet::arena
