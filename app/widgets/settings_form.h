#pragma once

#include <QFormLayout>
#include <QLabel>
#include <QWidget>
#include <functional>

#include "engine/core/model/settings.h"
#include "engine/geometry/board.h"

namespace hexfleet {

/// A field for each of some options or statistics.
class SettingsForm : public QWidget {
  Q_OBJECT

 public:
  /// Keys, and values as `parseSetting` reads them.
  using Entries = std::vector<std::pair<std::string, std::string>>;
  /// Check boxes: the word that each adds to a value, and its caption.
  using Ticks = std::vector<std::pair<QString, QString>>;

  explicit SettingsForm(QWidget* parent = nullptr);

  /// Replaces the fields. What `typed` has for a key stands in place of its value.
  void showSettings(const Settings& settings, const Values& values, Measure measure,
                    const Entries& typed = {});
  /// Puts other values in the fields, without a signal.
  void showValues(const Values& values, Measure measure);
  /// Puts what was typed in one field, without a signal.
  void showText(std::string_view key, const std::string& text);
  /// Makes a field stand out or not, and puts a line under it, in the colour of a warning or not.
  void annotate(std::string_view key, bool standsOut, const QString& note, bool warns);
  Entries entries() const;

 Q_SIGNALS:
  /// The player has changed a field.
  void edited(const std::string& key, const std::string& value);

 private:
  struct Field {
    Setting setting;
    std::function<std::string()> value;
    std::function<void(const QString&)> show;
    /// The label, or the check box that is its own.
    QWidget* caption = nullptr;
    QLabel* note = nullptr;
  };

  void addField(const Setting& setting, const QString& value);
  /// Gives the field its `value` and `show`.
  QWidget* makeWidget(Field& field, const std::function<void()>& announce);
  QWidget* makeTickBoxes(Field& field, const Ticks& ticks, int columns,
                         const std::function<void()>& announce);

  QFormLayout* form_;
  std::vector<Field> fields_;
};

}  // namespace hexfleet
