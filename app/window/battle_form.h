#pragma once

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

#include "app/widgets/settings_form.h"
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
  QWidget* makeDetails();
  void showOptions(const SettingsForm::Entries& chosen);

  SharedBattle battle_;
  QLabel* title_;
  QLabel* briefing_;
  BySide<QLabel*> names_;
  BySide<QLabel*> briefings_;
  BySide<QComboBox*> seats_;
  QComboBox* board_;
  QComboBox* system_;
  QLabel* systemSummary_;
  SettingsForm* options_;
};

}  // namespace hexfleet
