#pragma once

#include <memory>

#include "hexfleet/core/referee.h"

namespace hexfleet {

/// The referee of a scenario's zones, reinforcements, recycling and victory conditions.
std::unique_ptr<Referee> makeScenarioReferee(const Table& table, Layout& layout);

}  // namespace hexfleet
