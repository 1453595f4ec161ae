#include "app/lab/variant_form.h"

#include <QEvent>

#include "app/text/wording.h"
#include "app/widgets/theme.h"
#include "hexfleet/activation/systems.h"
#include "hexfleet/io/catalogue.h"

namespace hexfleet {

VariantForm::VariantForm(const Variant& variant) {
  name_->setPlaceholderText(tr("from its changes"));
  name_->setText(QString::fromStdString(variant.name));
  battle_->setObjectName("scenario");
  battle_->choose(variant.source);
  board_->setObjectName("board");
  board_->addItems({tr("Hexes"), tr("Open table")});
  system_->setObjectName("activation");
  system_->setMaxVisibleItems(static_cast<int>(activationSystems().size()));
  for (const ActivationSystem& system : activationSystems()) {
    system_->addItem(translated(system.name), QString::fromStdString(std::string(system.id)));
    system_->setItemData(system_->count() - 1, theme::asToolTip(translated(system.summary)),
                         Qt::ToolTipRole);
  }
  auto* form = new QFormLayout;
  for (const auto& [label, field] :
       std::initializer_list<std::pair<QString, QWidget*>>{{tr("Name"), name_},
                                                           {tr("Scenario"), battle_},
                                                           {tr("Board"), board_},
                                                           {tr("Activation"), system_}}) {
    field->setAccessibleName(label);
    form->addRow(label, field);
  }
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 8, 6, 4);
  layout->addLayout(form);
  layout->addWidget(options_);
  layout->addSpacing(4);
  layout->addLayout(fleets_);
  layout->addStretch();
  showScenario(variant.overrides, variant.ships);

  connect(battle_, &BattleBox::chosen, this, [this] { showScenario({}, {}); });
  connect(battle_, &BattleBox::trouble, this, &VariantForm::trouble);
  connect(system_, &QComboBox::currentIndexChanged, this,
          [this] { showOptions(options_->entries()); });
}

void VariantForm::showScenario(const Overrides& overrides, const std::vector<ShipChange>& ships) {
  scenario_ = battle_->source().rolled(1);
  board_->setCurrentIndex(static_cast<int>(overrides.board.value_or(scenario_.board.kind())));
  const QSignalBlocker quiet(system_);
  system_->setCurrentIndex(system_->findData(
      QString::fromStdString(overrides.activation.value_or(scenario_.activation))));
  showOptions(overrides.options);
  delete counts_;
  counts_ = new FleetCounts(scenario_, ships);
  fleets_->addWidget(counts_);
  keepWheelForScrolling();
}

void VariantForm::showOptions(const SettingsForm::Entries& typed) {
  options_->showSettings(
      optionsInForce(ruleSetNamed(scenario_.rules), activationSystems()[system_->currentIndex()]),
      scenario_.options, scenario_.board.measure(), typed);
  keepWheelForScrolling();
}

// Scrolling the form must not change the fields that pass under the pointer.
void VariantForm::keepWheelForScrolling() {
  for (QWidget* field : findChildren<QWidget*>()) {
    if (field->focusPolicy() != Qt::WheelFocus) continue;
    field->setFocusPolicy(Qt::StrongFocus);
    field->installEventFilter(this);
  }
}

bool VariantForm::eventFilter(QObject* field, QEvent* event) {
  if (event->type() != QEvent::Wheel || field == focusWidget()) return false;
  event->ignore();
  return true;
}

Variant VariantForm::variant() const {
  return {.name = name_->text().trimmed().toStdString(),
          .source = battle_->source(),
          .overrides = {.board = static_cast<BoardKind>(board_->currentIndex()),
                        .activation = system_->currentData().toString().toStdString(),
                        .options = options_->entries()},
          .ships = counts_->changes()};
}

}  // namespace hexfleet
