#include "present/on_pages.hpp"

#include <map>

#include "core/text.hpp"
#include "present/game_text.hpp"
#include "present/minigolf/on_pages.hpp"
#include "present/tombola/on_pages.hpp"
#include "service/seal.hpp"

namespace gamelog::present {
namespace {

/// For each player, the `seq` of their joining. It outlasts a rename, and unlike a name or a number it never
/// passes to somebody else.
Json player_ids(const History& game) {
  std::map<std::int64_t, int> by_number;
  game.game().visit([&]<class R>(R, const auto&) {
    for (const StoredEvent& event : game.record().events) {
      if (event.type == PlayerJoined::type)
        by_number[std::get<PlayerJoined>(R::decode(event)).player] = event.seq;
    }
  });
  Json ids = Json::array();
  for (const PlayerNumber player : game.common().players.in_order()) ids.push_back(by_number[player]);
  return ids;
}

/// In each language, since all consoles share it.
Json words_for_undo(const History& game) {
  const Result<int> move = game.game().move_to_undo();
  if (!move) return nullptr;
  Json words;
  for (const Language& language : languages()) {
    const Lines lines = moves_lines(game, game.events_of(*move), {&language, FrontEnd::page});
    // A sale to a new name begins with the joining.
    Lines first;
    for (const std::string& line : std::span(lines).first(std::min<std::size_t>(lines.size(), 2)))
      first.emplace_back(trim(line));
    words[language.code] = join(first, " ");
  }
  return {{"move", *move}, {"words", words}};
}

}  // namespace

void fit_for_pages(const History& game, Json& shown, Json& for_host) {
  shown["player_ids"] = player_ids(game);
  shown["seal"] = game.common().is_over() ? Json(seal_of(game).code()) : Json();
  for_host["undo"] = words_for_undo(game);
  game.game().visit([&](auto, const auto& state) { fit_for_pages(state, shown, for_host); });
}

std::vector<PageCard> page_cards(const History& game) {
  return game.game().visit([](auto, const auto& state) { return page_cards(state); });
}

}  // namespace gamelog::present
