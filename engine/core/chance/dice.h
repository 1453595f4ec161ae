#pragma once

#include <cstdint>
#include <exception>
#include <optional>
#include <vector>

#include "engine/core/chance/random.h"
#include "engine/core/model/limits.h"
#include "engine/geometry/fixed_list.h"

namespace hexfleet {

using Rolls = FixedList<std::uint8_t, limits::diceARoll>;

/// How many of the rolls are `needed` or more.
int countAtLeast(const Rolls& rolls, int needed);

/// Dice to be rolled together.
struct Handful {
  int count = 1;
  int faces = 6;

  friend constexpr bool operator==(Handful, Handful) = default;
};

/// Thrown when a roll is wanted and every given one is used.
struct DiceRanOut : std::exception {
  explicit DiceRanOut(Handful lacking) : wanted(lacking) {}

  /// What is missing from the roll in hand.
  Handful wanted;

  const char* what() const noexcept override { return "the given dice ran out"; }
};

/// The source of chance: a seeded generator, or rolls given in advance.
class Dice {
 public:
  explicit Dice(Random generator) : generator_(generator) {}
  /// One of a set of six that share a generator. Each is fair by itself, and between them every
  /// D6 shows every face once, so that six trials come far nearer the average than chance would.
  static Dice ofSet(Random generator, int member) {
    Dice dice(generator);
    dice.member_ = member % setSize;
    return dice;
  }
  static constexpr int setSize = 6;

  /// Rolls come from this list from now on. Shuffles still come from the generator.
  void script(std::vector<int> rolls);
  /// Rolls come from the generator again.
  void dropScript() { script_.reset(); }
  /// Every roll is added to `record` from now on, until this is called with null.
  void recordTo(std::vector<int>* record) { record_ = record; }

  int roll(int faces = 6) {
    ++draws_;
    int result = 0;
    if (script_) {
      result = nextScripted(faces);
    } else {
      result = member_ ? nextOfSet(faces) : generator_.between(1, faces);
    }
    if (record_ != nullptr) record_->push_back(result);
    return result;
  }
  /// A modified pool never grows past the limit on dice in one roll.
  Rolls rollMany(int count, int faces = 6);
  /// For shuffles and draws: from 0 to `bound` - 1.
  int draw(int bound) {
    ++draws_;
    return generator_.below(bound);
  }

  const Random& generator() const { return generator_; }
  /// How often chance has been consulted. Undo stops where this went up.
  std::int64_t draws() const { return draws_; }

 private:
  int nextScripted(int faces);
  int nextOfSet(int faces);

  Random generator_;
  std::optional<std::vector<int>> script_;
  std::optional<int> member_;
  std::size_t used_ = 0;
  std::int64_t draws_ = 0;
  std::vector<int>* record_ = nullptr;
};

}  // namespace hexfleet
