#pragma once

#include "hexfleet/core/script.h"
#include "hexfleet/rules/sail/boarders.h"
#include "hexfleet/rules/sail/broadsides.h"

namespace hexfleet::sail {

/// The parts of the rules that the computer's judgement draws on.
struct Lore {
  const Table& table;
  const Vessels& vessels;
  const Broadsides& broadsides;
  const Boarders& boarders;
};

/// The computer's judgement under sail. An order scores the worth of the best plan that begins
/// with it, counted in ships.
class SailingMaster final : public Script {
 public:
  SailingMaster(const Table& table, const Vessels& vessels, const Broadsides& broadsides,
                const Boarders& boarders)
      : lore_{table, vessels, broadsides, boarders} {}

  std::vector<double> score(const State& state, const Orders& legal,
                            const Outlook& outlook) const override;

 private:
  Lore lore_;
};

}  // namespace hexfleet::sail
