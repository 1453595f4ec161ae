#include "app/widgets/file_names.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace hexfleet {
namespace {

constexpr const char* folderKey = "files/folder";
constexpr const char* recentKey = "files/recent";

QString lastFolder() {
  return QSettings()
      .value(folderKey, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
      .toString();
}

QString chosenIn(QFileDialog& dialog) {
  if (dialog.exec() != QDialog::Accepted) return {};
  QString path = dialog.selectedFiles().value(0);
  QSettings().setValue(folderKey, QFileInfo(path).absolutePath());
  return path;
}

}  // namespace

QString askWhereToSave(QWidget* parent, const QString& caption, const QString& title,
                       const QList<FileKind>& kinds) {
  QStringList filters;
  for (const FileKind& kind : kinds)
    filters << QStringLiteral("%1 (*.%2)").arg(kind.description, kind.ending);
  QFileDialog dialog(parent, caption, lastFolder());
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setNameFilters(filters);
  dialog.setDefaultSuffix(kinds.first().ending);
  dialog.selectFile(
      QString(title).replace(QRegularExpression(R"([\\/:*?"<>|.\s]+)"), " ").trimmed().left(60));
  QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
    dialog.setDefaultSuffix(kinds.value(filters.indexOf(filter), kinds.first()).ending);
  });
  return chosenIn(dialog);
}

QString askWhatToOpen(QWidget* parent) {
  return askWhatToOpen(parent, QCoreApplication::translate("files", "Open a save or a scenario"),
                       QCoreApplication::translate("files", "Saves and scenarios"),
                       "*.hexfleet *.toml");
}

QString askWhatToOpen(QWidget* parent, const QString& caption, const QString& description,
                      const QString& patterns) {
  QFileDialog dialog(parent, caption, lastFolder());
  dialog.setNameFilters({QStringLiteral("%1 (%2)").arg(description, patterns),
                         QCoreApplication::translate("files", "All files") + " (*)"});
  dialog.setFileMode(QFileDialog::ExistingFile);
  return chosenIn(dialog);
}

QStringList recentFiles() { return QSettings().value(recentKey).toStringList(); }

void rememberFile(const QString& path) {
  constexpr int mostRemembered = 8;
  QStringList files = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
  files.removeDuplicates();
  QSettings().setValue(recentKey, files.mid(0, mostRemembered));
}

}  // namespace hexfleet
