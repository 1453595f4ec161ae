#include "hexfleet/io/json_reader.h"

#include <utility>

#include "hexfleet/io/measures.h"
#include "hexfleet/io/notation.h"
#include "hexfleet/io/text_file.h"

namespace hexfleet {
namespace {

constexpr int largestCount = 1'000'000'000;

int lineAtOffset(std::string_view text, std::size_t offset) {
  return static_cast<int>(std::ranges::count(text.substr(0, offset), '\n')) + 1;
}

// In valid JSON, where the item or entry with this index starts, inside the value at `start`.
std::size_t offsetOfChild(std::string_view text, std::size_t start, std::size_t index) {
  int depth = 0;
  bool inString = false;
  for (std::size_t i = start; i < text.size(); ++i) {
    const char letter = text[i];
    if (inString) {
      if (letter == '\\') ++i;
      inString = letter != '"';
      continue;
    }
    inString = letter == '"';
    if (letter == '[' || letter == '{') ++depth;
    if (letter == ']' || letter == '}') --depth;
    const bool startsChild = depth == 1 && (letter == ',' || letter == '[' || letter == '{');
    if (startsChild && index-- == 0) return text.find_first_not_of(" \t\n", i + 1);
  }
  return start;
}

template <std::size_t... Index>
std::array<Event, sizeof...(Index)> oneOfEachEvent(std::index_sequence<Index...> /*kinds*/) {
  return {Event(Index, nullptr)...};
}

}  // namespace

JsonValue::Document::Document(std::string_view decoded, std::string name)
    : text(decoded), file(std::move(name)) {
  checkNesting(text, file);
  try {
    root = Json::parse(text);
  } catch (const Json::exception& error) {
    const auto* syntax = dynamic_cast<const Json::parse_error*>(&error);
    const std::string_view cause = error.what();
    const std::size_t start =
        std::min(cause.find(syntax != nullptr ? ": " : "] "), cause.size() - 2) + 2;
    throw InputError({file, syntax != nullptr ? lineAtOffset(text, syntax->byte - 1) : 1},
                     Text("files", "the save is damaged or cut short, and is not valid JSON: %1"),
                     {std::string(cause.substr(start))});
  }
}

Origin JsonValue::origin() const {
  std::vector<std::size_t> way;
  for (const JsonValue* value = this; value->parent_ != nullptr; value = value->parent_)
    way.insert(way.begin(), value->index_);
  std::size_t offset = 0;
  for (const std::size_t index : way) offset = offsetOfChild(document_.text, offset, index);
  return {document_.file, lineAtOffset(document_.text, offset)};
}

void JsonValue::fail(Text expected, std::vector<std::string> values) const {
  values.insert(values.begin(), std::string(key_));
  throw InputError(origin(), expected, std::move(values));
}

JsonValue JsonValue::operator[](const std::string& key) const& {
  if (json_.is_object()) {
    std::size_t index = 0;
    for (const auto& [name, value] : json_.get_ref<const Json::object_t&>()) {
      if (name == key) return {*this, value, index, name};
      ++index;
    }
  }
  fail(Text("files", "the save is damaged: \"%2\" is missing here"), {key});
}

std::vector<JsonValue> JsonValue::items(std::size_t most) const& {
  if (!json_.is_array()) fail(Text("files", "the save is damaged: \"%1\" must be a list"));
  if (json_.size() > most)
    fail(Text("files", "the save is damaged: \"%1\" has more than %2 items"),
         {std::to_string(most)});
  std::vector<JsonValue> values;
  values.reserve(json_.size());
  for (const Json& item : json_) values.push_back({*this, item, values.size(), key_});
  return values;
}

const std::string& JsonValue::text() const {
  if (!json_.is_string()) fail(Text("files", "the save is damaged: \"%1\" must be text"));
  return json_.get_ref<const std::string&>();
}

int JsonValue::wholeNumber(int least, int most) const {
  if (!json_.is_number_integer() || json_.get<double>() < least || json_.get<double>() > most) {
    fail(Text("files", "the save is damaged: \"%1\" must be a whole number from %2 to %3"),
         {std::to_string(least), std::to_string(most)});
  }
  return json_.get<int>();
}

void JsonReader::operator()(const JsonValue& from, int& number) const {
  number = from.wholeNumber(-largestCount, largestCount);
}

void JsonReader::operator()(const JsonValue& from, std::uint8_t& roll) const {
  roll = static_cast<std::uint8_t>(from.wholeNumber(1, 100));
}

void JsonReader::operator()(const JsonValue& from, bool& truth) const {
  if (!from.json().is_boolean())
    from.fail(Text("files", "the save is damaged: \"%1\" must be true or false"));
  truth = from.json().get<bool>();
}

void JsonReader::operator()(const JsonValue& from, ShipId& ship) const {
  ship = from.parsed([&](const std::string& word) { return shipFromWord(scenario_, word, {}); });
}

void JsonReader::operator()(const JsonValue& from, SideId& side) const {
  side = from.parsed([&](const std::string& word) { return sideFromWord(scenario_, word, {}); });
}

void JsonReader::operator()(const JsonValue& from, MarkerId& marker) const {
  marker = markerFromWord(from.text());
  if (!marker)
    from.fail(
        Text("files", "the save is damaged: \"%1\" must name a marker, such as \"missile1\""));
}

void JsonReader::operator()(const JsonValue& from, Target& target) const {
  target =
      from.parsed([&](const std::string& word) { return targetFromWord(scenario_, word, {}); });
}

void JsonReader::operator()(const JsonValue& from, Place& place) const {
  const Json& json = from.json();
  const bool isPair =
      json.is_array() && json.size() == 2 && json[0].is_number() && json[1].is_number();
  const std::optional<Place> read =
      isPair ? placeOfCoordinates(scenario_.board, json[0].get<double>(), json[1].get<double>())
             : std::nullopt;
  if (!read)
    from.fail(Text("files", "the save is damaged: \"%1\" must be a position on the board"));
  place = *read;
}

void JsonReader::operator()(const JsonValue& from, Velocity& velocity) const {
  Place end;
  (*this)(from, end);
  velocity = end - Place();
  if (!scenario_.board.hasHexes()) return;
  const std::vector<JsonValue> steps = from.items();
  constexpr int fastest = limits::tableSide / limits::smallestHex + limits::hexesAMove;
  velocity = {steps[0].wholeNumber(-fastest, fastest), steps[1].wholeNumber(-fastest, fastest)};
}

void JsonReader::operator()(const JsonValue& from, Heading& heading) const {
  heading = Heading(from.wholeNumber(0, 359));
  if (scenario_.board.legalHeading(heading) != heading) {
    from.fail(Text("files", "the save is damaged: \"%1\" goes in steps of 60 on hexes"));
  }
}

void JsonReader::operator()(const JsonValue& from, Order& order) const {
  const std::optional<Order> read =
      from.parsed([&](const std::string& line) { return parseOrder(scenario_, line, {}); });
  if (!read) from.fail(Text("files", "the save is damaged: \"%1\" must be an order"));
  order = *read;
}

void JsonReader::operator()(const JsonValue& from, Event& event) const {
  static const auto blanks =
      oneOfEachEvent(std::make_index_sequence<std::variant_size_v<EventKinds>>());
  const auto nameOf = [](const Event& blank) {
    return std::visit([]<class Kind>(const Kind& /*any*/) { return Kind::name; }, blank);
  };
  event = blanks[from["event"].parsed(
      [&](const std::string& word) { return indexOfNamed(word, blanks, nameOf, "event", {}); })];
  std::visit([&]<class Kind>(Kind& happening) { object<Kind>(from, happening); }, event);
}

}  // namespace hexfleet
