// Measures whether the campaigns make good wars: see docs/campaign-files.md.
#include <algorithm>
#include <atomic>
#include <cstdint>
#include <ctime>
#include <exception>
#include <iomanip>
#include <iostream>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "engine/campaign/war_simulation.h"
#include "engine/io/campaign/campaign_source.h"

namespace hexfleet::campaign {
namespace {

struct Review {
  int games = 400;
  /// Far from the seeds that anything was tuned on.
  std::uint64_t seed = 9'000'000;
  int threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  bool ofBalance = true;
  bool ofHabits = true;
  std::vector<std::string> campaigns;
};

class Reviewer {
 public:
  explicit Reviewer(const Review& review) : review_(review) {}

  void examine(const std::string& name) {
    const CampaignSource source = CampaignSource::open(name);
    std::cout << '\n' << name << ", " << review_.games << " wars a line\n";
    if (review_.ofBalance) examineBalance(source);
    if (!review_.ofHabits) return;
    examineHabit(source, "breaking off beats never doing so, %", {.breaksOff = false}, 60);
    examineHabit(source, "choosing ships beats drawing them, %", {.choosesShips = false}, 65);
    examineHabit(source, "fighting beats always declining, %",
                 {.declines = Habits::Declines::Always}, 50.1);
  }

  int misses() const { return misses_; }

 private:
  WarTotals wage(const CampaignSource& source, const Habits& rivals, bool swap) const {
    const Player& captain = playerFor(Rung::Captain);
    return simulateWars({.campaignFor = [&](std::uint64_t seed) { return source.make(seed); },
                         .commanders = {Commander::of(captain), Commander{&captain, rivals}},
                         .games = review_.games,
                         .swap = swap,
                         .threads = review_.threads,
                         .seed = review_.seed},
                        false);
  }

  void print(std::string_view what, double figure, double least, double greatest) {
    const bool isMet = figure >= least && figure <= greatest;
    if (!isMet) ++misses_;
    std::cout << "  " << std::left << std::setw(46) << what << std::right << std::setw(7) << figure
              << "   aim " << least << " to " << greatest << (isMet ? "\n" : "   MISSED\n");
  }

  void examineBalance(const CampaignSource& source) {
    const std::clock_t start = std::clock();
    const WarTotals totals = wage(source, {}, false);
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    print("battles a war", totals.meanBattles(), 5, 8);
    print("the first side wins, %", 100 * totals.perGame(totals.winsBySide[bothSides[0]]), 35, 65);
    print("the second side wins, %", 100 * totals.perGame(totals.winsBySide[bothSides[1]]), 35, 65);
    print("the winner of the first battle wins, %", 100 * totals.firstWinnerShare(), 55, 72);
    print("processor time for a war, ms", 1000 * seconds / review_.games, 0, 1000);
    std::cout << "  a war has " << totals.perGame(totals.rounds) << " rounds, "
              << totals.perGame(totals.brokenOff) << " battles broken off, and "
              << totals.perGame(totals.shipsLost[bothSides[0]] + totals.shipsLost[bothSides[1]])
              << " ships lost\n  battles won by the holder and by the intruder, and drawn:";
    for (const Mission mission : allMissions) {
      const auto index = static_cast<std::size_t>(mission);
      const auto& [fought, holder, intruder] = totals.missions[index];
      std::cout << ' ' << wordsOf(mission)[index] << ' ' << holder << '-' << intruder << '-'
                << fought - holder - intruder;
    }
    std::cout << '\n';
  }

  void examineHabit(const CampaignSource& source, std::string_view what, const Habits& rivals,
                    double least) {
    const WarTotals totals = wage(source, rivals, true);
    print(what, 100 * totals.perGame(totals.winsByPlayer[0]), least, 100);
  }

  const Review& review_;
  int misses_ = 0;
};

int reviewCampaigns(const std::vector<std::string>& arguments) {
  Review review;
  for (const std::string& argument : arguments) {
    const std::string value = argument.substr(argument.find('=') + 1);
    if (argument.starts_with("--games=")) {
      review.games = std::max(1, std::stoi(value));
    } else if (argument.starts_with("--seed=")) {
      review.seed = std::stoull(value);
    } else if (argument.starts_with("--threads=")) {
      review.threads = std::max(1, std::stoi(value));
    } else if (argument == "--only=balance" || argument == "--only=habits") {
      (value == "balance" ? review.ofHabits : review.ofBalance) = false;
    } else if (!argument.starts_with('-')) {
      review.campaigns.push_back(argument);
    } else {
      std::cerr << "Usage: hexfleet_wars [--games=N] [--seed=N] [--threads=N] "
                   "[--only=balance|habits] [CAMPAIGN...]\n";
      return 2;
    }
  }
  if (review.campaigns.empty()) review.campaigns = CampaignSource::builtInIds();
  std::cout << std::fixed << std::setprecision(1) << std::unitbuf;
  Reviewer reviewer(review);
  for (const std::string& name : review.campaigns) reviewer.examine(name);
  std::cout << '\n' << "Aims missed: " << reviewer.misses() << '\n';
  return 0;
}

}  // namespace
}  // namespace hexfleet::campaign

int main(int count, char** words) {
  try {
    return hexfleet::campaign::reviewCampaigns({words + 1, words + count});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
