#pragma once

#include <QString>
#include <string>
#include <vector>

#include "tests/support/scripted_game.h"

namespace hexfleet::test {

/// What the tests of `sail` share.
struct AtSea {
  static std::string ship(const std::string& shipClass, double x, double y, int heading) {
    return QStringLiteral(R"({ class = "%1", at = [%2, %3], heading = %4 })")
        .arg(shipClass.c_str())
        .arg(x)
        .arg(y)
        .arg(heading)
        .toStdString();
  }

  /// A metre of sea under a steady wind from the north.
  static Sketch sea(const std::string& red, const std::string& blue = ship("brig", 95, 95, 270),
                    const std::string& wind = "moderate") {
    return {.rules = "sail",
            .board = "kind = \"open\"\nwidth = 100\nheight = 100",
            .red = red,
            .blue = blue,
            .more = "[options]\nsteady_wind = true\nwind = \"" + wind + "\"\n"};
  }

  static ScriptedGame acting(const Sketch& sketch, std::vector<int> dice = {}) {
    ScriptedGame game(sketch, std::move(dice));
    game.play("activate red1");
    return game;
  }

  /// Ends the open activation, and passes until this ship can be activated again.
  static void activateNext(ScriptedGame& game, const std::string& id) {
    if (game.state().grant.unit) game.play("done");
    while (!game.state().isOver() && !game.refusal("activate " + id).isEmpty()) game.play("pass");
    game.play("activate " + id);
  }

  static QString cardLine(const ScriptedGame& game, const std::string& id, std::string_view label) {
    for (const CardLine& line : game.battle().rules().card(game.state(), game.id(id))) {
      if (line.label.source() == label) return QString::number(std::get<int>(line.value.values[0]));
    }
    return {};
  }
};

}  // namespace hexfleet::test
