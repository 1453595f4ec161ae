#pragma once

#include <string_view>

// What the fuzzers do with their bytes. A reader may refuse them with an `InputError`; whatever it
// accepts must start, play on, and save. Anything else that goes wrong is thrown.
namespace hexfleet::test {

void auditScenarioBytes(std::string_view bytes);
/// The first two bytes choose the battle, and the third how far it has got. The rest are orders.
void auditOrderBytes(std::string_view bytes);
void auditSaveBytes(std::string_view bytes);

}  // namespace hexfleet::test
