#include "app/window/battle_form.h"

#include <QSettings>
#include <QToolButton>

#include "app/text/wording.h"
#include "app/widgets/theme.h"
#include "app/window/seats.h"
#include "hexfleet/activation/systems.h"
#include "hexfleet/core/leaders.h"
#include "hexfleet/io/catalogue.h"

namespace hexfleet {

BattleForm::BattleForm(QWidget* parent)
    : QWidget(parent),
      title_(theme::plainLabel({}, theme::text, 1.7, true)),
      briefing_(theme::plainLabel({}, theme::text, 1.05)),
      board_(new QComboBox),
      system_(new QComboBox),
      systemSummary_(theme::plainLabel({}, theme::quietText, 0.95)),
      options_(new SettingsForm) {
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
  // What the player has set already survives a change of system.
  connect(system_, &QComboBox::currentIndexChanged, this,
          [this] { showOptions(options_->entries()); });
  form->addRow(tr("&Board"), board_);
  form->addRow(tr("&Activation"), system_);
  form->addRow(systemSummary_);

  form->addRow(options_);
  return details;
}

void BattleForm::showBattle(const SharedBattle& battle) {
  battle_ = battle;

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
  showOptions({});
}

void BattleForm::showOptions(const SettingsForm::Entries& chosen) {
  const ActivationSystem& system = activationSystems()[system_->currentIndex()];
  systemSummary_->setText(translated(system.summary));
  const Scenario& scenario = battle_->scenario();
  options_->showSettings(optionsInForce(battle_->ruleSet(), system), scenario.options,
                         scenario.board.measure(), chosen);
}

Seats BattleForm::seats() const {
  Seats seats;
  for (const SideId side : bothSides)
    seats[side] = seats_[side]->currentData().toString().toStdString();
  return seats;
}

Overrides BattleForm::overrides() const {
  return {static_cast<BoardKind>(board_->currentIndex()),
          std::string(activationSystems()[system_->currentIndex()].id), options_->entries()};
}

}  // namespace hexfleet
