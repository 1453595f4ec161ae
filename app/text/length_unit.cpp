#include "app/text/length_unit.h"

#include <atomic>

namespace hexfleet {
namespace {

std::atomic<std::optional<Measure>> lengthPreference;

}  // namespace

void preferLengthsIn(std::optional<Measure> measure) { lengthPreference = measure; }

std::optional<Measure> preferredMeasure() { return lengthPreference; }

}  // namespace hexfleet
