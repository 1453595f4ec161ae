#include "app/window/print_dialog.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QSettings>

#include "app/files/safe_file.h"
#include "app/print/map_export.h"
#include "app/text/wording.h"
#include "app/widgets/file_names.h"
#include "app/widgets/theme.h"

namespace hexfleet {

PrintDialog::PrintDialog(SharedBattle battle, State table, QWidget* parent)
    : QDialog(parent),
      battle_(std::move(battle)),
      table_(std::move(table)),
      paper_(new QComboBox),
      scale_(new QComboBox),
      style_(new QComboBox),
      ships_(new QCheckBox(tr("S&hips"))),
      numbers_(new QCheckBox(tr("&Numbers"))),
      dpi_(new QSpinBox),
      summary_(theme::plainLabel()),
      preview_(new SheetPreview) {
  setWindowTitle(tr("Print the map"));
  summary_->setObjectName("summary");
  auto* column = new QWidget;
  column->setFixedWidth(fontMetrics().averageCharWidth() * 44);
  auto* controls = new QVBoxLayout(column);
  controls->setContentsMargins(4, 4, 8, 4);
  controls->addLayout(makeForm());
  controls->addSpacing(10);
  controls->addWidget(summary_);
  controls->addStretch();
  const auto addButton = [&](const QString& label, void (PrintDialog::*response)()) {
    auto* button = new QPushButton(label);
    connect(button, &QPushButton::clicked, this, response);
    controls->addWidget(button);
    return button;
  };
  addButton(tr("&Print…"), &PrintDialog::print)->setProperty("primary", true);
  addButton(tr("&Export PDF, SVG or PNG…"), &PrintDialog::chooseExportFile);
  addButton(tr("Close"), &PrintDialog::reject);
  auto* layout = new QHBoxLayout(this);
  layout->addWidget(column);
  layout->addWidget(preview_, 1);
  resize(1080, 640);
  refresh();
}

QLayout* PrintDialog::makeForm() {
  paper_->addItems({tr("A4"), tr("A3"), tr("Letter"), tr("Tabloid"), tr("Poster: one sheet")});
  scale_->addItems({tr("True scale"), tr("Fit one page")});
  style_->addItems({tr("Full colour"), tr("Ink-saving")});
  const Paper usual =
      QLocale().measurementSystem() == QLocale::ImperialUSSystem ? Paper::Letter : Paper::A4;
  paper_->setCurrentIndex(std::clamp(
      QSettings().value("print/paper", static_cast<int>(usual)).toInt(), 0, paper_->count() - 1));
  style_->setCurrentIndex(static_cast<int>(Style::Ink));
  dpi_->setRange(10, 1200);
  dpi_->setValue(PrintSettings().dpi);
  dpi_->setSuffix(tr(" dpi"));
  auto* form = new QFormLayout;
  form->addRow(tr("P&aper"), paper_);
  form->addRow(tr("&Scale"), scale_);
  form->addRow(tr("S&tyle"), style_);
  form->addRow(tr("PN&G"), dpi_);
  for (QCheckBox* box : {ships_, numbers_}) {
    box->setChecked(true);
    form->addRow(QString(), box);
    connect(box, &QCheckBox::toggled, this, &PrintDialog::refresh);
  }
  for (const QComboBox* box : {paper_, scale_, style_})
    connect(box, &QComboBox::currentIndexChanged, this, &PrintDialog::refresh);
  connect(paper_, &QComboBox::activated, this,
          [](int paper) { QSettings().setValue("print/paper", paper); });
  return form;
}

PrintSettings PrintDialog::settings() const {
  return {static_cast<Paper>(paper_->currentIndex()),
          static_cast<Scale>(scale_->currentIndex()),
          static_cast<Style>(style_->currentIndex()),
          ships_->isChecked(),
          numbers_->isChecked(),
          dpi_->value()};
}

void PrintDialog::refresh() {
  scale_->setEnabled(settings().paper != Paper::Poster);
  auto document = std::make_unique<MapDocument>(*battle_, table_, settings());
  report([&] {
    const QString advice =
        document->plan().scale() == 1 ? tr("Print at 100%, never “fit to page”.") : QString();
    return tr("This makes %1. %2").arg(document->summary(), advice);
  });
  preview_->setDocument(std::move(document));
}

void PrintDialog::report(const std::function<QString()>& action) {
  QColor colour = theme::warning;
  try {
    summary_->setText(action());
    colour = theme::text;
  } catch (const InputError& error) {
    summary_->setText(errorMessage(error));
  } catch (const WriteError& error) {
    summary_->setText(error.message());
  }
  theme::setTextColour(*summary_, colour);
}

void PrintDialog::print() {
  QPrinter printer(QPrinter::HighResolution);
  PrintSettings chosen = settings();
  const SheetPlan plan = MapDocument(*battle_, table_, chosen).plan();
  printer.setDocName(Wording(battle_->scenario()).title());
  printer.setPageLayout(plan.pageLayout());
  QPrintDialog dialog(&printer, this);
  dialog.setMinMax(1, plan.count());
  if (dialog.exec() != Accepted) return;
  QPageLayout page = printer.pageLayout();
  page.setUnits(QPageLayout::Millimeter);
  const QMarginsF dead = page.minimumMargins();
  chosen.margin = std::max({chosen.margin, dead.left(), dead.top(), dead.right(), dead.bottom()});
  printer.setFullPage(true);
  report([&] {
    const MapDocument document(*battle_, table_, chosen);
    checkSheetCount(document.plan(), {});
    const bool inPart = printer.printRange() == QPrinter::PageRange && printer.fromPage() > 0;
    if (!document.paintPages(printer, inPart ? printer.fromPage() - 1 : 0,
                             inPart ? printer.toPage() - 1 : INT_MAX)) {
      throw WriteError(
          printer.outputFileName().isEmpty() ? printer.printerName() : printer.outputFileName(),
          tr("the printer refused the job"));
    }
    return tr("Sent to the printer: %1.").arg(document.summary());
  });
}

void PrintDialog::chooseExportFile() {
  const QString path = askWhereToSave(
      this, tr("Export the map"), Wording(battle_->scenario()).title(),
      {{tr("PDF document"), "pdf"}, {tr("SVG drawing"), "svg"}, {tr("PNG picture"), "png"}});
  if (!path.isEmpty()) exportTo(path);
}

void PrintDialog::exportTo(const QString& path) {
  report([&] {
    return tr("Wrote %1: %2.")
        .arg(QFileInfo(path).fileName(), exportMap(*battle_, table_, settings(), path));
  });
}

}  // namespace hexfleet
