#include "app/teach/rulebook.h"

#include <QFile>
#include <QHash>
#include <QRegularExpression>
#include <QUrl>
#include <algorithm>

#include "app/teach/passages.h"
#include "app/text/language.h"

namespace hexfleet::rulebook {
namespace {

const QRegularExpression& markdownLink() {
  static const QRegularExpression pattern(R"(\[([^\]]*)\]\(([^)]*)\))");
  return pattern;
}

bool holdsEveryWord(const QString& text, const QStringList& words) {
  return std::ranges::all_of(
      words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

QList<Section> readSections(const QString& page, const QString& text) {
  QList<Section> sections;
  bool isCode = false;
  for (QString line : text.split('\n')) {
    if (line.startsWith("```")) isCode = !isCode;
    line.replace(markdownLink(), "\\1").remove('`').remove('*');
    if (!isCode && line.startsWith('#')) {
      const QString title = line.section(' ', 1);
      sections.append({page + '#' + anchorOf(title), title, {}});
    } else if (!sections.isEmpty()) {
      sections.last().words += line + '\n';
    }
  }
  return sections;
}

/// Links name the English headings in every language.
QList<Section> translatedSections(const QString& page) {
  if (!page.endsWith(".md")) return {};
  QList<Section> sections = readSections(page, translatedFile(page));
  const QList<Section> english = readSections(page, QString::fromUtf8(file(page)));
  for (qsizetype index = 0; index < std::min(sections.size(), english.size()); ++index)
    sections[index].link = english[index].link;
  return sections;
}

}  // namespace

QByteArray file(const QString& path) {
  QFile stored(":/docs/" + path);
  return stored.open(QIODevice::ReadOnly | QIODevice::Text) ? stored.readAll() : QByteArray();
}

QStringList contents() {
  QStringList pages{frontPage};
  const QString front = QString::fromUtf8(file(frontPage));
  for (const QRegularExpressionMatch& match : markdownLink().globalMatch(front)) {
    const QString page = pageOf(follow(frontPage, match.captured(2)));
    if (holds(page) && !pages.contains(page)) pages << page;
  }
  return pages;
}

QList<Section> sectionsOf(const QString& page) {
  static QHash<QString, QList<Section>> read;
  const QString key = languageInUse() + ':' + page;
  if (!read.contains(key)) read.insert(key, translatedSections(page));
  return read.value(key);
}

QList<Section> search(const QString& query) {
  const QStringList words = query.simplified().split(' ', Qt::SkipEmptyParts);
  QList<Section> byHeading;
  QList<Section> byWords;
  for (const QString& page : contents()) {
    for (const Section& section : sectionsOf(page)) {
      if (holdsEveryWord(section.title, words)) {
        byHeading << section;
      } else if (holdsEveryWord(section.title + ' ' + section.words, words)) {
        byWords << section;
      }
    }
  }
  return byHeading + byWords;
}

QString pageOf(const QString& link) { return link.section('#', 0, 0); }

QString anchorOf(const QString& heading) {
  QString anchor = heading.toLower().replace(' ', '-');
  anchor.removeIf(
      [](QChar sign) { return !sign.isLetterOrNumber() && sign != '-' && sign != '_'; });
  return anchor;
}

QString follow(const QString& page, const QString& written) {
  const QString root = "book:/docs/";
  const QString target = QUrl(root + page).resolved(QUrl(written)).toString();
  return target.startsWith(root) ? target.mid(root.size()) : target;
}

bool holds(const QString& link) {
  const QList<Section> sections = sectionsOf(pageOf(link));
  return link.contains('#') ? std::ranges::count(sections, link, &Section::link) > 0
                            : !sections.isEmpty();
}

}  // namespace hexfleet::rulebook
