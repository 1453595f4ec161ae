#include "hexfleet/rules/rule_sets.h"

namespace hexfleet {

RuleSet skirmishRuleSet();
RuleSet ironcladRuleSet();

const std::vector<RuleSet>& ruleSets() {
  static const std::vector<RuleSet> sets{
      skirmishRuleSet(),
      ironcladRuleSet(),
  };
  return sets;
}

}  // namespace hexfleet
