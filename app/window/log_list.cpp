#include "app/window/log_list.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "app/render/look.h"
#include "app/widgets/theme.h"

namespace hexfleet {
namespace {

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
      height = QFontMetrics(item.font())
                   .boundingRect(0, 0, width - 2 * margin, 0, Qt::TextWordWrap, item.text())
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
    painter->drawText(option.rect.adjusted(margin, 2, -margin, 0), Qt::TextWordWrap, item.text());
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
  const auto choose = [this](const QModelIndex& index) {
    Q_EMIT momentChosen(eventOfRow(index.row()) + 1);
  };
  connect(this, &QListWidget::clicked, this, choose);
  connect(this, &QListWidget::activated, this, choose);
  connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int /*least*/, int most) {
    if (selectedItems().isEmpty()) verticalScrollBar()->setValue(most);
  });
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
