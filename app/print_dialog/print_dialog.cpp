#include "app/print_dialog/print_dialog.h"

#include <QFileInfo>
#include <QPrintDialog>
#include <QPrinter>
#include <QtMath>
#include <algorithm>

#include "app/files/safe_file.h"
#include "app/print/missing_letters.h"
#include "app/print/page_files.h"
#include "app/print_dialog/printer_job.h"
#include "app/widgets/control_habits.h"
#include "app/widgets/file_names.h"
#include "app/widgets/theme.h"
#include "app/widgets/trouble.h"

namespace hexfleet {

PrintDialog::PrintDialog(const SharedBattle& battle, State table, QWidget* parent,
                         std::optional<std::uint64_t> seed)
    : QDialog(parent),
      seed_(seed),
      form_(new PrintForm(battle, std::move(table))),
      summary_(theme::plainLabel()),
      warning_(theme::plainLabel(missingLettersWarning(battle->scenario()), theme::warning)) {
  warning_->setObjectName("warning");
  setWindowTitle(tr("Print the map and the kit"));
  summary_->setObjectName("summary");
  summary_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  summary_->setMinimumHeight(2 * fontMetrics().lineSpacing());
  tabs_->setAccessibleName(tr("Part to preview"));
  tabs_->setExpanding(false);
  tabs_->setDrawBase(false);
  views_->addWidget(preview_);
  views_->addWidget(picker_);
  auto* right = new QVBoxLayout;
  right->addWidget(sizes_);
  right->addWidget(tabs_);
  right->addWidget(views_, 1);
  right->addWidget(warning_);
  right->addWidget(summary_);
  right->addLayout(makeButtons());
  auto* layout = new QHBoxLayout(this);
  layout->setSpacing(16);
  layout->addWidget(form_);
  layout->addLayout(right, 1);
  right->setSpacing(6);
  resize(1180, 660);

  connect(form_, &PrintForm::changed, this, &PrintDialog::refresh);
  connect(sizes_, &SizeChoices::changed, this, &PrintDialog::refresh);
  connect(form_, &PrintForm::partAdded, this, [this](KitPart part) {
    if (kit_) tabs_->setCurrentIndex(kit_->sectionIndexOf(part));
  });
  connect(tabs_, &QTabBar::currentChanged, this, &PrintDialog::showSection);
  connect(picker_, &AreaPicker::picked, form_, &PrintForm::setArea);
  refresh();
}

bool PrintDialog::focusNextPrevChild(bool next) { return tabThroughLayout(*this, next); }

QLayout* PrintDialog::makeButtons() {
  auto* row = new QHBoxLayout;
  row->addStretch();
  const auto addButton = [&](const QString& label, void (PrintDialog::*response)()) {
    auto* button = new QPushButton(label);
    // Enter in a field must not start a print of fifty sheets.
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, response);
    row->addWidget(button);
    return button;
  };
  addButton(tr("Close"), &PrintDialog::reject);
  export_ = addButton(tr("&Export PDF, SVG or PNG…"), &PrintDialog::chooseExportFile);
  print_ = addButton(tr("&Print…"), &PrintDialog::choosePrinter);
  print_->setObjectName("print");
  print_->setProperty("primary", true);
  return row;
}

void PrintDialog::chooseCampaignKit(QStringList stakes) {
  stakes_ = std::move(stakes);
  form_->chooseParts(wholeKit);
}

PrintJob PrintDialog::job() const {
  PrintJob job = form_->job();
  job.settings.table = sizes_->table();
  job.settings.stakes = stakes_;
  if (!form_->isBlankGrid()) job.settings.seed = seed_;
  return job;
}

void PrintDialog::notePrinted() {
  if (!form_->isBlankGrid()) Q_EMIT printed();
}

void PrintDialog::refresh() {
  const QString shown = tabs_->tabText(tabs_->currentIndex());
  const QSignalBlocker quiet(tabs_);
  while (tabs_->count() > 0) tabs_->removeTab(0);
  kit_.reset();
  image_.reset();
  views_->setCurrentWidget(preview_);
  report([this] { return prepare(); });
  if (kit_) {
    for (const Section& section : kit_->sections()) {
      const int tab = tabs_->addTab(section.name);
      if (section.name == shown) tabs_->setCurrentIndex(tab);
    }
  }
  tabs_->setVisible(tabs_->count() > 0);
  sizes_->setVisible(!image_);
  warning_->setVisible(!warning_->text().isEmpty() && !form_->isBlankGrid());
  print_->setEnabled(kit_ != nullptr);
  print_->setVisible(!image_);
  export_->setEnabled(kit_ || image_);
  export_->setProperty("primary", image_ != nullptr);
  export_->setText(image_ ? tr("&Export PNG…") : tr("&Export PDF, SVG or PNG…"));
  showSection();
}

QString PrintDialog::prepare() {
  if (form_->isPickingArea()) {
    const PrintJob whole = form_->wholeTableJob();
    picker_->setTable(whole.battle, whole.scene);
    views_->setCurrentWidget(picker_);
    return tr("Drag over the part of the table to print.");
  }
  const PrintJob job = this->job();
  sizes_->countSheets(job.battle->board(), job.settings);
  if (job.hexPixels) {
    image_ = std::make_unique<TabletopImage>(job.battle, job.scene, job.settings, *job.hexPixels);
    return image_->gridSettings();
  }
  kit_ = std::make_unique<PrintKit>(job.battle, job.scene, job.settings);
  return tr("This makes %1. Print at 100%, never “fit to page”.").arg(kit_->summary());
}

void PrintDialog::showSection() {
  Section section;
  if (kit_) section = kit_->sections()[std::max(0, tabs_->currentIndex())];
  if (image_) section.pages = {image_->page()};
  preview_->setSection(std::move(section));
}

void PrintDialog::report(const std::function<QString()>& action) {
  const QString trouble = troubleWith([&] { summary_->setText(action()); });
  if (!trouble.isEmpty()) summary_->setText(trouble);
  theme::setTextColour(*summary_, trouble.isEmpty() ? theme::text : theme::warning);
}

void PrintDialog::choosePrinter() {
  QPrinter printer(QPrinter::HighResolution);
  PrinterJob job(printer);
  const std::vector<Page> pages = kit_->pages();
  printer.setDocName(kit_->title());
  job.suggest(pages.front().leaf, static_cast<int>(pages.size()));
  QPrintDialog dialog(&printer, this);
  dialog.setMinMax(1, static_cast<int>(pages.size()));
  if (dialog.exec() != Accepted) return;
  std::optional<QPageRanges> ranges;
  report([&] {
    ranges = job.chosenPages();
    return QString();
  });
  if (!ranges) return;
  printer.setFullPage(true);
  printOn(printer, *ranges,
          printer.outputFileName().isEmpty() ? printer.printerName() : printer.outputFileName());
}

std::vector<Page> PrintDialog::pagesIn(const QPageRanges& ranges) const {
  const std::vector<Page> all = kit_ ? kit_->pages() : std::vector<Page>();
  std::vector<Page> pages;
  for (int number = 1; number <= std::ssize(all); ++number) {
    if (ranges.isEmpty() || ranges.contains(number)) pages.push_back(all[number - 1]);
  }
  if (pages.empty()) throw InputError({}, Text("print", "none of those pages is in the kit"));
  return pages;
}

void PrintDialog::printOn(QPagedPaintDevice& printer, const QPageRanges& ranges,
                          const QString& printerName) {
  // A file can have pages of any size, lying either way.
  auto* queue = dynamic_cast<QPrinter*>(&printer);
  const bool isFile = queue == nullptr || queue->outputFormat() == QPrinter::PdfFormat;
  report([&] {
    if (!isFile) PrinterJob(*queue).loadPaperFor(pagesIn(ranges));
    QPageLayout page = printer.pageLayout();
    page.setUnits(QPageLayout::Millimeter);
    const QMarginsF dead = page.minimumMargins();
    const double margin = std::max({dead.left(), dead.top(), dead.right(), dead.bottom()});
    if (margin > PrintSettings::widestStrip.millimetres()) {
      throw InputError(
          {printerName.toStdString()},
          Text("print", "this printer leaves a margin of %1 mm, and would crop the pages"),
          {std::to_string(qCeil(margin))});
    }
    form_->keepMargin(margin);
    std::vector<Page> pages = pagesIn(ranges);
    if (queue != nullptr && queue->pageOrder() == QPrinter::LastPageFirst)
      std::ranges::reverse(pages);
    if (!(isFile ? paintPages(printer, pages) : PrinterJob(*queue).send(pages)))
      throw WriteError(printerName, tr("the printer refused the job"));
    notePrinted();
    const std::size_t all = kit_->pages().size();
    return pages.size() == all
               ? tr("Sent to the printer: %1.").arg(kit_->summary())
               : tr("Sent to the printer: %1 of the %2 pages.").arg(pages.size()).arg(all);
  });
}

void PrintDialog::chooseExportFile() {
  QList<FileKind> kinds{
      {tr("PDF document"), "pdf"}, {tr("SVG drawing"), "svg"}, {tr("PNG picture"), "png"}};
  if (image_) kinds = {kinds.last()};
  const QString path =
      askWhereToSave(this, tr("Export"), Wording(form_->job().battle->scenario()).title(), kinds);
  if (!path.isEmpty()) exportTo(path);
}

void PrintDialog::exportTo(const QString& path) {
  report([&] {
    const QString name = QFileInfo(path).fileName();
    if (image_) {
      image_->save(path);
      notePrinted();
      return tr("Wrote %1. %2").arg(name, image_->gridSettings());
    }
    const PrintJob job = this->job();
    const QString written = exportKit(job.battle, job.scene, job.settings, path);
    notePrinted();
    return tr("Wrote %1: %2.").arg(name, written);
  });
}

}  // namespace hexfleet
