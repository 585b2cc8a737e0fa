#include "service/twins.hpp"

#include <map>

#include "games/common/event_data.hpp"

namespace gamelog {
namespace {

/// Empty if it has none.
std::string digest_in(const EncodedEvent& first_event) {
  EventParser parser;
  const EventData digest = parser.parse(first_event.data)["digest"];
  return digest ? std::string(digest.text()) : "";
}

std::vector<Admission> admissions_of(std::span<const NewGame> games, const std::vector<DigestRecord>& stored,
                                     GameId next_id) {
  std::map<std::string, GameId> known;
  for (const auto& [game, digest] : stored) known.emplace(digest, game);
  std::vector<Admission> admissions;
  for (const NewGame& game : games) {
    const std::string digest = digest_in(game.creation.front().front());
    const GameId id = digest.empty() ? next_id : known.emplace(digest, next_id).first->second;
    admissions.push_back({id, id != next_id});
    if (id == next_id) ++next_id;
  }
  return admissions;
}

}  // namespace

std::vector<Admission> start_unless_twins(Service& service, std::span<const NewGame> games,
                                          const ProgressReport& progress) {
  std::vector<Admission> admissions;
  if (games.empty()) return admissions;
  Store& store = service.created_store();
  store.write([&] {
    admissions = admissions_of(games, store.digests(), store.next_game_id());
    for (std::size_t at = 0; at < games.size(); ++at) {
      if (!admissions[at].is_twin) service.start_game(games[at]);
      if (progress) progress(static_cast<std::int64_t>(at) + 1, std::ssize(games));
    }
  });
  return admissions;
}

std::vector<Admission> foresee_admissions(Service& service, std::span<const NewGame> games) {
  Store* store = service.store_if_any();
  if (store == nullptr) return admissions_of(games, {}, 1);
  std::vector<Admission> admissions;
  store->read([&] { admissions = admissions_of(games, store->digests(), store->next_game_id()); });
  return admissions;
}

std::optional<Message> warning_about_twin(Store& store, const History& game) {
  const std::string digest = game.move() == 1 ? digest_in(game.record().events.front()) : "";
  if (digest.empty()) return std::nullopt;
  std::vector<DigestRecord> stored;
  store.read([&] { stored = store.digests(); });
  const auto twin = std::ranges::find(stored, digest, &DigestRecord::digest);
  if (twin == stored.end() || twin->game >= game.id()) return std::nullopt;
  return message("game {} was read from the same scores, so they now count twice", twin->game) +
         tip("{} strikes this one out", CommandName{"void"});
}

}  // namespace gamelog
