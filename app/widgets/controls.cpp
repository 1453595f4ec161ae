#include "app/widgets/controls.h"

#include <QBoxLayout>
#include <QEvent>
#include <QStyle>

namespace hexfleet {

WrappingCheckBox::WrappingCheckBox(const QString& words) : QCheckBox(words) {
  QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Minimum);
  policy.setHeightForWidth(true);
  setSizePolicy(policy);
}

QSize WrappingCheckBox::minimumSizeHint() const { return {1, sizeHint().height()}; }

int WrappingCheckBox::heightForWidth(int width) const {
  const int room = width - style()->pixelMetric(QStyle::PM_IndicatorWidth) -
                   style()->pixelMetric(QStyle::PM_CheckBoxLabelSpacing) - 1;
  const QRect words =
      fontMetrics().boundingRect(0, 0, room, 0, Qt::TextWordWrap | Qt::TextShowMnemonic, text());
  return std::max(sizeHint().height(), words.height() + 2);
}

LineLabel::LineLabel(const QColor& colour, double scale, bool bold) {
  setTextFormat(Qt::PlainText);
  setFont(theme::font(scale, bold));
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  theme::setTextColour(*this, colour);
}

bool LineLabel::event(QEvent* event) {
  if (event->type() == QEvent::ToolTip)
    setToolTip(sizeHint().width() > width() ? theme::asToolTip(text()) : QString());
  return QLabel::event(event);
}

void LineLabel::paintEvent(QPaintEvent* /*event*/) {
  QPainter(this).drawText(contentsRect(), static_cast<int>(alignment()),
                          fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

QScrollArea* scrollingColumn(QWidget* content) {
  auto* scroller = new QScrollArea;
  scroller->setWidgetResizable(true);
  scroller->setFrameShape(QFrame::NoFrame);
  scroller->setFocusPolicy(Qt::NoFocus);
  scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  if (content != nullptr) scroller->setWidget(content);
  return scroller;
}

QLayout* rowsOfButtons(const QWidgetList& buttons, int width) {
  constexpr int gap = 6;
  auto* rows = new QVBoxLayout;
  QHBoxLayout* row = nullptr;
  int room = 0;
  for (QWidget* button : buttons) {
    const int needed = button->sizeHint().width();
    if (row == nullptr || needed > room) {
      row = new QHBoxLayout;
      row->setSpacing(gap);
      rows->addLayout(row);
      room = width;
    }
    row->addWidget(button);
    room -= needed + gap;
  }
  return rows;
}

void addToMenu(QMenu& menu, const QList<QAction*>& actions) {
  for (QAction* action : actions) {
    if (action == nullptr) {
      menu.addSeparator();
    } else {
      menu.addAction(action);
    }
  }
}

QIcon squareIcon(const std::function<void(QPainter&, QPointF centre, double size)>& paint) {
  QPixmap picture(128, 128);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  painter.setRenderHint(QPainter::Antialiasing);
  paint(painter, QRectF(picture.rect()).center(), picture.width());
  painter.end();
  QIcon icon(picture);
  // Or Qt would tint it in a chosen row.
  icon.addPixmap(picture, QIcon::Selected);
  return icon;
}

}  // namespace hexfleet
