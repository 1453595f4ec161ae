#pragma once

#include <QCoreApplication>

#include "app/board/order_tool.h"
#include "app/window/choice_button.h"
#include "app/window/session.h"

namespace hexfleet {

/// The buttons for the legal orders that cannot be given by pointing at the board.
class OrderOffers {
  Q_DECLARE_TR_FUNCTIONS(OrderOffers)

 public:
  static QList<Offer> of(Session& session, OrderTool& tool);
};

}  // namespace hexfleet
