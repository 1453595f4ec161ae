#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hexfleet/io/json_writer.h"

namespace hexfleet {

/// A value in a JSON file. Whatever is wrong with it is thrown as an `InputError` that names its
/// file and line. It must not outlive the value that it was taken from.
class JsonValue {
 public:
  struct Document {
    Document(std::string_view decoded, std::string name);

    std::string_view text;
    std::string file;
    Json root;
  };

  explicit JsonValue(const Document& document) : document_(document), json_(document.root) {}

  const Json& json() const { return json_; }
  Origin origin() const;
  /// Throws that this value is not what `expected` describes.
  [[noreturn]] void fail(Text expected, std::vector<std::string> values = {}) const;

  bool has(const std::string& key) const { return json_.is_object() && json_.contains(key); }
  JsonValue operator[](const std::string& key) const&;
  JsonValue operator[](const std::string& key) const&& = delete;
  /// The items of a list of at most so many.
  std::vector<JsonValue> items(std::size_t most = SIZE_MAX) const&;
  std::vector<JsonValue> items(std::size_t most = SIZE_MAX) const&& = delete;
  const std::string& text() const;
  int wholeNumber(int least, int most) const;

  /// Runs a parser of this value's text, and points any error it throws at this value. Finding the
  /// line takes a scan of the file, so it is not done in advance.
  template <class Parse>
  auto parsed(const Parse& parse) const {
    const std::string& words = text();
    try {
      return parse(words);
    } catch (const InputError& error) {
      throw error.movedTo(origin());
    }
  }

 private:
  JsonValue(const JsonValue& parent, const Json& json, std::size_t index, std::string_view key)
      : document_(parent.document_), json_(json), parent_(&parent), index_(index), key_(key) {}

  const Document& document_;
  const Json& json_;
  const JsonValue* parent_ = nullptr;
  /// Its position among its parent's items or entries.
  std::size_t index_ = 0;
  std::string_view key_;
};

/// The reverse of `JsonWriter`, which checks every value on the way.
class JsonReader {
 public:
  explicit JsonReader(const Scenario& scenario) : scenario_(scenario) {}

  void operator()(const JsonValue& from, int& number) const;
  void operator()(const JsonValue& from, std::uint8_t& roll) const;
  void operator()(const JsonValue& from, bool& truth) const;
  void operator()(const JsonValue& from, ShipId& ship) const;
  void operator()(const JsonValue& from, SideId& side) const;
  void operator()(const JsonValue& from, LeaderId& leader) const {
    leader.index = from.parsed([&](const std::string& word) {
      return indexOfNamed(word, scenario_.leaders, &Leader::id, "leader", {});
    });
  }
  void operator()(const JsonValue& from, MarkerId& marker) const;
  void operator()(const JsonValue& from, Target& target) const;
  void operator()(const JsonValue& from, Place& place) const;
  void operator()(const JsonValue& from, Velocity& velocity) const;
  void operator()(const JsonValue& from, Heading& heading) const;
  void operator()(const JsonValue& from, Order& order) const;
  void operator()(const JsonValue& from, Event& event) const;

  template <class Enum>
    requires std::is_enum_v<Enum>
  void operator()(const JsonValue& from, Enum& value) const {
    value =
        from.parsed([](const std::string& word) { return enumFromWord<Enum>(word, "word", {}); });
  }
  template <class IdType>
  void operator()(const JsonValue& from, events::OrNone<IdType> field) const {
    if (!from.json().is_null()) (*this)(from, field.id);
  }
  template <class T>
  void operator()(const JsonValue& from, BySide<T>& values) const {
    for (const SideId side : bothSides) (*this)(from[scenario_.sides[side].id], values[side]);
  }
  template <class T, int Capacity>
  void operator()(const JsonValue& from, FixedList<T, Capacity>& items) const {
    list(from.items(Capacity), items);
  }
  template <class T>
  void operator()(const JsonValue& from, std::vector<T>& items) const {
    list(from.items(), items);
  }

  /// Reads the `fields` of a value from an object. A flag, count or list that is missing keeps its
  /// default, so that saves from before it was added still open.
  template <class Fields, class T>
  void object(const JsonValue& from, T& value) const {
    Fields::fields(value, [&](const char* name, auto&& field) {
      constexpr bool hasDefault =
          std::is_arithmetic_v<std::remove_cvref_t<decltype(field)>> || requires { field.empty(); };
      if (!hasDefault || from.has(name)) (*this)(from[name], field);
    });
  }

 private:
  template <class List>
  void list(const std::vector<JsonValue>& values, List& items) const {
    for (const JsonValue& value : values) {
      items.push_back({});
      (*this)(value, items.back());
    }
  }

  const Scenario& scenario_;
};

}  // namespace hexfleet
