#pragma once

#include <QString>

#include "hexfleet/core/event.h"
#include "hexfleet/core/phrase.h"
#include "hexfleet/core/scenario.h"

namespace hexfleet {

/// The link into the rulebook for an event of this battle.
QString ruleOfEvent(const Scenario& scenario, const Event& event);
/// The same for an order of this kind that was refused in these words.
QString ruleOfRefusal(const Scenario& scenario, const Text& refusal, Verb verb);

}  // namespace hexfleet
