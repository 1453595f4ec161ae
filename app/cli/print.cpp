// The subcommands that write a document: print and report.
#include <QJsonDocument>
#include <QJsonObject>

#include "app/cli/commands.h"
#include "app/print/map_export.h"
#include "app/print/report.h"
#include "hexfleet/io/notation.h"

namespace hexfleet {

namespace {

QString outputOf(const Call& call, const std::string& command) {
  if (!call.has("output"))
    throw InputError({command}, Text("files", "%1 is missing; see --help"), {"-o FILE"});
  return call.text("output");
}

void printWritten(const Call& call, const QString& path, const QString& summary) {
  if (call.wantsJson()) {
    printLine(QJsonDocument(QJsonObject{{"file", path}, {"summary", summary}})
                  .toJson(QJsonDocument::Compact)
                  .toStdString());
  } else {
    printLine(Commands::tr("Wrote %1: %2.").arg(path, summary));
  }
}

}  // namespace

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
  const QString path = outputOf(call, "hexfleet print");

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
  printWritten(call, path, exportMap(game.battle(), game.state(), settings, path));
}

void Commands::report(Call& call) {
  call.addArgument("SAVE", tr("A saved game."));
  call.addFlag({"o", "output"}, tr("The report to write: .html or .pdf."), "FILE");
  call.addFlag({"side"}, tr("Whose admiral writes it; the first side's by default."), "ID");
  call.parse();
  const QString path = outputOf(call, "hexfleet report");
  const Game game = call.savedGame();
  const SideId author = call.has("side") ? sideFromWord(game.battle().scenario(),
                                                        call.text("side").toStdString(), {"--side"})
                                         : bothSides[0];
  Report(game, author).save(path);
  printWritten(call, path, tr("the admiral's log"));
}

}  // namespace hexfleet
