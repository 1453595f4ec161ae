#pragma once

namespace hexfleet::events {

/// Marks a field whose id may name nothing. Any other id in a save must name something.
template <class IdType>
struct OrNone {
  IdType& id;
};
template <class IdType>
OrNone(IdType&) -> OrNone<IdType>;

}  // namespace hexfleet::events
