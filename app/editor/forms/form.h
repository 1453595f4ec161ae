#pragma once

#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <functional>

#include "app/editor/draft/draft.h"
#include "app/editor/draft/names.h"
#include "app/editor/forms/bound.h"

namespace hexfleet::editor {

/// One page of the inspector. Each field changes the draft as it is used.
class Form : public QWidget {
  Q_OBJECT

 public:
  /// An object name for tests and for keeping the focus, and a caption.
  struct Title {
    QString name;
    QString caption;
  };
  struct Button {
    Title title;
    std::function<void()> act;
    bool isEnabled = true;
  };

  /// The least width that it is given, with its margins and a scroll bar.
  static constexpr int narrowest = 336;

  explicit Form(Draft& draft);

  Draft& draft() const { return draft_; }
  const Scenario& scenario() const { return draft_.scenario(); }
  /// Whether the change being made comes from a field that leaves the other fields as they are.
  bool isTyping() const { return typing_ != nullptr; }
  void refresh();
  /// Its fields may be bound to entries that are gone.
  void retire() { isRetired_ = true; }

  void heading(const QString& words, const QColor& colour = {});
  void note(const QString& words);
  void note(const std::function<QString(const Scenario&)>& words);

  void text(const Title& title, const Bound<std::string>& value);
  void paragraph(const Title& title, const Bound<std::string>& value);
  /// Unlike `text`, it waits for Enter or for the focus to leave.
  QLineEdit* parsed(const Title& title, const Bound<std::string>& value);
  /// `lowest` stands in for the least number.
  QSpinBox* number(const Title& title, int least, int most, const Bound<int>& value,
                   const QString& lowest = {});
  /// Bound to nothing.
  QSpinBox* spinBox(const Title& title, int least, int most);
  void check(const Title& title, const Bound<bool>& value);
  void choice(const Title& title, const QStringList& captions, const Bound<int>& value);
  void settings(const Settings& settings, const Bound<Values>& values);
  /// The scenario's options, and the menu of the player's sets of house rules.
  void options();
  /// With a swatch that opens a picker. `shown` gives the colour in force.
  void colour(const Title& title, const Bound<std::string>& value,
              const std::function<QColor(const Scenario&)>& shown);

  template <class T>
  void oneOf(const Title& title, const QStringList& captions, const std::vector<T>& options,
             const Bound<T>& value) {
    choice(title, captions,
           {[=](const Scenario& s) {
              return static_cast<int>(std::ranges::find(options, value.get(s)) - options.begin());
            },
            [=](Scenario& s, int index) { value.set(s, options[index]); }});
  }
  /// Any of an enum's keywords.
  template <class Enum>
  void word(const Title& title, const Bound<Enum>& value) {
    choice(title, Names::ofEach<Enum>(),
           {[=](const Scenario& s) { return static_cast<int>(value.get(s)); },
            [=](Scenario& s, int index) { value.set(s, static_cast<Enum>(index)); }});
  }
  /// The id of one of these things, or with a caption for that, of none.
  template <class IdType>
  void entry(const Title& title, const Selection& things, const Bound<IdType>& value,
             const QString& none = {}) {
    QStringList captions;
    std::vector<IdType> ids;
    if (!none.isEmpty()) {
      captions << none;
      ids.emplace_back();
    }
    for (const Thing thing : things) {
      captions << (thing.kind == Kind::Wave ? Names::inFull(scenario(), thing)
                                            : Names::of(scenario(), thing));
      ids.push_back({thing.index});
    }
    oneOf(title, captions, ids, value);
  }

  /// A list in which a click opens a thing's own page.
  void links(const Title& title, const Selection& things);
  void buttons(const std::vector<Button>& row);
  /// A button that makes an edit.
  Button editing(const Title& title, Draft::Edit edit, bool isEnabled = true);
  /// A button that adds something and opens its page.
  Button adding(const Title& title, std::function<Thing(Scenario&)> add, bool isEnabled = true);

 Q_SIGNALS:
  void opened(hexfleet::Thing thing);

 private:
  void addField(const Title& title, QWidget* field, bool isWide = false);
  void follow(QWidget* field, const std::function<void()>& show);
  void commit(const Title& title, const std::function<void(Scenario&)>& edit,
              QWidget* typedIn = nullptr, bool isRun = false);

  Draft& draft_;
  QFormLayout* rows_;
  std::vector<std::pair<QWidget*, std::function<void()>>> followers_;
  QWidget* typing_ = nullptr;
  bool isRetired_ = false;
};

}  // namespace hexfleet::editor
