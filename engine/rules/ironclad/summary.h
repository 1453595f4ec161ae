#pragma once

#include "hexfleet/core/rules.h"

namespace hexfleet::ironclad {

/// The rules in brief, as the scenario's options have them.
std::vector<Phrase> summary(const Scenario& scenario);
/// A splash for each hit that the ship can take and stay afloat.
int splashesFor(const Scenario& scenario, ShipId ship);

}  // namespace hexfleet::ironclad
