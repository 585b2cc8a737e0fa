#include "service/verify.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "service/log_notes.hpp"
#include "service/rematch_notes.hpp"

namespace gamelog {
namespace {

/// After a forged move the later ones rest on a false state, and their faults say little that is new.
constexpr int most_faults_a_game = 10;

std::string shown(const EncodedEvent& event) {
  constexpr std::size_t longest = 300;
  return escape_unprintable(fmt::format("{} {}{}", event.type, event.data.substr(0, longest),
                                        event.data.size() > longest ? "…" : ""));
}

Message difference(const EncodedEvent& recorded, const EncodedEvent& decided) {
  if (recorded.type != decided.type || recorded.version != decided.version) {
    return message("the log has {}, where the rules give {}", shown(recorded), shown(decided));
  }
  const Json in_log = parse_json(recorded.data, Code::internal);
  const Json by_rules = parse_json(decided.data, Code::internal);
  std::vector<Argument> differences;
  for (const auto& [name, value] : by_rules.items()) {
    const Json logged = in_log.value(name, Json());
    if (logged != value) {
      differences.emplace_back(
          message("{} {} in the log, but {} by the rules", name, json_text(logged), json_text(value)));
    }
  }
  return message("{} has {}", recorded.type, joined(differences, "; "));
}

std::optional<Message> fault_in(const Game::RecordedAndDecided& move) {
  if (!move.decided)
    return message("the rules refuse {}: {}", shown(move.recorded.front()), move.decided.refusal().message);
  const EncodedMove decided = move.decided->empty() ? EncodedMove() : move.decided->front();
  const auto [in_log, by_rules] = std::ranges::mismatch(move.recorded, decided);
  if (in_log == move.recorded.end() && by_rules == decided.end()) return std::nullopt;
  if (in_log == move.recorded.end())
    return message("the log lacks {}, which the rules give", shown(*by_rules));
  if (by_rules == decided.end())
    return message("the log has {}, which the rules do not give", shown(*in_log));
  return difference(*in_log, *by_rules);
}

class GameAuditor {
 public:
  GameAuditor(GameRecord record, Audit& audit)
      : history_(std::move(record)), audit_(audit), notes_(history_, audit.notes) {}

  History run() && {
    if (history_.at_end()) throw DamagedMove(1, message("the game has no events"));
    while (!history_.at_end()) {
      history_.next_is_undo() ? check_undo() : check_move();
      ++audit_.moves;
    }
    return std::move(history_);
  }

 private:
  void advance(const std::function<void(const Game&)>& before_fold = {}) {
    for (const StoredEvent& event : notes_.advance(before_fold)) {
      // With a member given twice, SQLite's views would read the first and the program the last.
      if (json_text(parse_json(event.data, Code::internal)) != event.data ||
          !has_form(event.recorded_at, time_form)) {
        throw DamagedMove(event.move,
                          message("the data or the time of event {} is not as gamelog writes it", event.seq));
      }
    }
  }

  void check_undo() {
    const bool allowed = static_cast<bool>(history_.game().move_to_undo());
    advance();
    if (!allowed) fault(message("it undoes a move that cannot be undone"));
  }

  void check_move() {
    std::optional<Message> wrong;
    advance([&](const Game& game) {
      try {
        wrong = fault_in(game.decide_last_move_again(history_.record().secret));
      } catch (const Error& error) {
        throw DamagedMove(history_.move(), error.message());
      }
    });
    if (wrong) fault(*wrong);
  }

  void fault(const Message& cause) {
    if (++faults_ <= most_faults_a_game)
      audit_.faults.push_back({history_.id(), history_.move(), "wrong_outcome", cause});
  }

  History history_;
  Audit& audit_;
  LogNotes notes_;
  int faults_ = 0;
};

/// Runs a read, and takes damage to the file as a finding rather than as a reason to stop.
bool read_or_blame(Store& store, GameId game, Audit& audit, const std::function<void()>& work) {
  try {
    store.read(work);
    return true;
  } catch (const Error& error) {
    if (error.code() != Code::damaged_log) throw;
    audit.faults.push_back({game, 0, "damaged_file", error.message()});
    return false;
  }
}

void add(std::vector<Finding>& notes, const std::vector<Finding>& more) {
  notes.insert(notes.end(), more.begin(), more.end());
}

/// Runs inside a transaction.
std::vector<Finding> notes_on_the_file(Store& store) {
  const std::vector<std::string> missing = store.missing_triggers();
  if (missing.empty()) return {};
  return {{0, 0, "triggers_missing",
           message("the triggers that keep the log from being edited are missing or changed ({})",
                   join(missing, ", "))}};
}

void look_for(const Seal& seal, Service& service, const GameChoice& choice, Audit& audit) {
  Store& store = service.store();
  std::vector<GameEntry> games;
  read_or_blame(store, 0, audit,
                [&] { games = choice ? std::vector{service.entry(choice)} : store.games_by_recency(); });
  for (const GameEntry& game : games) {
    read_or_blame(store, game.id, audit, [&] {
      if (const auto later = moves_after(seal, store, game)) audit.sealed = {game.id, seal, *later};
    });
    if (audit.sealed) return;
  }
  audit.faults.push_back(
      {choice && !games.empty() ? games.front().id : 0, 0, "seal_mismatch",
       message(choice ? phrase("its log does not start as the seal {} says: it was changed or cut short, or "
                               "the seal is mistyped or another game's")
                      : phrase("no game's log starts as the seal {} says: it was changed, cut short or "
                               "removed, or the seal is mistyped"),
               seal.code())});
}

}  // namespace

std::optional<History> verify_game(GameRecord record, Audit& audit) {
  const GameId id = record.entry.id;
  ++audit.games;
  audit.last_game = id;
  try {
    return GameAuditor(std::move(record), audit).run();
  } catch (const DamagedMove& damage) {
    audit.faults.push_back({id, damage.move(), "damaged_event", damage.message()});
  } catch (const Error& error) {
    audit.faults.push_back({id, 1, "damaged_event", error.message()});
  }
  return std::nullopt;
}

Audit verify(Service& service, const VerifyOptions& options, const ProgressReport& progress) {
  Store& store = service.store();
  Audit audit;
  read_or_blame(store, 0, audit, [&] {
    for (const Message& fault : store.integrity_faults())
      audit.faults.push_back({0, 0, "damaged_file", fault});
    audit.notes = notes_on_the_file(store);
  });

  if (options.seal) look_for(*options.seal, service, options.game, audit);
  const GameChoice choice = audit.sealed ? std::to_string(audit.sealed->game) : options.game;

  std::vector<GameEntry> games;
  read_or_blame(store, 0, audit,
                [&] { games = options.all ? store.games_by_recency() : std::vector{service.entry(choice)}; });
  std::ranges::sort(games, {}, &GameEntry::id);
  RematchNotes rematches(store);
  for (const GameEntry& game : games) {
    GameRecord record;
    const auto read = [&] {
      record = store.record_of(game);
      const std::string name = store.summaries(game.id, 1).front().name.value_or("");
      if (!name.empty() && store.game_by_name(fold_case(name)).value_or(GameEntry()).id != game.id) {
        audit.faults.push_back({game.id, 1, "damaged_file",
                                message("the game is not listed under the name that it was created with")});
      }
    };
    const bool is_read = read_or_blame(store, game.id, audit, read);
    if (const auto history = is_read ? verify_game(std::move(record), audit) : std::nullopt) {
      add(audit.notes, rematches.on(*history));
      if (!options.all) add(audit.notes, rematches.on_games_before(*history));
    }
    if (progress) progress(audit.games, std::ssize(games));
  }
  return audit;
}

std::vector<Finding> notes_on(Service& service, const History& game) {
  Store& store = service.store();
  std::vector<Finding> notes;
  store.read([&] { notes = notes_on_the_file(store); });
  reporting_damage(game.id(), [&] {
    History history(game.record());
    for (LogNotes log(history, notes); !history.at_end();) log.advance();
  });
  RematchNotes rematches(store);
  add(notes, rematches.on(game));
  add(notes, rematches.on_games_before(game));
  return notes;
}

}  // namespace gamelog
