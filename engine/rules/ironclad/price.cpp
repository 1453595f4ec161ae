// The figures are fitted to the results of games between captains: see docs/fleets.md.
#include <algorithm>
#include <cmath>

#include "engine/core/model/common_settings.h"
#include "engine/rules/ironclad/ironclad.h"

namespace hexfleet::ironclad {
namespace {

/// Her worth in turret dice, summed over each state of damage in which she fights.
double fightIn(const Armament& built, int damage) {
  // Even with no gun left she draws fire.
  constexpr double hull = 1.08;
  constexpr double broadsideDie = 0.91;
  constexpr double quickFirer = 0.38;
  constexpr double stepOfWeight = 1.23;
  constexpr double ram = 0.42;
  double sum = 0;
  for (int hits = 0; hits < damage; ++hits) {
    const auto left = [&](int guns) { return gunsLeft(guns, hits, damage, 0); };
    const int turrets =
        built.proportionalLoss ? left(built.turrets) : std::max(0, built.turrets - hits);
    const double dice =
        turrets + broadsideDie * left(built.broadside) + quickFirer * left(built.quickFirers);
    sum += hull + dice * (1 + stepOfWeight * built.gunWeight) + (built.ram ? ram : 0);
  }
  return sum;
}

}  // namespace

double price(const Values& stats) {
  static const CommonStats common;
  const Armament built = Armament::of(stats);
  const int damage = stats.get<int>(common.damage);
  const double armour = 1 + 0.03 * built.armour + 0.3 * built.armour * built.armour;
  const double speed = 0.6 + 0.4 * ratio(stats.get<Length>(common.speed), centimetres(10));
  if (built.torpedo) {
    const double reach = std::sqrt(std::max(0.2, ratio(built.range, centimetres(5))));
    return 2.4 * std::sqrt(damage * armour * reach) * speed;
  }
  const double range = 0.22 + 0.78 * ratio(built.range, centimetres(30));
  const double might = fightIn(built, damage) * armour;
  // Behind thick armour a ram lives to strike, whatever her guns.
  const int charge = built.ram ? 4 * built.armour * (built.armour - 1) : 0;
  // To the power of seven eighths: two ships are a little better than one of twice the might.
  return 2.38 * might / std::sqrt(std::sqrt(std::sqrt(might))) * range * speed + charge;
}

}  // namespace hexfleet::ironclad
