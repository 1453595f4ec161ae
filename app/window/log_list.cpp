#include "app/window/log_list.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "app/render/look.h"
#include "app/widgets/theme.h"

namespace hexfleet {
namespace {

constexpr int ruleSignWidth = 20;

// Wrapping text is slow, and the view asks for every line's size whenever one is added.
class LogLineDelegate : public QStyledItemDelegate {
 public:
  explicit LogLineDelegate(QListWidget& list) : QStyledItemDelegate(&list), list_(list) {}

  QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
    const int width = list_.viewport()->width();
    if (std::exchange(measuredAt_, width) != width) heights_.clear();
    const QListWidgetItem& item = *list_.item(index.row());
    int& height = heights_[item.text()];
    if (height == 0)
      height =
          QFontMetrics(item.font())
              .boundingRect(0, 0, width - margin - ruleSignWidth, 0, Qt::TextWordWrap, item.text())
              .height() +
          4;
    return {width, height};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    const QListWidgetItem& item = *list_.item(index.row());
    painter->fillRect(option.rect, option.state.testFlag(QStyle::State_Selected)
                                       ? theme::highlight
                                       : item.background());
    painter->setFont(item.font());
    painter->setPen(item.foreground().color());
    painter->drawText(option.rect.adjusted(margin, 2, -ruleSignWidth, 0), Qt::TextWordWrap,
                      item.text());
    painter->setFont(option.font);
    painter->setPen(option.state.testFlag(QStyle::State_MouseOver)
                        ? theme::accent
                        : mixed(theme::quietText, theme::panel, 0.4));
    painter->drawText(option.rect.adjusted(option.rect.width() - ruleSignWidth, 1, 0, 0),
                      Qt::AlignHCenter, QStringLiteral("§"));
  }

 private:
  static constexpr int margin = 10;

  QListWidget& list_;
  mutable QHash<QString, int> heights_;
  mutable int measuredAt_ = 0;
};

}  // namespace

LogList::LogList(const Game& game, QWidget* parent)
    : QListWidget(parent), game_(game), narrator_(game.battle().table()) {
  setAccessibleName(tr("Log"));
  setFrameShape(NoFrame);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
  setVerticalScrollMode(ScrollPerPixel);
  setResizeMode(Adjust);
  setWordWrap(true);
  setFocusPolicy(Qt::TabFocus);
  setItemDelegate(new LogLineDelegate(*this));
  viewport()->setAttribute(Qt::WA_Hover);
  const auto choose = [this](const QModelIndex& index) {
    Q_EMIT momentChosen(eventOfRow(index.row()) + 1);
  };
  connect(this, &QListWidget::clicked, this, choose);
  connect(this, &QListWidget::activated, this, choose);
  connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int /*least*/, int most) {
    if (selectedItems().isEmpty()) verticalScrollBar()->setValue(most);
  });
}

bool LogList::isOnRuleSign(const QMouseEvent& event) const {
  return event.button() == Qt::LeftButton &&
         event.pos().x() >= viewport()->width() - ruleSignWidth && indexAt(event.pos()).isValid();
}

void LogList::mousePressEvent(QMouseEvent* event) {
  if (!isOnRuleSign(*event)) QListWidget::mousePressEvent(event);
}

void LogList::mouseReleaseEvent(QMouseEvent* event) {
  if (isOnRuleSign(*event)) {
    Q_EMIT ruleWanted(eventOfRow(indexAt(event->pos()).row()));
  } else {
    QListWidget::mouseReleaseEvent(event);
  }
}

void LogList::contextMenuEvent(QContextMenuEvent* event) {
  const bool byKey = event->reason() == QContextMenuEvent::Keyboard;
  const QModelIndex line = byKey ? currentIndex() : indexAt(event->pos());
  if (!line.isValid()) return;
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  menu->addAction(tr("Read the &Rule"), this, [this, index = eventOfRow(line.row())] {
    if (index < told_) Q_EMIT ruleWanted(index);
  });
  menu->popup(event->globalPos());
}

void LogList::tellUpTo(int events) {
  while (count() > 0 && eventOfRow(count() - 1) >= events) delete takeItem(count() - 1);
  for (told_ = std::min(told_, events); told_ < events; ++told_) {
    const Telling telling = narrator_(game_.history().events[told_]);
    if (telling.text.isEmpty()) continue;
    const QColor colour = theme::sideText(game_.battle().scenario(), telling.side);
    auto* line = new QListWidgetItem(telling.text);
    line->setData(Qt::UserRole, told_);
    line->setFont(theme::font(0.95, telling.weight >= Telling::Weight::Notable));
    line->setForeground(telling.weight == Telling::Weight::Detail ? theme::quietText : colour);
    if (telling.weight == Telling::Weight::Heading) line->setBackground(theme::raised);
    addItem(line);
  }
}

void LogList::mark(int events) {
  int row = count() - 1;
  while (row >= 0 && eventOfRow(row) >= events) --row;
  if (row >= 0) {
    setCurrentRow(row);
  } else if (!selectedItems().isEmpty()) {
    clearSelection();
    if (events < 0) scrollToBottom();
  }
}

}  // namespace hexfleet
