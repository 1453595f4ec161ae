#pragma once

#include <QImage>
#include <QString>
#include <span>

#include "app/print/page.h"

// Everything here throws `InputError` for a file that cannot be made, and `WriteError`.
namespace hexfleet {

/// Writes pages as PDF, or one page as SVG or PNG, by the ending of the path.
void writePages(std::span<const Page> pages, const QString& title, int dpi, const QString& path);

/// Writes a battle's kit, and returns what it wrote in words. SVG and PNG have one page, so there a
/// map at true scale is a poster.
QString exportKit(const SharedBattle& battle, const State& scene, PrintSettings settings,
                  const QString& path);

/// Refuses a picture that is too large to hold. `advice` names the most that would do, as %3, of
/// whatever `resolution` measures.
void checkImageSize(QSizeF pixels, int resolution, Text advice);
/// `paint` is given a white image of this size.
void writePng(QSize size, const std::function<void(QImage&)>& paint, const QString& path);

}  // namespace hexfleet
