#include <algorithm>
#include <array>
#include <iomanip>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

#include "tests/strength/arena/match.h"
#include "tests/strength/exam/exam.h"

// Measures the strength and the speed of the computer players: see docs/computer.md.
namespace hexfleet::arena {
namespace {

struct Paper {
  std::string_view name;
  void (*sit)(const Sitting&);
};

constexpr std::array papers{
    Paper{"built-in", examineBuiltInBattles}, Paper{"generated", examineGeneratedBattles},
    Paper{"ladder", examineLadder},           Paper{"grand-admiral", examineGrandAdmiral},
    Paper{"tricks", examineTricks},           Paper{"fairness", examineFairness},
    Paper{"prices", examinePrices},           Paper{"time", examineTime}};

int run(const std::vector<std::string>& arguments) {
  Sitting sitting{.threads = everyCore()};
  std::vector<Paper> chosen;
  for (const std::string& argument : arguments) {
    const std::string value = argument.substr(argument.find('=') + 1);
    if (const auto* paper = std::ranges::find(papers, argument, &Paper::name);
        paper != papers.end()) {
      chosen.push_back(*paper);
    } else if (argument.starts_with("--length=")) {
      sitting.length = std::stod(value);
    } else if (argument.starts_with("--threads=")) {
      sitting.threads = std::max(1, std::stoi(value));
    } else if (argument.starts_with("--seed=")) {
      sitting.seed = std::stoull(value);
    } else if (argument.starts_with("--rules=")) {
      sitting.rules = value;
    } else {
      std::cerr << "Usage: hexfleet_exam [--length=FACTOR] [--threads=N] [--seed=N] [--rules=ID] "
                   "[PAPER...]\nPapers:";
      for (const Paper& known : papers) std::cerr << ' ' << known.name;
      std::cerr << '\n';
      return 2;
    }
  }
  if (chosen.empty()) chosen.assign(papers.begin(), papers.end());
  std::cout << std::fixed << std::setprecision(1) << std::unitbuf;
  for (const Paper& paper : chosen) paper.sit(sitting);
  return 0;
}

}  // namespace
}  // namespace hexfleet::arena

int main(int count, char** words) {
  try {
    return hexfleet::arena::run({words + 1, words + count});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
