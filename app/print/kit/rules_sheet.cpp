#include "app/print/kit/rules_sheet.h"

#include <QLocale>
#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "app/print/kit/side_orders.h"
#include "app/print/kit/turn_guide.h"
#include "app/rulesets/presenters.h"
#include "engine/core/command/obedience.h"
#include "engine/io/catalogue.h"

namespace hexfleet {
namespace {

QString withCapital(const QString& words) { return words.left(1).toUpper() + words.mid(1); }

Prose bulleted(const QString& heading, const QStringList& items) {
  if (items.isEmpty()) return {};
  Prose prose{ProseBlock::heading(heading)};
  for (const QString& item : items) prose << ProseBlock::bullet(item);
  return prose;
}

}  // namespace

Prose RulesSheet::prose() const {
  return turn() + fighting() + pushBack() + leaders() + table() + terrain() + arrivals() +
         winning() + bulleted(tr("In the campaign"), stationery_.settings().stakes) + options();
}

Prose RulesSheet::turn() const {
  const ActivationSystem& system = battle_.system();
  const QString unit = battle_.ruleSet().movesBySquadron
                           ? tr("A unit is a squadron, or a ship that is in none.")
                           : tr("A unit is one ship.");
  const QString bound = say_.fill(
      tr("A bound is one side's go. Unless a roll or a card says otherwise, %1 has the first, and "
         "a unit acts once a turn. A move and a shot are two actions, in either order, of which at "
         "most one is a move."),
      bothSides[0]);
  const QString dice = tr("A die is a D6 unless another is named, and 4+ means 4 or more.");
  return Prose{ProseBlock::heading(say_.fill(tr("Who acts: %1"), system.name)),
               ProseBlock{QStringList{unit, bound, dice}.join(' ')}} +
         numbered(TurnGuide(battle_).steps());
}

// In a rule set's summary, a line whose topic is "heading" opens a section.
Prose RulesSheet::fighting() const {
  Prose prose;
  if (const auto summary = battle_.ruleSet().summary) {
    for (const Phrase& line : summary(battle_.scenario())) {
      prose << (std::string_view(line.text.topic()) == "heading" ? ProseBlock::heading(say_(line))
                                                                 : ProseBlock::bullet(say_(line)));
    }
  }
  for (const RuleTable& figures : presenterOf(battle_.scenario()).aids(battle_).tables) {
    if (!figures.rows.isEmpty()) prose << ProseBlock::heading(figures.title);
    for (const auto& [left, right] : figures.rows) prose << ProseBlock::row(left, right);
  }
  return prose;
}

QString RulesSheet::damageOfClasses() const {
  constexpr int mostClasses = 20;
  QStringList classes;
  for (const ShipId ship : battle_.battlefield().ships()) {
    classes << say_.fill(tr("%1 %2", "a class, and its Damage"), say_.className(ship),
                         battle_.battlefield().profile(ship).damage);
  }
  classes.removeDuplicates();
  if (classes.size() > mostClasses) return tr("A ship is lost when its hits reach its Damage.");
  return tr("A ship is lost when its hits reach its Damage: %1.").arg(classes.join(tr(", ")));
}

Prose RulesSheet::table() const {
  const Board& board = battle_.board();
  QStringList lines{
      board.hasHexes()
          ? tr("Count distances in steps from hex to hex. A ship faces a side of its hex. A hex's "
               "number is its column and then its row, and north is the top of the map.")
          : say_.fill(tr("Measure between the centres of ships. A place is given as east / south "
                         "of the north-west corner, in units of %1, and a heading in degrees "
                         "clockwise from north, the top of the map."),
                      board.unit()),
      tr("Arcs: fore is up to and including 45° either side of the bow, aft is 135° or more, and "
         "port (left) and starboard (right) lie between. A weapon reaches a target at exactly its "
         "range. Ships do not block sight.")};
  if (!battle_.battlefield().hasMomentum()) {
    lines << (board.hasHexes()
                  ? tr("A move may pass through ships, but not end in another's hex.")
                  : tr("A move may pass through ships, but not end with two bases overlapping."));
  }
  if (TurnGuide(battle_).hasChainOrders() || battle_.battlefield().command().transfer) {
    lines << (board.hasHexes()
                  ? tr("Neighbours are ships in adjacent hexes.")
                  : say_.fill(tr("Neighbours are ships with at most %1 between their bases."),
                              inches(2)));
  }
  lines << tr("A move stays on the table. In place of one, a unit may withdraw if a legal move "
              "could take it over an edge, clear of terrain that cannot be entered. It never "
              "returns, and gives the enemy no points.")
        << damageOfClasses();
  return bulleted(tr("On the table"), lines);
}

Prose RulesSheet::terrain() const {
  std::set<TerrainKind> kinds;
  for (const Terrain& terrain : battle_.scenario().terrain) kinds.insert(terrain.kind);
  if (kinds.empty()) return {};
  Prose prose{ProseBlock::heading(tr("Terrain"))};
  for (const TerrainKind kind : kinds) {
    const TerrainTraits& traits = battle_.scenario().terrainKinds.traitsOf(kind);
    QStringList effects;
    if (traits.impassable) effects << tr("cannot be entered");
    if (traits.blocksSight) effects << tr("blocks sight");
    if (traits.givesCover) {
      effects << (traits.coverReach == Length{}
                      ? tr("gives cover to a ship on it")
                      : say_.fill(tr("gives cover within %1 of its rim"),
                                  battle_.board().legalLength(traits.coverReach)));
    }
    if (traits.danger.exists()) {
      effects << say_.fill(tr("hits a ship that enters on a D6 roll of %1"), traits.danger);
    }
    if (effects.isEmpty()) effects << tr("has no effect");
    prose << ProseBlock::bullet(
        tr("%1: %2.").arg(withCapital(say_(kind)), QLocale().createSeparatedList(effects)));
  }
  prose << ProseBlock::bullet(
      tr("Only a ship's centre counts for terrain. Sight is the line between two centres: it is "
         "blocked if it enters such terrain, but not if it only grazes it, nor by the piece that "
         "either ship is on."));
  if (std::ranges::any_of(kinds, [&](TerrainKind kind) {
        return battle_.scenario().terrainKinds.traitsOf(kind).danger.exists();
      })) {
    prose << ProseBlock::bullet(
        tr("When a move ends, roll once for each dangerous piece that it entered, for one hit. "
           "Staying on a piece, leaving it or being placed on it needs no roll."));
  }
  return prose;
}

Prose RulesSheet::leaders() const {
  const Scenario& scenario = battle_.scenario();
  const TurnGuide guide(battle_);
  QStringList lines;
  if (scenario.leaders.size() > 0) {
    const CommandRules& command = battle_.battlefield().command();
    lines
        << (command.leaderDice == 0
                ? tr("The briefing says where each leader is and what he commands. He adds no attack dice.")
                : say_.fill(
                      tr("The briefing says where each leader is and what he commands. Aboard a ship of his "
                         "own command, he adds %1 to its attack."),
                      DiceCount{command.leaderDice}))
        << say_.fill(
               tr("Each time his ship takes hits, roll a D6: on %1+ he is lost, as he is with his ship. %2"),
               command.lostOn,
               command.replacesLeaders
                   ? tr("Before the next unit acts, put a replacement aboard any ship of that "
                        "command, one grade worse (good, average, poor). One whose ship withdraws is "
                        "replaced too, but is not lost.")
                   : tr("Nobody takes his place."));
    if (battle_.battlefield().leaderPointsRule()) {
      lines << tr(
          "A lost division or fleet leader gives the enemy as many points as the ship he "
          "was aboard.");
    }
    lines << leaderOptions();
    if (guide.hasChainOrders() && scenario.squadrons.size() > 0) {
      lines << tr(
          "Chain orders: one order to a leader's ship also orders every ship of that "
          "squadron linked to it by neighbours. A division or fleet leader does the same "
          "for another squadron of his, when the order goes to a neighbour of his ship.");
    }
  }
  return bulleted(tr("Leaders"), lines);
}

QStringList RulesSheet::leaderOptions() const {
  const Battlefield& battlefield = battle_.battlefield();
  QStringList lines;
  if (battlefield.command().transfer) {
    lines << tr(
        "Once a turn, when his ship is about to act, a leader may first change to a neighbouring ship of his side.");
  }
  if (battlefield.command().tests) {
    lines << say_.fill(
        tr("As each turn begins, each leader who serves under another rolls a D6: a poor one needs %1+, an average one %2+ and a good one %3+. "
           "If he fails, the ships whose most junior leader he is act by his temperament for that turn. Cautious: they may not move. "
           "Steady: they may only move. Aggressive: each that acts must move."),
        neededToObey(battlefield, LeaderGrade::Poor),
        neededToObey(battlefield, LeaderGrade::Average),
        neededToObey(battlefield, LeaderGrade::Good));
  }
  if (battlefield.command().leaderlessDefeat) {
    lines << tr(
        "A side that has lost its fleet leader, even if he was replaced, is beaten as soon as it has lost more points than the enemy.");
  }
  return lines;
}

Prose RulesSheet::pushBack() const {
  if (!battle_.battlefield().pushBackRule()) return {};
  const Board& board = battle_.board();
  QStringList lines{say_.fill(
      tr("A ship hit by a shot with the die's best face among its attack dice is pushed one step of %1 straight "
         "away from the firer, or three steps if its Quality is 5 or worse. It takes a hit for "
         "each step denied by a ship, the table's edge or terrain that cannot be entered. It "
         "keeps its heading and makes no danger rolls. A ship that cannot move is not pushed."),
      board.hasHexes() ? board.hexWidth() : inches(2))};
  if (battle_.battlefield().command().standFirm)
    lines << tr(
        "A ship in cover, or of Quality 3 or better, ignores the first push against it each turn.");
  if (battle_.scenario().leaders.size() > 0)
    lines << tr("Its own leader aboard cancels one push against a ship each turn.");
  return bulleted(tr("Push-back"), lines);
}

Prose RulesSheet::arrivals() const {
  QStringList lines;
  for (const SideId side : bothSides) {
    for (const QString& arrival : SideOrders(stationery_).arrivals(side))
      lines << say_.fill(tr("%1 – %2"), side, arrival);
  }
  return bulleted(tr("Coming on"), lines);
}

Prose RulesSheet::winning() const {
  const Scenario& scenario = battle_.scenario();
  QStringList lines{say_.fill(tr("The last turn is turn %1."), battle_.battlefield().lastTurn())};
  if (!scenario.goals.empty()) {
    for (const SideId side : bothSides) {
      for (const QString& aim : SideOrders(stationery_).aims(side))
        lines << say_.fill(tr("%1 – %2."), side, aim);
    }
  }
  const QStringList own = presenterOf(scenario).result();
  return bulleted(tr("Winning"),
                  lines + (scenario.goals.empty() && !own.isEmpty() ? own : endings()));
}

QStringList RulesSheet::endings() const {
  const Scenario& scenario = battle_.scenario();
  const std::vector<Goal>& goals = scenario.goals;
  const auto count = [&](GoalKind kind) { return std::ranges::count(goals, kind, &Goal::kind); };
  QStringList lines;
  if (!goals.empty()) {
    lines << tr(
        "The battle ends as soon as a side meets one of its aims, even a minor one. If "
        "both do at once, a major victory beats a minor one, and equals draw.");
  }
  if (count(GoalKind::Destroy) > 0) {
    lines << tr(
        "A ship that withdraws counts as driven off, unless it leaves as one of its own "
        "side's aims asks.");
  }
  for (const SideId side : bothSides) {
    const SideId enemy = opponentOf(side);
    const bool seeksPrize = std::ranges::any_of(
        goals, [&](const Goal& goal) { return goal.side == side && goal.kind == GoalKind::Prize; });
    if (seeksPrize) {
      lines << say_.fill(tr("%1 does not win by beating every enemy ship. Play on while the ship "
                            "it came for is on the table; if she is not, time has run out."),
                         side);
    } else if (scenario.sides[enemy].recycles) {
      lines << say_.fill(tr("%1 cannot win by clearing the table while a ship of %2 is due to "
                            "return."),
                         side, enemy);
    } else {
      lines << say_.fill(tr("%1 wins a major victory at once if %2 has no ship left in the fight "
                            "or still to come."),
                         side, enemy);
    }
  }
  if (goals.empty() || count(GoalKind::Points) > 0)
    lines << tr("A side scores the points on the card of each ship that the enemy has lost.");
  if (goals.empty()) {
    lines << tr("When time runs out, more points win a minor victory, and equal points draw.");
  } else if (count(GoalKind::Outlast) != 1) {
    lines << tr("If time runs out with no aim met, the battle is a draw.");
  }
  return lines;
}

Prose RulesSheet::options() const {
  Prose prose{ProseBlock::heading(tr("Options in force"))};
  const Values& values = battle_.scenario().options;
  for (const Setting& option : optionsInForce(battle_.ruleSet(), battle_.system())) {
    const QString value = say_.valueOf(option, values.valueOf(option));
    if (values.changes(option)) {
      prose << ProseBlock::row(
          say_(option.label),
          tr("%1 (usually %2)").arg(value, say_.valueOf(option, values.defaultOf(option))));
    } else if (!option.choices.empty()) {
      prose << ProseBlock::row(say_(option.label), value);
    }
  }
  return prose;
}

}  // namespace hexfleet
