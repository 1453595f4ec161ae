#include <QApplication>

#include "app/render/look.h"
#include "app/render/piece_painter.h"
#include "app/text/narrator.h"
#include "app/widgets/theme.h"
#include "tests/support/registry.h"
#include "tests/support/scripted_game.h"

namespace hexfleet::test {

class LookTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void textHasAContrastOfAtLeast4Point5() {
    QCOMPARE(contrast(Qt::black, Qt::white), 21.0);
    const SharedBattle navy = Sketch{.redSide = "colour = \"#000040\""}.battle();
    for (const QColor& ground : {theme::window, theme::panel, theme::raised, theme::highlight}) {
      for (const QColor& ink : {theme::text, theme::quietText, theme::accent, theme::warning,
                                theme::sideText(navy->scenario(), bothSides[0]),
                                theme::sideText(navy->scenario(), bothSides[1])}) {
        QVERIFY2(contrast(ground, ink) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
      }
    }
    for (const Style style : {Style::Colour, Style::Ink}) {
      const Look look(*navy, Medium::Screen, style);
      for (const QColor& ink :
           {look.text, look.objective, look.side[bothSides[0]], look.side[bothSides[1]]})
        QVERIFY(contrast(look.ground, ink) >= 4.5);
    }
  }

  void theThemeIsTheSameUnderALightSystemPalette() {
    QApplication::setPalette(QPalette(Qt::white));
    theme::apply();
    const QPalette palette = QApplication::palette();
    QVERIFY(contrast(palette.color(QPalette::ToolTipBase), palette.color(QPalette::ToolTipText)) >=
            4.5);
    QVERIFY(contrast(palette.color(QPalette::Base), palette.color(QPalette::Text)) >= 4.5);
  }

  void sidesDifferInShapeAndDamageShowsInGreyscale() {
    const SharedBattle battle =
        Sketch{.redSide = "colour = \"grey\"", .blueSide = "colour = \"grey\""}.battle();
    const PiecePainter pieces(*battle, Look(*battle, Medium::Paper, Style::Ink));
    const auto picture = [&](ShipId ship, int hits) {
      QImage image(100, 100, QImage::Format_Grayscale8);
      image.fill(Qt::white);
      State table = battle->opening();
      table.ships[ship].hits = hits;
      QPainter painter(&image);
      pieces.paintShips(painter, table, {{ship, {{50, 50}}}}, hits >= 0);
      return image;
    };
    QVERIFY(picture({0}, -1) != picture({1}, -1));
    QVERIFY(picture({0}, 0) != picture({0}, 1));
  }

  void namesStayTextInTheLog() {
    const SharedBattle battle =
        Sketch{.red = R"({ name = "<b>%2 & Медведь", class = "cruiser", at = [11, 15] })"}.battle();
    const events::Fire fire{{0}, {{1}}, {{4, 2, 6}, {1, 5}, 4, 1}};
    QCOMPARE(Narrator(battle->table())(fire).text.replace(QChar::Nbsp, ' '),
             "<b>%2 & Медведь fires at blue1: attack 4 2 6, defence 1 5, 1 hit.");
  }
};

HEXFLEET_TEST(LookTest)

}  // namespace hexfleet::test

#include "look_test.moc"
