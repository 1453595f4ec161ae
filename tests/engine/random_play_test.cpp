#include "hexfleet/activation/systems.h"
#include "hexfleet/ai/player.h"
#include "hexfleet/core/retell.h"
#include "hexfleet/io/catalogue.h"
#include "hexfleet/io/notation.h"
#include "hexfleet/io/save.h"
#include "hexfleet/io/words.h"
#include "tests/support/registry.h"
#include "tests/support/scripted_game.h"

namespace hexfleet::test {

/// The one test that every rule set, activation system and board must pass together.
class RandomPlayTest : public QObject {
  Q_OBJECT

  static constexpr int mostOrders = 20'000;
  static constexpr int ordersBetweenDeepChecks = 41;
  static constexpr int ordersBetweenSaves = 701;

  static void checkEveryOrderApplies(const Game& game, const Orders& legal) {
    const Battle& battle = game.battle();
    for (const Order& order : legal) {
      const std::string text = formatOrder(battle.scenario(), order);
      QVERIFY2(!battle.check(game.state(), order), text.c_str());
      QVERIFY2(parseOrder(battle.scenario(), text, {}) == order, text.c_str());
      QVERIFY2(!battle.waitingPart(game.state())->explain(game.state(), order).label.empty(),
               text.c_str());
      State copy = game.state();
      QVERIFY(copy == game.state());
      Dice dice{Random(1)};
      battle.apply({copy, dice}, order);
      battle.settle({copy, dice});
      QVERIFY2(copy.isOver() || battle.decider(copy), text.c_str());
    }
  }

  static void checkSaveChangesNothing(const Game& game) {
    const std::string save = writeSave(game, {});
    const SavedGame loaded = readSave(save, "save");
    QVERIFY(loaded.game.state() == game.state());
    QVERIFY(loaded.game.generator() == game.generator());
    QVERIFY(writeSave(loaded.game, {}) == save);
  }

  static void checkEventsTellTheTable(const Game& game) {
    const State scene = sceneAfter(game.battle(), game.history().events);
    for (const ShipId id : game.battle().table().ships()) {
      const Ship& ship = game.state().ships[id];
      QVERIFY(scene.ships[id].status == ship.status);
      QVERIFY(scene.ships[id].pose == ship.pose);
      QCOMPARE(scene.ships[id].hits, ship.hits);
      QVERIFY(scene.ships[id].velocity == ship.velocity);
      QCOMPARE(scene.ships[id].wrecks, ship.wrecks);
      QVERIFY(scene.ships[id].captured == ship.captured && scene.ships[id].rigging == ship.rigging);
    }
    for (const LeaderId leader : scene.posts.ids()) {
      QVERIFY(scene.posts[leader].ship == game.state().posts[leader].ship);
    }
    QCOMPARE(scene.markers.size(), game.state().markers.size());
    QVERIFY(scene.wind == game.state().wind && scene.boats == game.state().boats);
    QVERIFY(scene.pointsLost == game.state().pointsLost);
  }

  static void checkShipsStandLegally(const Game& game) {
    const Table& table = game.battle().table();
    for (const ShipId id : table.ships()) {
      const Ship& ship = game.state().ships[id];
      if (!ship.isAfloat() || !table.profile(id).isMobile()) continue;
      QVERIFY(table.field().isOpen(ship.pose.at));
      QVERIFY(game.battle().ruleSet().hasMomentum ||
              !table.occupant(game.state(), id, ship.pose.at));
    }
  }

  /// Every option that is a switch turned on, and idle ships coasting.
  static void addEveryOption(const Battle& battle, Overrides& overrides) {
    overrides.options = {{"idle", "coast"}};
    for (const Setting& option : optionsInForce(battle.ruleSet(), battle.system())) {
      if (std::holds_alternative<bool>(option.initial))
        overrides.options.emplace_back(option.key, "true");
    }
  }

  static void playToTheEnd(const SharedBattle& battle, std::uint64_t seed) {
    Game game(battle, seed);
    game.settle();
    for (int played = 0; !game.state().isOver() && !QTest::currentTestFailed(); ++played) {
      QVERIFY2(played < mostOrders, "the game does not end");
      const Orders legal = battle->legalOrders(game.state());
      QVERIFY(!legal.empty());
      checkShipsStandLegally(game);
      battle->display(game.state(), game.decider());
      if (played % ordersBetweenDeepChecks == 0) checkEveryOrderApplies(game, legal);
      if (played % ordersBetweenSaves == 37) checkSaveChangesNothing(game);
      QVERIFY(!game.play(findPlayer("random")->orderFor(*battle, game.state(), seed)));
    }
    checkSaveChangesNothing(game);
    checkEventsTellTheTable(game);
    QVERIFY(std::holds_alternative<events::End>(game.history().events.back()));
  }

 private Q_SLOTS:
  void playsToTheEnd_data() {
    QTest::addColumn<QString>("scenario");
    QTest::addColumn<QString>("system");
    QTest::addColumn<int>("board");
    for (const std::string& scenario : BattleSource::builtInIds()) {
      for (const ActivationSystem& system : activationSystems()) {
        for (const BoardKind board : {BoardKind::Hex, BoardKind::Open}) {
          const std::string id(system.id);
          QTest::addRow("%s %s %s", scenario.c_str(), id.c_str(), wordFor(board).c_str())
              << QString::fromStdString(scenario) << QString::fromStdString(id)
              << static_cast<int>(board);
        }
      }
    }
  }

  void playsToTheEnd() {
    const QFETCH(QString, scenario);
    const QFETCH(QString, system);
    const QFETCH(int, board);
    const BattleSource source = BattleSource::builtIn(scenario.toStdString());
    Overrides overrides{static_cast<BoardKind>(board), system.toStdString()};
    const SharedBattle plain = source.battle(1, overrides);
    playToTheEnd(plain, 1);
    addEveryOption(*plain, overrides);
    playToTheEnd(source.battle(2, overrides), 2);
  }
};

HEXFLEET_TEST(RandomPlayTest)

}  // namespace hexfleet::test

#include "random_play_test.moc"
