#include "app/window/prompt_bar.h"

#include <QAction>
#include <QPainter>

#include "app/widgets/theme.h"

namespace hexfleet {
namespace {

QPushButton* buttonForAction(const QString& label, QAction& action) {
  auto* button = new QPushButton(label);
  button->setFocusPolicy(Qt::TabFocus);
  button->setEnabled(action.isEnabled());
  QObject::connect(button, &QPushButton::clicked, &action, &QAction::trigger);
  QObject::connect(&action, &QAction::enabledChanged, button, &QWidget::setEnabled);
  return button;
}

}  // namespace

PromptBar::PromptBar(QAction& hint, QAction& undo, QWidget* parent)
    : QWidget(parent),
      prompt_(theme::plainLabel({}, theme::text, 1.3, true)),
      notice_(theme::plainLabel()),
      why_(new QPushButton(tr("&Why?"))),
      row_(new QHBoxLayout) {
  constexpr int noticeMilliseconds = 6000;
  prompt_->setObjectName("prompt");
  prompt_->setWordWrap(false);
  notice_->setObjectName("notice");
  notice_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  notice_->setFixedHeight(2 * notice_->fontMetrics().height());
  notice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  auto* words = new QHBoxLayout;
  words->setSpacing(24);
  words->addWidget(prompt_);
  words->addWidget(notice_, 1);
  words->addWidget(why_);
  why_->setObjectName("why");
  why_->setToolTip(tr("Read the rule"));
  why_->setFocusPolicy(Qt::TabFocus);
  why_->setMaximumHeight(notice_->height());
  why_->hide();
  connect(why_, &QPushButton::clicked, this, &PromptBar::whyAsked);

  row_->addStretch(0);
  QPushButton* hintButton = buttonForAction(tr("Hint"), hint);
  hintButton->setObjectName("hint");
  hintButton->setToolTip(tr("What the admiral would do (H)"));
  row_->addWidget(hintButton);
  row_->addWidget(buttonForAction(tr("Undo"), undo));
  // The bar keeps its height whatever it holds, so that the board never jumps.
  row_->addStrut(ChoiceButton(1).sizeHint().height());

  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(18, 3, 12, 8);
  layout->setSpacing(3);
  layout->addLayout(words);
  layout->addLayout(row_);
  row_->setSpacing(8);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

  noticeTimer_.setSingleShot(true);
  noticeTimer_.setInterval(noticeMilliseconds);
  connect(&noticeTimer_, &QTimer::timeout, this, [this] { setHint(hint_); });
}

void PromptBar::addAlternative(QWidget& widget) {
  row_->insertWidget(static_cast<int>(buttons_.size()), &widget, 1);
}

void PromptBar::setPrompt(const QString& prompt, const QColor& colour) {
  if (prompt != prompt_->text()) noticeTimer_.stop();
  prompt_->setText(prompt);
  theme::setTextColour(*prompt_, colour);
  colour_ = colour;
  setHint(hint_);
  update();
}

void PromptBar::setOffers(const QList<Offer>& offers) {
  while (buttons_.size() < offers.size()) {
    const int index = static_cast<int>(buttons_.size());
    buttons_ << new ChoiceButton(index + 1, this);
    row_->insertWidget(index, buttons_.last());
  }
  for (qsizetype i = 0; i < buttons_.size(); ++i) {
    if (i < offers.size()) buttons_[i]->setOffer(offers[i]);
    buttons_[i]->setVisible(i < offers.size());
  }
}

void PromptBar::setHint(const QString& hint) {
  hint_ = hint;
  if (!noticeTimer_.isActive()) write(hint, theme::quietText);
}

void PromptBar::showNotice(const QString& words, const QColor& colour) {
  write(words, colour);
  noticeTimer_.start();
}

void PromptBar::showRefusal(const QString& words) {
  showNotice(words, theme::warning);
  why_->show();
}

void PromptBar::write(const QString& words, const QColor& colour) {
  why_->hide();
  notice_->setText(words);
  theme::setTextColour(*notice_, colour);
}

void PromptBar::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(0, 0, 6, height(), colour_);
  painter.fillRect(0, height() - 1, width(), 1, theme::raised);
}

}  // namespace hexfleet
