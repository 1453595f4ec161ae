#include "app/print/prose.h"
#include "app/text/wording.h"

namespace hexfleet {

Prose numbered(const QStringList& items) {
  Prose prose;
  for (const QString& item : items)
    prose << ProseBlock{item, ProseBlock::Kind::Item, QString::number(prose.size() + 1)};
  return prose;
}

Prose paragraphsOf(const std::string& text) {
  Prose prose;
  for (const QString& line : localised(text).split('\n')) {
    if (!line.trimmed().isEmpty()) prose << ProseBlock{line};
  }
  return prose;
}

Typeset::Typeset(const Prose& prose, double size, QList<QRectF> firstColumns,
                 QList<QRectF> laterColumns)
    : size_(size), columns_(std::move(firstColumns)), laterColumns_(std::move(laterColumns)) {
  for (const ProseBlock& paragraph : prose) {
    if (pages() > 1 && laterColumns_.isEmpty()) break;
    set(paragraph);
  }
}

Typeset Typeset::fitted(const Prose& prose, double smallest, const QList<QRectF>& firstColumns,
                        const QList<QRectF>& laterColumns) {
  constexpr int largestTenths = 36;
  for (int tenths = largestTenths; tenths > smallest * 10; tenths -= 2) {
    Typeset trial(prose, tenths / 10.0, firstColumns);
    if (trial.pages() == 1) return trial;
  }
  return {prose, smallest, firstColumns, laterColumns};
}

void Typeset::nextColumn() {
  depth_ = 0;
  if (++column_ < columns_.size()) return;
  column_ = 0;
  pages_.emplace_back();
  if (!laterColumns_.isEmpty()) columns_ = laterColumns_;
}

void Typeset::makeRoom(double height) {
  if (depth_ > 0 && depth_ + height > column().height()) nextColumn();
}

void Typeset::set(const ProseBlock& paragraph) {
  using Kind = ProseBlock::Kind;
  constexpr int linesKeptTogether = 6;
  const bool isHeading = paragraph.kind == Kind::Heading;
  const bool isRow = paragraph.kind == Kind::Row;
  Label label{paragraph.text, size_ * (isHeading ? 1.2 : 1), paragraph.colour, {}, isHeading};
  const double pitch = label.size * 1.38;
  if (paragraph.opensColumn && depth_ > 0 && column_ + 1 < columns_.size()) nextColumn();
  if (isHeading && depth_ > 0) depth_ += size_;

  const Label aside =
      Label{paragraph.aside, size_, isRow ? ink::quiet : ink::heading, {}, !isRow}.fitted(
          column().width() * 0.55);
  const double indent = paragraph.kind == Kind::Item ? 1.5 * size_ : 0;
  const double room = column().width() - indent - (isRow ? aside.width() + size_ : 0);
  if (isRow) label.size = label.fitted(room - size_ / 4, 0.75).size;
  const QStringList lines = label.wrapped(room);
  label.widest = room / label.size + 1;
  // A heading keeps the start of its text with it.
  makeRoom(pitch * (std::min<qsizetype>(lines.size(), linesKeptTogether) + (isHeading ? 3 : 0)));
  const auto middleOfLine = [&] { return column().top() + depth_ + pitch / 2; };
  if (isRow)
    pages_.back().words.push_back({aside, {column().right(), middleOfLine()}, Qt::AlignRight});
  if (indent > 0) pages_.back().words.push_back({aside, {column().left(), middleOfLine()}});
  for (const QString& line : lines) {
    makeRoom(pitch);
    label.text = line;
    pages_.back().words.push_back({label, {column().left() + indent, middleOfLine()}});
    depth_ += pitch;
  }
  if (isHeading || isRow) {
    const double y = column().top() + depth_ + size_ * 0.12;
    pages_.back().rules.append({QLineF(column().left(), y, column().right(), y),
                                isHeading ? paragraph.colour : mixed(ink::rule, Qt::white, 0.5)});
  }
  depth_ += size_ * (isRow ? 0.24 : 0.5);
}

void Typeset::paint(QPainter& painter, int page) const {
  for (const auto& [line, colour] : pages_[page].rules) {
    painter.setPen(ink::line(colour, 0.15));
    painter.drawLine(line);
  }
  for (const Words& words : pages_[page].words)
    words.label.draw(painter, words.at, words.alignment);
}

}  // namespace hexfleet
