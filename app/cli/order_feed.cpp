#include "app/cli/order_feed.h"

#include <iostream>
#include <utility>

#include "hexfleet/core/limits.h"
#include "hexfleet/io/notation.h"
#include "hexfleet/io/text_file.h"
#include "hexfleet/io/words.h"

namespace hexfleet {
namespace {

// Stops a little past the longest order, so that an endless line is refused rather than stored.
std::string readInputLine() {
  std::string line;
  for (char letter = 0; std::ssize(line) <= limits::lineLength && std::cin.get(letter);) {
    line += letter;
    if (letter == '\n') break;
  }
  return line;
}

}  // namespace

OrderFeed::OrderFeed(const Scenario& scenario, const std::string& file)
    : scenario_(scenario), interactive_(file == "-"), origin_{interactive_ ? "<stdin>" : file} {
  if (!interactive_) text_ = decodeText(readBytes(file, limits::saveBytes));
}

std::optional<std::string> OrderFeed::nextLine() {
  if (interactive_ && position_ >= text_.size()) {
    text_ = decodeText(readInputLine());
    position_ = 0;
  }
  if (position_ >= text_.size()) return std::nullopt;
  const std::size_t end = std::min(text_.find('\n', position_), text_.size());
  const std::size_t start = std::exchange(position_, end + 1);
  ++origin_.line;
  return text_.substr(start, end - start);
}

std::optional<Order> OrderFeed::next() {
  while (const std::optional<std::string> line = nextLine()) {
    if (std::optional<Order> order = parseOrder(scenario_, *line, origin_)) return order;
  }
  return std::nullopt;
}

bool OrderFeed::skipToUnusedOrder() {
  if (interactive_) return false;
  while (const std::optional<std::string> line = nextLine()) {
    if (!trimmed(line->substr(0, line->find('#'))).empty()) return true;
  }
  return false;
}

}  // namespace hexfleet
