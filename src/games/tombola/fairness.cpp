#include "games/tombola/fairness.hpp"

#include <algorithm>

#include "core/chance.hpp"

namespace gamelog::tombola {

std::string commitment_to(std::string_view secret) { return sha256_hex(secret); }

std::vector<int> draw_order(std::string_view secret, std::string_view salt) {
  // Bytes sort as their hex does.
  std::vector<std::pair<Digest, int>> hashed;
  Sha256 start;
  start.add(fmt::format("{}:{}:", secret, salt));
  for (int number = 1; number <= highest_number; ++number) {
    Sha256 hash(start);
    hash.add(std::to_string(number));
    hashed.emplace_back(hash.digest(), number);
  }
  std::ranges::sort(hashed);
  std::vector<int> order;
  for (const auto& [hash, number] : hashed) order.push_back(number);
  return order;
}

std::string lot_of(std::string_view secret, std::string_view salt, int step, std::string_view label) {
  return sha256_hex(fmt::format("{}:{}:lot:{}:{}", secret, salt, step, label));
}

std::string digest_of_cards(const State& state) {
  std::vector<std::string> lines;
  lines.reserve(state.cards.size());
  for (const auto& [label, card] : state.cards) {
    lines.push_back(fmt::format("{}\t{}\t{}\n", label, state.players.name_if_any(card.holder).value_or(""),
                                grid_text(card.grid)));
  }
  std::ranges::sort(lines);
  Sha256 hash;
  for (const std::string& line : lines) hash.add(line);
  return hash.finish();
}

std::string published_digest(const State& state) {
  return state.opening ? state.opening->cards_digest : digest_of_cards(state);
}

}  // namespace gamelog::tombola
