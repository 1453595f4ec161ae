#include "app/window/choice_button.h"

#include <QPainter>

#include "app/widgets/theme.h"

namespace hexfleet {
namespace {

constexpr int buttonPadding = 9;
constexpr int keyWidth = 20;
constexpr int lastNumberKey = 9;

QFont choiceLabelFont() { return theme::font(1.05, true); }
QFont choiceDetailFont() { return theme::font(0.92); }

}  // namespace

ChoiceButton::ChoiceButton(int number, QWidget* parent) : QAbstractButton(parent), number_(number) {
  setAttribute(Qt::WA_Hover);
  setFocusPolicy(Qt::TabFocus);
  setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
  connect(this, &QAbstractButton::clicked, this, [this] {
    // The action may well give this button its next offer.
    const std::function<void()> action = offer_.action;
    action();
  });
}

void ChoiceButton::setOffer(Offer offer) {
  offer_ = std::move(offer);
  setText(theme::withoutMnemonic(offer_.label));
  setShortcut(number_ <= lastNumberKey && offer_.hasKey ? QString::number(number_) : QString());
  setAccessibleDescription(offer_.detail);
  setToolTip(theme::asToolTip(offer_.detail));
  updateGeometry();
  update();
}

QSize ChoiceButton::sizeHint() const {
  const QFontMetrics label(choiceLabelFont());
  const QFontMetrics detail(choiceDetailFont());
  return {std::max(label.horizontalAdvance(offer_.label), detail.horizontalAdvance(offer_.detail)) +
              keyWidth + 2 * buttonPadding + 2,
          label.height() + detail.height() + buttonPadding};
}

QSize ChoiceButton::minimumSizeHint() const { return {2 * keyWidth, sizeHint().height()}; }

void ChoiceButton::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const QColor border = hasFocus() ? theme::text : theme::line;
  painter.setPen(offer_.lit ? theme::accent : border);
  painter.setBrush(underMouse() || isDown() || offer_.lit ? theme::highlight : theme::raised);
  painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);

  const auto write = [&](const QRect& box, Qt::Alignment alignment, const QFont& font,
                         const QColor& colour, const QString& words) {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(alignment),
                     painter.fontMetrics().elidedText(words, Qt::ElideRight, box.width()));
  };
  write({buttonPadding, 0, keyWidth, height()}, Qt::AlignVCenter, choiceDetailFont(), theme::accent,
        shortcut().toString());
  const QRect words =
      rect().adjusted(buttonPadding + (shortcut().isEmpty() ? keyWidth / 2 : keyWidth),
                      buttonPadding / 2, -buttonPadding, -buttonPadding / 2);
  write(words, offer_.detail.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop, choiceLabelFont(),
        theme::text, offer_.label);
  write(words, Qt::AlignBottom, choiceDetailFont(), theme::quietText, offer_.detail);
}

}  // namespace hexfleet
