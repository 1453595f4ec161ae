#include <QJsonDocument>
#include <QJsonObject>

#include "app/cli/commands.h"
#include "app/print/map_export.h"

namespace hexfleet {

void Commands::print(Call& call) {
  constexpr int finestDpi = 2400;
  call.addBattle();
  call.addFlag({"o", "output"}, tr("The map to write: .pdf, .svg or .png."), "FILE");
  call.addFlag(
      {"paper"},
      tr("a4 (the default), a3, letter, tabloid, or poster: one sheet as large as the map."),
      "SIZE");
  call.addFlag({"scale"}, tr("True scale (the default), or shrunk to fit one page."), "true|fit");
  call.addFlag({"style"}, tr("Full colour, or saving ink (the default)."), "colour|ink");
  call.addFlag({"dpi"}, tr("The resolution of a PNG; 100 by default."), "N");
  call.addFlag({"no-ships"}, tr("Leave the ships off."));
  call.addFlag({"no-numbers"}, tr("Leave the hex numbers off."));
  call.parse();
  if (!call.has("output"))
    throw InputError({"hexfleet print"}, Text("files", "%1 is missing; see --help"), {"-o FILE"});

  PrintSettings settings;
  settings.paper = static_cast<Paper>(
      call.choice("paper", wordList("a4", "a3", "letter", "tabloid", "poster"), 0));
  settings.scale = static_cast<Scale>(call.choice("scale", wordList("true", "fit"), 0));
  settings.style =
      call.choice("style", wordList("ink", "colour", "color"), 0) == 0 ? Style::Ink : Style::Colour;
  settings.dpi = call.wholeNumber("dpi", 1, finestDpi, settings.dpi);
  settings.ships = !call.has("no-ships");
  settings.numbers = !call.has("no-numbers");
  const Game game = call.game().game;
  const QString path = call.text("output");
  const QString summary = exportMap(game.battle(), game.state(), settings, path);
  if (call.wantsJson()) {
    printLine(QJsonDocument(QJsonObject{{"file", path}, {"summary", summary}})
                  .toJson(QJsonDocument::Compact)
                  .toStdString());
  } else {
    printLine(tr("Wrote %1: %2.").arg(path, summary));
  }
}

}  // namespace hexfleet
