#include <algorithm>
#include <cmath>
#include <string>

#include "engine/core/words/input_error.h"
#include "engine/io/scenario/class_library.h"
#include "engine/io/scenario/scenario_file.h"
#include "engine/rules/rule_sets.h"
#include "engine/setup/budget.h"
#include "tests/support/registry.h"

namespace hexfleet::test {
namespace {

Scenario fleetOf(const std::string& classes, int ships, int budget = 10000) {
  std::string text = "rules = 'skirmish'\n[board]\ncolumns = 20\nrows = 20\n" + classes +
                     "\n[[sides]]\nid = 'red'\nbudget = " + std::to_string(budget) + "\nships = [";
  for (int ship = 1; ship <= ships; ++ship)
    text += "{ class = 'mine', at = [2, " + std::to_string(ship) + "] },";
  return readScenario(
      text + "]\n[[sides]]\nid = 'blue'\nships = [{ class = 'cruiser', at = [18, 2] }]\n",
      "prices.toml");
}

int priceOfCruiserWith(const std::string& lines) {
  return pointsOf(fleetOf("[classes.mine]\nbase = 'cruiser'\n" + lines, 1).classOf(ShipId{0}));
}

}  // namespace

class PricesTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void everyBuiltInClassCostsAboutWhatItsStatisticsSay() {
    for (const RuleSet& rules : ruleSets()) {
      if (rules.price == nullptr) continue;
      for (const ShipClass& shipClass :
           builtInClasses(rules, Board::ofHexes(20, 20, rules.hexWidth))) {
        const int fair = fairPointsOf(shipClass, rules);
        QVERIFY2(std::abs(fair - pointsOf(shipClass)) <= std::max(1, fair / 5),
                 (shipClass.id + " is worth " + std::to_string(fair)).c_str());
      }
    }
  }

  void aCopyCostsTheSameAndEachImprovementCostsMore() {
    QCOMPARE(priceOfCruiserWith(""), 10);
    for (const char* better : {"attack = 4", "defense = 3", "damage = 4", "quality = 3",
                               "speed = '12in'", "range = '18in'", "salvos = 20"})
      QVERIFY2(priceOfCruiserWith(better) > 10, better);
    for (const char* worse : {"attack = 2", "defense = 1", "damage = 2", "quality = 5",
                              "range = '6in'", "arcs = ['fore']"})
      QVERIFY2(priceOfCruiserWith(worse) < 10, worse);
  }

  void givenPointsStand() { QCOMPARE(priceOfCruiserWith("attack = 9\npoints = 3"), 3); }

  void aClassFromNothingIsPricedLikeItsTwin() {
    const Scenario scenario = fleetOf(
        "[classes.mine]\nattack = 3\ndefense = 2\ndamage = 3\nspeed = '6in'\nturn = 60\n"
        "range = '12in'\narcs = ['fore', 'port', 'starboard']\nsalvos = 2",
        2);
    QCOMPARE(pointsOf(scenario, bothSides[0]), 20);
  }

  // A fighter wing cost 7 points in the first release, and costs 9.
  void aScenarioThatKeptToItsBudgetAtTheFirstPricesStillOpens() {
    const std::string wings = "[classes.mine]\nbase = 'fighters'";
    QCOMPARE(fleetOf(wings, 7, 49).sides[bothSides[0]].budget, 63);
    QCOMPARE(fleetOf(wings, 7, 70).sides[bothSides[0]].budget, 70);
    QVERIFY_THROWS_EXCEPTION(InputError, fleetOf(wings, 7, 48));
  }
};

HEXFLEET_TEST(PricesTest)

}  // namespace hexfleet::test

#include "prices_test.moc"
