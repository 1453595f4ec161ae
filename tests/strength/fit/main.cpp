#include <algorithm>
#include <cmath>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/rule_sets.h"
#include "tests/strength/arena/match.h"
#include "tests/strength/fit/training.h"

// Fits the admiral's networks from nothing, and prints them as engine/ai/fitted_weights.cpp.
namespace hexfleet::arena {
namespace {

/// How many generated battles a rule set is studied in: between captains, then between admirals.
struct Syllabus {
  int captains = 4000;
  int admirals = 900;
};

// The first rule set has the most kinds of battle, and the quickest games.
Syllabus syllabusOf(std::size_t number) { return number == 0 ? Syllabus{10000, 2000} : Syllabus{}; }

void addTo(std::vector<const TrainingGame*>& pile, const TrainingGames& lessons) {
  for (const TrainingGame& lesson : lessons) pile.push_back(&lesson);
}

void print(std::string_view rules, const Network& network) {
  std::cout << "{\"" << rules << "\", {\n";
  for (const Network::Layer& row : network.rows) {
    for (const float weight : row)
      std::cout << std::clamp<long>(std::lround(weight * Network::storedScale), INT16_MIN,
                                    INT16_MAX)
                << ',';
    std::cout << '\n';
  }
  std::cout << "}},\n";
}

void fit(int threads) {
  const std::vector<RuleSet>& sets = ruleSets();
  std::vector<TrainingGames> byCaptains;
  byCaptains.reserve(sets.size());
  std::vector<const TrainingGame*> all;
  for (std::size_t set = 0; set < sets.size(); ++set) {
    std::cerr << "Captains play " << sets[set].id << '\n';
    byCaptains.push_back(
        playLessons(sets[set], nullptr, syllabusOf(set).captains, 100 + set, threads));
    addTo(all, byCaptains.back());
  }
  Network general = randomNetwork(Random(1));
  train(general, all, {.passes = 1, .lambda = 1}, Random(2));
  train(general, all, {.passes = 3}, Random(3));

  std::cout
      << "// Written by ./dev fit. A row for each input of a network, and a column for each hidden unit.\n"
         "#include \"engine/ai/network.h\"\n\nnamespace hexfleet {\nnamespace {\n\n"
         "// clang-format off\nconstexpr auto everyFit = std::to_array<FittedWeights>({\n";
  for (std::size_t set = 0; set < sets.size(); ++set) {
    std::cerr << "Admirals play " << sets[set].id << '\n';
    std::vector<const TrainingGame*> own;
    addTo(own, byCaptains[set]);
    Network network = general;
    train(network, own, {.passes = 3, .rate = 0.001F}, Random(4));
    const TrainingGames byAdmirals =
        playLessons(sets[set], &network, syllabusOf(set).admirals, 200 + set, threads);
    addTo(own, byAdmirals);
    train(network, own, {.passes = 5, .rate = 0.001F}, Random(5));
    print(sets[set].id, network);
  }
  print("", general);
  std::cout << "});\n// clang-format on\n\n}  // namespace\n\n"
               "std::span<const FittedWeights> fittedWeights() { return everyFit; }\n\n"
               "}  // namespace hexfleet\n";
}

}  // namespace
}  // namespace hexfleet::arena

/// Takes the number of threads, which makes no difference to the result.
int main(int count, char** words) {
  try {
    hexfleet::arena::fit(count > 1 ? std::max(1, std::stoi(words[1]))
                                   : hexfleet::arena::everyCore());
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
  return 0;
}
