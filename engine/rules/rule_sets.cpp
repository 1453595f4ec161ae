#include "hexfleet/rules/rule_sets.h"

namespace hexfleet {

RuleSet skirmishRuleSet();
RuleSet ironcladRuleSet();
RuleSet driftRuleSet();

const std::vector<RuleSet>& ruleSets() {
  static const std::vector<RuleSet> sets{
      skirmishRuleSet(),
      ironcladRuleSet(),
      driftRuleSet(),
  };
  return sets;
}

}  // namespace hexfleet
