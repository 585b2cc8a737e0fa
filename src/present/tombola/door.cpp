#include "present/tombola/door.hpp"

#include <algorithm>

#include "cards/labels.hpp"
#include "core/text.hpp"
#include "games/tombola/options.hpp"
#include "games/tombola/request_codec.hpp"
#include "games/tombola/till.hpp"
#include "present/tombola/evening.hpp"
#include "present/tombola/on_pages.hpp"

namespace gamelog::present {
namespace {

using namespace tombola;

Json latest_sale_json(const State& state, const std::string& seller) {
  const std::vector<std::string> labels = latest_sale_by(state, seller);
  if (labels.empty()) return {};
  Cents paid = 0;
  for (const std::string& label : labels) paid += state.find_card(label)->paid.value_or(0);
  const bool is_by_count = state.unknown_cards.contains(labels.front());
  const std::vector<std::string> known = is_by_count ? std::vector<std::string>() : labels;
  Json sale{{"cards", known},
            {"ranges", join(as_ranges(known), ", ")},
            {"player", state.players.name_if_any(state.find_card(labels.front())->holder)},
            {"paid_cents", paid}};
  if (is_by_count) sale["count"] = labels.size();
  sale["move"] = state.find_card(labels.front())->move;
  return sale;
}

}  // namespace

Door::Door(const Evening& evening) {
  if (!evening.games.front().game().variant().has_command("sell")) return;
  Accounts accounts = accounts_of(evening);
  sellers_ = std::move(accounts.sellers);
  currency_ = accounts.currency;
  const History* game = evening.game_on_sale();
  if (game == nullptr) return;
  const State& state = on_sale_.emplace(game->game().state<tombola::Rules>());
  game_ = Json{
      {"id", game->id()},
      {"name", state.identity.name},
      {"kind", game->game().variant().kind},
      {"stock", state.stock.size()},
      {"numbered", std::ranges::all_of(state.stock, [](const auto& card) { return is_digits(card.first); })},
      {"prices", prices_json(state.settings.prices)},
      {"costs", costs_json(state)}};
  if (state.settings.claims != Claims::none) game_["sells_by_count"] = true;
}

Json Door::json(const Field& request) const {
  const auto seller = tombola::read_seller(request[tombola::options::seller]);
  const auto own = std::ranges::find_if(sellers_, [&](const SellerAccount& account) {
    return seller && account.name && loosely(*account.name) == loosely(*seller);
  });
  const SellerAccount account = own == sellers_.end() ? SellerAccount{seller} : *own;
  Json json = seller_json(account);
  json["currency"] = currency_;
  json["game"] = game_;
  json["latest_sale"] = on_sale_ && seller ? latest_sale_json(*on_sale_, *seller) : Json();
  return json;
}

}  // namespace gamelog::present
