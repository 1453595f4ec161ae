#include "app/text/objectives.h"

#include <QLocale>

#include "hexfleet/setup/victory.h"

namespace hexfleet {

QString Objectives::score(SideId side, const State& state) const {
  return say_.fill(tr("%1:%2", "points destroyed and lost"), state.pointsLost[opponentOf(side)],
                   state.pointsLost[side]);
}

QString Objectives::task(const Goal& goal, int needed) const {
  QStringList names;
  for (const ShipId ship : goal.ships) names << say_(ship);
  for (const Place place : goal.places) names << say_(place);
  QString named = QLocale().createSeparatedList(names);
  if (needed < names.size()) named = say_.fill(tr("%1 of %2"), needed, named);
  const QString which = names.isEmpty() ? tr("%n ship(s)", nullptr, needed) : named;
  const int turn = judgedOnTurn(table_, goal);
  switch (goal.kind) {
    case GoalKind::Destroy: return tr("Destroy or drive off %1").arg(which);
    case GoalKind::Survive:
      return say_.fill(tr("Keep %1 on the table to the end of turn %2"), which, turn);
    case GoalKind::Hold:
      return say_.fill(tr("Have the most ships at %1 when turn %2 ends"), which, turn);
    case GoalKind::Exit: return say_.fill(tr("Take %1 off the %2 edge"), which, goal.edge);
    case GoalKind::Points: break;
  }
  return say_.fill(tr("Destroy the most points by turn %1"), turn);
}

QStringList Objectives::of(SideId side, const State& state) const {
  const std::vector<Goal>& goals = table_.scenario().goals;
  if (goals.empty()) return {tr("Most points destroyed (%1)").arg(score(side, state))};
  QStringList lines;
  for (const Goal& goal : goals) {
    if (goal.side != side) continue;
    const Progress progress = progressOf(table_, state, goal);
    const QString soFar = goal.kind == GoalKind::Points ? score(side, state)
                                                        : say_.fill(tr("now %1"), progress.reached);
    lines << (goal.grade == Grade::Minor ? tr("Minor victory: %1 (%2)") : tr("%1 (%2)"))
                 .arg(task(goal, progress.needed), soFar);
  }
  if (lines.isEmpty()) lines << tr("Be the last side on the table");
  return lines;
}

QString Objectives::verdict(const Outcome& outcome) const {
  if (!outcome.winner) return tr("The battle is a draw");
  return say_.fill(outcome.grade == Grade::Major ? tr("%1 wins") : tr("%1 wins a minor victory"),
                   outcome.winner);
}

QString Objectives::reason(const Outcome& outcome) const {
  if (outcome.reason == Ending::TurnLimit) return tr("Time ran out with nothing decided.");
  if (!outcome.winner) {
    if (outcome.reason == Ending::Points) return tr("The losses are even.");
    return outcome.reason == Ending::LastStanding ? tr("No ship is left on the table.")
                                                  : tr("Both sides met their objective at once.");
  }
  const QStringList reasons{tr("The enemy has no ship left on the table."),
                            tr("Its targets are destroyed or driven off."),
                            tr("It held out to the end."),
                            tr("It holds the objective."),
                            tr("Its ships got through."),
                            tr("It did the more damage.")};
  return reasons[static_cast<int>(outcome.reason)];
}

QString Objectives::status(Status status) {
  return QStringList{tr("on the table"), tr("in reserve"), tr("lost"), tr("withdrawn"),
                     tr("struck")}[static_cast<int>(status)];
}

}  // namespace hexfleet
