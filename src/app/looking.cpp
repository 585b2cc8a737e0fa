#include "app/looking.hpp"

#include <set>

#include "core/chance.hpp"
#include "games/tombola/limits.hpp"
#include "present/tombola/check.hpp"
#include "present/tombola/rehearsal.hpp"
#include "service/queries.hpp"

namespace gamelog::app {
namespace {

void take_moves(History& game, const std::set<int>& undone, const MoveVisitor& visit) {
  reporting_damage(game.id(), [&] {
    while (!game.at_end()) {
      const auto events = game.advance();
      visit(game, events, undone.contains(game.move()));
    }
  });
}

}  // namespace

History open_game(Service& service, const GameChoice& choice, std::optional<int> at) {
  return History::rebuilt(service.record(choice), at);
}

std::vector<Message> abandoned_before(Service& service, const History& game) {
  std::vector<Message> abandoned;
  for (const Finding& note : notes_on_games_before(service, game)) {
    if (note.kind == "abandoned") abandoned.push_back(note.message);
  }
  return abandoned;
}

std::optional<History> game_if_changed(Service& service, const History& seen) {
  service.close_if_file_changed();
  std::optional<History> newer;
  if (last_event(service, seen.id()) != seen.record().events.back())
    newer = service.open(std::to_string(seen.id()));
  service.close_if_file_changed();
  if (newer) require_same_game(newer->record().entry, seen.record().entry.uuid);
  return newer;
}

void for_each_move(const History& game, const MoveVisitor& visit) {
  std::set<int> undone;
  for (const StoredEvent& event : game.record().events) {
    if (is_undo(event)) undone.insert(move_undone_by(event));
  }
  History from_the_start(game.record());
  take_moves(from_the_start, undone, visit);
}

void for_each_new_move(Service& service, History& game, const MoveVisitor& visit) {
  add_new_events(service, game);
  take_moves(game, {}, visit);
}

CheckedCard check_card(Service& service, const GameChoice& choice, std::string_view label,
                       const Display& display) {
  const History game = service.open(choice, "check");
  return {present::check_json(game, label), present::verdict_on(game, label, display),
          present::title_of(game, display) + '\n' + present::check_text(game, label, display)};
}

Rehearsed rehearse(Service& service, const GameChoice& choice, const Field& request, const Display& display) {
  const Field games = request[games_option];
  const Field seed = request[rehearsal_seed];
  const History game = service.open(choice, "rehearse");
  const tombola::Outlook outlook = tombola::rehearse(game.game().state<tombola::Rules>(),
                                                     games ? games.count(1, limits::rehearsed_games) : 2000,
                                                     seed ? seed.spelling() : fresh_token())
                                       .or_throw();
  return {present::rehearsal_json(game, outlook), present::rehearsal_text(game, outlook, display)};
}

ShownGames::Shown ShownGames::now(Service& service, GameId game, const std::string& without, Sight sight) {
  constexpr std::size_t most_kept = 8;
  const auto last = last_event(service, game);
  const auto kept = kept_.find({game, without, sight});
  if (kept != kept_.end() && kept->second.last_event == last) return kept->second;

  const History history = service.open(std::to_string(game));
  if (kept_.size() >= most_kept) kept_.clear();
  return kept_[{game, without, sight}] = {
             history.record().events.back(),
             std::make_shared<const std::string>(json_text(seen_with(sight, history.json(without))))};
}

}  // namespace gamelog::app
