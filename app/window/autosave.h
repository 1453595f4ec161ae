#pragma once

#include <QFutureWatcher>
#include <QLockFile>
#include <QObject>
#include <memory>
#include <optional>

#include "hexfleet/io/save.h"

namespace hexfleet {

/// Keeps one unfinished game on disk, in a file that no other window will touch.
class Autosave : public QObject {
  Q_OBJECT

 public:
  /// Goes on with the autosave at `path` if there is one, and otherwise starts a new one.
  explicit Autosave(QString path = {});
  ~Autosave() override;

  /// The most recent unfinished game that is not open in any window; empty if there is none.
  static QString latest();

  /// Writes on another thread, since a disk can take longer than a frame. A finished game's file
  /// is removed instead.
  void store(const Game& game, const Seats& seats);

 Q_SIGNALS:
  void failed(const QString& message);

 private:
  void writeNext();

  QString path_;
  std::unique_ptr<QLockFile> lock_;
  std::optional<SavedGame> waiting_;
  QFutureWatcher<QString> writer_;
};

}  // namespace hexfleet
