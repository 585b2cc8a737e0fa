#include "games/formats.hpp"

#include "core/fields.hpp"
#include "core/util.hpp"
#include "games/common/event_data.hpp"

namespace gamelog {

int lowest_format_for(const EncodedEvent& event) {
  constexpr std::array<std::string_view, 19> types_of_format_1{
      "card_assigned", "card_returned", "card_stocked",   "draw_opened",     "game_created",
      "game_ended",    "game_finished", "game_reopened",  "hole_scored",     "move_undone",
      "number_drawn",  "player_joined", "player_renamed", "player_returned", "player_withdrew",
      "prize_passed",  "prize_won",     "prizes_set",     "stroke_played"};
  const bool has_later_rules =
      event.type == "game_created" &&
      EventParser().parse(event.data)["rules_version"].integer(1, Field::any_int) > 1;
  return event.version == 1 && contains(types_of_format_1, event.type) && !has_later_rules ? 1 : 2;
}

}  // namespace gamelog
