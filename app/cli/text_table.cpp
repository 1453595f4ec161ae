#include "app/cli/text_table.h"

#include "app/cli/call.h"

namespace hexfleet {

void printTable(const QList<QStringList>& rows, const QString& indent) {
  QList<qsizetype> widths;
  for (const QStringList& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (qsizetype column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], row[column].size());
  }
  for (const QStringList& row : rows) {
    QString line;
    for (qsizetype column = 0; column < row.size(); ++column)
      line += row[column].leftJustified(widths[column] + 2);
    while (line.endsWith(' ')) line.chop(1);
    printLine(indent + line);
  }
}

}  // namespace hexfleet
