#include "core/error.hpp"

#include <array>
#include <new>

namespace gamelog {
namespace {

constexpr std::array codes{
    CodeInfo{Code::game_over, "game_over", 1, 409},
    CodeInfo{Code::already_drawn, "already_drawn", 1, 409},
    CodeInfo{Code::draw_open, "draw_open", 1, 409},
    CodeInfo{Code::number_needed, "number_needed", 1, 409},
    CodeInfo{Code::false_claim, "false_claim", 1, 409},
    CodeInfo{Code::too_late, "too_late", 1, 409},
    CodeInfo{Code::already_sold, "already_sold", 1, 409},
    CodeInfo{Code::prize_awarded, "prize_awarded", 1, 409},
    CodeInfo{Code::name_taken, "name_taken", 1, 409},
    CodeInfo{Code::no_change, "no_change", 1, 409},
    CodeInfo{Code::stale_move, "stale_move", 1, 409},
    CodeInfo{Code::key_reused, "key_reused", 1, 409},
    CodeInfo{Code::nothing_to_undo, "nothing_to_undo", 1, 409},
    CodeInfo{Code::wrong_kind, "wrong_kind", 1, 409},
    CodeInfo{Code::diverged, "diverged", 1, 409},
    CodeInfo{Code::mixed_rounds, "mixed_rounds", 1, 409},
    CodeInfo{Code::no_tie, "no_tie", 1, 409},
    CodeInfo{Code::already_scored, "already_scored", 1, 409},
    CodeInfo{Code::nothing_sold, "nothing_sold", 1, 409},
    CodeInfo{Code::still_playing, "still_playing", 1, 409},
    CodeInfo{Code::wrong_game, "wrong_game", 1, 409},
    CodeInfo{Code::mixed_courses, "mixed_courses", 1, 409},
    CodeInfo{Code::no_such_game, "no_such_game", 1, 404},
    CodeInfo{Code::no_such_player, "no_such_player", 1, 404},
    CodeInfo{Code::no_such_card, "no_such_card", 1, 404},
    CodeInfo{Code::no_such_move, "no_such_move", 1, 404},
    CodeInfo{Code::no_such_season, "no_such_season", 1, 404},
    CodeInfo{Code::no_such_route, "no_such_route", 1, 404},
    CodeInfo{Code::bad_usage, "bad_usage", 2, 400},
    CodeInfo{Code::bad_value, "bad_value", 2, 400},
    CodeInfo{Code::bad_file, "bad_file", 2, 400},
    CodeInfo{Code::file_exists, "file_exists", 2, 400},
    CodeInfo{Code::over_limit, "over_limit", 2, 413},
    CodeInfo{Code::cannot_listen, "cannot_listen", 2, 400},
    CodeInfo{Code::locked, "locked", 3, 503},
    CodeInfo{Code::write_failed, "write_failed", 3, 503},
    CodeInfo{Code::not_a_log, "not_a_log", 3, 503},
    CodeInfo{Code::newer_format, "newer_format", 3, 503},
    CodeInfo{Code::damaged_log, "damaged_log", 3, 503},
    CodeInfo{Code::busy, "busy", 3, 503},
    CodeInfo{Code::internal, "internal", 3, 500},
    CodeInfo{Code::no_token, "no_token", 2, 401},
    CodeInfo{Code::forbidden, "forbidden", 2, 403},
};

constexpr bool lists_every_code_in_order() {
  std::size_t expected = 0;
  for (const CodeInfo& entry : codes) {
    if (static_cast<std::size_t>(entry.code) != expected++) return false;
  }
  return codes.back().code == Code::forbidden;
}
static_assert(lists_every_code_in_order());

}  // namespace

std::span<const CodeInfo> all_codes() { return codes; }

const CodeInfo& info(Code code) { return codes.at(static_cast<std::size_t>(code)); }

void fail(Code code, Message cause) { throw Error({code, std::move(cause)}); }

Refusal refusal_for(const std::exception& failure) {
  if (const auto* error = dynamic_cast<const Error*>(&failure)) return {error->code(), error->message()};
  if (dynamic_cast<const std::bad_alloc*>(&failure) != nullptr) {
    return refuse(Code::over_limit, "the memory ran out; use a smaller file, or raise the limit on memory");
  }
  return refuse(Code::internal, "an unexpected fault ({})", failure.what());
}

Refusal refusal_after_saving(const Message& saved, const std::exception& failure) {
  const Refusal cause = refusal_for(failure);
  if (cause.code == Code::over_limit)
    return refuse(Code::write_failed, "{}, but the memory ran out for the reply; do not repeat it", saved);
  return refuse(cause.code, "{}, but {}", saved, cause.message);
}

}  // namespace gamelog
