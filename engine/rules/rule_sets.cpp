#include "hexfleet/rules/rule_sets.h"

namespace hexfleet {

RuleSet skirmishRuleSet();

const std::vector<RuleSet>& ruleSets() {
  static const std::vector<RuleSet> sets{
      skirmishRuleSet(),
  };
  return sets;
}

}  // namespace hexfleet
