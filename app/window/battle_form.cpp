#include "app/window/battle_form.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>
#include <QToolButton>

#include "app/text/wording.h"
#include "app/window/seats.h"
#include "app/window/theme.h"
#include "hexfleet/activation/systems.h"
#include "hexfleet/core/leaders.h"
#include "hexfleet/io/catalogue.h"
#include "hexfleet/io/setting_text.h"

namespace hexfleet {

BattleForm::BattleForm(QWidget* parent)
    : QWidget(parent),
      title_(theme::plainLabel({}, theme::text, 1.7, true)),
      briefing_(theme::plainLabel({}, theme::text, 1.05)),
      board_(new QComboBox),
      system_(new QComboBox),
      systemSummary_(theme::plainLabel({}, theme::quietText, 0.95)),
      options_(new QFormLayout) {
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(20, 16, 20, 8);
  layout->addWidget(title_);
  layout->addWidget(briefing_);
  for (const SideId side : bothSides) {
    names_[side] = theme::plainLabel({}, theme::text, 1.15, true);
    briefings_[side] = theme::plainLabel({}, theme::quietText);
    QComboBox* seat = seats_[side] = new QComboBox;
    seat->setObjectName(QStringLiteral("seat%1").arg(side.index));
    for (const SeatChoice& choice : seatChoices()) seat->addItem(choice.name, choice.id);
    const QString key = QStringLiteral("seats/side%1").arg(side.index + 1);
    seat->setCurrentIndex(
        std::max(0, seat->findData(QSettings().value(key, side == bothSides[0] ? "" : "cadet"))));
    connect(seat, &QComboBox::activated, this,
            [seat, key] { QSettings().setValue(key, seat->currentData()); });
    auto* row = new QHBoxLayout;
    row->addWidget(names_[side], 1);
    row->addWidget(seat);
    layout->addSpacing(10);
    layout->addLayout(row);
    layout->addWidget(briefings_[side]);
  }

  auto* disclosure = new QToolButton;
  disclosure->setObjectName("disclosure");
  disclosure->setText(tr("Board, activation and options"));
  disclosure->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  disclosure->setArrowType(Qt::RightArrow);
  disclosure->setAutoRaise(true);
  disclosure->setCheckable(true);
  QWidget* details = makeDetails();
  layout->addSpacing(10);
  layout->addWidget(disclosure);
  layout->addWidget(details);
  layout->addStretch();
  details->hide();
  connect(disclosure, &QToolButton::toggled, this, [=](bool open) {
    disclosure->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
    details->setVisible(open);
  });
}

QWidget* BattleForm::makeDetails() {
  auto* details = new QWidget;
  auto* form = new QFormLayout(details);
  form->setContentsMargins(0, 4, 0, 0);
  board_->setObjectName("board");
  board_->addItems({tr("Hexes"), tr("Open table")});
  system_->setObjectName("activation");
  system_->setMaxVisibleItems(static_cast<int>(activationSystems().size()));
  for (const ActivationSystem& system : activationSystems())
    system_->addItem(translated(system.name));
  connect(system_, &QComboBox::currentIndexChanged, this, &BattleForm::showOptions);
  form->addRow(tr("&Board"), board_);
  form->addRow(tr("&Activation"), system_);
  form->addRow(systemSummary_);
  options_->setRowWrapPolicy(QFormLayout::WrapLongRows);
  form->addRow(options_);
  return details;
}

void BattleForm::showBattle(const SharedBattle& battle) {
  battle_ = battle;
  fields_.clear();
  const Scenario& scenario = battle->scenario();
  const Wording say(scenario);
  title_->setText(say.title());
  QStringList paragraphs{QString::fromStdString(scenario.briefing)};
  for (const Phrase& note : notesOn(scenario)) paragraphs << say(note);
  briefing_->setText(paragraphs.join('\n'));
  for (const SideId side : bothSides) {
    names_[side]->setText(say(side));
    theme::setTextColour(*names_[side], theme::sideText(scenario, side));
    briefings_[side]->setText(QString::fromStdString(scenario.sides[side].briefing));
    briefings_[side]->setVisible(!scenario.sides[side].briefing.empty());
    seats_[side]->setAccessibleName(say.fill(tr("Who plays %1"), side));
  }
  board_->setCurrentIndex(static_cast<int>(scenario.board.kind()));
  system_->setCurrentIndex(static_cast<int>(&battle->system() - activationSystems().data()));
  showOptions();
}

void BattleForm::showOptions() {
  // What the player has set already survives a change of system.
  std::map<std::string, std::string, std::less<>> chosen;
  for (const OptionField& field : fields_) chosen[field.key] = field.value();
  fields_.clear();
  while (options_->rowCount() > 0) options_->removeRow(0);
  const ActivationSystem& system = activationSystems()[system_->currentIndex()];
  systemSummary_->setText(translated(system.summary));
  const Scenario& scenario = battle_->scenario();
  for (const Setting& option : optionsInForce(battle_->ruleSet(), system)) {
    const auto earlier = chosen.find(option.key);
    addOption(option, QString::fromStdString(earlier != chosen.end()
                                                 ? earlier->second
                                                 : formatSetting(scenario.options.valueOf(option),
                                                                 scenario.board.measure())));
  }
}

void BattleForm::addOption(const Setting& option, const QString& value) {
  const QString label = translated(option.label);
  OptionField field{std::string(option.key), {}};
  if (std::holds_alternative<bool>(option.initial)) {
    auto* box = new QCheckBox(label);
    box->setChecked(value == "true");
    options_->addRow(box);
    field.value = [box] { return box->isChecked() ? "true" : "false"; };
  } else if (!option.choices.empty()) {
    auto* box = new QComboBox;
    for (const Choice& choice : option.choices)
      box->addItem(translated(choice.label), QString::fromStdString(std::string(choice.word)));
    box->setCurrentIndex(box->findData(value));
    options_->addRow(label, box);
    field.value = [box] { return box->currentData().toString().toStdString(); };
  } else if (std::holds_alternative<int>(option.initial)) {
    auto* box = new QSpinBox;
    box->setRange(option.least, option.most);
    box->setValue(value.toInt());
    options_->addRow(label, box);
    field.value = [box] { return std::to_string(box->value()); };
  } else {
    auto* line = new QLineEdit(value);
    options_->addRow(label, line);
    field.value = [line] { return line->text().toStdString(); };
  }
  fields_.push_back(field);
}

Seats BattleForm::seats() const {
  Seats seats;
  for (const SideId side : bothSides)
    seats[side] = seats_[side]->currentData().toString().toStdString();
  return seats;
}

Overrides BattleForm::overrides() const {
  Overrides overrides{static_cast<BoardKind>(board_->currentIndex()),
                      std::string(activationSystems()[system_->currentIndex()].id),
                      {}};
  for (const OptionField& field : fields_) overrides.options.emplace_back(field.key, field.value());
  return overrides;
}

}  // namespace hexfleet
