#include "app/window/fleet_list.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include "app/render/insignia.h"
#include "app/render/piece_painter.h"
#include "app/render/scene_units.h"
#include "app/text/objectives.h"
#include "app/text/ship_notes.h"
#include "app/widgets/theme.h"

namespace hexfleet {
namespace {

enum FleetRole : std::uint16_t { ShipRole = Qt::UserRole, SideRole, DetailRole };

ShipId shipOfRow(const QModelIndex& index) { return {index.data(ShipRole).toInt()}; }

class ShipRowDelegate : public QStyledItemDelegate {
 public:
  ShipRowDelegate(const Battle& battle, const State& table, QObject* parent)
      : QStyledItemDelegate(parent),
        battle_(battle),
        table_(table),
        rig_(battle, Medium::Screen, Style::Colour) {
    for (const ShipId ship : battle.table().ships())
      art_.add(Art::ofShip(battle.scenario(), ship, Style::Colour));
  }

  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    return {0, option.fontMetrics.height() * (shipOfRow(index) ? 2 : 1) + 12};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    const PainterScope scope(*painter);
    painter->setRenderHint(QPainter::Antialiasing);
    const auto write = [&](const QRect& box, Qt::Alignment alignment, const QFont& font,
                           const QColor& colour, int role) {
      painter->setFont(font);
      painter->setPen(colour);
      painter->drawText(box, static_cast<int>(alignment),
                        painter->fontMetrics().elidedText(index.data(role).toString(),
                                                          Qt::ElideRight, box.width()));
    };
    const ShipId id = shipOfRow(index);
    if (!id) {
      painter->fillRect(option.rect, theme::window);
      write(option.rect.adjusted(10, 0, -10, 0), Qt::AlignVCenter, theme::font(1.05, true),
            theme::sideText(battle_.scenario(), {index.data(SideRole).toInt()}), Qt::DisplayRole);
      return;
    }
    if (option.state.testFlag(QStyle::State_Selected))
      painter->fillRect(option.rect, theme::highlight);
    const Ship& ship = table_.ships[id];
    const bool isReady =
        ship.isActive() &&
        (!ship.activated || table_.grant.unit == battle_.rules().leadOf(table_, id));
    // A sailing ship's pips are her hull factors.
    const int mostHits = battle_.table().profile(id).damage;
    const int damage = rig_.planOf(id).hull > 0 ? rig_.planOf(id).hull : mostHits;
    const int iconSize = option.rect.height() - 6;
    const double pipSize = damage > 4 && damage != mostHits ? 5 : 8;
    const double pips = ship.isActive() ? pipsWidth(pipSize, damage) : 0;
    const QRect words = option.rect.adjusted(iconSize + 14, 5, -8, -5);
    QFont name = theme::font(1, isReady);
    name.setStrikeOut(ship.status == Status::Destroyed);
    write(words.adjusted(0, 0, -qRound(pips) - 4, 0), Qt::AlignTop, name,
          isReady ? theme::text : theme::quietText, Qt::DisplayRole);
    write(words, Qt::AlignBottom, theme::font(0.9), theme::quietText, DetailRole);
    if (ship.isActive()) {
      paintPips(*painter,
                {words.right() - pips / 2, words.top() + option.fontMetrics.height() / 2.0},
                pipSize, ship.hits * damage / mostHits, damage, theme::text, theme::panel);
    }
    const double dimmed = ship.isActive() ? 0.55 : 0.25;
    painter->setOpacity(isReady ? 1 : dimmed);
    const QPointF icon(option.rect.left() + 7 + iconSize / 2.0, option.rect.center().y() + 1);
    art_[id].draw(*painter, Medium::Screen, icon, iconSize, 45);
    rig_.paint(*painter, id, ship, {}, icon, iconSize, 45);
    paintBadge(*painter, option.rect.topLeft() + QPointF(10, 10), 5, badgeOf(battle_.table(), id));
  }

 private:
  const Battle& battle_;
  const State& table_;
  RigPainter rig_;
  IdList<ShipId, Art> art_;
};

}  // namespace

FleetList::FleetList(const Battle& battle, const hexfleet::State& table, QWidget* parent)
    : QListWidget(parent), battle_(battle), table_(table) {
  setAccessibleName(tr("Fleets"));
  setFrameShape(NoFrame);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollMode(ScrollPerPixel);
  setFocusPolicy(Qt::TabFocus);
  setItemDelegate(new ShipRowDelegate(battle, table, this));
  const Wording say(battle.scenario());
  for (const SideId side : bothSides) {
    auto* heading = new QListWidgetItem(say(side), this);
    heading->setFlags(Qt::NoItemFlags);
    heading->setData(ShipRole, ShipId{}.index);
    heading->setData(SideRole, side.index);
    for (const ShipId ship : battle.table().shipsOf(side))
      (new QListWidgetItem(say(ship), this))->setData(ShipRole, ship.index);
  }
  connect(this, &QListWidget::currentRowChanged, this, [this] {
    if (currentIndex().isValid() && shipOfRow(currentIndex()))
      Q_EMIT shipChosen(shipOfRow(currentIndex()));
  });
}

void FleetList::refresh(ShipId selected) {
  const QSignalBlocker quiet(this);
  const Wording say(battle_.scenario());
  if (!selected) setCurrentItem(nullptr);
  for (int row = 0; row < count(); ++row) {
    const ShipId ship = shipOfRow(indexFromItem(item(row)));
    if (!ship) continue;
    QStringList details{say.className(ship)};
    if (table_.ships[ship].isActive()) {
      details << notesOnShip(battle_, table_, ship);
    } else {
      details << Objectives::status(table_.ships[ship].status);
    }
    item(row)->setToolTip(theme::asToolTip(details.join('\n')));
    item(row)->setData(DetailRole, details.join(tr(" · ")));
    item(row)->setData(Qt::AccessibleDescriptionRole,
                       (details << Wording::hits(table_.ships[ship].hits)).join(tr(", ")));
    if (ship == selected) setCurrentRow(row);
  }
  viewport()->update();
}

}  // namespace hexfleet
