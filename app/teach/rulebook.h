#pragma once

#include <QList>
#include <QString>

/// The pages of docs/, compiled in. A link is a path from that folder, with or without a heading:
/// `rules/board.md#sight`.
namespace hexfleet::rulebook {

inline constexpr const char* frontPage = "rules/README.md";

/// A heading, and the words from there to the next.
struct Section {
  QString link;
  QString title;
  QString words;
};

/// Empty if the program holds no such file.
QByteArray file(const QString& path);
/// The front page, and then the pages that it links to.
QStringList contents();
/// The first has the page's own title.
QList<Section> sectionsOf(const QString& page);
/// The sections that hold every word, those with the words in their heading first.
QList<Section> search(const QString& query);

QString pageOf(const QString& link);
/// The name that a repository's web page gives to a heading.
QString anchorOf(const QString& heading);
/// Where a link that is written on this page leads.
QString follow(const QString& page, const QString& written);
/// Whether the page is there, with the heading if one is named.
bool holds(const QString& link);

}  // namespace hexfleet::rulebook
