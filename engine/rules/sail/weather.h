#pragma once

#include "hexfleet/core/context.h"
#include "hexfleet/core/table.h"

namespace hexfleet::sail {

Wind openingWind(const Scenario& scenario);
inline Wind windOf(const State& state) { return state.wind.value_or(Wind{}); }

/// Rolls for the wind as each turn begins.
class Weather {
 public:
  Weather(const Table& table, Layout& layout);

  void roll(const Context& context) const;

 private:
  RuleId steadyRule_;
  RuleId changeRule_;
};

}  // namespace hexfleet::sail
