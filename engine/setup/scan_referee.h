#pragma once

#include <memory>
#include "hexfleet/core/referee.h"

namespace hexfleet {

/// Sets the fleets up as the scenario's long-range scan says, and then runs it like any other.
std::unique_ptr<Referee> makeScanReferee(const Table& table, Layout& layout);

}  // namespace hexfleet
