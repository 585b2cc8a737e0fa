#include "server/snapshot.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "core/json_patch.hpp"
#include "core/text.hpp"
#include "service/evening.hpp"
#include "service/sight.hpp"

namespace gamelog::server {
namespace {

JsonObject title_json(const GameSummary& game) {
  return {{"id", game.id}, {"name", game.name}, {"kind", game.kind}};
}

std::string next_game_json(Store& store, GameId game) {
  const auto next = game_after(store, game);
  return next ? title_json(*next).add("waits", is_waiting(store, next->id)).text() : JsonText().text();
}

bool began_with_sold_cards(const GameRecord& record) {
  return std::ranges::any_of(
      present::page_cards(History::rebuilt(record, 1)),
      [](const present::PageCard& card) { return card.is_printed && card.is_carried; });
}

std::string ending_of(Store& store, const GameEntry& entry) {
  GameRecord record;
  store.read([&] { record = store.record_of(entry); });
  const History game = History::rebuilt(std::move(record));
  const bool has_ending = game.common().is_over() && !game.common().voided;
  return json_text(has_ending ? present::ending_for_pages(game) : Json());
}

Lineage lineage_of(Store& store, const History& history, const Subject& subject) {
  const GameRecord& game = history.record();
  std::vector<GameEntry> forerunners;
  store.read([&] { forerunners = games_before(store, game.entry.id); });
  Lineage lineage{forerunners.empty() ? game.entry.uuid : forerunners.back().uuid, game.entry.id};
  if (!forerunners.empty() && !history.common().identity.new_evening) {
    store.read([&] {
      lineage.previous_game = title_json(store.summaries(forerunners.front().id, 1).front()).text();
    });
    // Only the room's token opens the game before.
    if (subject.is_room) lineage.game_before = ending_of(store, forerunners.front());
  }
  GameRecord later = game;
  for (const GameEntry& earlier : forerunners) {
    if (!began_with_sold_cards(later)) break;
    lineage.sold_since = earlier.id;
    store.read([&] { later = store.record_of(earlier); });
  }
  return lineage;
}

Document document_of(Json value, const Document* before) {
  Document document{std::make_shared<const Json>(std::move(value)), {}, {}};
  document.whole = json_text(*document.value);
  if (before != nullptr) document.patch = json_text(patch_between(*before->value, *document.value));
  return document;
}

void describe(const History& game, const Snapshot* before, Snapshot& snapshot) {
  const std::string whole = game.json("cards").text();
  Json shown = Json::parse(seen_with(Sight::guest, whole));
  Json for_host = Json::parse(whole);
  for (const auto& member : shown.items()) for_host.erase(member.key());
  present::fit_for_pages(game, shown, for_host);
  shown["next_game"] = Json::parse(snapshot.next_game);
  shown["game_before"] = Json::parse(snapshot.lineage.game_before);
  for_host["previous_game"] = Json::parse(snapshot.lineage.previous_game);
  for_host["waits"] = snapshot.waits;
  shown["lineage"] = snapshot.lineage.root;
  snapshot.shown = document_of(std::move(shown), before != nullptr ? &before->shown : nullptr);
  snapshot.for_host = document_of(std::move(for_host), before != nullptr ? &before->for_host : nullptr);
  snapshot.cards = present::page_cards(game);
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
    const GameId since = !card.is_carried ? game.id : card.is_printed ? lineage.sold_since : 0;
    return JsonObject{{"card", card.label},
                      {"player", card.holder},
                      {"grid", JsonText::verbatim(card.grid_json)},
                      {"since", since},
                      {"move", card.move}};
  };
  return JsonText::list(picked, card_json).text();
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
    snapshot->next_game = next_game_json(store, game->id);
    snapshot->waits = is_waiting(store, game->id);
    const bool is_unchanged = before && before->game.uuid == game->uuid &&
                              before->last_event == snapshot->last_event &&
                              before->next_game == snapshot->next_game && before->waits == snapshot->waits;
    if (!is_unchanged) unfolded = service.kept_games().take(store, *game);
  });
  if (!unfolded) return before;
  History game = History::caught_up(std::move(*unfolded));
  snapshot->number = before ? before->number + 1 : 1;
  snapshot->lineage =
      before && before->game.uuid == snapshot->game.uuid ? before->lineage : lineage_of(store, game, subject);
  describe(game, before.get(), *snapshot);
  service.kept_games().keep(std::move(game));
  return snapshot;
}

}  // namespace gamelog::server
