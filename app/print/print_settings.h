#pragma once

#include <QLocale>
#include <QRectF>
#include <QStringList>
#include <cstdint>
#include <optional>
#include <set>

#include "app/render/look.h"

namespace hexfleet {

inline constexpr double millimetresAnInch = 25.4;

enum class Paper : std::uint8_t { A4, A3, Letter, Tabloid, Poster };
enum class Scale : std::uint8_t { True, Fit };
enum class GridChoice : std::uint8_t { Board, Hexes, Inches, Centimetres, Dots, None };
/// In the order that they are printed.
enum class KitPart : std::uint8_t {
  Map,
  Terrain,
  Counters,
  Cards,
  ActivationDeck,
  Templates,
  Aids,
  Briefing,
  Rules
};

/// The map has the terrain on it.
inline const std::set<KitPart> wholeKit{
    KitPart::Map,       KitPart::Counters, KitPart::Cards,    KitPart::ActivationDeck,
    KitPart::Templates, KitPart::Aids,     KitPart::Briefing, KitPart::Rules};
/// For players who have a mat of their own.
inline const std::set<KitPart> kitWithoutMap{
    KitPart::Terrain,   KitPart::Counters, KitPart::Cards,    KitPart::ActivationDeck,
    KitPart::Templates, KitPart::Aids,     KitPart::Briefing, KitPart::Rules};

/// The size that is usual where the user lives, whatever language the program speaks.
Paper localPaper();
Paper paperUsedIn(QLocale::Territory territory);

struct PrintSettings {
  static constexpr int finestDpi = 2400;
  static constexpr int fewestHexPixels = 10;
  static constexpr int mostHexPixels = 2000;
  /// The most for a margin or an overlap.
  static constexpr Length widestStrip = millimetres(30);

  Paper paper = Paper::A4;
  Scale scale = Scale::True;
  Style style = Style::Ink;
  /// Unless this says, the ships are drawn only if the print has no counters for them. With
  /// counters, their places are marked.
  std::optional<bool> ships;
  bool numbers = true;
  bool zones = true;
  GridChoice grid = GridChoice::Board;
  /// A hex board is enlarged or shrunk to hexes of this width. The open table keeps its scale, and
  /// this sizes the hexes ruled on it.
  std::optional<Length> hex;
  /// The part of the table to print, in its own millimetres.
  std::optional<QRectF> area;
  std::set<KitPart> parts{KitPart::Map};
  /// What the printer cannot reach at each edge of the paper.
  Length margin{640};
  /// How much of the map two neighbouring sheets share.
  Length overlap = millimetres(8);
  /// For a PNG of a page.
  int dpi = 100;
  /// A real table, in millimetres, that the map is shrunk to fit, lying either way.
  std::optional<QSizeF> table;
  /// Leaves out the sheets of the map that hold only grid.
  bool skipsBlank = false;
  /// What the table was laid out from, if another seed would lay it out otherwise.
  std::optional<std::uint64_t> seed;
  /// What a campaign adds to the rules of its battle, a sentence or two each.
  QStringList stakes;
};

}  // namespace hexfleet
