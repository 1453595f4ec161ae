#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>
#include <vector>

namespace hexfleet {

/// Remembers whether one hex sees another, in a fixed amount of memory. Hexes are numbered below
/// 65,536. Each entry is whole in itself, so any number of threads may ask at once.
class SightMemo {
 public:
  explicit SightMemo(std::size_t hexes)
      : entries_(std::min(mostEntries, std::bit_ceil(hexes) * entriesAHex)) {}

  template <class WorkOut>
  bool sees(std::uint32_t from, std::uint32_t to, const WorkOut& workOut) {
    // There is an entry for each value of `from`, so the slot and `to` identify the pair.
    std::atomic<std::uint32_t>& entry = entries_[(from + to * stride) & (entries_.size() - 1)];
    const std::uint32_t known = entry.load(std::memory_order_relaxed);
    if (known >> 1U == to + 1) return (known & 1U) != 0;
    const bool clear = workOut();
    entry.store((to + 1) << 1U | (clear ? 1U : 0U), std::memory_order_relaxed);
    return clear;
  }

 private:
  static constexpr std::size_t mostEntries = std::size_t{1} << 17U;
  static constexpr std::size_t entriesAHex = 128;
  static constexpr std::uint32_t stride = 40503;

  std::vector<std::atomic<std::uint32_t>> entries_;
};

}  // namespace hexfleet
