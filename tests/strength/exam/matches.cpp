#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <iomanip>
#include <iostream>
#include <map>
#include <string>
#include <vector>

#include "engine/ai/admiral.h"
#include "engine/ai/evaluation.h"
#include "engine/io/battle_source.h"
#include "engine/rules/rule_sets.h"
#include "tests/strength/arena/generator.h"
#include "tests/strength/arena/luck.h"
#include "tests/strength/arena/tricks.h"
#include "tests/strength/exam/exam.h"

namespace hexfleet::arena {
namespace {

Commander commanderAt(Rung rung) { return commanderOf(playerFor(rung)); }

int scaled(int count, const Sitting& sitting) {
  return std::max(1, static_cast<int>(count * sitting.length));
}

void printHeading(std::string_view heading) {
  std::cout << '\n'
            << heading << '\n'
            << std::setw(52) << "won" << "  drawn   lost  share  less luck\n";
}

void printRecord(std::string_view name, const Record& record) {
  std::cout << "  " << std::left << std::setw(45) << name << std::right << std::setw(5)
            << record.won << std::setw(7) << record.drawn << std::setw(7) << record.lost
            << std::setw(6) << 100 * record.share() << '%';
  if (record.luck != 0) std::cout << std::setw(10) << 100 * record.shareLessLuck() << '%';
  std::cout << '\n';
}

std::vector<Record> playEach(int count, const Sitting& sitting,
                             const std::function<Record(int)>& play) {
  std::vector<Record> records(count);
  forEachNumber(count, sitting.threads, [&](int number) { records[number] = play(number); });
  return records;
}

Record sumOf(const std::vector<Record>& records) {
  Record sum;
  for (const Record& record : records) sum.add(record);
  return sum;
}

Record matchIn(const std::string& id, const Commander& first, const Commander& second, int pairs,
               const Sitting& sitting, decltype(&playPair) play = playPair) {
  const BattleSource source = BattleSource::builtIn(id);
  return sumOf(playEach(scaled(pairs, sitting), sitting, [&](int number) {
    const std::uint64_t seed = sitting.seed + number;
    return play(*source.battle(seed), first, second, seed);
  }));
}

std::vector<std::string> builtInFor(const Sitting& sitting) {
  std::vector<std::string> ids = BattleSource::builtInIds();
  std::erase_if(ids, [&](const std::string& id) {
    return !sitting.covers(BattleSource::builtIn(id).asWritten(1).rules);
  });
  return ids;
}

std::vector<std::string> builtInUnder(const RuleSet& rules) {
  return builtInFor({.rules = std::string(rules.id)});
}

void matchInEach(const std::vector<std::string>& ids, Rung first, Rung second, int pairs,
                 const Sitting& sitting) {
  Record all;
  for (const std::string& id : ids) {
    const Record record =
        matchIn(id, commanderAt(first), commanderAt(second), pairs, sitting, playWeighedPair);
    printRecord(id, record);
    all.add(record);
  }
  printRecord("all", all);
}

// Where one side always wins, swapping sides gives half the games to any player.
SharedBattle contestedBattle(const RuleSet& rules, int mission, Random random) {
  constexpr int games = 6;
  const Commander captain = commanderAt(Rung::Captain);
  while (true) {
    SharedBattle battle = generateBattle(rules, mission, random.next());
    Record record;
    for (int game = 0; game < games; ++game) {
      record.add(playGame(*battle, {{captain, captain}}, random.next()), bothSides[0]);
      if (record.won >= 2 && record.lost >= 2) return battle;
      if (std::min(record.won, record.lost) + games - record.games() < 2) break;
    }
  }
}

/// The chances that the admiral gave a side, by tenths, and how those games ended for it.
struct Calibration {
  struct Band {
    double rated = 0;
    double scored = 0;
    int positions = 0;
  };
  std::array<Band, 11> bands;

  void add(double chance, double score) {
    Band& band = bands[static_cast<std::size_t>(std::lround(chance * 10))];
    band = {band.rated + chance, band.scored + score, band.positions + 1};
  }

  void print() const {
    std::cout << "\nThe admiral's chance to win, in those games\n  rated  scored  positions\n";
    for (const Band& band : bands) {
      if (band.positions == 0) continue;
      std::cout << std::setw(6) << 100 * band.rated / band.positions << '%' << std::setw(7)
                << 100 * band.scored / band.positions << '%' << std::setw(11) << band.positions
                << '\n';
    }
  }
};

struct RatedGame {
  WeighedGame played;
  std::vector<std::pair<SideId, double>> chances;
};

RatedGame playRated(const Battle& battle, std::uint64_t seed) {
  RatedGame game;
  const Commander admiral = [&](const Battle& /*same*/, const State& state,
                                std::uint64_t /*same*/) {
    const Advice advice = admiralsAdvice(battle, state, seed);
    game.chances.emplace_back(battle.decider(state), advice.ranked.front().chanceOfWinning);
    return advice.order();
  };
  game.played = playWeighed(battle, {{admiral, admiral}}, seed);
  return game;
}

}  // namespace

void examineBuiltInBattles(const Sitting& sitting) {
  printHeading("The admiral against the captain, in the built-in battles");
  matchInEach(builtInFor(sitting), Rung::Admiral, Rung::Captain, 50, sitting);
}

void examineGeneratedBattles(const Sitting& sitting) {
  const auto& rules = ruleSets();
  const auto rulesOf = [&](int number) -> const RuleSet& { return rules[number % rules.size()]; };
  const auto missionOf = [&](int number) {
    return number / static_cast<int>(rules.size()) % missionKinds;
  };
  const std::vector<Record> records = playEach(scaled(240, sitting), sitting, [&](int number) {
    if (!sitting.covers(rulesOf(number).id)) return Record{};
    const SharedBattle battle =
        contestedBattle(rulesOf(number), missionOf(number), Random::stream(sitting.seed, number));
    return playWeighedPair(*battle, commanderAt(Rung::Admiral), commanderAt(Rung::Captain),
                           sitting.seed + number);
  });
  std::map<std::string_view, Record> byRules;
  std::map<std::string_view, Record> byMission;
  for (int number = 0; number < std::ssize(records); ++number) {
    if (records[number].games() == 0) continue;
    byRules[rulesOf(number).id].add(records[number]);
    byMission[nameOfMission(missionOf(number))].add(records[number]);
  }
  printHeading("The admiral against the captain, in generated battles");
  for (const auto& [name, record] : byRules) printRecord(name, record);
  for (const auto& [name, record] : byMission) printRecord(name, record);
  printRecord("all", sumOf(records));
}

void examineLadder(const Sitting& sitting) {
  printHeading("The lower rungs, in the built-in battles");
  for (const RuleSet& rules : ruleSets()) {
    if (!sitting.covers(rules.id)) continue;
    for (const auto& [higher, lower] :
         {std::pair(Rung::Cadet, Rung::Random), std::pair(Rung::Captain, Rung::Cadet)}) {
      Record all;
      for (const std::string& id : builtInUnder(rules))
        all.add(matchIn(id, commanderAt(higher), commanderAt(lower), 25, sitting));
      printRecord(std::string(rules.id)
                      .append(": ")
                      .append(playerFor(higher).id)
                      .append(" against ")
                      .append(playerFor(lower).id),
                  all);
    }
  }
}

void examineGrandAdmiral(const Sitting& sitting) {
  for (const RuleSet& rules : ruleSets()) {
    if (!sitting.covers(rules.id)) continue;
    printHeading("The grand admiral against the admiral: " + std::string(rules.id));
    matchInEach(builtInUnder(rules), Rung::GrandAdmiral, Rung::Admiral, 10, sitting);
  }
}

void examineTricks(const Sitting& sitting) {
  const Commander admiral = commanderAt(Rung::Admiral);
  printHeading("The admiral against tricks");
  for (const Trick trick : allTricks) {
    Record all;
    for (const std::string& id : builtInFor(sitting))
      all.add(matchIn(id, admiral, tricksterOf(trick), 2, sitting));
    printRecord(std::string(nameOf(trick)) + ", in the built-in battles", all);
  }
  for (const auto& [trick, id] :
       {std::pair(Trick::Crowd, "two-beacons"), std::pair(Trick::HitAndRun, "straits-of-dyre")}) {
    if (std::ranges::count(builtInFor(sitting), id) == 0) continue;
    printRecord(std::string(nameOf(trick)) + ", in " + id,
                matchIn(id, admiral, tricksterOf(trick), 30, sitting));
  }
}

void examineFairness(const Sitting& sitting) {
  const Commander captain = commanderAt(Rung::Captain);
  Calibration calibration;
  printHeading("The first side, between equals");
  for (const std::string& id : builtInFor(sitting)) {
    const BattleSource source = BattleSource::builtIn(id);
    printRecord(id + ", captains", sumOf(playEach(scaled(200, sitting), sitting, [&](int number) {
                  Record record;
                  const std::uint64_t seed = sitting.seed + number;
                  record.add(playGame(*source.battle(seed), {{captain, captain}}, seed),
                             bothSides[0]);
                  return record;
                })));
    std::vector<RatedGame> games(scaled(60, sitting));
    forEachNumber(static_cast<int>(games.size()), sitting.threads, [&](int number) {
      games[number] = playRated(*source.battle(sitting.seed + number), sitting.seed + number);
    });
    Record record;
    for (const RatedGame& game : games) {
      record.add(game.played.recordOf(bothSides[0]));
      for (const auto& [side, chance] : game.chances)
        calibration.add(chance, scoreOf(game.played.outcome, side));
    }
    printRecord(id + ", admirals", record);
  }
  calibration.print();
}

}  // namespace hexfleet::arena
