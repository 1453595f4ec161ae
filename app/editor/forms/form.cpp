#include "app/editor/forms/form.h"

#include <QColorDialog>
#include <QComboBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

#include "app/text/wording.h"
#include "app/widgets/controls.h"
#include "app/widgets/house_rules_button.h"
#include "app/widgets/number_box.h"
#include "app/widgets/options_form.h"
#include "app/widgets/settings_form.h"
#include "app/widgets/theme.h"
#include "engine/io/catalogue.h"
#include "engine/io/text/setting_text.h"

namespace hexfleet::editor {
Form::Form(Draft& draft) : draft_(draft), rows_(new QFormLayout) {
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addLayout(rows_);
  layout->addStretch(1);
  rows_->setContentsMargins(12, 6, 12, 12);
  rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
  rows_->setRowWrapPolicy(QFormLayout::WrapLongRows);
}

void Form::refresh() {
  for (const auto& [field, show] : followers_) {
    if (field == typing_) continue;
    const QSignalBlocker quiet(field);
    show();
  }
}

void Form::follow(QWidget* field, const std::function<void()>& show) {
  show();
  followers_.emplace_back(field, show);
}

void Form::commit(const Title& title, const std::function<void(Scenario&)>& edit, QWidget* typedIn,
                  bool isRun) {
  if (isRetired_) return;
  typing_ = typedIn;
  const bool isTaken = draft_.change(
      title.caption, [&](Scenario& edited, Selection&) { edit(edited); },
      isRun ? title.name : QString());
  typing_ = nullptr;
  if (!isRetired_ && !(isTaken && isRun)) refresh();
}

void Form::addField(const Title& title, QWidget* field, bool isWide) {
  field->setObjectName(title.name);
  field->setAccessibleName(title.caption);
  field->setFocusPolicy(Qt::StrongFocus);
  if (isWide) {
    rows_->addRow(field);
  } else {
    rows_->addRow(title.caption, field);
  }
}

void Form::heading(const QString& words, const QColor& colour) {
  QLabel* label = theme::plainLabel(words, colour.isValid() ? colour : theme::text, 1, true);
  label->setContentsMargins(0, 8, 0, 0);
  rows_->addRow(label);
}

void Form::note(const QString& words) {
  rows_->addRow(theme::plainLabel(words, theme::quietText, 0.92));
}

void Form::note(const std::function<QString(const Scenario&)>& words) {
  QLabel* label = theme::plainLabel({}, theme::quietText, 0.92);
  follow(label, [=, this] { label->setText(words(scenario())); });
  rows_->addRow(label);
}

void Form::text(const Title& title, const Bound<std::string>& value) {
  constexpr int longest = 200;
  auto* line = new QLineEdit;
  follow(line, [=, this] {
    const QString words = QString::fromStdString(value.get(scenario()));
    line->setMaxLength(std::max(longest, static_cast<int>(words.size())));
    line->setText(words);
    line->setCursorPosition(0);
  });
  connect(line, &QLineEdit::textEdited, this, [=, this](const QString& typed) {
    commit(title, [&](Scenario& s) { value.set(s, typed.toStdString()); }, line, true);
  });
  addField(title, line);
}

void Form::paragraph(const Title& title, const Bound<std::string>& value) {
  auto* box = new QPlainTextEdit;
  box->setTabChangesFocus(true);
  box->setPlaceholderText(title.caption);
  box->setFixedHeight(5 * box->fontMetrics().lineSpacing() + 12);
  follow(box, [=, this] { box->setPlainText(QString::fromStdString(value.get(scenario()))); });
  connect(box, &QPlainTextEdit::textChanged, this, [=, this] {
    // Unlike `toPlainText`, this keeps no-break spaces.
    const QString typed = box->document()
                              ->toRawText()
                              .replace(QChar::ParagraphSeparator, '\n')
                              .replace(QChar::LineSeparator, '\n');
    commit(title, [&](Scenario& s) { value.set(s, typed.toStdString()); }, box, true);
  });
  addField(title, box, true);
}

QLineEdit* Form::parsed(const Title& title, const Bound<std::string>& value) {
  auto* line = new QLineEdit;
  follow(line, [=, this] { line->setText(QString::fromStdString(value.get(scenario()))); });
  connect(line, &QLineEdit::editingFinished, this, [=, this] {
    if (isRetired_ || line->text().toStdString() == value.get(scenario())) return;
    commit(title, [&](Scenario& s) { value.set(s, line->text().toStdString()); }, line);
  });
  addField(title, line);
  return line;
}

QSpinBox* Form::spinBox(const Title& title, int least, int most) {
  auto* box = new WholeNumberBox;
  box->setRange(least, most);
  box->setKeyboardTracking(false);
  addField(title, box);
  return box;
}

QSpinBox* Form::number(const Title& title, int least, int most, const Bound<int>& value,
                       const QString& lowest) {
  QSpinBox* box = spinBox(title, least, most);
  box->setSpecialValueText(lowest);
  follow(box, [=, this] { box->setValue(value.get(scenario())); });
  connect(box, &QSpinBox::valueChanged, this, [=, this](int typed) {
    commit(title, [&](Scenario& s) { value.set(s, typed); }, box, true);
  });
  return box;
}

void Form::check(const Title& title, const Bound<bool>& value) {
  auto* box = new WrappingCheckBox(theme::withoutMnemonic(title.caption));
  follow(box, [=, this] { box->setChecked(value.get(scenario())); });
  connect(box, &QCheckBox::clicked, this,
          [=, this](bool isOn) { commit(title, [&](Scenario& s) { value.set(s, isOn); }); });
  addField(title, box, true);
}

void Form::choice(const Title& title, const QStringList& captions, const Bound<int>& value) {
  auto* box = new QComboBox;
  box->addItems(captions);
  box->setMaxVisibleItems(20);
  box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  box->setMinimumContentsLength(8);
  follow(box, [=, this] { box->setCurrentIndex(value.get(scenario())); });
  connect(box, &QComboBox::currentIndexChanged, this,
          [=, this](int index) { commit(title, [&](Scenario& s) { value.set(s, index); }); });
  addField(title, box);
}

void Form::settings(const Settings& settings, const Bound<Values>& values) {
  auto* fields = new SettingsForm;
  fields->showSettings(settings, values.get(scenario()), scenario().board.measure());
  follow(fields,
         [=, this] { fields->showValues(values.get(scenario()), scenario().board.measure()); });
  connect(fields, &SettingsForm::edited, this,
          [=, this](const std::string& key, const std::string& typed) {
            const Setting& setting = *std::ranges::find(settings, key, &Setting::key);
            commit(
                {{}, translated(setting.label)},
                [&](Scenario& s) {
                  Values changed = values.get(s);
                  changed.set(key, parseSetting(setting, typed, s.board, {}));
                  values.set(s, changed);
                },
                fields);
          });
  rows_->addRow(fields);
}

void Form::options() {
  auto* sets = new HouseRulesButton(scenario().rules,
                                    [this] { return houseRulesOf(scenario(), scenario()); });
  const Title title{{}, sets->text()};
  connect(sets, &HouseRulesButton::chosen, this, [=, this](const HouseRules& set) {
    commit(title, [&](Scenario& s) { applyHouseRules(set, s); });
  });
  connect(sets, &HouseRulesButton::cleared, this,
          [=, this] { commit(title, [](Scenario& s) { s.options = {}; }); });
  rows_->addRow(sets);
  auto* fields = new OptionsForm;
  follow(fields, [=, this] { fields->showOptions(scenario()); });
  connect(fields, &OptionsForm::edited, this,
          [=, this](const std::string& key, const std::string& typed) {
            const Settings allowed = optionsAllowed(scenario());
            commit(
                {{}, translated(std::ranges::find(allowed, key, &Setting::key)->label)},
                [&](Scenario& s) { setOptions(s, {{key, typed}}, {}); }, fields);
          });
  rows_->addRow(fields);
}

void Form::colour(const Title& title, const Bound<std::string>& value,
                  const std::function<QColor(const Scenario&)>& shown) {
  QLineEdit* line = parsed(title, value);
  line->setPlaceholderText(QCoreApplication::translate("Pages", "green, or #6cc873"));
  QAction* pick = line->addAction(QIcon(), QLineEdit::LeadingPosition);
  pick->setToolTip(QCoreApplication::translate("Pages", "Choose a colour"));
  follow(line, [=, this] {
    QPixmap swatch(32, 32);
    swatch.fill(shown(scenario()));
    pick->setIcon(swatch);
  });
  connect(pick, &QAction::triggered, this, [=, this] {
    const QColor chosen = QColorDialog::getColor(shown(scenario()), window());
    if (chosen.isValid())
      commit(title, [&](Scenario& s) { value.set(s, chosen.name().toStdString()); });
  });
}

void Form::links(const Title& title, const Selection& things) {
  constexpr int mostRows = 12;
  constexpr int rowHeight = 26;
  if (things.empty()) return;
  auto* list = new QListWidget;
  list->setFrameShape(QFrame::NoFrame);
  list->setIconSize({22, 22});
  list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  list->setFixedHeight(rowHeight * std::min(mostRows, static_cast<int>(things.size())) + 2);
  list->viewport()->setCursor(Qt::PointingHandCursor);
  while (list->count() < std::ssize(things))
    (new QListWidgetItem(list))->setSizeHint({1, rowHeight});
  follow(list, [=, this] {
    for (int row = 0; row < list->count(); ++row) {
      list->item(row)->setText(Names::inFull(scenario(), things[row]));
      list->item(row)->setIcon(iconOf(scenario(), things[row]));
    }
  });
  const auto open = [=, this](const QListWidgetItem* item) {
    if (!isRetired_) Q_EMIT opened(things[list->row(item)]);
  };
  connect(list, &QListWidget::itemClicked, this, open);
  connect(list, &QListWidget::itemActivated, this, open);
  addField(title, list, true);
}

void Form::buttons(const std::vector<Button>& row) {
  QWidgetList made;
  for (const Button& wanted : row) {
    auto* button = new QPushButton(theme::withoutMnemonic(wanted.title.caption));
    button->setObjectName(wanted.title.name);
    button->setEnabled(wanted.isEnabled);
    button->setMinimumWidth(1);
    connect(button, &QPushButton::clicked, this, [this, act = wanted.act] {
      if (!isRetired_) act();
    });
    made << button;
  }
  rows_->addRow(rowsOfButtons(made, narrowest - 40));
}

Form::Button Form::editing(const Title& title, Draft::Edit edit, bool isEnabled) {
  return {title, [this, title, change = std::move(edit)] { draft_.change(title.caption, change); },
          isEnabled};
}

Form::Button Form::adding(const Title& title, std::function<Thing(Scenario&)> add, bool isEnabled) {
  return editing(
      title, [make = std::move(add)](Scenario& s, Selection& things) { things = {make(s)}; },
      isEnabled);
}

}  // namespace hexfleet::editor
