#pragma once

#include <QPageSize>
#include <QString>
#include "hexfleet/core/battle.h"

namespace hexfleet {

/// Writes the long-range scan's findings, its chart and the steps of setting up as a PDF of one
/// page. The battle must have a scan. Throws `WriteError`.
void saveSetupSheet(const QString& path, const Battle& battle, const State& scene,
                    const QPageSize& paper);

}  // namespace hexfleet
