#pragma once

#include <QList>
#include <QStringList>

namespace hexfleet {

/// Prints rows in columns that line up.
void printTable(const QList<QStringList>& rows, const QString& indent = "  ");

}  // namespace hexfleet
