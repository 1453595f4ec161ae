#pragma once

#include <QCheckBox>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <array>

#include "app/lab/battle_box.h"
#include "app/lab/lab_run.h"
#include "app/widgets/number_box.h"

namespace hexfleet {

class VariantForm;

/// What the Lab is to play: a battle, the players, how many games, and up to four variants.
class LabForm : public QWidget {
  Q_OBJECT

 public:
  LabForm();

  /// Starts again with this battle as the only variant.
  void setBattle(const BattleSource& source, const Overrides& overrides);
  LabRequest request() const;

 Q_SIGNALS:
  void trouble(const QString& message);

 private:
  QLayout* makePlanFields();
  void startVariantsFrom(const Variant& variant);
  void addVariant(const Variant& variant);
  void letterVariants();
  VariantForm& formAt(int index) const;

  BattleBox* battle_ = new BattleBox;
  std::array<QComboBox*, 2> players_{new QComboBox, new QComboBox};
  QCheckBox* swap_;
  QSpinBox* games_ = new WholeNumberBox;
  QSpinBox* seed_ = new WholeNumberBox;
  QTabWidget* variants_ = new QTabWidget;
  QPushButton* add_;
  QPushButton* remove_;
};

}  // namespace hexfleet
