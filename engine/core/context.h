#pragma once

#include <cstdint>

#include "hexfleet/core/dice.h"
#include "hexfleet/core/event.h"
#include "hexfleet/core/state.h"

namespace hexfleet {

/// How often each rule took effect.
using RuleTally = IdList<RuleId, std::int64_t>;

/// What a rule works on while it is carried out.
struct Context {
  State& state;
  Dice& dice;
  /// Either may be null, for a caller that does not care.
  Events* events = nullptr;
  RuleTally* tally = nullptr;

  template <class Happening>
  void report(const Happening& event) const {
    if (events != nullptr) addEvent(*events, event);
  }
  void note(RuleId rule) const {
    if (tally != nullptr && rule) ++(*tally)[rule];
  }
};

}  // namespace hexfleet
