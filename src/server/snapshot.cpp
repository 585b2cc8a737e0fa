#include "server/snapshot.hpp"

#include <set>

#include "core/json_patch.hpp"
#include "core/text.hpp"
#include "service/evening.hpp"
#include "service/sight.hpp"

namespace gamelog::server {
namespace {

Json title_json(const GameSummary& game) {
  return {{"id", game.id}, {"name", game.name}, {"kind", game.kind}};
}

Json next_game_json(Store& store, GameId game) {
  const auto next = game_after(store, game);
  if (!next) return nullptr;
  Json json = title_json(*next);
  json["waits"] = is_waiting(store, next->id);
  return json;
}

Neighbours neighbours_of(Store& store, GameId game, const Subject& subject) {
  const std::vector<GameEntry> evening = store.games_of_evening(game);
  Json::array_t prepared;
  for (const GameEntry& other : evening) {
    if (other.id != game && is_waiting(store, other.id))
      prepared.emplace_back(title_json(summary_of(store, other.id)));
  }
  Json room_shows;
  if (const auto called =
          subject.is_room || evening.size() == 1 ? std::nullopt : game_being_called(store, game);
      called && called->id != game) {
    const GameSummary other = summary_of(store, called->id);
    room_shows = title_json(other);
    room_shows["is_running"] = other.is_running() && !is_waiting(store, other.id);
  }
  return {next_game_json(store, game), prepared, room_shows, is_waiting(store, game)};
}

std::map<std::string, int> carried_among(const std::vector<present::PageCard>& cards) {
  std::map<std::string, int> carried;
  for (const present::PageCard& card : cards) {
    if (card.is_carried) carried.emplace(card.label, card.move);
  }
  return carried;
}

/// Follows each carried card back to the game that sold or dealt it.
void trace_cards(Store& store, const std::vector<GameEntry>& forerunners, Lineage& lineage) {
  std::map<std::string, int> untraced = lineage.carried;
  for (const GameEntry& earlier : forerunners) {
    if (untraced.empty()) return;
    GameRecord record;
    store.read([&] { record = store.record_of(earlier); });
    std::vector<present::PageCard> cards = present::page_cards(History::rebuilt(std::move(record)));
    std::erase_if(cards, [&](const present::PageCard& card) { return !untraced.contains(card.label); });
    for (const present::PageCard& card : cards) lineage.handovers[card.label] = {earlier.id, card.move};
    untraced = carried_among(cards);
  }
}

Lineage lineage_of(Store& store, const History& game, std::map<std::string, int> carried) {
  std::vector<GameEntry> forerunners;
  store.read([&] { forerunners = games_before(store, game.id()); });
  Lineage lineage{.root = forerunners.empty() ? game.record().entry.uuid : forerunners.back().uuid,
                  .carried = std::move(carried)};
  if (!forerunners.empty() && !game.common().identity.new_evening)
    store.read([&] { lineage.previous_game = title_json(summary_of(store, forerunners.front().id)); });
  trace_cards(store, forerunners, lineage);
  return lineage;
}

Document document_of(Json value, const Document* before) {
  Document document{std::make_shared<const Json>(std::move(value)), {}, {}};
  document.whole = json_text(*document.value);
  if (before != nullptr) document.patch = json_text(patch_between(*before->value, *document.value));
  return document;
}

void describe(const History& game, const Snapshot* before, Snapshot& snapshot) {
  Json for_host = game.json("cards");
  Json shown = seen_with(Sight::guest, for_host);
  for (const auto& member : shown.items()) for_host.erase(member.key());
  present::fit_for_pages(game, shown, for_host);
  shown["next_game"] = snapshot.neighbours.next_game;
  shown["prepared_games"] = snapshot.neighbours.prepared_games;
  for_host["room_shows"] = snapshot.neighbours.room_shows;
  for_host["previous_game"] = snapshot.lineage.previous_game;
  for_host["waits"] = snapshot.neighbours.waits;
  shown["lineage"] = snapshot.lineage.root;
  snapshot.shown = document_of(std::move(shown), before != nullptr ? &before->shown : nullptr);
  snapshot.for_host = document_of(std::move(for_host), before != nullptr ? &before->for_host : nullptr);
  for (std::size_t at = 0; at < snapshot.cards.size(); ++at) {
    const present::PageCard& card = snapshot.cards[at];
    if (card.holder) snapshot.cards_by_holder.emplace(*card.holder, at);
    snapshot.cards_by_label.emplace(fold_case(card.label), at);
  }
}

}  // namespace

std::string Snapshot::cards_json(const Pick& pick) const {
  std::set<std::size_t> picked;
  for (auto [held, end] = cards_by_holder.equal_range(pick.player); held != end; ++held)
    picked.insert(held->second);
  for (const std::string& label : pick.labels) {
    if (const auto found = cards_by_label.find(label); found != cards_by_label.end())
      picked.insert(found->second);
  }
  const auto card_json = [&](std::size_t at) {
    const present::PageCard& card = cards[at];
    const auto traced = lineage.handovers.find(card.label);
    const Handover handover =
        traced != lineage.handovers.end() ? traced->second : Handover(game.id, card.move);
    return Json{{"card", card.label},
                {"player", card.holder},
                {"grid", grid_json(card.grid)},
                {"handover", fmt::format("{}/{}", handover.first, handover.second)}};
  };
  return json_text(json_list(picked, card_json));
}

std::shared_ptr<const Snapshot> take_snapshot(Service& service, const Subject& subject,
                                              const std::shared_ptr<const Snapshot>& before) {
  Store& store = service.store();
  const auto snapshot = std::make_shared<Snapshot>();
  std::optional<History> unfolded;
  store.read([&] {
    const auto game =
        subject.is_room ? game_being_called(store, subject.game) : store.game_by_id(subject.game);
    if (!game) fail(Code::no_such_game, "there is no game {}", subject.game);
    snapshot->game = *game;
    snapshot->last_event = store.last_event(game->id).value_or(StoredEvent());
    snapshot->neighbours = neighbours_of(store, game->id, subject);
    const bool is_unchanged = before && before->game.uuid == game->uuid &&
                              before->last_event == snapshot->last_event &&
                              before->neighbours == snapshot->neighbours;
    if (!is_unchanged) unfolded = service.kept_games().take(store, *game);
  });
  if (!unfolded) return before;
  History game = History::caught_up(std::move(*unfolded));
  snapshot->number = before ? before->number + 1 : 1;
  snapshot->cards = present::page_cards(game);
  const std::map<std::string, int> carried = carried_among(snapshot->cards);
  const bool is_traced =
      before && before->game.uuid == snapshot->game.uuid && before->lineage.carried == carried;
  snapshot->lineage = is_traced ? before->lineage : lineage_of(store, game, carried);
  describe(game, before.get(), *snapshot);
  service.kept_games().keep(std::move(game));
  return snapshot;
}

}  // namespace gamelog::server
