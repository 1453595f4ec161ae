#include "app/widgets/settings_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

#include "app/text/wording.h"
#include "hexfleet/io/setting_text.h"

namespace hexfleet {

SettingsForm::SettingsForm(QWidget* parent) : QWidget(parent), form_(new QFormLayout(this)) {
  form_->setContentsMargins({});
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

SettingsForm::Entries SettingsForm::entries() const {
  Entries all;
  for (const Field& field : fields_) all.emplace_back(field.key, field.value());
  return all;
}

void SettingsForm::addField(const Setting& setting, const QString& value) {
  const QString label = translated(setting.label);
  const auto announce = [this, index = fields_.size()] {
    if (index >= fields_.size()) return;
    const Field field = fields_[index];
    Q_EMIT edited(field.key, field.value());
  };
  Field field{std::string(setting.key), {}};
  QWidget* widget = nullptr;
  if (std::holds_alternative<bool>(setting.initial)) {
    auto* box = new QCheckBox(label);
    box->setChecked(value == "true");
    connect(box, &QCheckBox::toggled, this, announce);
    field.value = [box] { return box->isChecked() ? "true" : "false"; };
    widget = box;
  } else if (!setting.choices.empty()) {
    auto* box = new QComboBox;
    for (const Choice& choice : setting.choices)
      box->addItem(translated(choice.label), QString::fromStdString(std::string(choice.word)));
    box->setCurrentIndex(box->findData(value));
    connect(box, &QComboBox::currentIndexChanged, this, announce);
    field.value = [box] { return box->currentData().toString().toStdString(); };
    widget = box;
  } else if (std::holds_alternative<int>(setting.initial)) {
    auto* box = new QSpinBox;
    box->setRange(setting.least, setting.most);
    box->setValue(value.toInt());
    box->setKeyboardTracking(false);
    connect(box, &QSpinBox::valueChanged, this, announce);
    field.value = [box] { return std::to_string(box->value()); };
    widget = box;
  } else {
    auto* line = new QLineEdit(value);
    connect(line, &QLineEdit::editingFinished, this, announce);
    field.value = [line] { return line->text().toStdString(); };
    widget = line;
  }
  widget->setObjectName(QString::fromStdString(field.key));
  widget->setAccessibleName(label);
  if (std::holds_alternative<bool>(setting.initial)) {
    form_->addRow(widget);
  } else {
    form_->addRow(label, widget);
  }
  fields_.push_back(field);
}

}  // namespace hexfleet
