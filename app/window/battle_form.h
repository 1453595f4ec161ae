#pragma once

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <functional>

#include "hexfleet/io/save.h"

namespace hexfleet {

/// Sets one scenario up: who plays each side, and, behind a disclosure, its board, activation
/// system and options.
class BattleForm : public QWidget {
  Q_OBJECT

 public:
  explicit BattleForm(QWidget* parent = nullptr);

  void showBattle(const SharedBattle& battle);
  Seats seats() const;
  Overrides overrides() const;

 private:
  struct OptionField {
    std::string key;
    std::function<std::string()> value;
  };

  QWidget* makeDetails();
  void showOptions();
  void addOption(const Setting& option, const QString& value);

  SharedBattle battle_;
  QLabel* title_;
  QLabel* briefing_;
  BySide<QLabel*> names_;
  BySide<QLabel*> briefings_;
  BySide<QComboBox*> seats_;
  QComboBox* board_;
  QComboBox* system_;
  QLabel* systemSummary_;
  QFormLayout* options_;
  std::vector<OptionField> fields_;
};

}  // namespace hexfleet
