#include <algorithm>

#include "core/text.hpp"
#include "games/common/event_codec.hpp"
#include "service/log_notes.hpp"
#include "service/verify.hpp"

namespace gamelog {
namespace {

/// After a forged move the later ones rest on a false state, and their faults say little that is new.
constexpr int most_faults_a_game = 10;

std::string cut_short(const std::string& json) {
  constexpr std::size_t longest = 300;
  return escape_unprintable(json.substr(0, longest)) + (json.size() > longest ? "…" : "");
}

std::string shown(const EncodedEvent& event) {
  return escape_unprintable(event.type) + ' ' + cut_short(event.data);
}

Message difference(const EncodedEvent& recorded, const EncodedEvent& decided) {
  if (recorded.type != decided.type) {
    return message("the log has {}, where the rules give {}", shown(recorded), shown(decided));
  }
  const Json in_log = parse_json(recorded.data, Code::internal);
  const Json by_rules = parse_json(decided.data, Code::internal);
  std::vector<Argument> differences;
  Json in_either = by_rules;
  in_either.update(in_log);
  for (const auto& member : in_either.items()) {
    const std::string& name = member.key();
    const Json logged = in_log.value(name, Json());
    const Json value = by_rules.value(name, Json());
    if (logged != value) {
      differences.emplace_back(message("{} {} in the log, but {} by the rules", name,
                                       cut_short(json_text(logged)), cut_short(json_text(value))));
    }
  }
  return message("{} has {}", recorded.type, some_of(differences, "; "));
}

std::optional<Message> fault_in(const Game::Mismatch& move) {
  if (!move.decided)
    return message("the rules refuse {}: {}", shown(move.recorded.front()), move.decided.refusal().message);
  const auto decided = move.decided->empty() ? std::span<const EncodedEvent>() : move.decided->front();
  const auto [in_log, by_rules] = std::ranges::mismatch(move.recorded, decided);
  if (in_log == move.recorded.end() && by_rules == decided.end()) return std::nullopt;
  if (in_log == move.recorded.end())
    return message("the log lacks {}, which the rules give", shown(*by_rules));
  if (by_rules == decided.end())
    return message("the log has {}, which the rules do not give", shown(*in_log));
  return difference(*in_log, *by_rules);
}

/// With a member given twice, SQLite's views would read the first and the program the last. So the data must
/// be the one spelling that gamelog gives its values.
void check_spelling(std::span<const StoredEvent> events) {
  for (const StoredEvent& event : events) {
    EventMemory memory;
    if (boost::json::serialize(parse_event_data(event.data, memory)) != event.data ||
        !has_form(event.recorded_at, time_form)) {
      throw DamagedMove(event.move,
                        message("the data or the time of event {} is not as gamelog writes it", event.seq));
    }
  }
}

/// Takes the next move, and says what is wrong with it. Throws DamagedMove if it cannot be read.
std::optional<Message> check_next_move(History& history, LogNotes& notes) {
  std::optional<Message> wrong;
  const bool is_undo = history.next_is_undo();
  if (is_undo && !history.game().move_to_undo()) wrong = message("it undoes a move that cannot be undone");
  check_spelling(notes.advance([&](Game& game) {
    try {
      if (const auto mismatch = is_undo ? std::nullopt : game.decide_last_move_again(history.record().secret))
        wrong = fault_in(*mismatch);
    } catch (const Error& error) {
      throw DamagedMove(history.move(), error.message());
    }
  }));
  return wrong;
}

}  // namespace

std::optional<History> verify_game(GameRecord record, Audit& audit) {
  const GameId id = record.entry.id;
  ++audit.games;
  audit.last_game = id;
  try {
    History history(std::move(record));
    if (history.at_end()) throw DamagedMove(1, message("the game has no events"));
    LogNotes notes(history, audit.notes);
    for (int faults = 0; !history.at_end(); ++audit.moves) {
      const auto wrong = check_next_move(history, notes);
      if (wrong && ++faults <= most_faults_a_game)
        audit.faults.push_back({id, history.move(), "wrong_outcome", *wrong});
    }
    return history;
  } catch (const DamagedMove& damage) {
    audit.faults.push_back({id, damage.move(), "damaged_event", damage.message()});
  } catch (const Error& error) {
    audit.faults.push_back({id, 1, "damaged_event", error.message()});
  }
  return std::nullopt;
}

}  // namespace gamelog
