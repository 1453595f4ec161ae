#pragma once

#include <QList>
#include <QWidget>

namespace hexfleet {

struct FileKind {
  QString description;
  QString ending;
};

/// Asks for a file to write, suggesting a name made from `title`. The answer ends as the chosen
/// kind does, or is empty if the player thought better of it.
QString askWhereToSave(QWidget* parent, const QString& caption, const QString& title,
                       const QList<FileKind>& kinds);
/// A save or a scenario.
QString askWhatToOpen(QWidget* parent);
QString askWhatToOpen(QWidget* parent, const QString& caption, const QString& description,
                      const QString& patterns);

/// Most recent first.
QStringList recentFiles();
void rememberFile(const QString& path);

}  // namespace hexfleet
