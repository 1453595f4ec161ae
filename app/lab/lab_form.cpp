#include "app/lab/lab_form.h"

#include <QTabBar>
#include <QThread>
#include <limits>

#include "app/lab/variant_form.h"
#include "app/text/lab_words.h"
#include "app/text/wording.h"
#include "app/widgets/controls.h"
#include "app/widgets/forward_focus.h"
#include "app/widgets/theme.h"

namespace hexfleet {

LabForm::LabForm()
    : swap_(new WrappingCheckBox(tr("Change sides every other game"))),
      add_(new QPushButton(tr("&Add"))),
      remove_(new QPushButton(tr("R&emove"))) {
  variants_->setObjectName("variants");
  variants_->tabBar()->setAccessibleName(tr("Variants"));
  add_->setObjectName("addVariant");
  add_->setAccessibleName(tr("Add a variant"));
  add_->setToolTip(tr("Copies the variant that is showing, for you to change."));
  remove_->setObjectName("removeVariant");
  remove_->setAccessibleName(tr("Remove this variant"));
  auto* heading = new QHBoxLayout;
  QLabel* caption = theme::plainLabel(tr("Variants"), theme::text, 1.15, true);
  caption->setWordWrap(false);
  heading->addWidget(caption, 1);
  heading->addWidget(add_);
  heading->addWidget(remove_);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addLayout(makePlanFields());
  layout->addSpacing(4);
  layout->addLayout(heading);
  layout->addWidget(variants_, 1);
  forwardFocus(*this, *battle_);

  connect(battle_, &BattleBox::chosen, this,
          [this] { startVariantsFrom({.source = battle_->source()}); });
  connect(battle_, &BattleBox::trouble, this, &LabForm::trouble);
  connect(add_, &QPushButton::clicked, this, [this] {
    Variant copy = formAt(variants_->currentIndex()).variant();
    copy.name.clear();
    addVariant(copy);
  });
  connect(remove_, &QPushButton::clicked, this, [this] {
    delete variants_->currentWidget();
    letterVariants();
  });
  startVariantsFrom({.source = battle_->source()});
}

QLayout* LabForm::makePlanFields() {
  constexpr int usualGames = 500;
  battle_->setObjectName("battle");
  auto* rivals = new QHBoxLayout;
  for (const int index : {0, 1}) {
    QComboBox* box = players_[index];
    box->setObjectName(QStringLiteral("player%1").arg(index + 1));
    box->setAccessibleName(index == 0 ? tr("The first side's player")
                                      : tr("The second side's player"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Player& player : players())
      box->addItem(translated(player.name), QString::fromStdString(std::string(player.id)));
    box->setCurrentIndex(static_cast<int>(&defaultPlayer() - players().data()));
    rivals->addWidget(box, 1);
  }
  swap_->setObjectName("swap");
  swap_->setChecked(true);
  games_->setObjectName("gameCount");
  games_->setAccessibleName(tr("Games of each variant"));
  games_->setRange(1, LabRun::mostGames);
  games_->setSingleStep(100);
  games_->setValue(usualGames);
  seed_->setObjectName("seed");
  seed_->setAccessibleName(tr("The first game's seed"));
  seed_->setRange(0, std::numeric_limits<int>::max());
  seed_->setValue(1);
  auto* numbers = new QHBoxLayout;
  numbers->addWidget(games_, 1);
  numbers->addWidget(new QLabel(tr("Seed")));
  numbers->addWidget(seed_, 1);
  auto* form = new QFormLayout;
  form->addRow(tr("Ba&ttle"), battle_);
  form->addRow(tr("Players"), rivals);
  form->addRow(QString(), swap_);
  form->addRow(tr("Games"), numbers);
  return form;
}

void LabForm::setBattle(const BattleSource& source, const Overrides& overrides) {
  const QSignalBlocker quiet(battle_);
  battle_->choose(source);
  startVariantsFrom({.source = source, .overrides = overrides});
}

void LabForm::startVariantsFrom(const Variant& variant) {
  while (variants_->count() > 0) delete variants_->widget(0);
  addVariant(variant);
}

void LabForm::addVariant(const Variant& variant) {
  auto* form = new VariantForm(variant);
  connect(form, &VariantForm::trouble, this, &LabForm::trouble);
  variants_->setCurrentIndex(variants_->addTab(scrollingColumn(form), {}));
  letterVariants();
}

void LabForm::letterVariants() {
  for (int index = 0; index < variants_->count(); ++index)
    variants_->setTabText(index, LabWords::letter(index));
  add_->setEnabled(variants_->count() < mostVariants);
  remove_->setEnabled(variants_->count() > 1);
}

VariantForm& LabForm::formAt(int index) const {
  return *variants_->widget(index)->findChild<VariantForm*>();
}

LabRequest LabForm::request() const {
  LabRequest request{{.players = {&players()[players_[0]->currentIndex()],
                                  &players()[players_[1]->currentIndex()]},
                      .games = games_->value(),
                      .swap = swap_->isChecked(),
                      .threads = QThread::idealThreadCount(),
                      .seed = static_cast<std::uint64_t>(seed_->value())},
                     battle_->source(),
                     {}};
  for (int index = 0; index < variants_->count(); ++index)
    request.variants.push_back(formAt(index).variant());
  return request;
}

}  // namespace hexfleet
