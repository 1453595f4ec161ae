#include "tests/audit/audit.h"
#include "tests/audit/trial.h"
#include "tests/support/registry.h"

namespace hexfleet::test {

/// The one test that every rule set, activation system and board must pass together: the first
/// two rounds of the soak, one with the scenarios as written and one with random options.
class RandomPlayTest : public QObject {
  Q_OBJECT

  static constexpr int strideOfLists = 61;

 private Q_SLOTS:
  void playsToTheEnd_data() {
    QTest::addColumn<int>("seed");
    // Every fifth game still pairs each rule set with each system.
    for (int seed = 0; seed < 2 * Trial::combinations(); seed += sanitized ? 5 : 1)
      QTest::addRow("%d", seed) << seed;
  }

  void playsToTheEnd() {
    const QFETCH(int, seed);
    const Trial trial(seed);
    try {
      auditRandomGame(trial.battle(), seed, strideOfLists);
    } catch (const std::exception& failure) {
      QFAIL((failure.what() + (" in: hexfleet play " + trial.arguments())).c_str());
    }
  }
};

HEXFLEET_TEST(RandomPlayTest)

}  // namespace hexfleet::test

#include "random_play_test.moc"
