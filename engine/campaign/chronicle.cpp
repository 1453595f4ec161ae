#include "engine/campaign/chronicle.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

namespace hexfleet::campaign {
namespace {

constexpr std::size_t mostTurningPoints = 3;

Remark describeShipChange(const Situation& war, const Change& change) {
  const std::string& side = war.campaign().nameOf(change.side);
  const std::string& ship = war.ship(change.ship).name;
  using enum Change::Kind;
  if (change.kind == Sunk) return Remark(Text("campaign", "%1 of %2 is destroyed."), ship, side);
  if (change.kind == Taken) {
    return Remark(Text("campaign", "%1 is taken, and joins the fleet of %2."), ship,
                  war.campaign().nameOf(opponentOf(change.side)));
  }
  if (change.kind == Caught)
    return Remark(Text("campaign", "%1 rolls a %2, and the pursuit catches her."), ship,
                  change.roll);
  if (change.kind == Outran)
    return Remark(Text("campaign", "%1 rolls a %2, and outruns the pursuit."), ship, change.roll);
  return Remark(Text("campaign", "%1 comes home with %2 of her %3 hits taken."), ship,
                change.amount, war.hullOf(change.ship).damage);
}

bool isCued(const Situation& war, const StoryLine& line, int round) {
  const WarState& state = war.state();
  const auto isFirst = [&](const auto& test) {
    const auto found = std::ranges::find_if(state.history, test);
    return found != state.history.end() && found->round == round;
  };
  const bool isTheEnd = state.isOver() && round == state.round;
  switch (line.cue) {
    case Cue::Round: return line.round == round + 1 && !isTheEnd;
    case Cue::Taken:
      return isFirst([&](const RoundReport& report) {
        return std::ranges::any_of(report.changes, [&](const Change& change) {
          return change.kind == Change::Kind::PlaceTaken && change.place == line.place;
        });
      });
    case Cue::Wavering:
      return !isTheEnd &&
             isFirst([&](const RoundReport& report) { return report.morale[line.side] == 1; });
    case Cue::Victor: break;
  }
  return isTheEnd && state.winner == line.side;
}

Remark wordsForTurn(const Situation& war, const RoundReport& report, SideId side, int leadBefore) {
  const std::string& place = war.campaign().places[report.operation.place].name;
  const std::string& name = war.campaign().nameOf(side);
  const int own = report.morale[side];
  const int enemys = report.morale[opponentOf(side)];
  Text text = Text("campaign", "At %1, %2 drew further ahead: morale stood at %3 to %4.");
  if (enemys == 0) {
    text = Text("campaign", "At %1, %2 struck the last blow: morale stood at %3 to %4.");
  } else if (own <= enemys) {
    text = Text("campaign", "At %1, %2 fought its way back: morale stood at %3 to %4.");
  } else if (leadBefore < 0) {
    text = Text("campaign", "At %1, %2 turned the war round: morale stood at %3 to %4.");
  } else if (leadBefore == 0) {
    text = Text("campaign", "At %1, %2 took the lead: morale stood at %3 to %4.");
  }
  return Remark(text, place, name, own, enemys);
}

}  // namespace

Remark headlineOf(const Situation& situation, const RoundReport& report) {
  const std::string& place = situation.campaign().places[report.operation.place].name;
  if (!report.winner) return Remark(Text("campaign", "The battle at %1 is drawn."), place);
  const std::string& winner = situation.campaign().nameOf(report.winner);
  const std::string& loser = situation.campaign().nameOf(opponentOf(report.winner));
  const bool isMajor = report.grade == Grade::Major;
  switch (report.finish) {
    case Finish::Declined:
      return Remark(Text("campaign", "%1 declines battle at %2: a minor victory for %3."), loser,
                    place, winner);
    case Finish::Concession:
    case Finish::Withdrawal:
      return Remark(isMajor ? Text("campaign", "%1 breaks off at %2: a major victory for %3.")
                            : Text("campaign", "%1 breaks off at %2: a minor victory for %3."),
                    loser, place, winner);
    case Finish::FoughtOut: break;
  }
  return Remark(isMajor ? Text("campaign", "%1 wins a major victory at %2.")
                        : Text("campaign", "%1 wins a minor victory at %2."),
                winner, place);
}

Remark describe(const Situation& situation, const Change& change) {
  const Campaign& written = situation.campaign();
  const std::string& side = written.nameOf(change.side);
  const auto place = [&] { return written.places[change.place].name; };
  const auto ship = [&] { return situation.ship(change.ship).name; };
  using enum Change::Kind;
  switch (change.kind) {
    case Defeat:
      return Remark(Text("campaign", "%1 loses a point of morale for a major defeat."), side);
    case SaveFailed:
      return Remark(
          Text("campaign", "%1 rolls a %2 after a minor defeat, and loses a point of morale."),
          side, change.roll);
    case Saved:
      return Remark(Text("campaign", "%1 rolls a %2 after a minor defeat, and keeps its morale."),
                    side, change.roll);
    case HeavyLosses:
      return Remark(
          Text("campaign", "%1 loses a point of morale, with over half its task force lost."),
          side);
    case Triumph:
      return Remark(
          change.amount > 1
              ? Text("campaign",
                     "%1 gains two points of morale, since the enemy lost his whole task force.")
              : Text(
                    "campaign",
                    "%1 gains a point of morale, since the enemy lost two thirds of his task force."),
          side);
    case Conquest:
      return Remark(Text("campaign", "%1 gains a point of morale for its conquest."), side);
    case PlaceTaken: return Remark(Text("campaign", "%1 takes %2."), side, place());
    case PlaceRaided:
      return Remark(Text("campaign", "%1 is wrecked, and gives nothing for two rounds."), place());
    case Sight:
      return Remark(
          Text("campaign",
               "For two rounds %1 sees the enemy's roster, and is warned as by a lookout."),
          side);
    case Cargo:
      return Remark(Text("campaign", "%1 gains %2 supply from the convoy."), side, change.amount);
    case Sunk:
    case Taken:
    case Caught:
    case Outran:
    case Damaged: return describeShipChange(situation, change);
    case Promoted:
      return Remark(change.amount == static_cast<int>(Experience::Veteran)
                        ? Text("campaign", "%1 is now a veteran.")
                        : Text("campaign", "%1 is now seasoned."),
                    ship());
    case LeaderLost:
      return Remark(Text("campaign", "%1 is lost aboard %2."),
                    written.fleets.leaders[change.leader].name, ship());
    case Income:
      return Remark(Text("campaign", "%1 gets %2 supply from home."), side, change.amount);
    case ColonyIncome:
      return Remark(Text("campaign", "%1 gets %2 supply from %3."), side, change.amount, place());
    case NearerHome:
      return Remark(Text("campaign", "%1 has the lower morale and is nearer home: %2 more supply."),
                    side, change.amount);
    case YardRepair: return Remark(Text("campaign", "The yard at %1 repairs %2."), place(), ship());
    case Repaired:
      return Remark(Text("campaign", "%1 is repaired for %2 supply."), ship(), -change.amount);
    case Built: break;
  }
  return Remark(Text("campaign", "%1 (%2) is built for %3 supply."), ship(),
                situation.classOf(change.ship).name, -change.amount);
}

std::vector<std::string> storyAfter(const Situation& situation, int round) {
  std::vector<StoryLine> lines = situation.campaign().story;
  std::erase_if(lines, [&](const StoryLine& line) { return !isCued(situation, line, round); });
  // What has happened comes before what the next round brings.
  std::ranges::stable_sort(lines, {}, [](const StoryLine& line) { return line.cue == Cue::Round; });
  std::vector<std::string> texts;
  texts.reserve(lines.size());
  for (const StoryLine& line : lines) texts.push_back(line.text);
  return texts;
}

std::vector<RecordEntry> recordOf(const Situation& situation, RosterId ship) {
  std::vector<RecordEntry> record;
  if (situation.ship(ship).isPrize)
    record.push_back(
        {situation.ship(ship).joined, Remark(Text("campaign", "Taken from the enemy."))});
  for (const RoundReport& report : situation.state().history) {
    if (std::ranges::count(report.forces[ship.side], ship) > 0) {
      Text text = Text("campaign", "%1 at %2: a draw.");
      if (report.winner) {
        text = report.winner == ship.side ? Text("campaign", "%1 at %2: a victory.")
                                          : Text("campaign", "%1 at %2: a defeat.");
      }
      record.push_back(
          {report.round, Remark(text, nameOf(report.operation.mission),
                                situation.campaign().places[report.operation.place].name)});
    }
    for (const Change& change : report.changes) {
      if (change.ship == ship) record.push_back({report.round, describe(situation, change)});
    }
  }
  return record;
}

std::vector<TurningPoint> turningPointsOf(const Situation& situation) {
  const auto [first, second] = bothSides;
  const BySide<Navy>& navies = situation.campaign().navies;
  std::vector<std::pair<int, TurningPoint>> weighed;
  int lead = navies[first].morale - navies[second].morale;
  for (const RoundReport& report : situation.state().history) {
    const int before = std::exchange(lead, report.morale[first] - report.morale[second]);
    if (lead == before) continue;
    const SideId side = lead > before ? first : second;
    const int leadBefore = side == first ? before : -before;
    const int swing = std::abs(lead - before);
    const bool takesTheLead = leadBefore <= 0 && leadBefore + swing > 0;
    weighed.emplace_back(
        2 * swing + (takesTheLead ? 3 : 0),
        TurningPoint{report.round, side, swing, wordsForTurn(situation, report, side, leadBefore)});
  }
  std::ranges::sort(weighed, {},
                    [](const auto& each) { return std::tuple(-each.first, -each.second.round); });
  std::vector<TurningPoint> points;
  for (std::size_t i = 0; i < std::min(weighed.size(), mostTurningPoints); ++i)
    points.push_back(weighed[i].second);
  std::ranges::sort(points, {}, &TurningPoint::round);
  return points;
}

int battlesFought(const WarState& state) {
  return static_cast<int>(std::ranges::count_if(state.history, &RoundReport::wasFought));
}

SideId firstWinner(const WarState& state) {
  const auto found = std::ranges::find_if(
      state.history, [](const RoundReport& report) { return report.wasFought() && report.winner; });
  return found != state.history.end() ? found->winner : SideId{};
}

}  // namespace hexfleet::campaign
