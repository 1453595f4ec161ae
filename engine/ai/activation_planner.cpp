#include "hexfleet/ai/activation_planner.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "hexfleet/ai/assessor.h"
#include "hexfleet/ai/tactics.h"

namespace hexfleet {
namespace {

// How many of the best places after each move are searched for a further move.
constexpr int beamWidth = 7;
constexpr int hastyBeamWidth = 1;
// A salvo spent now is not there later.
constexpr double salvoCost = 0.02;

/// Another way to weigh a position, so that a list of plans is not one idea many times over.
struct Slant {
  double exposure = 1;
  double delay = 1;

  friend constexpr bool operator==(Slant, Slant) = default;
};

constexpr std::array<Slant, 4> slants{{{1, 1}, {2.5, 0.5}, {0.2, 1}, {5, 0}}};

/// A way to spend some of an activation on moves.
struct Voyage {
  Pose end;
  /// The number of its end among the poses weighed, and of the voyage that it adds a move to.
  int spot = 0;
  int previous = -1;
  int moves = 0;
  Course lastMove;
  double risk = 0;
  /// The best shot from anywhere on the way, and how many moves come before it.
  Assessor::BestShot shot;
  int movesBeforeShot = 0;
  double worth = 0;
};

struct Spare {
  Order order;
  /// With its hits turned into worth.
  Benefit benefit;
};

class ActivationPlanner {
 public:
  ActivationPlanner(const Battle& battle, const State& state, const Strategy& strategy,
                    const Orders& legal)
      : battle_(battle),
        state_(state),
        grant_(state.grant),
        strategy_(strategy),
        legal_(legal),
        assessor_(battle, state, strategy, grant_.unit) {
    constexpr std::size_t usualVoyages = 256;
    voyages_.reserve(usualVoyages);
    spots_.reserve(usualVoyages);
    for (const Order& order : legal) {
      if (order.verb != Verb::Move) addSpare(order);
    }
  }

  Plans plans(const Brief& brief) {
    if (const std::optional<Order> escape = escapeOrder(battle_, state_, assessor_.errand()))
      return Plans::only(*escape);
    search(brief.isHasty ? hastyBeamWidth : beamWidth);
    Plans plans{.steps = movesWeighed_ * (assessor_.enemiesWeighed() + 2) / 2};
    if (brief.plans > 1) {
      plans.ranked = differentPlans(brief.plans);
    } else if (const std::vector<int> best = bestVoyages({}, 1); !best.empty()) {
      plans.ranked.push_back(planOf(voyages_[best.front()], {}));
    }
    if (plans.ranked.empty()) return Plans::only(legal_.front());
    if (brief.plans > 1) addOtherTargets(plans.ranked, brief.plans);
    return plans;
  }

 private:
  static constexpr int mostSpares = 4;

  /// A pose that has been weighed.
  struct Spot {
    Assessor::Position position;
    /// The best voyage to it of those with the most moves.
    int voyage = -1;
  };

  /// If the best plan opens with an attack, the same plan at other targets displaces the last ones.
  void addOtherTargets(std::vector<Plan>& plans, int most) {
    const Plan best = plans.front();
    const Order& attack = best.orders.front();
    const auto gainOf = [&](const Order& order) {
      return order.verb == Verb::Fire ? assessor_.worthOfShot(voyages_.front().end, order.target)
                                      : battle_.rules().benefit(state_, order).hits *
                                            strategy_.harmPerHit(order.target.ship);
    };
    for (const Order& order : legal_) {
      if (!attack.target || order.verb != attack.verb || order == attack) continue;
      Plan other{best.orders, best.worth - gainOf(attack) + gainOf(order)};
      other.orders.front() = order;
      plans.insert(plans.begin() + 1, std::move(other));
    }
    if (std::ssize(plans) > most) plans.resize(most);
  }

  /// Keeps the best order of each kind.
  void addSpare(const Order& order) {
    const Benefit benefit = battle_.rules().benefit(state_, order);
    if (benefit.attack + benefit.defense + benefit.hits <= 0) return;
    const double harm =
        benefit.hits > 0 ? benefit.hits * strategy_.harmPerHit(order.target.ship) - salvoCost : 0;
    const Spare spare{order, {benefit.attack, benefit.defense, harm}};
    Spare* same =
        std::ranges::find(spares_, order.verb, [](const Spare& known) { return known.order.verb; });
    if (same == spares_.end()) {
      if (!spares_.full()) spares_.push_back(spare);
    } else if (harm > same->benefit.hits) {
      *same = spare;
    }
  }

  bool canFire(const Voyage& voyage) const {
    return grant_.mayFire && voyage.shot.target && voyage.moves < grant_.actions;
  }

  /// Calls `take` with the spare actions worth what the voyage leaves over, best first.
  template <class Take>
  void takeSpares(const Voyage& voyage, Slant slant, const Take& take) const {
    const bool fires = canFire(voyage);
    const int left = std::min(grant_.actions - voyage.moves - (fires ? 1 : 0), spares_.size());
    if (left <= 0) return;
    std::array<double, mostSpares> worths{};
    for (int spare = 0; spare < spares_.size(); ++spare) {
      const Benefit& benefit = spares_[spare].benefit;
      worths[spare] =
          benefit.attack * (fires ? voyage.shot.worth : 0) + benefit.hits +
          benefit.defense * (spots_[voyage.spot].position.exposure * slant.exposure + 0.001);
    }
    for (int taken = 0; taken < left; ++taken) {
      const auto best = std::ranges::max_element(worths) - worths.begin();
      if (worths[best] <= 0) return;
      take(spares_[static_cast<int>(best)], std::exchange(worths[best], 0));
    }
  }

  double worthOf(const Voyage& voyage, Slant slant = {}) const {
    const Assessor::Position& position = spots_[voyage.spot].position;
    double worth = position.promise - slant.delay * position.delay -
                   slant.exposure * position.exposure - voyage.risk +
                   (canFire(voyage) ? voyage.shot.worth : 0);
    takeSpares(voyage, slant, [&](const Spare& /*spare*/, double more) { worth += more; });
    return worth;
  }

  int spotAt(Pose pose) {
    const auto [spot, isNew] = poses_.numberOf(pose);
    if (isNew) spots_.push_back({assessor_.positionAt(pose)});
    return spot;
  }

  /// Adds every way to go on by one move, keeping the best way to each end.
  void extend(int previous) {
    const Voyage from = voyages_[previous];
    moves_.clear();
    battle_.rules().listMoves(assessor_.tableWith(from.end), grant_.unit, moves_);
    movesWeighed_ += std::ssize(moves_);
    for (const Move& move : moves_) {
      Voyage next{move.end,    spotAt(move.end), previous,  from.moves + 1,
                  move.course, from.risk,        from.shot, from.movesBeforeShot};
      Spot& spot = spots_[next.spot];
      if (next.moves < grant_.actions && spot.position.shot.worth > next.shot.worth) {
        next.shot = spot.position.shot;
        next.movesBeforeShot = next.moves;
      }
      next.worth = worthOf(next);
      const bool hasRival = spot.voyage >= 0 && voyages_[spot.voyage].moves == next.moves;
      if (hasRival && next.worth <= voyages_[spot.voyage].worth) continue;
      const double risk = assessor_.riskOf(from.end, move);
      next.risk += risk;
      next.worth -= risk;
      if (!hasRival) {
        spot.voyage = static_cast<int>(voyages_.size());
        voyages_.push_back(next);
      } else if (next.worth > voyages_[spot.voyage].worth) {
        voyages_[spot.voyage] = next;
      }
    }
  }

  void search(int width) {
    const Pose start = state_.ships[grant_.unit].pose;
    Voyage stay{.end = start, .spot = spotAt(start)};
    stay.shot = spots_[stay.spot].position.shot;
    stay.worth = worthOf(stay);
    voyages_.push_back(stay);
    std::vector<int> beam{0};
    for (int moves = std::min(grant_.moves, grant_.actions); moves > 0; --moves) {
      const auto first = static_cast<int>(voyages_.size());
      for (const int previous : beam) extend(previous);
      if (moves == 1) break;
      beam.resize(voyages_.size() - first);
      std::iota(beam.begin(), beam.end(), first);
      const auto cut = beam.begin() + std::min<std::ptrdiff_t>(width, std::ssize(beam));
      std::partial_sort(beam.begin(), cut, beam.end(), [&](int a, int b) {
        return std::pair(-voyages_[a].worth, a) < std::pair(-voyages_[b].worth, b);
      });
      beam.erase(cut, beam.end());
    }
  }

  /// The numbers of the best `count`, best first.
  std::vector<int> bestVoyages(Slant slant, int count) const {
    std::vector<std::pair<double, int>> costs;
    costs.reserve(voyages_.size());
    for (int number = grant_.owesMove ? 1 : 0; number < std::ssize(voyages_); ++number) {
      const Voyage& voyage = voyages_[number];
      costs.emplace_back(slant == Slant{} ? -voyage.worth : -worthOf(voyage, slant), number);
    }
    std::vector<int> best(std::min<std::size_t>(count, costs.size()));
    std::partial_sort(costs.begin(), costs.begin() + std::ssize(best), costs.end());
    for (std::size_t rank = 0; rank < best.size(); ++rank) best[rank] = costs[rank].second;
    return best;
  }

  /// The slants take turns to name their best. Two plans differ in where they end or what they do.
  std::vector<Plan> differentPlans(int count) const {
    constexpr int rankedAPlan = 4;
    std::array<std::vector<int>, slants.size()> waiting;
    for (std::size_t slant = 0; slant < slants.size(); ++slant) {
      waiting[slant] = bestVoyages(slants[slant], count * rankedAPlan);
      std::ranges::reverse(waiting[slant]);
    }
    std::vector<Plan> plans;
    std::vector<std::pair<Place, int>> kinds;
    for (std::size_t slant = 0; std::ssize(plans) < count && !waiting[slant].empty();
         slant = plans.size() % slants.size()) {
      const Voyage& voyage = voyages_[waiting[slant].back()];
      waiting[slant].pop_back();
      int spares = 0;
      takeSpares(voyage, slants[slant], [&](const Spare& spare, double /*worth*/) {
        spares |= 1 << (&spare - spares_.begin());
      });
      if (std::ranges::count(kinds, std::pair(voyage.end.at, spares)) > 0) continue;
      kinds.emplace_back(voyage.end.at, spares);
      plans.push_back(planOf(voyage, slants[slant]));
    }
    return plans;
  }

  Plan planOf(const Voyage& voyage, Slant slant) const {
    Orders orders;
    orders.reserve(grant_.actions + 1);
    for (const Voyage* leg = &voyage; leg->moves > 0; leg = &voyages_[leg->previous])
      orders.insert(orders.begin(), Order::move(leg->lastMove));
    if (canFire(voyage)) {
      orders.insert(orders.begin() + voyage.movesBeforeShot,
                    {.verb = Verb::Fire, .target = voyage.shot.target});
    }
    // Whichever slant chose the spare actions, their worth is the captain's own.
    double worth = voyage.worth;
    takeSpares(voyage, {}, [&](const Spare& /*spare*/, double usual) { worth -= usual; });
    takeSpares(voyage, slant, [&](const Spare& spare, double slanted) {
      worth += slanted -
               spare.benefit.defense * spots_[voyage.spot].position.exposure * (slant.exposure - 1);
      const bool boostsShot = spare.benefit.attack > 0;
      orders.insert(boostsShot ? orders.begin() + voyage.movesBeforeShot : orders.end(),
                    spare.order);
    });
    if (std::ssize(orders) < grant_.actions) orders.push_back({.verb = Verb::Done});
    if (battle_.check(state_, orders.front())) return {{legal_.front()}, worth};
    return {std::move(orders), worth};
  }

  const Battle& battle_;
  const State& state_;
  const Grant& grant_;
  const Strategy& strategy_;
  const Orders& legal_;
  Assessor assessor_;
  FixedList<Spare, mostSpares> spares_;
  PoseIndex poses_;
  std::vector<Spot> spots_;
  std::vector<Voyage> voyages_;
  std::vector<Move> moves_;
  std::int64_t movesWeighed_ = 0;
};

}  // namespace

Plans planActivation(const Battle& battle, const State& state, const Strategy& strategy,
                     const Orders& legal, const Brief& brief) {
  return ActivationPlanner(battle, state, strategy, legal).plans(brief);
}

}  // namespace hexfleet
