#pragma once

#include <QFormLayout>
#include <QWidget>
#include <functional>

#include "hexfleet/core/settings.h"
#include "hexfleet/geometry/board.h"

namespace hexfleet {

/// A field for each of some options or statistics.
class SettingsForm : public QWidget {
  Q_OBJECT

 public:
  /// Keys, and values as `parseSetting` reads them.
  using Entries = std::vector<std::pair<std::string, std::string>>;

  explicit SettingsForm(QWidget* parent = nullptr);

  /// Replaces the fields. What `typed` has for a key stands in place of its value.
  void showSettings(const Settings& settings, const Values& values, Measure measure,
                    const Entries& typed = {});
  Entries entries() const;

 Q_SIGNALS:
  /// The player has changed a field.
  void edited(const std::string& key, const std::string& value);

 private:
  struct Field {
    std::string key;
    std::function<std::string()> value;
  };

  void addField(const Setting& setting, const QString& value);

  QFormLayout* form_;
  std::vector<Field> fields_;
};

}  // namespace hexfleet
