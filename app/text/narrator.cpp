#include "app/text/narrator.h"

#include "app/text/objectives.h"

namespace hexfleet {
namespace {

using Weight = Telling::Weight;

}  // namespace

Telling Narrator::tell(const events::Turn& event) const {
  return {say_.fill(tr("Turn %1"), event.turn), {}, Weight::Heading};
}

std::vector<ShownRoll> Narrator::rollOff(const BySide<int>& rolls, SideId winner) const {
  std::vector<ShownRoll> dice;
  dice.reserve(bothSides.size());
  for (const SideId side : bothSides)
    dice.push_back({say_(side), side, oneDie(rolls[side]), 0, side == winner ? rolls[side] : 0});
  return dice;
}

QString Narrator::rollOffText(const BySide<int>& rolls) const {
  const auto [first, second] = bothSides;
  return say_.fill(tr("%1 %2, %3 %4", "each side and its roll"), first, rolls[first], second,
                   rolls[second]);
}

Telling Narrator::tell(const events::Tie& event) const {
  return {tr("Initiative: %1. A tie is rolled again.").arg(rollOffText(event.rolls)),
          {},
          Weight::Detail,
          rollOff(event.rolls, {})};
}

Telling Narrator::tell(const events::Initiative& event) const {
  return {say_.fill(tr("Initiative: %1. %2 wins it."), rollOffText(event.rolls), event.winner),
          event.winner, Weight::Ordinary, rollOff(event.rolls, event.winner)};
}

Telling Narrator::tell(const events::Bound& event) const {
  const QStringList wordings{tr("%1 goes first."), tr("%1 gives orders."),
                             tr("Two failures: play passes to %1."),
                             tr("%1 takes its remaining ships.")};
  return {say_.fill(wordings[static_cast<int>(event.cause)], event.side), event.side};
}

Telling Narrator::tell(const events::Activation& event) const {
  const SideId side = sideOf(event.ship);
  if (event.dice.empty())
    return {say_.fill(tr("%1 has her orders."), event.ship), side, Weight::Detail};
  const QString result = event.actions == 0 ? tr("no actions") : say_(ActionCount{event.actions});
  return {say_.fill(tr("%1 rolls %2 for %3+: %4."), event.ship, event.dice, event.needed, result),
          side,
          Weight::Ordinary,
          {{say_.fill(tr("%1: %2"), event.ship, result), side, event.dice, event.needed}}};
}

Telling Narrator::tell(const events::DiceLimit& event) const {
  return {
      say_.fill(tr("Two failures: %1 may now roll at most %2."), event.side, DiceCount{event.most}),
      event.side};
}

Telling Narrator::tell(const events::Move& event) const {
  QString wording =
      event.coasting ? tr("%1 coasts to %2, heading %3.") : tr("%1 moves to %2, heading %3.");
  if (event.drifting) wording = tr("%1 drifts to %2, heading %3.");
  if (event.path.size() < 2) wording = tr("%1 stays at %2, heading %3.");
  return {say_.fill(wording, event.ship, event.at, event.heading), sideOf(event.ship),
          Weight::Detail};
}

Telling Narrator::attack(const QString& opening, const QString& attacker, SideId side,
                         Target target, const events::Exchange& dice) const {
  if (dice.atMost > 0) return lowAttack(opening, attacker, side, target, dice);
  const QString hits = Wording::hits(dice.hits);
  Telling telling{say_.fill(tr("%1: rolls %2, %3."), opening, dice.attack, hits),
                  side,
                  Weight::Ordinary,
                  {{attacker, side, dice.attack, dice.needed}}};
  if (!dice.defense.empty()) {
    telling.text =
        say_.fill(tr("%1: attack %2, defence %3, %4."), opening, dice.attack, dice.defense, hits);
    telling.dice.push_back({say_.fill(tr("%1 defends"), target),
                            target.ship ? sideOf(target.ship) : SideId{}, dice.defense,
                            dice.needed});
  }
  return telling;
}

Telling Narrator::tell(const events::Fire& event) const {
  const QString gunfire = event.raking ? tr("%1 rakes %2") : tr("%1 fires at %2");
  return attack(
      say_.fill(event.torpedo ? tr("%1 fires a torpedo at %2") : gunfire, event.ship, event.target),
      say_.fill(tr("%1 fires"), event.ship), sideOf(event.ship), event.target, event.dice);
}

Telling Narrator::tell(const events::Strike& event) const {
  return attack(say_.fill(tr("%1 reaches %2"), event.id, event.target), say_(event.id),
                opponentOf(sideOf(event.target)), {event.target}, event.dice);
}

Telling Narrator::tell(const events::Action& event) const {
  return {say_.fill(event.action == Verb::Aim ? tr("%1 takes aim.") : tr("%1 braces."), event.ship),
          sideOf(event.ship), Weight::Detail};
}

Telling Narrator::tell(const events::Launch& event) const {
  return {say_.fill(tr("%1 launches %2 at %3."), event.ship, event.id, event.target),
          sideOf(event.ship)};
}

Telling Narrator::tell(const events::MarkerMove& event) const {
  return {say_.fill(tr("%1 flies to %2."), event.id, event.at), {}, Weight::Detail};
}

Telling Narrator::tell(const events::MarkerRemoved& event) const {
  if (event.fate == events::MarkerFate::Attacked) return {};
  const QStringList wordings{
      {}, tr("%1 is shot down."), tr("%1 runs out of fuel."), tr("%1 loses its target.")};
  return {say_.fill(wordings[static_cast<int>(event.fate)], event.id), {}, Weight::Detail};
}

Telling Narrator::tell(const events::Hazard& event) const {
  const Danger danger = traitsOf(event.terrain).danger;
  const SideId side = sideOf(event.ship);
  const QString opening = say_.fill(tr("%1 enters %2"), event.ship, event.terrain);
  return {say_.fill(tr("%1: rolls %2, %3."), opening, event.roll, Wording::hits(event.hits)),
          side,
          Weight::Ordinary,
          {{opening, side, oneDie(event.roll), danger.lowest, danger.highest}}};
}

Telling Narrator::tell(const events::Crash& event) const {
  return {say_.fill(tr("%1 runs into %2."), event.ship, event.terrain), sideOf(event.ship)};
}

Telling Narrator::tell(const events::Damage& event) const {
  const int damage = table_.profile(event.ship).damage;
  if (event.total >= damage) return {};
  return {say_.fill(tr("%1 has taken %2 of %3."), event.ship, event.total, Wording::hits(damage)),
          sideOf(event.ship), Weight::Detail};
}

Telling Narrator::tell(const events::Destroyed& event) const {
  return {say_.fill(tr("%1 is lost."), event.ship), sideOf(event.ship), Weight::Notable};
}

Telling Narrator::tell(const events::Withdrawn& event) const {
  return {say_.fill(tr("%1 leaves the battle to the %2."), event.ship, event.edge),
          sideOf(event.ship), Weight::Notable};
}

Telling Narrator::tell(const events::ArrivalRoll& event) const {
  const QString wording = event.roll >= event.needed
                              ? tr("%1 rolls %2 for %3+: reinforcements arrive.")
                              : tr("%1 rolls %2 for %3+: no reinforcements yet.");
  return {say_.fill(wording, event.side, event.roll, event.needed),
          event.side,
          Weight::Ordinary,
          {{tr("Reinforcements"), event.side, oneDie(event.roll), event.needed}}};
}

Telling Narrator::tell(const events::Arrival& event) const {
  const QStringList wordings{tr("%1 deploys at %2, heading %3."),
                             tr("%1 arrives at %2, heading %3."),
                             tr("A new %1 arrives at %2, heading %3.")};
  return {say_.fill(wordings[static_cast<int>(event.how)], event.ship, event.at, event.heading),
          sideOf(event.ship)};
}

Telling Narrator::tell(const events::Advance& event) const {
  return {say_.fill(tr("%1 rolls %2 for her station, and starts at %3."), event.ship, event.dice,
                    event.at),
          sideOf(event.ship),
          Weight::Ordinary,
          {{say_(event.ship), sideOf(event.ship), event.dice}}};
}

Telling Narrator::tell(const events::Pushed& event) const {
  const SideId side = sideOf(event.ship);
  if (event.cancelled)
    return {say_.fill(tr("Her leader keeps %1 from being pushed back."), event.ship), side};
  if (event.blocked == 0)
    return {say_.fill(tr("%1 is pushed back to %2."), event.ship, event.at), side};
  return {say_.fill(tr("%1 can be pushed no farther than %2: %3."), event.ship, event.at,
                    Wording::hits(event.blocked)),
          side};
}

Telling Narrator::tell(const events::StoppedShort& event) const {
  return {say_.fill(tr("%1 stops short of a collision."), event.ship), sideOf(event.ship)};
}

Telling Narrator::tell(const events::DamageRoll& event) const {
  using Effect = events::DamageEffect;
  const QStringList effects{tr("no effect"),
                            tr("her rudder is jammed"),
                            Wording::hits(1),
                            Wording::hits(2),
                            tr("her magazine is safe"),
                            tr("her magazine explodes"),
                            tr("no repair"),
                            tr("a repair")};
  const QString& effect = effects[static_cast<int>(event.effect)];
  const bool tells = event.effect != Effect::None && event.effect != Effect::MagazineSafe &&
                     event.effect != Effect::NotRepaired;
  return {say_.fill(tr("%1: rolls %2, %3."), event.ship, event.roll, effect),
          sideOf(event.ship),
          Weight::Ordinary,
          {{say_.fill(tr("%1: %2"), event.ship, effect), sideOf(event.ship), oneDie(event.roll), 0,
            tells ? event.roll : 0}}};
}

Telling Narrator::tell(const events::Turret& event) const {
  return {say_.fill(event.lost ? tr("%1 loses her %2 turret.")
                               : tr("%1 has her %2 turret back in action."),
                    event.ship, event.turret),
          sideOf(event.ship)};
}

Telling Narrator::tell(const events::Placed& event) const {
  return {say_.fill(tr("%1 is corrected to %2, heading %3."), event.ship, event.at, event.heading),
          sideOf(event.ship)};
}

Telling Narrator::tell(const events::End& event) const {
  const Objectives objectives(table_);
  return {tr("%1. %2").arg(objectives.verdict(event.outcome), objectives.reason(event.outcome)),
          event.outcome.winner, Weight::Notable};
}

}  // namespace hexfleet
