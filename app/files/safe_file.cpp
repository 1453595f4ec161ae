#include "app/files/safe_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

namespace hexfleet {

WriteError::WriteError(const QString& path, const QString& cause)
    : std::runtime_error(QCoreApplication::translate(
                             "files", "%1: cannot be written (%2); any earlier file is unchanged")
                             .arg(QDir::toNativeSeparators(path), cause)
                             .toStdString()) {}

void writeSafely(const QString& path, const std::function<bool(QIODevice&)>& write) {
  QSaveFile file(path);
  // Unbuffered, because QSaveFile::commit in Qt 6.4 overlooks a failure of its last flush.
  if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !write(file) || !file.commit()) {
    throw WriteError(path, file.errorString());
  }
}

void writeSafely(const QString& path, const std::string& contents) {
  writeSafely(path, [&](QIODevice& file) {
    return file.write(contents.data(), std::ssize(contents)) == std::ssize(contents);
  });
}

}  // namespace hexfleet
