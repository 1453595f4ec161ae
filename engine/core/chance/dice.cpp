#include "engine/core/chance/dice.h"

#include <algorithm>
#include <array>
#include <string>

#include "engine/core/words/input_error.h"

namespace hexfleet {

int countAtLeast(const Rolls& rolls, int needed) {
  return static_cast<int>(std::ranges::count_if(rolls, [&](int roll) { return roll >= needed; }));
}

void Dice::script(std::vector<int> rolls) {
  script_ = std::move(rolls);
  used_ = 0;
}

Rolls Dice::rollMany(int count, int faces) {
  count = std::min(count, limits::diceARoll);
  Rolls rolls;
  while (rolls.size() < count) {
    if (script_ && used_ == script_->size()) throw DiceRanOut({count - rolls.size(), faces});
    rolls.push_back(static_cast<std::uint8_t>(roll(faces)));
  }
  return rolls;
}

// Each member is dealt a different sixth of the die's range.
int Dice::nextOfSet(int faces) {
  std::array<int, setSize> sixths{0, 1, 2, 3, 4, 5};
  generator_.shuffle(sixths);
  return (sixths[member_.value_or(0)] * faces + generator_.below(faces)) / setSize + 1;
}

int Dice::nextScripted(int faces) {
  if (!script_ || used_ == script_->size()) throw DiceRanOut({1, faces});
  const int result = (*script_)[used_++];
  if (result < 1 || result > faces) {
    throw InputError({}, Text("files", "given roll number %1 is %2, but that die shows 1 to %3"),
                     {std::to_string(used_), std::to_string(result), std::to_string(faces)});
  }
  return result;
}

}  // namespace hexfleet
