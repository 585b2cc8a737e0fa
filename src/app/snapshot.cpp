#include "app/snapshot.hpp"

#include <set>

#include "core/json_patch.hpp"
#include "core/text.hpp"
#include "service/sight.hpp"

namespace gamelog::app {
namespace {

Json neighbour_json(const std::optional<Neighbour>& game) {
  if (!game) return nullptr;
  return {{"id", game->id},
          {"name", game->name},
          {"kind", game->kind},
          {"waits", game->waits},
          {"is_running", game->is_running}};
}

std::map<std::string, int> carried_among(const std::vector<present::PageCard>& cards) {
  std::map<std::string, int> carried;
  for (const present::PageCard& card : cards) {
    if (card.is_carried) carried.emplace(card.label, card.move);
  }
  return carried;
}

/// Follows each carried card back to the game that sold or dealt it.
void trace_cards(Service& service, const std::vector<GameEntry>& earlier_games, Lineage& lineage) {
  std::map<std::string, int> untraced = lineage.carried;
  for (const GameEntry& earlier : earlier_games) {
    if (untraced.empty()) return;
    std::vector<present::PageCard> cards = present::page_cards(service.open(std::to_string(earlier.id)));
    std::erase_if(cards, [&](const present::PageCard& card) { return !untraced.contains(card.label); });
    for (const present::PageCard& card : cards) lineage.handovers[card.label] = {earlier.id, card.move};
    untraced = carried_among(cards);
  }
}

Lineage lineage_of(Service& service, const History& game, std::map<std::string, int> carried) {
  const std::vector<GameEntry> earlier_games = games_before(service, game.id());
  Lineage lineage{.root = earlier_games.empty() ? game.record().entry.uuid : earlier_games.back().uuid,
                  .carried = std::move(carried)};
  if (!earlier_games.empty() && !game.common().identity.new_evening)
    lineage.previous_game = neighbour(service, earlier_games.front().id);
  trace_cards(service, earlier_games, lineage);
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
  shown["next_game"] = neighbour_json(snapshot.place.next);
  shown["prepared_games"] = json_list(snapshot.place.prepared, neighbour_json);
  for_host["room_shows"] = neighbour_json(snapshot.place.room_shows);
  for_host["previous_game"] = neighbour_json(snapshot.lineage.previous_game);
  for_host["waits"] = snapshot.place.waits;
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
  // Each phone asks after each move. As JSON values, these cards delayed the last of 300 by a third.
  std::vector<std::string> texts;
  for (const std::size_t at : picked) {
    const present::PageCard& card = cards[at];
    const auto traced = lineage.handovers.find(card.label);
    const Handover handover =
        traced != lineage.handovers.end() ? traced->second : Handover(place.game, card.move);
    texts.push_back(fmt::format(R"({{"card":{},"player":{},"grid":{},"handover":"{}/{}"}})",
                                json_text(card.label), json_text(card.holder), grid_text(card.grid),
                                handover.first, handover.second));
  }
  return '[' + join(texts, ",") + ']';
}

std::shared_ptr<const Snapshot> take_snapshot(Service& service, const Subject& subject,
                                              const std::shared_ptr<const Snapshot>& before) {
  const auto snapshot = std::make_shared<Snapshot>();
  std::optional<History> unfolded;
  service.reading([&] {
    snapshot->place = place_in_evening(service, subject);
    if (!before || before->place != snapshot->place) unfolded = service.take_or_load(snapshot->place.game);
  });
  if (!unfolded) return before;
  History game = History::folded_to_end(std::move(*unfolded));
  snapshot->number = before ? before->number + 1 : 1;
  snapshot->cards = present::page_cards(game);
  const std::map<std::string, int> carried = carried_among(snapshot->cards);
  const bool is_traced =
      before && before->place.uuid == snapshot->place.uuid && before->lineage.carried == carried;
  snapshot->lineage = is_traced ? before->lineage : lineage_of(service, game, carried);
  describe(game, before.get(), *snapshot);
  service.keep(std::move(game));
  return snapshot;
}

}  // namespace gamelog::app
