// Quick seeded matches. tests/strength/exam has the long ones.
#include <set>

#include "engine/ai/admiral.h"
#include "engine/rules/rule_sets.h"
#include "tests/strength/arena/generator.h"
#include "tests/strength/arena/luck.h"
#include "tests/strength/arena/tricks.h"
#include "tests/support/registry.h"
#include "tests/support/scripted_game.h"

namespace hexfleet::test {

class StrengthTest : public QObject {
  Q_OBJECT

  /// The admiral with a small part of his steps.
  static Order briskAdmiral(const Battle& battle, const State& state, std::uint64_t seed) {
    Doctrine doctrine = Doctrine::of(battle.ruleSet());
    doctrine.commands = 1;
    doctrine.finalists = 0;
    Random random = Random::stream(~seed, state.ordersPlayed);
    return chooseAsAdmiral(battle, battle.seenBy(state, battle.decider(state), random), doctrine,
                           random);
  }

  static arena::Record match(const char* id, const arena::Commander& enemy, int pairs) {
    const BattleSource source = BattleSource::builtIn(id);
    arena::Record record;
    for (int seed = 1; seed <= pairs; ++seed)
      record.add(arena::playPair(*source.battle(seed), briskAdmiral, enemy, seed));
    return record;
  }

 private Q_SLOTS:
  void theAdmiralBeatsTheCaptain() {
    SKIP_WIN_RATE_IF_SANITIZED();
    arena::Record record;
    for (const char* id :
         {"meeting", "last-stand", "convoy", "two-beacons", "gannet-sound", "low-orbit"})
      record.add(match(id, arena::commanderOf(defaultPlayer()), 15));
    // More than one and a half standard errors above an even match, in 180 games.
    QVERIFY2(record.share() > 0.56, qPrintable(QString::number(record.share())));
  }

  void cheapTricksFail() {
    SKIP_WIN_RATE_IF_SANITIZED();
    QVERIFY(match("two-beacons", arena::tricksterOf(arena::Trick::Crowd), 8).share() > 0.6);
    QVERIFY(match("straits-of-dyre", arena::tricksterOf(arena::Trick::HitAndRun), 8).lost <= 4);
  }

  void weighingTheLuckChangesNoGameAndFindsWinnersLucky() {
    SKIP_WIN_RATE_IF_SANITIZED();
    const arena::Commander captain = arena::commanderOf(defaultPlayer());
    const SharedBattle battle = BattleSource::builtIn("meeting").battle(1);
    int luckyWinners = 0;
    for (int seed = 1; seed <= 12; ++seed) {
      const arena::WeighedGame game = arena::playWeighed(*battle, {{captain, captain}}, seed);
      const SideId winner = arena::playGame(*battle, {{captain, captain}}, seed).winner;
      QCOMPARE(game.outcome.winner, winner);
      if (winner && game.recordOf(winner).luck > 0) ++luckyWinners;
    }
    // Between equals with equal fleets, there is little else to win by.
    QVERIFY(luckyWinners >= 9);
  }

  void generatedBattlesHaveEveryKindOfGoal() {
    std::set<GoalKind> kinds;
    for (const RuleSet& rules : ruleSets()) {
      for (int mission = 0; mission < arena::missionKinds; ++mission) {
        const SharedBattle battle = arena::generateBattle(rules, mission, mission);
        for (const Goal& goal : battle->scenario().goals) kinds.insert(goal.kind);
      }
    }
    QCOMPARE(std::ssize(kinds), static_cast<int>(GoalKind::Outlast) + 1);
  }
};

HEXFLEET_TEST(StrengthTest)

}  // namespace hexfleet::test

#include "strength_test.moc"
