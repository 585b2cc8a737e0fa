#include "app/moves.hpp"

#include "app/club/look_alikes.hpp"
#include "app/club/stored_matches.hpp"
#include "import/options.hpp"
#include "present/game_text.hpp"
#include "service/evening.hpp"
#include "service/other_games.hpp"

namespace gamelog::app {
namespace {

Moved with_warnings(Service& service, Reply reply, std::vector<FileNote> notes = {}) {
  auto warnings = after_saving(reply.saved(), [&] {
    std::vector<Message> all = present::warnings_about(reply.history);
    std::ranges::move(look_alikes_after(service, reply), std::back_inserter(all));
    return all;
  });
  return {std::move(reply), std::move(warnings), std::move(notes)};
}

}  // namespace

Json Moved::json() const { return skipped ? with(reply_json(reply), "skipped", true) : reply_json(reply); }

Moved new_game(Service& service, Request request, const std::optional<std::string>& key,
               const FilesOf& files_of) {
  std::string scorecard;
  std::vector<FileNote> notes = attach_files(request, [&](std::string_view member, const Field& given) {
    std::vector<NamedFile> files = files_of(member, given);
    if (member == "scores" && !files.empty()) scorecard = files.front().name;
    return files;
  });
  auto [reply, is_skipped, remark, kept] = create_unless_stored(service, std::move(request), key);
  if (is_skipped) return {.reply = std::move(reply), .skipped = remark};
  if (remark) notes.push_back({.what = *remark, .file = scorecard});
  Moved started = with_warnings(service, std::move(reply), std::move(notes));
  started.kept = std::move(kept);
  return started;
}

Json TriedGame::json() const {
  return {{"dry_run", true},
          {"players", players},
          {"cards", cards},
          {"winners", winners},
          {"files", preview.files}};
}

std::string TriedGame::text(const Display& display) const {
  std::string lines;
  if (!players.empty())
    lines +=
        display.say(plural("{} player: {}", "{} players: {}", players.size(), join(players, ", "))) + '\n';
  if (cards > 0) lines += display.say(plural("{} card in the stock", "{} cards in the stock", cards)) + '\n';
  if (!winners.empty()) lines += display.say("Winner: {}", join(winners, ", ")) + '\n';
  if (remark) lines += display.sentence(*remark) + '\n';
  return lines + display.say("This was a dry run; nothing was changed.") + '\n';
}

TriedGame try_new_game(Service& service, Request request, const FilesOf& files_of) {
  TriedGame tried;
  tried.preview.try_out([&] {
    tried.notes = attach_files(request, files_of, tried.preview.watcher());
    tried.cards = request["stock"].items().size();
    const Existing existing = read_existing(request.field());
    request.erase(options::existing.member);
    const OtherGames<Game> others = games_before_new_one(service);
    const Game game = game_of(decide_new_game(request.json(), others));
    for (int player = 1; player <= game.common().players.size(); ++player)
      tried.players.push_back(game.common().players.name(player));
    if (!request["scores"]) return;
    const ReadMatch match = read_match(request, others);
    service.reading([&] {
      const Verdict verdict = judge_alone(service, match, existing);
      tried.remark = remark_on(verdict);
      tried.winners = verdict.winners.value_or(match.winners);
    });
  });
  return tried;
}

Moved make_move(Service& service, const Request& request, const MoveOptions& options,
                const FilesOf& files_of) {
  if (options.role != Role::host || request["command"].text() != "rematch")
    return with_warnings(service, service.move(request.json(), options));
  Request with_stock = request;
  std::vector<FileNote> notes = attach_files(with_stock, files_of);
  return with_warnings(service, service.move(with_stock.json(), options), std::move(notes));
}

void resume(Service& service, GameId game) { service.resume(game); }

GameToResume game_to_resume(Service& service, const GameChoice& choice) {
  return choice ? GameToResume{service.entry(choice).id} : service.game_to_resume();
}

std::optional<GameId> prepared_rematch(Service& service, GameId game, const Request& rematch) {
  return rematch.field().member_names().size() == 1 ? game_prepared_after(service, game) : std::nullopt;
}

}  // namespace gamelog::app
