#include "app/narration/dispatch.h"

#include <QLocale>
#include <map>

#include "app/rulesets/presenters.h"
#include "app/text/objectives.h"

namespace hexfleet {

std::optional<Length> Dispatch::range(const State& state) const {
  std::optional<Length> shortest;
  for (const ShipId ours : battlefield_.shipsOf(author_)) {
    for (const ShipId theirs : battlefield_.enemiesOf(ours)) {
      if (!state.ships[ours].isActive() || !state.ships[theirs].isActive()) continue;
      const Length away =
          battlefield_.board().distance(state.ships[ours].pose.at, state.ships[theirs].pose.at);
      shortest = std::min(shortest.value_or(away), away);
    }
  }
  const Length unit = battlefield_.board().unit();
  return shortest ? std::optional(unit * ((*shortest + unit / 2) / unit)) : std::nullopt;
}

QString Dispatch::opening(const State& start) const {
  const auto strength = [&](SideId side) {
    return tr("%n ship(s)", nullptr, battlefield_.shipsOf(side).size());
  };
  QString text = say_.fill(
      tr("I have the honour to report that, with %1 of %2 under my command, I met %3 of %4."),
      strength(author_), author_, strength(opponentOf(author_)), opponentOf(author_));
  if (const std::optional<Length> away = range(start))
    text += ' ' + say_.fill(tr("The enemy was sighted %1 off."), *away);
  return text;
}

QString Dispatch::manoeuvres(const State& before, const State& after) const {
  const std::optional<Length> was = range(before);
  const std::optional<Length> now = range(after);
  if (!was || !now) return {};
  if (*now == *was) return say_.fill(tr("The range held at %1."), *now);
  return say_.fill(*now < *was ? tr("The range closed to %1.") : tr("The range opened to %1."),
                   *now);
}

QString Dispatch::gunnery(std::span<const Event> events, SideId side) const {
  int attacks = 0;
  std::map<ShipId, int> hits;
  const auto count = [&](ShipId target, int scored) {
    if (!target) return;
    ++attacks;
    if (scored > 0) hits[target] += scored;
  };
  for (const Event& event : events) {
    if (const auto* fire = std::get_if<events::Fire>(&event);
        fire != nullptr && battlefield_.sideOf(fire->ship) == side)
      count(fire->target.ship, fire->dice.hits);
    if (const auto* strike = std::get_if<events::Strike>(&event);
        strike != nullptr && battlefield_.sideOf(strike->target) != side)
      count(strike->target, strike->dice.hits);
  }
  if (attacks == 0) return {};
  if (hits.empty())
    return side == author_ ? tr("We fired without effect.")
                           : tr("The enemy's fire did us no harm.");
  QStringList results;
  for (const auto& [ship, scored] : hits)
    results << say_.fill(tr("%1 on %2"), damageText(say_, scored), ship);
  return (side == author_ ? tr("We scored %1.") : tr("The enemy scored %1."))
      .arg(QLocale().createSeparatedList(results));
}

QString Dispatch::entry(std::span<const Event> events, const State& before,
                        const State& after) const {
  const Narrator narrator(battlefield_);
  QStringList sentences;
  for (const Event& event : events) {
    if (std::holds_alternative<events::Arrival>(event)) sentences << narrator(event).text;
  }
  sentences << manoeuvres(before, after) << gunnery(events, author_)
            << gunnery(events, opponentOf(author_));
  for (const Event& event : events) {
    if (const auto* loss = std::get_if<events::Destroyed>(&event)) {
      sentences << say_.fill(battlefield_.sideOf(loss->ship) == author_
                                 ? tr("I regret to report the loss of %1.")
                                 : tr("The enemy's %1 was destroyed."),
                             loss->ship);
    } else if (const Telling telling = narrator(event);
               telling.weight == Telling::Weight::Notable &&
               !std::holds_alternative<events::Arrival>(event) &&
               !std::holds_alternative<events::End>(event)) {
      sentences << telling.text;
    }
  }
  sentences.removeAll(QString());
  return sentences.isEmpty() ? tr("Nothing to report.") : sentences.join(' ');
}

QString Dispatch::closing(const State& end) const {
  if (!end.isOver()) return tr("The action continues.");
  const Objectives objectives(battlefield_);
  QString feeling = tr("Neither side can claim the day.");
  if (end.outcome.winner)
    feeling = end.outcome.winner == author_
                  ? tr("The day is ours.")
                  : tr("It is my painful duty to report that the day is the enemy's.");
  return tr("%1 %2. %3").arg(feeling, objectives.verdict(end.outcome), objectives.account(end));
}

}  // namespace hexfleet
