#include "app/teach/rule_page.h"

#include <QFontDatabase>
#include <QPainter>
#include <QScrollBar>
#include <QSvgRenderer>
#include <QTextBlock>
#include <QTextTable>

#include "app/teach/passages.h"
#include "app/teach/rulebook.h"
#include "app/widgets/theme.h"

namespace hexfleet {

RulePage::RulePage(QWidget* parent) : QTextBrowser(parent) {
  setAccessibleName(tr("Rulebook page"));
  setFrameShape(NoFrame);
  setFont(theme::font(1.15));
  setOpenLinks(false);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
  connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& written) {
    Q_EMIT linkChosen(rulebook::follow(page_, written.toString()));
  });
}

void RulePage::showLink(const QString& link) {
  if (page_ != rulebook::pageOf(link)) {
    page_ = rulebook::pageOf(link);
    setExtraSelections({});
    setMarkdown(rulebook::translatedFile(page_));
    QTextCursor edit(document());
    edit.beginEditBlock();
    document()->setDocumentMargin(20);
    const QList<rulebook::Section> sections = rulebook::sectionsOf(page_);
    int heading = 0;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
      const bool isHeading = block.blockFormat().headingLevel() > 0;
      styleBlock(block, isHeading ? sections.value(heading++).link.section('#', 1) : QString());
    }
    styleTables();
    edit.endEditBlock();
  }
  verticalScrollBar()->setValue(0);
  scrollToAnchor(link.section('#', 1));
}

void RulePage::styleBlock(const QTextBlock& block, const QString& anchor) {
  QTextCursor cursor(block);
  QTextBlockFormat shape = block.blockFormat();
  const bool isHeading = shape.headingLevel() > 0;
  if (isHeading) shape.setTopMargin(shape.headingLevel() == 1 ? 0 : 24);
  if (cursor.currentTable() == nullptr && !shape.hasProperty(QTextFormat::BlockCodeLanguage))
    shape.setBottomMargin(block.textList() != nullptr ? 4 : 10);
  shape.setNonBreakableLines(false);
  cursor.setBlockFormat(shape);

  for (QTextLayout::FormatRange run : block.textFormats()) {
    QTextCharFormat& format = run.format;
    if (format.fontFixedPitch() ||
        format.fontFamilies().toStringList().contains(
            QFontDatabase::systemFont(QFontDatabase::FixedFont).family())) {
      format.clearProperty(QTextFormat::FontPointSize);
      format.clearProperty(QTextFormat::FontPixelSize);
      if (!isHeading) format.setForeground(theme::quietText);
    }
    if (isHeading) {
      // Qt leaves a heading that is written as code at the size of the text.
      format.setProperty(QTextFormat::FontSizeAdjustment, 4 - shape.headingLevel());
      format.setFontWeight(QFont::Bold);
      format.setAnchor(true);
      format.setAnchorNames({anchor});
    } else if (format.isAnchor() && rulebook::holds(rulebook::follow(page_, format.anchorHref()))) {
      format.setForeground(theme::accent);
      format.setFontUnderline(true);
    } else if (format.isAnchor()) {
      // It leads out of the book, so it is shown as plain words.
      format = {};
    }
    cursor.setPosition(block.position() + run.start);
    cursor.setPosition(block.position() + run.start + run.length, QTextCursor::KeepAnchor);
    cursor.setCharFormat(format);
  }
}

void RulePage::styleTables() {
  for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
    auto* table = qobject_cast<QTextTable*>(frame);
    if (table == nullptr) continue;
    QTextTableFormat grid = table->format();
    grid.setBorder(1);
    grid.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    grid.setBorderBrush(theme::line);
    grid.setBorderCollapse(true);
    grid.setCellSpacing(0);
    grid.setCellPadding(5);
    grid.setTopMargin(8);
    grid.setBottomMargin(8);
    table->setFormat(grid);
    for (int column = 0; column < table->columns(); ++column) {
      QTextTableCell cell = table->cellAt(0, column);
      QTextCharFormat head = cell.format();
      head.setBackground(theme::raised);
      cell.setFormat(head);
    }
  }
}

void RulePage::markWords(const QStringList& words) {
  QTextCharFormat marked;
  marked.setBackground(theme::accent);
  marked.setForeground(theme::panel);
  QList<ExtraSelection> marks;
  for (const QString& word : words) {
    if (word.size() < 2) continue;
    for (QTextCursor found = document()->find(word); !found.isNull();
         found = document()->find(word, found))
      marks.append({found, marked});
  }
  setExtraSelections(marks);
}

QVariant RulePage::loadResource(int /*type*/, const QUrl& name) {
  QSvgRenderer diagram(rulebook::translatedFile(rulebook::follow(page_, name.toString())).toUtf8());
  if (!diagram.isValid()) return {};
  QImage picture(diagram.defaultSize() * devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  diagram.render(&painter);
  painter.end();
  picture.setDevicePixelRatio(devicePixelRatio());
  return picture;
}

}  // namespace hexfleet
