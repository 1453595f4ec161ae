#include "hexfleet/io/battle_source.h"

#include "hexfleet/io/catalogue.h"
#include "hexfleet/io/scenario_file.h"
#include "hexfleet/io/setting_text.h"
#include "hexfleet/io/words.h"
#include "hexfleet/setup/prepare.h"
#include "hexfleet/setup/random_battle.h"
#include "hexfleet/setup/scenario_referee.h"

namespace hexfleet {
namespace {

constexpr std::string_view randomBattleId = "random";

void applyOverrides(const Overrides& overrides, Scenario& scenario) {
  if (overrides.activation)
    scenario.activation = activationNamed(*overrides.activation, {"--activation"}).id;
  const Origin flag{"--set"};
  const Settings options = optionsAllowed(ruleSetNamed(scenario.rules));
  for (const auto& [key, text] : overrides.options) {
    const Setting& option = options[indexOfNamed(key, options, &Setting::key, "option", flag)];
    scenario.options.set(option.key, parseSetting(option, text, scenario.board, flag));
  }
  if (overrides.board) changeBoard(scenario, *overrides.board);
}

}  // namespace

SharedBattle makeBattle(Scenario scenario) {
  const RuleSet& rules = ruleSetNamed(scenario.rules);
  const ActivationSystem& system = activationNamed(scenario.activation);
  return std::make_shared<const Battle>(std::move(scenario), rules, system, makeScenarioReferee);
}

std::vector<std::string> BattleSource::builtInIds() {
  std::vector<std::string> ids;
  for (const BuiltInFile& file : builtInScenarioFiles()) ids.emplace_back(file.id);
  ids.emplace_back(randomBattleId);
  return ids;
}

BattleSource BattleSource::builtIn(std::string_view id) {
  const std::vector<std::string> ids = builtInIds();
  const std::size_t index = indexOfNamed(id, ids, std::identity(), "scenario", {});
  if (ids[index] == randomBattleId) return {};
  return BattleSource(readScenario(builtInScenarioFiles()[index].text, ids[index]));
}

Scenario BattleSource::rolled(std::uint64_t seed) const {
  Scenario scenario =
      written_ ? *written_ : readScenario(rollRandomBattle(seed), std::string(randomBattleId));
  scatterTerrain(scenario, seed);
  return scenario;
}

SharedBattle BattleSource::battle(std::uint64_t seed, const Overrides& overrides) const {
  Scenario scenario = rolled(seed);
  applyOverrides(overrides, scenario);
  if (!overrides.empty()) checkScenario(scenario);
  return makeBattle(std::move(scenario));
}

}  // namespace hexfleet
