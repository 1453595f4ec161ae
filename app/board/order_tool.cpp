#include "app/board/order_tool.h"

#include <algorithm>

#include "app/render/scene_units.h"

namespace hexfleet {

OrderTool::OrderTool(const Game& game)
    : game_(game),
      say_(game.battle().scenario()),
      pieces_(game.battle(), Look(game.battle(), Medium::Screen, Style::Colour)) {}

bool OrderTool::offers(Verb verb) const {
  return std::ranges::find(legal_, verb, &Order::verb) != legal_.end();
}

void OrderTool::refresh(Mode mode) {
  mode_ = mode;
  legal_ = mode == Mode::Ordering ? battle().legalOrders(state()) : Orders{};
  attackVerb_ = Verb::Fire;
  gesture_ = Gesture::None;
  facing_.reset();
  picker_.reset();
  if (acting()) {
    picker_.emplace(battle(), state(), acting());
    selected_ = acting();
  } else if (!selected_ || std::ranges::find(legal_, selected_, &Order::ship) == legal_.end()) {
    // Offering a ship saves a click, and shows at once what can be done with one.
    const auto named = std::ranges::find_if(
        legal_, [](const Order& order) { return static_cast<bool>(order.ship); });
    selected_ = named != legal_.end() ? named->ship : ShipId{};
  }
  lightSelection();
}

void OrderTool::lightSelection() {
  standing_ = {};
  if (mode_ != Mode::Off && selected_) {
    standing_.selected = selected_;
    standing_.side = battle().table().sideOf(selected_);
    if (const std::optional<Zone> zone = battle().referee().zoneFor(state(), selected_))
      standing_.room = Patch(battle().board(), *zone);
  }
  if (standing_.selected && state().ships[selected_].isActive()) {
    standing_.arcs = fireShapeOf(battle(), state(), selected_);
    if (selected_ != acting() || offers(Verb::Move))
      standing_.room = moveShapeOf(battle(), state(), selected_);
  }
  for (const Order& order : legal_) {
    if (order.verb == attackVerb_ && order.target) standing_.targets.push_back(order.target);
    if (order.ship && state().ships[order.ship].isActive() &&
        std::ranges::count(standing_.choosable, order.ship) == 0) {
      standing_.choosable.push_back(order.ship);
    }
  }
  preview();
  Q_EMIT selectionChanged();
}

void OrderTool::select(ShipId ship) {
  selected_ = ship;
  lightSelection();
}

void OrderTool::selectNext(int step) {
  std::vector<ShipId> ships = standing_.choosable;
  for (const ShipId ship : battle().table().ships()) {
    if (standing_.choosable.empty() && state().ships[ship].isActive()) ships.push_back(ship);
  }
  if (ships.empty()) return;
  const auto current = std::ranges::find(ships, selected_);
  select(ships[current == ships.end()
                   ? 0
                   : (current - ships.begin() + step + std::ssize(ships)) % std::ssize(ships)]);
}

Target OrderTool::nextTarget() const {
  const std::vector<Target>& targets = standing_.targets;
  if (targets.empty()) return {};
  const auto current = std::ranges::find(targets, pointer_ ? pieceAt(*pointer_) : Target{});
  return current == targets.end() || current + 1 == targets.end() ? targets.front()
                                                                  : *(current + 1);
}

void OrderTool::setAttackVerb(Verb verb) {
  attackVerb_ = verb;
  lightSelection();
}

void OrderTool::turnGhost(int notches) {
  if (lights_.ghosts.empty()) return;
  constexpr Angle tableNotch{15};
  facing_ = lights_.ghosts.front().track.heading +
            (battle().board().hasHexes() ? hexside : tableNotch) * notches;
  preview();
}

QPointF OrderTool::pointOf(Target piece) const {
  const Marker* marker = state().findMarker(piece.marker);
  return marker != nullptr ? pieces_.stanceOf(state(), *marker).at
                           : toScene(battle().board(), state().ships[piece.ship].pose.at);
}

Target OrderTool::pieceAt(QPointF point) const {
  const Board& board = battle().board();
  Target nearest;
  double shortest = 1;
  const auto consider = [&](Target piece, double radius) {
    if (const double away = sceneLength(pointOf(piece) - point) / radius; away < shortest) {
      shortest = away;
      nearest = piece;
    }
  };
  for (const Marker& marker : state().markers) {
    if (!acting() || isEnemyOf(acting(), {.marker = marker.id}))
      consider({.marker = marker.id}, pieces_.markerRadius());
  }
  const Place place = board.placeAt(fromScene(point));
  for (const ShipId ship : battle().table().ships()) {
    if (!state().ships[ship].isActive() ||
        (board.hasHexes() && state().ships[ship].pose.at != place))
      continue;
    consider({ship}, 1.4 * pieces_.radiusOf(ship));
  }
  return nearest;
}

bool OrderTool::isEnemyOf(ShipId ship, Target piece) const {
  if (!ship || !piece || !state().ships[ship].isActive()) return false;
  const Marker* marker = state().findMarker(piece.marker);
  return (marker != nullptr ? marker->side : battle().table().sideOf(piece.ship)) !=
         battle().table().sideOf(ship);
}

void OrderTool::pointAt(std::optional<QPointF> point) {
  if (point == pointer_) return;
  const Board& board = battle().board();
  const bool leavesHex = board.hasHexes() && point && pointer_ &&
                         board.placeAt(fromScene(*point)) != board.placeAt(fromScene(*pointer_));
  if (gesture_ == Gesture::None && leavesHex && !offers(Verb::Deploy)) facing_.reset();
  pointer_ = point;
  const bool isDragged =
      point && sceneLength(*point - pressedAt_) > 0.35 * board.hexWidth().millimetres();
  if (gesture_ == Gesture::Swivel && isDragged) facing_ = headingOf(fromScene(*point - pressedAt_));
  preview();
}

bool OrderTool::press() {
  pressCounts_ = mode_ != Mode::Off;
  if (!pointer_ || mode_ != Mode::Ordering) return false;
  pressedAt_ = *pointer_;
  if (!lights_.ghosts.empty() && lights_.ghostsAreLegal) {
    gesture_ = Gesture::Swivel;
  } else if (offers(Verb::Move) && pieceAt(*pointer_).ship == acting()) {
    gesture_ = Gesture::Carry;
  }
  return gesture_ != Gesture::None;
}

void OrderTool::release() {
  gesture_ = Gesture::None;
  if (!std::exchange(pressCounts_, false) || !pointer_) return;
  const std::optional<Order> order = intent_;
  const ShipId clicked = pieceAt(*pointer_).ship;
  if ((clicked && (!acting() || clicked == acting())) || mode_ == Mode::Looking) select(clicked);
  if (order) Q_EMIT ordered(*order);
}

void OrderTool::cancel() {
  pressCounts_ = false;
  refresh(mode_);
}

}  // namespace hexfleet
