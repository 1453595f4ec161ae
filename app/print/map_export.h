#pragma once

#include <QString>

#include "app/print/sheet_plan.h"

namespace hexfleet {

/// Refuses a plan of more sheets than anyone could mean. Throws `InputError`.
void checkSheetCount(const SheetPlan& plan, const QString& path);

/// Writes a map as PDF, SVG or PNG, by the ending of the path, and returns what it wrote in words.
/// SVG and PNG have one sheet, so at true scale they are a poster. Throws `InputError` for a map
/// that cannot be made, and `WriteError`.
QString exportMap(const Battle& battle, const State& scene, PrintSettings settings,
                  const QString& path);

}  // namespace hexfleet
