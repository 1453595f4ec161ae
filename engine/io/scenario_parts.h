#pragma once

#include "hexfleet/core/rules.h"
#include "hexfleet/io/toml_value.h"

// The readers of a scenario file's sections. Each needs the ones above it to have been read.
namespace hexfleet {

Board readBoard(const TomlValue& table, const RuleSet& rules);
Zone readZone(const TomlValue& table, const Board& board);
/// `[[terrain]]` and `[[scatter]]`.
void readTerrain(const TomlValue& root, Scenario& scenario);
/// `[classes]` and `[[sides]]`.
void readFleets(const TomlValue& root, const RuleSet& rules, Scenario& scenario);
/// `[[victory]]`.
void readGoals(const TomlValue& root, Scenario& scenario);

}  // namespace hexfleet
