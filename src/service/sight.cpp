#include "service/sight.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace gamelog {
namespace {

/// With the pot, its share would tell the takings. Only that is kept from a seller's own sales.
constexpr std::array<std::string_view, 9> of_the_till{
    "pot_share_basis_points", "takings_cents", "balance_cents", "sellers",           "seller",
    "agreed_cents",           "paid_cents",    "refund_cents",  "paid_earlier_cents"};

std::span<const std::string_view> hidden_from(Sight sight) {
  return std::span(of_the_till)
      .first(sight == Sight::guest       ? of_the_till.size()
             : sight == Sight::own_sales ? 1
                                         : 0);
}

void leave_out(std::span<const std::string_view> members, Json& value) {
  if (!value.is_structured()) return;
  if (value.is_object()) {
    for (const std::string_view member : members) value.erase(std::string(member));
  }
  for (Json& part : value) leave_out(members, part);
}

}  // namespace

Sight sight_of(Role role, bool is_of_own_sales) {
  if (role == Role::host) return Sight::host;
  return role == Role::seller && is_of_own_sales ? Sight::own_sales : Sight::guest;
}

Json seen_with(Sight sight, Json json) {
  if (sight != Sight::host) leave_out(hidden_from(sight), json);
  return json;
}

std::string text_seen_with(Sight sight, std::string json) {
  // Most replies have none of them, and need not be parsed.
  if (std::ranges::none_of(hidden_from(sight),
                           [&](std::string_view member) { return json.find(member) != std::string::npos; }))
    return json;
  Json value = Json::parse(json, nullptr, false);
  return value.is_discarded() ? "null" : json_text(seen_with(sight, std::move(value)));
}

}  // namespace gamelog
