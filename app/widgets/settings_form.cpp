#include "app/widgets/settings_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

#include "app/text/wording.h"
#include "app/widgets/controls.h"
#include "app/widgets/number_box.h"
#include "engine/io/text/setting_text.h"
#include "engine/io/words.h"

namespace hexfleet {
namespace {

SettingsForm::Ticks arcTicks() {
  const Scenario none;
  SettingsForm::Ticks ticks;
  for (const Arc arc : {Arc::Fore, Arc::Aft, Arc::Port, Arc::Starboard})
    ticks.emplace_back(QString::fromStdString(wordFor(arc)), Wording(none)(arc));
  return ticks;
}

SettingsForm::Ticks faceTicks(const Setting& setting) {
  SettingsForm::Ticks ticks;
  for (int face = setting.least; face <= setting.most; ++face)
    ticks.emplace_back(QString::number(face), QString::number(face));
  return ticks;
}

}  // namespace

SettingsForm::SettingsForm(QWidget* parent) : QWidget(parent), form_(new QFormLayout(this)) {
  form_->setContentsMargins({});
  form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
  form_->setRowWrapPolicy(QFormLayout::WrapLongRows);
}

void SettingsForm::showSettings(const Settings& settings, const Values& values, Measure measure,
                                const Entries& typed) {
  fields_.clear();
  while (form_->rowCount() > 0) form_->removeRow(0);
  for (const Setting& setting : settings) {
    const auto earlier = std::ranges::find(typed, setting.key, &Entries::value_type::first);
    addField(setting,
             QString::fromStdString(earlier != typed.end()
                                        ? earlier->second
                                        : formatSetting(values.valueOf(setting), measure)));
  }
}

void SettingsForm::showValues(const Values& values, Measure measure) {
  const QSignalBlocker quiet(this);
  for (const Field& field : fields_)
    field.show(QString::fromStdString(formatSetting(values.valueOf(field.setting), measure)));
}

void SettingsForm::showText(std::string_view key, const std::string& text) {
  const QSignalBlocker quiet(this);
  for (const Field& field : fields_) {
    if (field.setting.key == key && field.value() != text) field.show(QString::fromStdString(text));
  }
}

void SettingsForm::annotate(std::string_view key, bool standsOut, const QString& note, bool warns) {
  for (const Field& field : fields_) {
    if (field.setting.key != key) continue;
    theme::setTextColour(*field.caption, standsOut ? theme::accent : theme::text);
    field.note->setText(note);
    theme::setTextColour(*field.note, warns ? theme::warning : theme::quietText);
    form_->setRowVisible(field.note, !note.isEmpty());
  }
}

SettingsForm::Entries SettingsForm::entries() const {
  Entries all;
  for (const Field& field : fields_) all.emplace_back(field.setting.key, field.value());
  return all;
}

void SettingsForm::addField(const Setting& setting, const QString& value) {
  const QString label = translated(setting.label);
  const auto announce = [this, index = fields_.size()] {
    if (index >= fields_.size()) return;
    const Field field = fields_[index];
    Q_EMIT edited(std::string(field.setting.key), field.value());
  };
  Field field{setting};
  QWidget* widget = makeWidget(field, announce);
  field.show(value);
  widget->setObjectName(QString::fromStdString(std::string(setting.key)));
  widget->setAccessibleName(label);
  if (std::holds_alternative<bool>(setting.initial)) {
    form_->addRow(widget);
    field.caption = widget;
  } else {
    form_->addRow(label, widget);
    auto* caption = qobject_cast<QLabel*>(form_->labelForField(widget));
    // A short one would wrap as well, to make room for its field.
    constexpr int longestOnOneLine = 40;
    caption->setWordWrap(label.size() > longestOnOneLine);
    field.caption = caption;
  }
  field.note = theme::plainLabel({}, theme::quietText, 0.9);
  field.note->setObjectName(widget->objectName() + "-note");
  field.note->setIndent(12);
  form_->addRow(field.note);
  form_->setRowVisible(field.note, false);
  fields_.push_back(field);
}

QWidget* SettingsForm::makeWidget(Field& field, const std::function<void()>& announce) {
  const Setting& setting = field.setting;
  if (std::holds_alternative<ArcSet>(setting.initial))
    return makeTickBoxes(field, arcTicks(), 2, announce);
  if (setting.listsFaces) return makeTickBoxes(field, faceTicks(setting), setting.most, announce);
  if (std::holds_alternative<bool>(setting.initial)) {
    auto* box = new WrappingCheckBox(translated(setting.label));
    connect(box, &QCheckBox::toggled, this, announce);
    field.value = [box] { return box->isChecked() ? "true" : "false"; };
    field.show = [box](const QString& value) { box->setChecked(value == "true"); };
    return box;
  }
  if (!setting.choices.empty()) {
    auto* box = new QComboBox;
    for (const Choice& choice : setting.choices)
      box->addItem(translated(choice.label), QString::fromStdString(std::string(choice.word)));
    connect(box, &QComboBox::currentIndexChanged, this, announce);
    field.value = [box] { return box->currentData().toString().toStdString(); };
    field.show = [box](const QString& value) { box->setCurrentIndex(box->findData(value)); };
    return box;
  }
  if (std::holds_alternative<Length>(setting.initial) ||
      std::holds_alternative<std::vector<int>>(setting.initial)) {
    auto* line = new QLineEdit;
    connect(line, &QLineEdit::editingFinished, this, announce);
    field.value = [line] { return line->text().toStdString(); };
    field.show = [line](const QString& value) { line->setText(value); };
    return line;
  }
  auto* box = new WholeNumberBox;
  const bool isAngle = std::holds_alternative<Angle>(setting.initial);
  box->setRange(setting.least, isAngle ? halfCircle.degrees : setting.most);
  if (isAngle) box->setSuffix(tr("°"));
  box->setKeyboardTracking(false);
  connect(box, &QSpinBox::valueChanged, this, announce);
  field.value = [box] { return std::to_string(box->value()); };
  field.show = [box](const QString& value) { box->setValue(value.toInt()); };
  return box;
}

QWidget* SettingsForm::makeTickBoxes(Field& field, const Ticks& ticks, int columns,
                                     const std::function<void()>& announce) {
  auto* group = new QWidget;
  auto* grid = new QGridLayout(group);
  grid->setContentsMargins({});
  grid->setVerticalSpacing(2);
  QList<QCheckBox*> boxes;
  for (const auto& [word, caption] : ticks) {
    auto* box = new QCheckBox(caption);
    box->setObjectName(word);
    box->setAccessibleName(translated(field.setting.label) + ' ' + caption);
    connect(box, &QCheckBox::clicked, this, announce);
    grid->addWidget(box, static_cast<int>(boxes.size() / columns),
                    static_cast<int>(boxes.size() % columns));
    boxes << box;
  }
  field.value = [boxes] {
    QStringList words;
    for (const QCheckBox* box : boxes) {
      if (box->isChecked()) words << box->objectName();
    }
    return words.join(", ").toStdString();
  };
  field.show = [boxes](const QString& value) {
    for (QCheckBox* box : boxes) box->setChecked(value.contains(box->objectName()));
  };
  return group;
}

}  // namespace hexfleet
