#include "app/teach/rulebook_window.h"

#include <QBoxLayout>
#include <QScreen>
#include <QShortcut>

#include "app/teach/rulebook.h"
#include "app/widgets/theme.h"

namespace hexfleet {
namespace {

QTreeWidgetItem* indexEntry(const QString& title, const QString& link) {
  auto* entry = new QTreeWidgetItem({title});
  entry->setData(0, Qt::UserRole, link);
  entry->setToolTip(0, theme::asToolTip(title));
  return entry;
}

QString linkOfEntry(const QTreeWidgetItem& entry) { return entry.data(0, Qt::UserRole).toString(); }

}  // namespace

RulebookWindow::RulebookWindow(QWidget* parent)
    : QWidget(parent, Qt::Window),
      query_(new QLineEdit),
      noMatch_(theme::plainLabel(tr("No rule has all of those words."), theme::warning)),
      index_(new QTreeWidget),
      back_(new QPushButton(tr("Back"))),
      page_(new RulePage),
      trail_{rulebook::frontPage} {
  setWindowTitle(tr("Rulebook"));
  query_->setPlaceholderText(tr("Search the rules"));
  query_->setAccessibleName(query_->placeholderText());
  query_->setClearButtonEnabled(true);
  index_->setAccessibleName(tr("Contents"));
  index_->setHeaderHidden(true);
  index_->setFrameShape(QFrame::NoFrame);
  index_->setFixedWidth(fontMetrics().averageCharWidth() * 40);
  back_->setShortcut(QKeySequence::Back);
  back_->setObjectName("back");

  auto* top = new QHBoxLayout;
  top->addWidget(query_, 1);
  top->addWidget(back_);
  auto* left = new QVBoxLayout;
  left->addLayout(top);
  left->addWidget(noMatch_);
  left->addWidget(index_, 1);
  auto* layout = new QHBoxLayout(this);
  layout->addLayout(left);
  layout->addWidget(page_, 1);
  resize(QSize(1100, 800).boundedTo(screen()->availableSize() * 0.9));

  connect(query_, &QLineEdit::textChanged, this, &RulebookWindow::listMatches);
  connect(query_, &QLineEdit::returnPressed, this, [this] {
    QTreeWidgetItem* next = index_->itemBelow(index_->currentItem());
    index_->setCurrentItem(next != nullptr ? next : index_->topLevelItem(0));
  });
  connect(index_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* entry) {
    if (entry != nullptr) turnTo(linkOfEntry(*entry));
  });
  connect(page_, &RulePage::linkChosen, this, &RulebookWindow::turnTo);
  connect(back_, &QPushButton::clicked, this, &RulebookWindow::goBack);
  new QShortcut(QKeySequence::Find, this, this, [this] {
    query_->setFocus();
    query_->selectAll();
  });
  new QShortcut({Qt::Key_Escape}, this, this, &QWidget::close);
  listMatches();
}

void RulebookWindow::present(const QString& link) {
  // Shown first, because where a heading stands depends on the width of the page.
  show();
  raise();
  activateWindow();
  if (link.isEmpty()) {
    query_->setFocus();
    if (page_->page().isEmpty()) showCurrent();
    return;
  }
  query_->clear();
  turnTo(link);
  page_->setFocus();
}

void RulebookWindow::listContents() {
  for (const QString& page : rulebook::contents()) {
    const QList<rulebook::Section> sections = rulebook::sectionsOf(page);
    QTreeWidgetItem* chapter = indexEntry(sections.first().title, page);
    for (const rulebook::Section& section : sections.mid(1))
      chapter->addChild(indexEntry(section.title, section.link));
    index_->addTopLevelItem(chapter);
  }
}

void RulebookWindow::listMatches() {
  const bool isSearching = query_->text().trimmed().size() > 1;
  QSignalBlocker quiet(index_);
  index_->clear();
  quiet.unblock();
  index_->setRootIsDecorated(!isSearching);
  page_->markWords({});
  if (isSearching) {
    for (const rulebook::Section& section : rulebook::search(query_->text())) {
      const QString chapter = rulebook::sectionsOf(rulebook::pageOf(section.link)).first().title;
      index_->addTopLevelItem(
          indexEntry(chapter == section.title ? chapter : tr("%1 – %2").arg(section.title, chapter),
                     section.link));
    }
    index_->setCurrentItem(index_->topLevelItem(0));
  } else {
    listContents();
  }
  noMatch_->setVisible(index_->topLevelItemCount() == 0);
}

void RulebookWindow::turnTo(const QString& link) {
  if (link != trail_.last()) trail_ << link;
  showCurrent();
}

void RulebookWindow::goBack() {
  trail_.removeLast();
  showCurrent();
}

void RulebookWindow::showCurrent() {
  page_->showLink(link());
  page_->markWords(query_->text().simplified().split(' ', Qt::SkipEmptyParts));
  back_->setEnabled(trail_.size() > 1);
  const QSignalBlocker quiet(index_);
  QTreeWidgetItemIterator entry(index_);
  while (*entry != nullptr && linkOfEntry(**entry) != link()) ++entry;
  index_->setCurrentItem(*entry);
  if (*entry != nullptr) (*entry)->setExpanded(true);
}

}  // namespace hexfleet
