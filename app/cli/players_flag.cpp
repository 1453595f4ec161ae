#include "app/cli/players_flag.h"

namespace hexfleet {

PlayerPair playersOf(const Call& call, std::string_view outsider, PlayerPair otherwise) {
  if (!call.has("players")) return otherwise;
  const Origin flag{"--players"};
  const QStringList names = call.text("players").split(',');
  if (names.size() > 2)
    throw InputError(
        flag, Text("files", "name one player for each of the two sides, such as captain,cadet"));
  std::vector<std::string_view> known;
  for (const Player& player : players()) known.push_back(player.id);
  if (!outsider.empty()) known.push_back(outsider);
  const auto named = [&](const QString& name) {
    return findPlayer(known[indexOfWord(name.toStdString(), known, "player", flag)]);
  };
  return {named(names.first()), named(names.last())};
}

}  // namespace hexfleet
