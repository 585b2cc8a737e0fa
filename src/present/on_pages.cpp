#include "present/on_pages.hpp"

#include <map>
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "games/common/event_data.hpp"
#include "present/game_text.hpp"
#include "present/minigolf/on_pages.hpp"
#include "present/tombola/on_pages.hpp"
#include "service/seal.hpp"

namespace gamelog::present {
namespace {

/// Each name that a player had and nobody has now, with the name that the player has. An undone rename counts
/// too.
Json former_names(const History& game) {
  const Roster& players = game.common().players;
  std::map<std::string, PlayerNumber> numbers;
  EventParser parser;
  for (const StoredEvent& event : game.record().events) {
    const bool joins = event.type == PlayerJoined::type;
    if (event.type != PlayerRenamed::type && (!joins || numbers.empty())) continue;
    const EventData data = parser.parse(event.data);
    const auto player = static_cast<PlayerNumber>(data["player"].integer(1, Field::any_int));
    if (joins) {
      // The number was free again, after an undo.
      std::erase_if(numbers, [&](const auto& entry) { return entry.second == player; });
    } else {
      for (const std::string_view name : {"name", "former_name"})
        numbers[std::string(data[name].text())] = player;
    }
  }
  Json names = Json::array();
  for (const auto& [name, player] : numbers) {
    if (player <= players.size() && players.name(player) != name &&
        players.find(name).value_or(player) == player)
      names.push_back(Json::array({name, players.name(player)}));
  }
  return names;
}

/// In each language, since all consoles share it.
Json words_for_undo(const History& game) {
  const Result<int> move = game.game().move_to_undo();
  if (!move) return nullptr;
  Json words;
  for (const Language& language : languages()) {
    const Lines lines = moves_lines(game, game.events_of(*move), {&language, FrontEnd::page});
    words[language.code] = lines.empty() ? "" : std::string(trim(lines.front()));
  }
  return {{"move", *move}, {"words", words}};
}

}  // namespace

void fit_for_pages(const History& game, Json& shown, Json& for_host) {
  shown["former_names"] = former_names(game);
  shown["seal"] = game.common().is_over() ? Json(seal_of(game).code()) : Json();
  for_host["undo"] = words_for_undo(game);
  game.game().visit([&](auto, const auto& state) { fit_for_pages(state, shown, for_host); });
}

Json ending_for_pages(const History& game) {
  const Json whole = Json::parse(game.json("cards").text());
  Json ending{{"seal", seal_of(game).code()}, {"wins", Json::array()}};
  for (const char* member : {"id", "uuid", "name", "kind"}) ending[member] = whole[member];
  for (const Json& win : whole.value("wins", Json::array())) {
    if (game.common().status == Status::finished && win["call"] == whole["drawn"].size())
      ending["wins"].push_back(win);
  }
  return ending;
}

std::vector<PageCard> page_cards(const History& game) {
  return game.game().visit([](auto, const auto& state) { return page_cards(state); });
}

}  // namespace gamelog::present
