#include "app/club/rename.hpp"

#include "app/club/matches.hpp"
#include "core/text.hpp"
#include "games/common/request_codec.hpp"
#include "games/minigolf/options.hpp"

namespace gamelog::app {

Answer<std::vector<Reply>> rename_in_season(Service& service, const Field& request) {
  const Rename asked = read_rename(request);
  const ClubMatches season = club_matches(service, request[minigolf::options::standings_season]);
  const minigolf::SeasonNames names(season.states);

  std::vector<PlannedMove> moves;
  bool is_known = false;
  for (const minigolf::Played& match : season.states) {
    const auto name = match.players.name_if_any(names.find(match, asked.player));
    is_known = is_known || name;
    if (!name || *name == asked.name) continue;
    moves.push_back({Request().set("command", "rename").set("player", *name).set("name", asked.name),
                     {.game = std::to_string(match.id), .uuid = match.identity.uuid}});
  }
  if (!is_known)
    fail(Code::no_such_player, "nobody in these matches is called {}; check the name", quote(asked.player));
  if (moves.empty()) fail(Code::no_change, "every match has the name {} already", quote(asked.name));
  Answer<std::vector<Reply>> renamed{service.move_all(moves)};
  if (!season.voided.empty()) {
    renamed.warnings.push_back(
        message("voided matches take no move, and were left as they are: {}", some_of(season.voided)));
  }
  return renamed;
}

}  // namespace gamelog::app
