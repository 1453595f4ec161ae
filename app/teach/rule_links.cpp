#include "app/teach/rule_links.h"

#include <QHash>
#include <QStringList>

#include "app/teach/rulebook.h"

namespace hexfleet {
namespace {

constexpr const char* movingLinks = "RULES#moving RULES#manoeuvre RULES#squadrons";
constexpr const char* firingLinks = "RULES#combat RULES#fire RULES#guns-and-shields RULES#gunnery";
constexpr const char* missileLinks = "RULES#missiles RULES#missiles-and-fighters";
constexpr const char* boardingLinks = "RULES#boarding-and-prizes";
constexpr const char* orderLinks = "RULES#actions RULES#orders RULES#a-turn";
constexpr const char* edgeLinks = "rules/board.md#edges-and-withdrawing";

template <class... Kinds>
bool isEventAmong(const Event& event) {
  return (std::holds_alternative<Kinds>(event) || ...);
}

const char* linksOfCommand(const Event& event) {
  if (isEventAmong<events::LeaderRoll, events::LeaderLost, events::Appointed>(event))
    return "rules/leaders.md#losing-a-leader";
  if (isEventAmong<events::Pushed>(event)) return "rules/leaders.md#options";
  if (isEventAmong<events::Scan, events::Approach>(event)) return "rules/scan.md#the-rolls";
  if (isEventAmong<events::ArrivalRoll>(event)) return "scenarios.md#reinforcements";
  if (isEventAmong<events::Arrival, events::Advance>(event)) return "scenarios.md#sides";
  if (isEventAmong<events::End>(event)) return "RULES#the-result scenarios.md#victory";
  if (isEventAmong<events::Placed>(event)) return "companion.md#corrections";
  return "SYSTEM";
}

const char* linksOfFighting(const Event& event) {
  const auto* reroll = std::get_if<events::Reroll>(&event);
  if (isEventAmong<events::Fire, events::Damage, events::Destroyed, events::Turret,
                   events::ShieldHit, events::SystemLost, events::Critical>(event) ||
      (reroll != nullptr && reroll->raking))
    return firingLinks;
  if (isEventAmong<events::Launch, events::MarkerMove, events::Strike, events::MarkerRemoved,
                   events::Retarget>(event))
    return missileLinks;
  if (isEventAmong<events::DamageRoll>(event)) return "RULES#options";
  if (isEventAmong<events::Struck>(event)) return "RULES#striking";
  if (isEventAmong<events::Boarding, events::Taken>(event)) return boardingLinks;
  if (isEventAmong<events::Boats>(event)) return "RULES#boats";
  if (isEventAmong<events::Action, events::Rig, events::WindRoll>(event)) return orderLinks;
  return linksOfCommand(event);
}

const char* linksOfEvent(const Event& event) {
  if (const auto* move = std::get_if<events::Move>(&event)) {
    if (move->coasting) return "rules/board.md#coasting";
    return move->drifting ? "RULES#a-turn" : movingLinks;
  }
  if (const auto* change = std::get_if<events::NewVelocity>(&event))
    return change->cause == events::Impulse::Gravity ? "RULES#gravity" : movingLinks;
  if (const auto* test = std::get_if<events::CrewTest>(&event)) {
    if (test->task == events::CrewTask::FightOn) return "RULES#striking";
    return test->task == events::CrewTask::Clear ? orderLinks : movingLinks;
  }
  if (isEventAmong<events::StoppedShort, events::Station>(event)) return movingLinks;
  if (isEventAmong<events::Hazard, events::Crash>(event)) return "rules/board.md#terrain";
  if (isEventAmong<events::Withdrawn>(event)) return edgeLinks;
  return linksOfFighting(event);
}

const char* linksOfVerb(Verb verb) {
  switch (verb) {
    case Verb::Move:
    case Verb::Detach: return movingLinks;
    case Verb::Fire:
    case Verb::Target: return firingLinks;
    case Verb::Launch: return missileLinks;
    case Verb::Withdraw: return edgeLinks;
    case Verb::Board: return boardingLinks;
    case Verb::Boats:
    case Verb::Recall: return "RULES#boats";
    case Verb::Deploy: return "scenarios.md#zones";
    default: return orderLinks;
  }
}

/// `links` has spaces between them. RULES stands for the rule set's page, whose title is the last
/// resort, and SYSTEM for the activation system's section.
QString firstLinkHeld(const Scenario& scenario, QString links) {
  QString rules = "rules/" + QString::fromStdString(scenario.rules) + ".md";
  links.replace("RULES", rules)
      .replace("SYSTEM", "rules/activation.md#" + QString::fromStdString(scenario.activation));
  for (const QString& link : links.split(' ')) {
    if (rulebook::holds(link)) return link;
  }
  return rules;
}

}  // namespace

QString ruleOfEvent(const Scenario& scenario, const Event& event) {
  return firstLinkHeld(scenario, linksOfEvent(event));
}

QString ruleOfRefusal(const Scenario& scenario, const Text& refusal, Verb verb) {
  // Any other topic is as wide as a rule set, and the kind of order says more.
  static const QHash<QString, const char*> topics{{"activation", "SYSTEM"},
                                                  {"cards", "SYSTEM"},
                                                  {"arcs", "rules/board.md#arcs-and-range"},
                                                  {"sight", "rules/board.md#sight"},
                                                  {"terrain", "rules/board.md#terrain"},
                                                  {"leaders", "rules/leaders.md"},
                                                  {"scan", "rules/scan.md#setting-up"},
                                                  {"companion", "companion.md"}};
  return firstLinkHeld(scenario, topics.value(refusal.topic(), linksOfVerb(verb)));
}

}  // namespace hexfleet
