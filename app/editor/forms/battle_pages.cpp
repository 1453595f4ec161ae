#include "app/editor/forms/battle_pages.h"

#include "app/editor/draft/entries.h"
#include "app/editor/draft/starts.h"
#include "app/text/wording.h"
#include "engine/activation/card_faces.h"
#include "engine/activation/systems.h"
#include "engine/core/model/limits.h"
#include "engine/io/catalogue.h"
#include "engine/io/house_rules/house_settings.h"
#include "engine/rules/rule_sets.h"

namespace hexfleet::editor {
namespace {

constexpr Members ofScenario{[](auto& s) -> auto& { return s; }};

}  // namespace

void BattlePages::battle() {
  form_.text({"title", tr("Title")}, ofScenario(&Scenario::title));
  form_.paragraph({"briefing", tr("Briefing for both sides")}, ofScenario(&Scenario::briefing));
  const auto pick = [&](const Form::Title& title, const auto& list,
                        const Bound<std::string>& value) {
    QStringList captions;
    std::vector<std::string> ids;
    for (const auto& entry : list) {
      captions << translated(entry.name);
      ids.emplace_back(entry.id);
    }
    form_.oneOf(title, captions, ids, value);
  };
  pick({"rules", tr("Rules")}, ruleSets(),
       {ofScenario(&Scenario::rules).get,
        [](Scenario& s, const std::string& id) { changeRules(s, ruleSetNamed(id)); }});
  form_.number({"turns", tr("Turns")}, 1, limits::turns, ofScenario(&Scenario::turns));
  setup();
  pick({"activation", tr("Activation")}, activationSystems(), ofScenario(&Scenario::activation));
  const ActivationSystem& system = activationNamed(scenario_.activation);
  form_.note(translated(system.summary));
  form_.buttons({{{"open-deck", tr("The deck of sector cards…")},
                  [&draft = form_.draft()] { draft.select({{Kind::Cards}}); }}});
  form_.heading(tr("Options"));
  form_.options();
}

void BattlePages::deck() {
  form_.note([](const Scenario& s) {
    return tr("%1 cards, for activation by sector cards.").arg(cardsInAll(s));
  });
  form_.heading(tr("Cards of your own"));
  form_.links({"cards", tr("Cards of your own")}, thingsOf(scenario_, Kind::Card));
  form_.buttons({form_.adding({"add-card", tr("New card")},
                              [](Scenario& s) { return Entries(s).addCard(); })});
  form_.heading(tr("Standard cards"));
  for (int index = 0; index < cardFaces; ++index) {
    const auto face = static_cast<CardFace>(index);
    form_.number({QString::fromStdString(wordFor(face)),
                  Wording(scenario_)(pictureOf(scenario_, face).name)},
                 0, mostCopiesOfACard,
                 {[=](const Scenario& s) { return s.deck[index]; },
                  [=](Scenario& s, int count) { s.deck[index] = count; }});
  }
  form_.buttons({form_.editing({"reset", tr("Use the standard deck")},
                               [](Scenario& s, Selection&) { s.deck = standardDeck(); })});
}

void BattlePages::card(int index) {
  const Members of{[index](auto& s) -> auto& { return s.cards[index]; }};
  form_.note(
      [index](const Scenario& s) { return Wording(s)(pictureOf(s, ownCardFace(index)).detail); });
  form_.text({"name", tr("Name")}, of(&OwnCard::name));
  form_.parsed({"id", tr("Id")},
               {of(&OwnCard::id).get, [index](Scenario& s, const std::string& typed) {
                  s.cards[index].id = lowerCase(trimmed(typed));
                  if (std::ranges::count(s.cards, s.cards[index].id, &OwnCard::id) > 1)
                    failAsUsedTwice(s.cards[index].id);
                }});
  form_.settings(cardSettings(), {[index](const Scenario& s) { return valuesOf(s.cards[index]); },
                                  [index](Scenario& s, const Values& values) {
                                    s.cards[index] = withValues(s.cards[index], values);
                                  }});
  form_.buttons({{{"open-deck", tr("The deck of sector cards…")},
                  [&draft = form_.draft()] { draft.select({{Kind::Cards}}); }}});
}

void BattlePages::setup() {
  const Wording say(scenario_);
  QStringList captions{tr("As placed, or in zones")};
  for (const SideId id : bothSides) captions << say.fill(tr("Scan: %1 controls"), id);
  form_.choice({"setup", tr("Set-up")}, captions,
               {[](const Scenario& s) { return s.scan ? s.scan->controller.index + 1 : 0; },
                [](Scenario& s, int index) {
                  s.scan = index > 0 ? std::optional(ScanSetup{{index - 1}}) : std::nullopt;
                }});
  if (!scenario_.scan) return;
  form_.note(tr("The long-range scan lays the planet and decides where the fleets start."));
  const auto getRolls = [](const Scenario& s) {
    QStringList faces;
    for (const int roll : s.scan.value_or(ScanSetup{}).rolls) faces << QString::number(roll);
    return faces.join(' ').toStdString();
  };
  const auto setRolls = [](Scenario& s, const std::string& typed) {
    if (!s.scan) return;
    s.scan->rolls.clear();
    for (const QString& face :
         QString::fromStdString(typed).replace(',', ' ').split(' ', Qt::SkipEmptyParts))
      s.scan->rolls.push_back(face.toInt());
  };
  form_.parsed({"rolls", tr("Scan dice")}, {getRolls, setRolls})
      ->setPlaceholderText(tr("Rolled in play"));
  form_.check({"laid-out", tr("Its planet and asteroids are on the map")},
              {[](const Scenario& s) { return s.scan && s.scan->laidOut; },
               [](Scenario& s, bool isOn) {
                 if (s.scan) s.scan->laidOut = isOn;
               }});
}

}  // namespace hexfleet::editor
