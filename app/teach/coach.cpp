#include "app/teach/coach.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPainter>

#include "app/widgets/theme.h"

namespace hexfleet {

Coach::Coach(Lesson lesson, const Game& game, QWidget* parent)
    : QWidget(parent),
      lesson_(std::move(lesson)),
      game_(game),
      title_(theme::plainLabel({}, theme::accent, 1.25, true)),
      progress_(theme::plainLabel({}, theme::quietText)),
      words_(theme::plainLabel({}, theme::text, 1.1)),
      skip_(new QPushButton(tr("S&kip"))) {
  setAccessibleName(tr("Lesson"));
  title_->setObjectName("lessonStep");
  title_->setFixedWidth(fontMetrics().averageCharWidth() * 34);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  words_->installEventFilter(this);
  setFixedHeight(4 * fontMetrics().lineSpacing());
  auto* rule = new QPushButton(tr("&Rule"));
  rule->setObjectName("lessonRule");
  skip_->setObjectName("lessonSkip");
  auto* leave = new QPushButton(tr("E&nd lesson"));
  leave->setObjectName("lessonEnd");
  leave->setToolTip(tr("The battle goes on"));

  auto* heading = new QVBoxLayout;
  heading->setSpacing(2);
  heading->addStretch();
  heading->addWidget(title_);
  heading->addWidget(progress_);
  heading->addStretch();
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(18, 10, 12, 6);
  row->setSpacing(8);
  row->addLayout(heading);
  row->addWidget(words_, 1);
  for (QPushButton* button : {rule, skip_, leave}) {
    button->setFocusPolicy(Qt::TabFocus);
    row->addWidget(button);
  }

  connect(rule, &QPushButton::clicked, this,
          [this] { Q_EMIT ruleWanted(lesson_.steps[step_].rule); });
  connect(skip_, &QPushButton::clicked, this, [this] {
    skippedTo_ = step_ + 1;
    refresh();
  });
  connect(leave, &QPushButton::clicked, this, [this] {
    parentWidget()->setFocus();
    hide();
  });
  refresh();
}

void Coach::refresh() {
  step_ = lesson_.stepIn(game_, skippedTo_);
  title_->setText(lesson_.steps[step_].title);
  words_->setText(lesson_.steps[step_].words);
  progress_->setText(tr("Step %1 of %2").arg(step_ + 1).arg(lesson_.steps.size()));
  skip_->setEnabled(step_ + 1 < lesson_.steps.size());
  update();
}

// The strip is as tall as its longest step, so that the board never jumps.
bool Coach::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() != QEvent::Resize) return false;
  const auto heightOf = [](const QLabel& label, const QString& text) {
    return label.fontMetrics()
        .boundingRect(0, 0, label.width(), 0, Qt::TextWordWrap, text)
        .height();
  };
  int tallest = 0;
  for (const LessonStep& step : std::as_const(lesson_.steps)) {
    tallest =
        std::max({tallest, heightOf(*words_, step.words),
                  heightOf(*title_, step.title) + heightOf(*progress_, progress_->text()) + 2});
  }
  // Until it has its place it is narrow, and a height to match would stretch the window.
  constexpr int mostLines = 7;
  const QMargins margins = layout()->contentsMargins();
  setFixedHeight(std::min(tallest, mostLines * words_->fontMetrics().lineSpacing()) +
                 margins.top() + margins.bottom() + 4);
  return false;
}

void Coach::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), theme::highlight);
  painter.fillRect(0, 0, width(), 3, theme::line);
  painter.fillRect(0, 0, width() * (step_ + 1) / static_cast<int>(lesson_.steps.size()), 3,
                   theme::accent);
}

}  // namespace hexfleet
