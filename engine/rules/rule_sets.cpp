#include "hexfleet/rules/rule_sets.h"

#include "hexfleet/rules/drift/drift.h"
#include "hexfleet/rules/ironclad/ironclad.h"
#include "hexfleet/rules/sail/sail.h"
#include "hexfleet/rules/skirmish/skirmish.h"

namespace hexfleet {

const std::vector<RuleSet>& ruleSets() {
  static const std::vector<RuleSet> sets{skirmish::ruleSet(), ironclad::ruleSet(), drift::ruleSet(),
                                         sail::ruleSet()};
  return sets;
}

}  // namespace hexfleet
