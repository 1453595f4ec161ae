#pragma once

#include <QList>
#include <QPainter>
#include <cstdint>
#include <vector>

#include "app/print/page.h"
#include "app/render/label.h"

namespace hexfleet {

/// Plain text, to be wrapped.
struct ProseBlock {
  enum class Kind : std::uint8_t { Body, Heading, Item, Row };

  QString text;
  Kind kind = Kind::Body;
  /// An item's bullet or number, or the right-hand side of a row.
  QString aside;
  QColor colour = ink::text;
  /// It would rather be at the top of the page's next column, if there is one.
  bool opensColumn = false;

  static ProseBlock heading(const QString& text, const QColor& colour = ink::heading) {
    return {text, Kind::Heading, {}, colour};
  }
  static ProseBlock bullet(const QString& text) { return {text, Kind::Item, QStringLiteral("•")}; }
  static ProseBlock row(const QString& left, const QString& right) {
    return {left, Kind::Row, right};
  }
};

using Prose = QList<ProseBlock>;

Prose numbered(const QStringList& items);
/// A paragraph for each line.
Prose paragraphsOf(const std::string& text);

/// Prose set in the columns of a first page, and then in those of as many more as it needs.
class Typeset {
 public:
  /// With no `laterColumns` it stops at the end of the first page.
  Typeset(const Prose& prose, double size, QList<QRectF> firstColumns,
          QList<QRectF> laterColumns = {});
  /// In the largest type that fits the first page, down to `smallest`.
  static Typeset fitted(const Prose& prose, double smallest, const QList<QRectF>& firstColumns,
                        const QList<QRectF>& laterColumns);

  int pages() const { return static_cast<int>(pages_.size()); }
  void paint(QPainter& painter, int page) const;

 private:
  struct Words {
    Label label;
    QPointF at;
    Qt::Alignment alignment = Qt::AlignLeft;
  };
  struct Marks {
    std::vector<Words> words;
    QList<std::pair<QLineF, QColor>> rules;
  };

  const QRectF& column() const { return columns_[column_]; }
  void nextColumn();
  void makeRoom(double height);
  void set(const ProseBlock& paragraph);

  double size_;
  QList<QRectF> columns_;
  QList<QRectF> laterColumns_;
  std::vector<Marks> pages_{1};
  int column_ = 0;
  /// From the top of the column.
  double depth_ = 0;
};

}  // namespace hexfleet
