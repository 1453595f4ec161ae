#include "app/print/web_page.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

#include "app/files/safe_file.h"
#include "app/print/page.h"
#include "app/render/label.h"
#include "engine/core/words/input_error.h"

namespace hexfleet {
namespace {

/// Moves each heading that would end a page to the top of the next.
void keepHeadingsWithTheirText(QTextDocument& document) {
  const auto pageOf = [&](const QTextBlock& block) {
    // Qt lays blocks out lazily, and counting the pages makes it finish.
    if (document.pageCount() == 1) return 0;
    const double top = document.documentLayout()->blockBoundingRect(block).top();
    const QTextLine first = block.layout()->lineAt(0);
    return static_cast<int>((top + (first.isValid() ? first.rect().center().y() : 0)) /
                            document.pageSize().height());
  };
  for (QTextBlock block = document.begin(); block.next().isValid(); block = block.next()) {
    if (block.blockFormat().headingLevel() == 0 || pageOf(block) == pageOf(block.next())) continue;
    QTextBlockFormat onANewPage;
    onANewPage.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
    QTextCursor(block).mergeBlockFormat(onANewPage);
  }
}

// QTextDocument::print would break the pages by itself, and strand headings.
void printPages(QTextDocument& document, QPdfWriter& writer) {
  constexpr double marginInPixels = 76;
  const double inch = writer.resolution();
  const QRectF page(0, 0, writer.width(), writer.height());
  document.documentLayout()->setPaintDevice(&writer);
  document.setDocumentMargin(marginInPixels);
  document.setPageSize(page.size());
  keepHeadingsWithTheirText(document);
  QPainter painter(&writer);
  painter.setFont(document.defaultFont());
  for (int number = 0; number < document.pageCount(); ++number) {
    if (number > 0) writer.newPage();
    painter.save();
    painter.translate(0, -number * page.height());
    QAbstractTextDocumentLayout::PaintContext context;
    context.clip = page.translated(0, number * page.height());
    context.palette.setColor(QPalette::Text, Qt::black);
    painter.setClipRect(context.clip);
    document.documentLayout()->draw(&painter, context);
    painter.restore();
    painter.drawText(page.adjusted(0, 0, -0.8 * inch, -0.4 * inch),
                     Qt::AlignRight | Qt::AlignBottom, QString::number(number + 1));
  }
}

}  // namespace

QString imageTag(const QImage& image, QSize shown, const QString& description) {
  QBuffer png;
  image.save(&png, "PNG");
  return QStringLiteral(R"(<img width="%1" height="%2" alt="%3" src="data:image/png;base64,%4">)")
      .arg(QString::number(shown.width()), QString::number(shown.height()),
           description.toHtmlEscaped(), QString::fromLatin1(png.data().toBase64()));
}

void saveWebPage(const QString& html, const QString& title, const QString& path, Paper paper) {
  const QString ending = QFileInfo(path).suffix().toLower();
  if (ending == "html" || ending == "htm") {
    writeSafely(path, html.toStdString());
    return;
  }
  if (ending != "pdf")
    throw InputError({path.toStdString()},
                     Text("print", "the name of a report must end in .html or .pdf"));
  writeSafely(path, [&](QIODevice& file) {
    QPdfWriter writer(&file);
    writer.setTitle(title);
    writer.setCreator("Hexfleet");
    writer.setPageSize(Leaf::upright(paper).pageLayout().pageSize());
    QTextDocument document;
    document.setDefaultFont(withoutLigatures(document.defaultFont()));
    document.setHtml(html);
    printPages(document, writer);
    return file.pos() > 0;
  });
}

}  // namespace hexfleet
