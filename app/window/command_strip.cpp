#include "app/window/command_strip.h"

#include <QPainter>

#include "app/render/look.h"
#include "app/text/wording.h"
#include "app/widgets/theme.h"

namespace hexfleet {

class CardButton : public QAbstractButton {
 public:
  CardButton() {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(fontMetrics().height() * 5 + 8);
    setMinimumWidth(40);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
  }

  const Card& card() const { return card_; }
  /// An empty card leaves nothing of the last one behind, not even for a screen reader.
  void setCard(const Card& card, const Wording& say) {
    card_ = card;
    name_ = say(card.name);
    setText(theme::withoutMnemonic(name_));
    setObjectName(card.inHand ? "cardInHand" : "cardFaceUp");
    setAccessibleDescription(say(card.detail));
    setToolTip(theme::asToolTip(say(card.detail)));
    update();
  }
  QSize sizeHint() const override { return {fontMetrics().averageCharWidth() * 22, height()}; }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    const QColor ink(0x1d2430);
    const bool isLive = !card_.orders.empty();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor paper = isLive ? QColor(0xf3ecd8) : QColor(0xb9b6ad);
    painter.setBrush(card_.inHand ? paper : QColor(0xf5dc8a));
    painter.setPen(QPen(hasFocus() || (isLive && underMouse()) ? theme::accent : theme::panel, 3));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 7, 7);
    const QRect inner = rect().adjusted(9, 7, -9, -8);
    painter.setPen(ink);
    painter.setFont(theme::font(0.95, true));
    painter.drawText(inner, Qt::AlignHCenter,
                     painter.fontMetrics().elidedText(name_, Qt::ElideRight, inner.width()));
    const bool hasSectors = std::ranges::count(card_.sectors, true) > 0;
    painter.setFont(theme::font(0.82));
    painter.drawText(inner.adjusted(-2, fontMetrics().height() + 1, 2, hasSectors ? -10 : 0),
                     Qt::AlignHCenter | Qt::TextWordWrap, accessibleDescription());
    const double third = inner.width() / 3.0;
    for (int sector = 0; hasSectors && sector < 3; ++sector) {
      painter.setBrush(card_.sectors[sector] ? QBrush(ink) : Qt::NoBrush);
      painter.drawRect(
          QRectF(inner.left() + sector * third + 1.5, inner.bottom() - 6.5, third - 3, 7));
    }
  }

 private:
  Card card_;
  QString name_;
};

CommandStrip::CommandStrip(const Scenario& scenario, QWidget* parent)
    : QWidget(parent),
      scenario_(scenario),
      status_(theme::plainLabel()),
      row_(new QHBoxLayout(this)) {
  setAccessibleName(tr("Command"));
  status_->setObjectName("status");
  status_->setMinimumWidth(fontMetrics().averageCharWidth() * 20);
  row_->setContentsMargins(10, 4, 10, 4);
  row_->setSpacing(4);
  row_->addWidget(status_, 1);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  hide();
}

void CommandStrip::present(const Display& display) {
  const Wording say(scenario_);
  QStringList lines;
  for (const Phrase& line : display.status) lines << say(line);
  while (cards_.size() < std::ssize(display.cards)) {
    auto* button = new CardButton;
    connect(button, &QAbstractButton::clicked, this,
            [this, button] { Q_EMIT cardChosen(Card(button->card())); });
    row_->addWidget(button);
    cards_ << button;
  }
  for (qsizetype i = 0; i < cards_.size(); ++i) {
    const bool used = i < std::ssize(display.cards);
    cards_[i]->setCard(used ? display.cards[i] : Card(), say);
    cards_[i]->setVisible(used);
  }
  status_->setText(lines.join(cards_.isEmpty() ? tr("  ·  ") : "\n"));
  // Once it has appeared it stays, at one height, so that the board does not jump.
  setFixedHeight((cards_.isEmpty() ? 2 * fontMetrics().height() : cards_.first()->height()) + 8);
  if (!lines.isEmpty() || !cards_.isEmpty()) show();
}

}  // namespace hexfleet
