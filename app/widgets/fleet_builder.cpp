#include "app/widgets/fleet_builder.h"
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QHeaderView>
#include <QPushButton>
#include <QShortcut>
#include <QVBoxLayout>
#include "app/files/safe_file.h"
#include "app/render/art.h"
#include "app/text/wording.h"
#include "app/widgets/fleet_shelf.h"
#include "app/widgets/theme.h"
#include "hexfleet/io/battle_source.h"
#include "hexfleet/io/catalogue.h"
#include "hexfleet/io/fleet_file.h"
#include "hexfleet/setup/budget.h"
#include "hexfleet/setup/prepare.h"

namespace hexfleet {
namespace {

constexpr int classIconSide = 44;
constexpr int modelRole = Qt::UserRole;

SharedBattle showroomFor(const Scenario& scenario, SideId side) {
  Scenario showroom{.rules = scenario.rules,
                    .activation = "in-turn",
                    .turns = 1,
                    .options = scenario.options,
                    .board = scenario.board,
                    .sides = scenario.sides};
  showroom.sides[side].faction.clear();
  for (const ShipClass& shipClass : classesOnOffer(scenario))
    showroom.ships.add(
        {.id = shipClass.id, .side = side, .shipClass = showroom.classes.add(shipClass)});
  return makeBattle(showroom);
}

QPushButton* builderButton(const QString& text, const char* name) {
  auto* button = new QPushButton(text);
  button->setObjectName(name);
  button->setAutoDefault(false);
  return button;
}

}  // namespace

FleetBuilder::FleetBuilder(const Scenario& scenario, SideId side, const Fleet& fleet,
                           QWidget* parent)
    : QDialog(parent),
      scenario_(scenario),
      side_(side),
      allowance_(allowanceOf(scenario, side)),
      showroom_(showroomFor(scenario, side)),
      name_(new QLineEdit),
      faction_(new QComboBox),
      saved_(new QComboBox),
      classes_(new QListWidget),
      card_(theme::plainLabel({}, theme::quietText, 0.95)),
      ships_(new QTreeWidget),
      spent_(new QProgressBar),
      message_(theme::plainLabel()) {
  setWindowTitle(tr("Build a fleet"));
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
  QPushButton* use = buttons->addButton(tr("&Use this fleet"), QDialogButtonBox::AcceptRole);
  use->setObjectName("useFleet");
  use->setProperty("primary", true);
  connect(buttons, &QDialogButtonBox::accepted, this, &FleetBuilder::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &FleetBuilder::reject);
  message_->setObjectName("message");
  auto* middle = new QHBoxLayout;
  middle->setSpacing(16);
  middle->addLayout(makeYard(), 1);
  middle->addLayout(makeRoster(), 1);
  auto* foot = new QHBoxLayout;
  foot->addWidget(message_, 1);
  foot->addWidget(buttons);
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(makeHeading());
  layout->addLayout(middle, 1);
  layout->addLayout(foot);
  resize(fontMetrics().averageCharWidth() * 140, fontMetrics().height() * 36);
  showShelf();
  showFleet(fleet);
}

QLayout* FleetBuilder::makeHeading() {
  auto* row = new QHBoxLayout;
  const auto addField = [&](const QString& text, QWidget* field, const char* name) {
    auto* label = new QLabel(text);
    label->setBuddy(field);
    field->setObjectName(name);
    row->addWidget(label);
    row->addWidget(field, 1);
    return label;
  };
  addField(tr("&Name"), name_, "fleetName");
  name_->setMaxLength(60);
  for (const Setting& stat : showroom_->ruleSet().stats) {
    for (const Choice& choice : stat.choices) {
      if (stat.key == "faction" && choice.word != "none")
        faction_->addItem(translated(choice.label),
                          QString::fromStdString(std::string(choice.word)));
    }
  }
  QLabel* factionLabel = addField(tr("&Faction"), faction_, "faction");
  factionLabel->setHidden(faction_->count() == 0);
  faction_->setHidden(faction_->count() == 0);
  addField(tr("&Load"), saved_, "savedFleets");
  QPushButton* open = builderButton(tr("&Open a file…"), "openFleet");
  QPushButton* keep = builderButton(tr("&Save"), "saveFleet");
  row->addWidget(open);
  row->addWidget(keep);
  connect(faction_, &QComboBox::activated, this, &FleetBuilder::changeFaction);
  connect(saved_, &QComboBox::activated, this, [this](int index) { showFleet(shelf_[index]); });
  connect(open, &QPushButton::clicked, this, &FleetBuilder::openFile);
  connect(keep, &QPushButton::clicked, this, &FleetBuilder::save);
  return row;
}

QLayout* FleetBuilder::makeYard() {
  classes_->setObjectName("classes");
  classes_->setAccessibleName(tr("Ship classes"));
  classes_->setIconSize({classIconSide, classIconSide});
  card_->setAlignment(Qt::AlignTop);
  card_->setMinimumHeight(fontMetrics().height() * 11);
  QPushButton* add = builderButton(tr("&Add to the fleet"), "addShip");
  connect(add, &QPushButton::clicked, this, &FleetBuilder::addChosenClass);
  connect(classes_, &QListWidget::doubleClicked, this, &FleetBuilder::addChosenClass);
  connect(classes_, &QListWidget::currentRowChanged, this, &FleetBuilder::showClass);
  auto* column = new QVBoxLayout;
  column->addWidget(classes_, 1);
  column->addWidget(card_);
  column->addWidget(add);
  return column;
}

QLayout* FleetBuilder::makeRoster() {
  ships_->setObjectName("ships");
  ships_->setAccessibleName(tr("The fleet"));
  ships_->setHeaderLabels({tr("Name (double-click to change)"), tr("Class"), tr("Points")});
  ships_->setRootIsDecorated(false);
  ships_->setIconSize({classIconSide * 3 / 4, classIconSide * 3 / 4});
  ships_->header()->setStretchLastSection(false);
  ships_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
  ships_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
  ships_->setEditTriggers(QAbstractItemView::NoEditTriggers);
  spent_->setAccessibleName(tr("Points spent"));
  spent_->setRange(0, std::max(1, allowance_));
  const auto rename = [this] {
    if (ships_->currentItem() != nullptr) ships_->editItem(ships_->currentItem(), 0);
  };
  const auto remove = [this] {
    delete ships_->currentItem();
    showPoints();
  };
  QPushButton* drop = builderButton(tr("&Remove"), "removeShip");
  connect(drop, &QPushButton::clicked, this, remove);
  connect(ships_, &QTreeWidget::doubleClicked, this, rename);
  new QShortcut({Qt::Key_F2}, ships_, this, rename, Qt::WidgetShortcut);
  new QShortcut(QKeySequence::Delete, ships_, this, remove, Qt::WidgetShortcut);
  auto* column = new QVBoxLayout;
  column->addWidget(ships_, 1);
  column->addWidget(spent_);
  column->addWidget(drop);
  return column;
}

QIcon FleetBuilder::iconOf(ShipId model) const {
  QPixmap picture(2 * classIconSide, 2 * classIconSide);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  Art::ofShip(showroom_->scenario(), model, Style::Colour)
      .draw(painter, Medium::Paper, QRectF(picture.rect()).center(), picture.width(), 90);
  painter.end();
  return picture;
}

Fleet FleetBuilder::fleet() const {
  Fleet made{name_->text().trimmed().toStdString(), scenario_.rules, factionShown_};
  for (int row = 0; row < ships_->topLevelItemCount(); ++row) {
    const QTreeWidgetItem& item = *ships_->topLevelItem(row);
    made.ships.push_back({item.text(0).trimmed().toStdString(),
                          showroom_->scenario().classOf({item.data(0, modelRole).toInt()}).id});
  }
  return made;
}

void FleetBuilder::showFleet(const Fleet& fleet) {
  name_->setText(QString::fromStdString(fleet.name));
  faction_->setCurrentIndex(std::max(0, faction_->findData(QString::fromStdString(fleet.faction))));
  factionShown_ = faction_->count() > 0 ? faction() : fleet.faction;
  showClasses();
  ships_->clear();
  const auto& models = showroom_->scenario().ships;
  QStringList unknown;
  for (const Fleet::Member& ship : fleet.ships) {
    if (const auto model = std::ranges::find(models, ship.shipClass, &ShipEntry::id);
        model != models.end()) {
      addShip({static_cast<int>(model - models.begin())}, QString::fromStdString(ship.name));
    } else {
      unknown << QString::fromStdString(ship.shipClass);
    }
  }
  showPoints();
  if (!unknown.isEmpty())
    tell(tr("This battle has no class called %1, so those ships were left out.")
             .arg(unknown.join(tr(", "))),
         theme::warning);
}

void FleetBuilder::changeFaction() {
  drafts_[factionShown_] = fleet();
  const auto usual = std::ranges::find(shelf_, faction(), &Fleet::faction);
  showFleet(
      drafts_.try_emplace(faction(), usual != shelf_.end() ? *usual : Fleet{.faction = faction()})
          .first->second);
}

void FleetBuilder::showClasses() {
  classes_->clear();
  const Scenario& showroom = showroom_->scenario();
  for (const ShipId model : showroom.ships.ids()) {
    const ShipClass& shipClass = showroom.classOf(model);
    if (const std::string owner = factionOf(shipClass); !owner.empty() && owner != faction())
      continue;
    auto* item = new QListWidgetItem(iconOf(model),
                                     tr("%1 – %n point(s)", nullptr, pointsOf(shipClass))
                                         .arg(Wording(showroom).className(model)),
                                     classes_);
    item->setData(modelRole, model.index);
  }
  classes_->setCurrentRow(0);
}

void FleetBuilder::showClass() {
  if (classes_->currentItem() == nullptr) return;
  const ShipId model{classes_->currentItem()->data(modelRole).toInt()};
  const Wording say(showroom_->scenario());
  QStringList lines{
      say.fill(tr("Lost after %1"), Wording::hits(showroom_->table().profile(model).damage))};
  for (const CardLine& line : showroom_->rules().card(showroom_->opening(), model))
    lines << say.fill(tr("%1: %2"), line.label, line.value);
  card_->setText(lines.join('\n'));
}

void FleetBuilder::showShelf() {
  shelf_ = shelvedFleets(scenario_.rules);
  saved_->clear();
  saved_->setPlaceholderText(shelf_.empty() ? tr("No saved fleets") : tr("A saved fleet…"));
  for (const Fleet& fleet : shelf_) saved_->addItem(QString::fromStdString(fleet.name));
  saved_->setEnabled(!shelf_.empty());
}

void FleetBuilder::addShip(ShipId model, const QString& name) {
  const Wording say(showroom_->scenario());
  auto* item = new QTreeWidgetItem(
      ships_, {name, say.className(model), say(showroom_->table().profile(model).points)});
  item->setIcon(0, iconOf(model));
  item->setData(0, modelRole, model.index);
  item->setFlags(item->flags() | Qt::ItemIsEditable);
  ships_->setCurrentItem(item);
}

void FleetBuilder::addChosenClass() {
  if (classes_->currentItem() == nullptr) return;
  const ShipId model{classes_->currentItem()->data(modelRole).toInt()};
  const QString pattern = Wording(showroom_->scenario()).className(model) + ' ';
  int number = 1;
  while (!ships_->findItems(pattern + QString::number(number), Qt::MatchExactly).isEmpty())
    ++number;
  addShip(model, pattern + QString::number(number));
  showPoints();
}

int FleetBuilder::points() const {
  int total = 0;
  for (int row = 0; row < ships_->topLevelItemCount(); ++row)
    total +=
        showroom_->table().profile({ships_->topLevelItem(row)->data(0, modelRole).toInt()}).points;
  return total;
}

void FleetBuilder::showPoints() {
  spent_->setValue(std::min(points(), allowance_));
  spent_->setFormat(tr("%1 of %2 points").arg(points()).arg(allowance_));
  const Refusal refusal = checkCost(points(), allowance_);
  tell(refusal ? Wording(scenario_)(*refusal) : QString(), theme::warning);
}

void FleetBuilder::tell(const QString& words, const QColor& colour) {
  message_->setText(words);
  theme::setTextColour(*message_, colour);
}

void FleetBuilder::openFile() {
  const QString path =
      QFileDialog::getOpenFileName(this, tr("Open a fleet"), {}, tr("Fleets (*.toml)"));
  if (path.isEmpty()) return;
  try {
    const Fleet opened = openFleet(path.toStdString());
    if (opened.rules == scenario_.rules) {
      showFleet(opened);
    } else {
      tell(tr("That fleet is for other rules."), theme::warning);
    }
  } catch (const InputError& error) {
    tell(errorMessage(error), theme::warning);
  }
}

void FleetBuilder::save() {
  const Fleet made = fleet();
  if (made.name.empty() || made.ships.empty()) {
    tell(tr("A fleet needs a name and a ship before it can be saved."), theme::warning);
    return;
  }
  try {
    tell(tr("Saved as %1.").arg(QDir::toNativeSeparators(shelveFleet(made))), theme::text);
    showShelf();
  } catch (const WriteError& error) {
    tell(error.message(), theme::warning);
  }
}

void FleetBuilder::accept() {
  if (ships_->topLevelItemCount() == 0) {
    tell(tr("A fleet needs at least one ship."), theme::warning);
    return;
  }
  if (const Refusal refusal = checkCost(points(), allowance_)) {
    tell(tr("%1 Remove a ship to use it.").arg(Wording(scenario_)(*refusal)), theme::warning);
    return;
  }
  try {
    Scenario trial = scenario_;
    applyFleet(trial, side_, fleet());
    checkScenario(trial, ruleSetNamed(trial.rules));
    QDialog::accept();
  } catch (const InputError& error) {
    tell(errorMessage(error), theme::warning);
  }
}

}  // namespace hexfleet
