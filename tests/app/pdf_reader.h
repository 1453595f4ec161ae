#pragma once

#include <QImage>
#include <QRegularExpression>
#include <QTemporaryDir>

#include "app/print/page_files.h"
#include "process.h"

namespace hexfleet::test {

/// Prints the battle's opening into a file in the folder, and returns its path.
inline QString exported(const QTemporaryDir& folder, const SharedBattle& battle,
                        const PrintSettings& settings, const QString& name) {
  exportKit(battle, battle->opening(), settings, folder.filePath(name));
  return folder.filePath(name);
}

/// A PDF as Poppler reads it. Pages count from 1, and lengths are in millimetres.
class Pdf {
 public:
  struct Word {
    QString text;
    QRectF box;
  };

  explicit Pdf(QString path) : path_(std::move(path)) {
    const QRegularExpression word(
        R"re(xMin="([-\d.]+)" yMin="([-\d.]+)" xMax="([-\d.]+)" yMax="([-\d.]+)">([^<]*)<)re");
    const QRegularExpression size(R"re(width="([\d.]+)" height="([\d.]+)")re");
    const auto point = [](const QRegularExpressionMatch& match, int first) {
      return QPointF(match.captured(first).toDouble(), match.captured(first + 1).toDouble()) *
             25.4 / 72;
    };
    for (const QString& page :
         runProgram("pdftotext", {"-bbox", path_, "-"}).out.split("<page ").mid(1)) {
      sizes_ << QRectF({}, point(size.match(page), 1)).size();
      words_.emplace_back();
      for (const QRegularExpressionMatch& match : word.globalMatch(page))
        words_.last().append({match.captured(5), QRectF(point(match, 1), point(match, 3))});
    }
  }

  const QString& path() const { return path_; }
  int pages() const { return static_cast<int>(sizes_.size()); }
  QSizeF size(int page) const { return sizes_[page - 1]; }
  const QList<Word>& words(int page) const { return words_[page - 1]; }
  /// The middle of the first such word.
  QPointF placeOf(const QString& text, int page = 1) const {
    const auto found = std::ranges::find(words(page), text, &Word::text);
    return found == words(page).end() ? QPointF(qQNaN(), qQNaN()) : found->box.center();
  }
  /// In the order that it was painted, with single spaces; of every page if none is named.
  QString text(int page = 0) const {
    const QString number = QString::number(page);
    return runProgram("pdftotext", {"-raw", "-f", number, "-l", number, path_, "-"})
        .out.simplified();
  }
  QImage picture(int page, double pixelsAMillimetre) const {
    const QString number = QString::number(page);
    runProgram("pdftoppm", {"-r", QString::number(25.4 * pixelsAMillimetre), "-f", number, "-l",
                            number, "-singlefile", path_, path_});
    return QImage(path_ + ".ppm");
  }

 private:
  QString path_;
  QList<QSizeF> sizes_;
  QList<QList<Word>> words_;
};

}  // namespace hexfleet::test
