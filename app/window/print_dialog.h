#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QSpinBox>

#include "app/window/sheet_preview.h"

namespace hexfleet {

/// Prints or exports a battle map, with a preview that follows every choice.
class PrintDialog : public QDialog {
  Q_OBJECT

 public:
  PrintDialog(SharedBattle battle, State table, QWidget* parent = nullptr);

  /// By the ending of the path. The dialog says how it went.
  void exportTo(const QString& path);

 private:
  QLayout* makeForm();
  PrintSettings settings() const;
  void refresh();
  void print();
  void chooseExportFile();
  /// Shows what the action returns, or what it throws.
  void report(const std::function<QString()>& action);

  SharedBattle battle_;
  State table_;
  QComboBox* paper_;
  QComboBox* scale_;
  QComboBox* style_;
  QCheckBox* ships_;
  QCheckBox* numbers_;
  QSpinBox* dpi_;
  QLabel* summary_;
  SheetPreview* preview_;
};

}  // namespace hexfleet
