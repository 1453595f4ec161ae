#include "app/lab/chart.h"

#include <QHelpEvent>
#include <QToolTip>

#include "app/text/lab_words.h"
#include "app/widgets/theme.h"

namespace hexfleet {
namespace {

constexpr int chartMargin = 12;
constexpr int chartTitleGap = 8;

}  // namespace

Chart::Chart(const QString& title) : title_(title) { setAccessibleName(title); }

void Chart::showResults(const LabResults& results) {
  results_ = &results;
  update();
}

int Chart::frameHeight() const { return 2 * chartMargin + fontMetrics().height() + chartTitleGap; }

void Chart::write(QPainter& painter, const QRectF& box, Qt::Alignment alignment,
                  const QString& words, const QColor& colour, bool bold) {
  painter.setFont(theme::font(1, bold));
  painter.setPen(colour);
  painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                   painter.fontMetrics().elidedText(words, Qt::ElideRight, qRound(box.width())));
}

void Chart::paintLetter(QPainter& painter, const QRectF& box, int variant) {
  const QRectF square(box.topLeft(), QSizeF(box.height(), box.height()));
  painter.setPen(Qt::NoPen);
  painter.setBrush(theme::highlight);
  painter.drawRoundedRect(square, 4, 4);
  write(painter, square, Qt::AlignHCenter, LabWords::letter(variant), theme::text, true);
}

void Chart::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(theme::raised);
  painter.setBrush(theme::window);
  painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
  QRectF area = rect().adjusted(chartMargin + 2, chartMargin, -chartMargin - 2, -chartMargin);
  const QRectF top(area.topLeft(), QSizeF(area.width(), lineHeight()));
  write(painter, top, Qt::AlignLeft, title_, theme::text, true);
  if (results_ == nullptr) return;
  const int titleWidth = painter.fontMetrics().horizontalAdvance(title_) + 2 * chartMargin;
  write(painter, top.adjusted(titleWidth, 0, 0, 0), Qt::AlignRight, remark_, theme::quietText);
  area.setTop(top.bottom() + chartTitleGap);
  paintChart(painter, area);
}

bool Chart::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip || results_ == nullptr) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  // The title's line may have been cut short.
  const QString note = help->y() < chartMargin + lineHeight() ? (title_ + '\n' + remark_).trimmed()
                                                              : noteAt(help->pos());
  QToolTip::showText(help->globalPos(), theme::asToolTip(note), this);
  return true;
}

}  // namespace hexfleet
