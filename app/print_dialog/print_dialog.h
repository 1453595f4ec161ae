#pragma once

#include <QDialog>
#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>
#include <memory>

#include "app/print/map/tabletop_image.h"
#include "app/print/print_kit.h"
#include "app/print_dialog/area_picker.h"
#include "app/print_dialog/print_form.h"
#include "app/print_dialog/sheet_preview.h"
#include "app/print_dialog/size_choices.h"

namespace hexfleet {

/// Prints or exports a battle's map and kit, with a preview that follows every choice.
class PrintDialog : public QDialog {
  Q_OBJECT

 public:
  /// `seed` is what the table was laid out from, if that matters.
  PrintDialog(const SharedBattle& battle, State table, QWidget* parent = nullptr,
              std::optional<std::uint64_t> seed = {});

  /// The whole kit, with these lines added to its rules.
  void chooseCampaignKit(QStringList stakes);
  /// By the ending of the path. The dialog says how it went.
  void exportTo(const QString& path);
  /// Keeps clear of the margins that the printer cannot reach. Empty ranges mean every page.
  void printOn(QPagedPaintDevice& printer, const QPageRanges& ranges, const QString& printerName);

 Q_SIGNALS:
  /// The battle, and not a blank grid, has gone to a printer or a file.
  void printed();

 protected:
  bool focusNextPrevChild(bool next) override;

 private:
  QLayout* makeButtons();
  /// Throws `InputError` for something mistyped.
  PrintJob job() const;
  /// Throws `InputError` if there are none.
  std::vector<Page> pagesIn(const QPageRanges& ranges) const;
  void notePrinted();
  void refresh();
  /// Returns what it makes, in words.
  QString prepare();
  void showSection();
  void choosePrinter();
  void chooseExportFile();
  /// Shows what the action returns, or what it throws.
  void report(const std::function<QString()>& action);

  /// At most one of these is there, and neither while the settings are wrong.
  std::unique_ptr<PrintKit> kit_;
  std::unique_ptr<TabletopImage> image_;
  std::optional<std::uint64_t> seed_;
  QStringList stakes_;
  PrintForm* form_;
  SizeChoices* sizes_ = new SizeChoices;
  QTabBar* tabs_ = new QTabBar;
  QStackedWidget* views_ = new QStackedWidget;
  SheetPreview* preview_ = new SheetPreview;
  AreaPicker* picker_ = new AreaPicker;
  QLabel* summary_;
  QLabel* warning_;
  QPushButton* print_ = nullptr;
  QPushButton* export_ = nullptr;
};

}  // namespace hexfleet
