#include "service/seal.hpp"

#include "core/chance.hpp"
#include "core/text.hpp"
#include "store/store.hpp"

namespace gamelog {
namespace {

constexpr std::size_t digit_count = 32;

std::string digits_of(const std::string& uuid, std::span<const StoredEvent> events, int last_move) {
  Sha256 hash;
  hash.add(uuid + '\n');
  for (const StoredEvent& event : events) {
    if (event.move > last_move) continue;
    hash.add(fmt::format("{}\t{}\t{}\t{}\t{}\t{}\n", event.seq, event.move, event.type, event.version,
                         event.data, event.recorded_at));
  }
  return hash.finish().substr(0, digit_count);
}

}  // namespace

std::string Seal::code() const { return fmt::format("{}-{}", move, digits); }

Seal seal_of(const History& game) {
  return {game.move(), digits_of(game.record().entry.uuid, game.record().events, game.move())};
}

Seal parse_seal(std::string_view code) {
  const std::string text = fold_case(trim(code));
  const std::vector<std::string_view> parts = split(text, '-');
  const std::int64_t move = parts.size() == 2 ? parse_decimal(parts.front()).value_or(0) : 0;
  if (move < 1 || move > Field::any_int || !has_form(parts.back(), std::string(digit_count, 'f'))) {
    fail(Code::bad_value,
         "{} is not a seal, which is a move's number, a hyphen and 32 hex digits; copy it again",
         quote(code));
  }
  return {static_cast<int>(move), std::string(parts.back())};
}

std::optional<int> moves_after(const Seal& seal, Store& store, const GameEntry& game) {
  const int last_move = store.last_event(game.id).value_or(StoredEvent()).move;
  if (last_move < seal.move) return std::nullopt;
  const std::vector<StoredEvent> events = store.events_of_moves(game.id, 1, seal.move);
  if (digits_of(game.uuid, events, seal.move) != seal.digits) return std::nullopt;
  return last_move - seal.move;
}

}  // namespace gamelog
