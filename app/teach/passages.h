#pragma once

#include <QStringList>

/// The rulebook is translated a passage at a time, so that a change to one rule outdates only that
/// rule's translation. A passage is a heading, paragraph, list or table, or a diagram's caption.
namespace hexfleet::rulebook {

inline constexpr const char* passageContext = "rulebook";

/// The pages and diagrams that are translated: all that a player needs at the table.
QStringList translatedFiles();
/// In English.
QStringList passagesOf(const QString& path);
/// The file with each passage in the language in use, where there is a translation.
QString translatedFile(const QString& path);

}  // namespace hexfleet::rulebook
