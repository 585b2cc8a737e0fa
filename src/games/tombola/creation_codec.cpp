// Reads the requests that start a game.

#include "cards/check.hpp"
#include "cards/labels.hpp"
#include "cards/limits.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/common/limits.hpp"
#include "games/common/request_codec.hpp"
#include "games/tombola/amounts.hpp"
#include "games/tombola/board.hpp"
#include "games/tombola/limits.hpp"
#include "games/tombola/options.hpp"
#include "games/tombola/rematch.hpp"
#include "games/tombola/request_codec.hpp"
#include "games/tombola/rules.hpp"

namespace gamelog::tombola {
namespace {

std::vector<Card> read_stock(const Field& stock) {
  limits::cards.enforce(stock.size());
  std::vector<Card> cards;
  for (const Field& entry : stock.items()) {
    RawCard card{clean_label(entry["card"].spelling()), {}};
    if (is_range(card.label)) {
      fail(Code::bad_file,
           "the label {} would be taken for a range of cards; write it with another mark, such as /",
           quote(card.label));
    }
    for (const Field& row : entry["grid"].items()) {
      auto& cells = card.rows.emplace_back();
      for (const Field& cell : row.items()) cells.push_back(cell.integer(-Field::any_int));
    }
    cards.push_back({card.label, playable_grid(card)});
  }
  return cards;
}

std::vector<NewPlayer> read_new_players(const Field& request) {
  const std::vector<std::string> names = read_players(request, limits::players);
  std::vector<int> counts;
  for (const Field& count : request[options::cards_each].items())
    counts.push_back(count.count(0, limits::cards_a_player));
  if (names.empty() && !counts.empty()) {
    fail(Code::bad_value, "{} gives cards to nobody; name the players, or give their number with {}",
         options::cards_each, options::players);
  }
  if (counts.empty()) counts = {request[options::stock] ? 0 : 1};
  if (counts.size() == 1) counts = std::vector(names.size(), counts.front());
  if (counts.size() != names.size()) {
    fail(Code::bad_value, "{} has {} for {}; give one count a player, or one for all", options::cards_each,
         plural("{} count", "{} counts", counts.size()), plural("{} player", "{} players", names.size()));
  }
  const std::vector<Field> roster = request[options::roster].items();
  const std::size_t first_listed = names.size() - roster.size();
  std::vector<NewPlayer> players_to_add;
  for (std::size_t at = 0; at < names.size(); ++at) {
    const bool has_own_count = at >= first_listed && roster[at - first_listed]["cards"];
    players_to_add.push_back(
        {names[at],
         has_own_count ? roster[at - first_listed]["cards"].count(0, limits::cards_a_player) : counts[at]});
  }
  return players_to_add;
}

void read_board(const Field& request, Settings& settings) {
  const auto holder = read_optional_name(request[options::board]);
  const bool is_left_out = request[options::no_board].flag();
  if (holder && is_left_out)
    fail(Code::bad_usage, "{} and {} exclude each other; give one", options::board, options::no_board);
  if (!holder && !is_left_out) return;
  if (settings.style != Style::tombola)
    fail(Code::wrong_kind, "{} is for another kind of game; leave it out",
         holder ? options::board : options::no_board);
  settings.board = holder;
}

/// What the request does not name stays as it is.
Settings read_settings(const Field& request, Settings settings, Currency& currency) {
  if (const Field bag = request[options::bag]) settings.bag = bag.flag();
  if (const Field claims = request[options::claims])
    settings.claims = static_cast<Claims>(claims.choice(claims_names));
  if (const Field rule = request[options::row_rule])
    settings.row_rule = static_cast<RowRule>(rule.choice(row_rule_names));
  if (const Field ties = request[options::ties]) settings.ties = static_cast<Ties>(ties.choice(ties_names));
  read_board(request, settings);
  if (Prices prices = read_prices(request, currency); !prices.empty()) settings.prices = std::move(prices);
  return settings;
}

Settings usual_settings(const Field& request, std::string_view kind) {
  Settings settings{.seeded = static_cast<bool>(request[options::seed]), .ties = Ties::lot_for_goods};
  if (kind == "tombola") {
    settings.board = cartellone;
  } else {
    const Field style = request[options::style];
    settings.style =
        style ? static_cast<Style>(1 + style.choice(std::span(style_names).subspan(1))) : Style::bingo;
  }
  return settings;
}

/// A cartellone without a holder never plays against a stock, whose cards may then have its labels.
void drop_unheld_board(Settings& settings, const std::vector<Card>& stock) {
  if (!stock.empty() && !is_named_holder(settings.board)) settings.board.reset();
}

}  // namespace

Command Rules::read_creation(const Field& request, const UuidAndSecret& fresh) {
  const std::string& kind = request["kind"].text();
  Create command{.currency = read_currency(request)};
  command.settings = read_settings(request, usual_settings(request, kind), command.currency);
  command.players_to_add = read_new_players(request);
  command.stock = read_stock(request[options::stock]);
  command.prizes = read_ladder_change(request, command.currency);
  command.jackpot = read_jackpot(request, command.currency);
  drop_unheld_board(command.settings, command.stock);
  command.identity =
      read_identity(request, fresh, kind, name_in(style_names, command.settings.style), newest_rules_version);
  return command;
}

Command Rules::read_rematch(const State& state, const Field& request, const UuidAndSecret& fresh) {
  Currency currency = read_currency(request);
  RematchChoices choices{.settings = read_settings(request, settings_kept_from(state), currency),
                         .prizes = read_ladder_change(request, currency),
                         .stock = read_stock(request[options::other_stock]),
                         .new_evening = request[options::new_evening].flag()};
  choices.terms = {.takes_stock_back = request[options::unsold].flag(),
                   .charges_again = !request[options::price].items().empty(),
                   .has_other_stock = !choices.stock.empty()};
  drop_unheld_board(choices.settings, choices.stock);
  const auto jackpot = read_jackpot(request, currency);
  const Currency kept = choices.new_evening && request[options::currency] ? currency : state.currency;
  if (const auto refusal = check_same_currency(kept, currency)) throw Error(*refusal);
  Create command = rematch_of(state, choices).or_throw();
  command.currency = kept ? kept : currency;
  command.jackpot = jackpot;
  command.identity = read_rematch_identity(request, fresh, state.identity, newest_rules_version);
  return command;
}

}  // namespace gamelog::tombola
