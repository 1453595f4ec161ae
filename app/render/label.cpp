#include "app/render/label.h"

#include <QFontMetricsF>

#include "app/render/scene_units.h"

namespace hexfleet {

namespace {

// Fonts come in whole pixels, so a large one is scaled down to get any size in millimetres.
constexpr int em = 48;

QFont labelFont(bool bold) {
  QFont font;
  font.setPixelSize(em);
  font.setBold(bold);
  font.setHintingPreference(QFont::PreferNoHinting);
  return font;
}

}  // namespace

double Label::width() const {
  return size *
         std::min(widest, QFontMetricsF(labelFont(bold)).horizontalAdvance(text.simplified()) / em);
}

void Label::draw(QPainter& painter, QPointF at, Qt::Alignment alignment) const {
  const QFont font = labelFont(bold);
  const QFontMetricsF metrics(font);
  const QString shown = metrics.elidedText(text.simplified(), Qt::ElideRight, widest * em);
  const double width = metrics.horizontalAdvance(shown);
  double left = -width / 2;
  if (alignment.testFlag(Qt::AlignLeft)) left = 0;
  if (alignment.testFlag(Qt::AlignRight)) left = -width;

  const PainterScope scope(painter);
  painter.translate(at);
  painter.scale(size / em, size / em);
  if (plate.isValid()) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(QRectF(left - 0.3 * em, -0.65 * em, width + 0.6 * em, 1.3 * em),
                            0.3 * em, 0.3 * em);
  }
  painter.setFont(font);
  painter.setPen(colour);
  painter.drawText(QPointF(left, metrics.capHeight() / 2), shown);
}

}  // namespace hexfleet
