// The half of OrderTool that works out what the pointer means.
#include <QLocale>
#include <algorithm>

#include "app/board/order_tool.h"
#include "app/render/scene_units.h"

namespace hexfleet {

QString OrderTool::standingHint() const {
  if (offers(Verb::Deploy)) return tr("Click to place her. Drag, or press Q and E, to turn her.");
  if (!acting()) return standing_.choosable.empty() ? QString() : tr("Click any ringed ship.");
  if (attackVerb_ != Verb::Fire) return tr("Click a marked enemy, or press Esc.");
  QStringList hints;
  if (offers(Verb::Move)) hints << tr("Click in the green to move.");
  if (!standing_.targets.empty()) hints << tr("Click a marked enemy to fire.");
  return hints.join(' ');
}

void OrderTool::preview() {
  lights_ = standing_;
  intent_.reset();
  note_.reset();
  hint_ = standingHint();
  if (pointer_ && mode_ != Mode::Off) {
    const QPointF point = gesture_ == Gesture::Swivel ? pressedAt_ : *pointer_;
    const Target piece = pieceAt(point);
    const bool onOwnShip = piece.ship && piece.ship == acting();
    if (offers(Verb::Deploy)) {
      previewPlacing(point);
    } else if (gesture_ != Gesture::Carry && isEnemyOf(acting(), piece)) {
      previewAttack(piece);
    } else if (acting() && attackVerb_ == Verb::Fire) {
      previewMove(point);
      // A click on the acting ship is no order, unless a legal move ends there.
      const bool endsThere =
          !lights_.ghosts.empty() && lights_.ghostsAreLegal &&
          lights_.ghosts.front().track.end().at == state().ships[acting()].pose.at;
      if (onOwnShip && (gesture_ == Gesture::Carry || !endsThere)) {
        hint_ = standingHint();
        lights_ = standing_;
        intent_.reset();
      }
    } else if (piece) {
      previewPiece(piece);
    }
    if (!note_ && lights_.ghosts.empty()) {
      note_ = piece ? HoverNote::ofPiece(battle(), state(), piece)
                    : HoverNote::ofTerrain(battle(), battle().board().placeAt(fromScene(point)));
    }
  }
  Q_EMIT changed();
}

void OrderTool::previewPlacing(QPointF point) {
  const Board& board = battle().board();
  const ShipId ship =
      selected_ && battle().referee().zoneFor(state(), selected_) ? selected_ : legal_.front().ship;
  const Place at = board.placeAt(fromScene(point));
  const Heading heading = board.legalHeading(
      facing_.value_or(headingOf(Rectangle{{}, board.size()}.centre() - fromScene(point))));
  intent_ = Order{.verb = Verb::Deploy, .ship = ship, .pose = {at, heading}};
  if (board.contains(at))
    showGhosts({{ship, {{at}, heading}, {}}}, battle().check(state(), *intent_));
}

void OrderTool::previewMove(QPointF point) {
  if (!picker_) return;
  const PickedMove picked = picker_->pick(point, facing_, gesture_ == Gesture::Carry);
  const Order order = Order::move(picked.course);
  intent_ = order;
  if (!picked.inReach || !offers(Verb::Move)) return;
  const Refusal refusal = battle().check(state(), order);
  showGhosts(battle().rules().previewMove(state(), acting(), order), refusal);
  lights_.otherHeadings = picked.otherHeadings;
  if (battle().board().hasHexes() || lights_.ghosts.empty()) return;
  Tape tape{{}, say_(picked.course.length())};
  for (const Place corner : lights_.ghosts.front().track.path)
    tape.line << toScene(battle().board(), corner);
  for (const Leg leg : picked.course.legs()) {
    if (leg.turn != Angle{})
      tape.reading = say_.fill(leg.turn > Angle{} ? tr("%1, right %2") : tr("%1, left %2"),
                               tape.reading, leg.turn.size());
  }
  lights_.tape = tape;
}

void OrderTool::showGhosts(std::vector<Passage> ghosts, const Refusal& refusal) {
  lights_.ghosts = std::move(ghosts);
  lights_.ghostsAreLegal = !refusal;
  if (refusal) hint_ = say_(*refusal);
  if (refusal || lights_.ghosts.empty()) return;

  State after = state();
  QStringList facts;
  for (const Passage& ghost : lights_.ghosts) {
    after.ships[ghost.ship].pose = ghost.track.end();
    after.ships[ghost.ship].status = Status::Active;
    for (const Field::Body* body : ghost.dangers) {
      facts << say_.fill(tr("Enters %1: %2 to take a hit."), body->terrain.kind,
                         Chance{body->traits().danger.chance()});
    }
  }
  facts.removeDuplicates();
  const ShipId ship = lights_.ghosts.front().ship;
  lights_.side = battle().table().sideOf(ship);
  lights_.arcs = fireShapeOf(battle(), after, ship);
  lights_.targets.clear();
  QStringList threats;
  for (const ShipId enemy : battle().table().enemiesOf(ship)) {
    if (!after.ships[enemy].isActive()) continue;
    if (battle().rules().shotOdds(after, ship, {enemy}) != nullptr)
      lights_.targets.push_back({enemy});
    if (battle().rules().shotOdds(after, enemy, {ship}) == nullptr) continue;
    lights_.threats.push_back(enemy);
    threats << say_(enemy);
  }
  if (!threats.isEmpty())
    facts << tr("Under the guns of %1.").arg(QLocale().createSeparatedList(threats));
  if (facts.isEmpty()) facts << tr("Drag, or press Q and E, to choose her heading.");
  hint_ = facts.join(' ');
}

void OrderTool::previewAttack(Target target) {
  const Order order{.verb = attackVerb_, .target = target};
  const Refusal refusal = battle().check(state(), order);
  intent_ = order;
  lights_.lineOfFire = QLineF(pointOf({acting()}), pointOf(target));
  lights_.lineIsClear = !refusal;
  if (attackVerb_ == Verb::Fire) {
    note_ = HoverNote::ofShot(battle(), state(), acting(), target, refusal);
    return;
  }
  const OrderHelp help = battle().rules().explain(state(), order);
  note_ = HoverNote{say_.fill(tr("%1: %2"), help.label, target),
                    {say_(help.detail)},
                    refusal ? say_(*refusal) : QString()};
}

void OrderTool::previewPiece(Target piece) {
  if (isEnemyOf(selected_, piece)) {
    note_ = HoverNote::ofShot(battle(), state(), selected_, piece, {});
    lights_.lineOfFire = QLineF(pointOf({selected_}), pointOf(piece));
    lights_.lineIsClear = note_->warning.isEmpty();
  }
  if (!piece.ship || standing_.choosable.empty()) return;
  // A ship with one order gets it at a click; one with none has the rules say why.
  const auto choices = std::ranges::count(legal_, piece.ship, &Order::ship);
  const auto named = std::ranges::find(
      legal_, choices == 0 ? standing_.choosable.front() : piece.ship, &Order::ship);
  if (choices > 1) return;
  Order order = *named;
  order.ship = piece.ship;
  if (choices == 1 || battle().check(state(), order)) intent_ = order;
  if (choices == 0) return;
  const OrderHelp help = battle().waitingPart(state())->explain(state(), order);
  note_ = HoverNote{say_.fill(tr("%1: %2"), help.label, piece), {say_(help.detail)}};
}

}  // namespace hexfleet
