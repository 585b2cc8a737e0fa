#include "games/common/common_commands.hpp"
#include "games/tombola/options.hpp"
#include "games/tombola/request_codec.hpp"
#include "games/tombola/rules.hpp"

namespace gamelog::tombola {
namespace {

using namespace options;

constexpr Phrase about_cards = phrase("Cards");
constexpr Phrase about_rules = phrase("Bag, claims, ties and rows");

/// What `new`, `prizes` and `rematch` all take, with the pot and the prizes under that heading.
Options prize_options(const Phrase& heading) {
  return section(heading, {pot, prize_order, prize, pattern}) +
         section(phrase("Jackpot"), {jackpot, within, rollover});
}

std::vector<KindEntry> kinds() {
  constexpr Phrase about_money = phrase("Price, pot and prizes");
  const Options both = section(about_cards, {stock, cards_each}) + section(about_money, {currency, price}) +
                       prize_options(about_money) + section(about_rules, {claims, ties, row_rule, bag, seed});
  return {
      {creation_spec("tombola", "Italian tombola: ambo, terna, quaterna, cinquina, tombola",
                     both + section(about_cards, {board, no_board}),
                     {"gamelog new tombola -g 3 -n 3 2 4 --play",
                      "gamelog new tombola Anna Bruno -n 3 2 --price 0.50 --pot 100%",
                      "gamelog new tombola --stock stock.cards.csv --bag --claims strict"}),
       {"tombola"}},
      {creation_spec("bingo", "90-ball bingo, in the Spanish or the UK style, Tambola, or loto",
                     section(about_cards, {style}) + both,
                     {"gamelog new bingo Ana Luis -n 6 --play", "gamelog new bingo -g 12 --style uk --pot 60",
                      "gamelog new bingo -g 20 --style tambola --claims strict --pot 1000"}),
       {"bingo", "uk", "tambola", "loto"}},
  };
}

std::vector<MoveEntry<Command>> moves() {
  return {
      {{.name = "draw",
        .summary = "Draw the next number, or enter a ball from a real bag",
        .options = {ball, instead_of, count, all, salt},
        .examples = {"gamelog draw --salt panettone", "gamelog draw --count 5", "gamelog draw 47",
                     "gamelog draw --all", "gamelog draw 61 --instead-of 16"},
        .first_events = {NumberDrawn::type}},
       read_draw},
      {join_spec({cards_to_deal, late}), read_join},
      {{.name = "sell",
        .summary = "Put printed cards from the stock into play, or count the sale of bought ones",
        .options = {sold_cards, sold_count, buyer, seller, paid, late},
        .examples = {"gamelog sell 1-450", "gamelog sell 517 518 --to Anna --by Maria",
                     "gamelog sell 600 --paid 0", "gamelog sell --count 3"},
        .least_role = Role::seller,
        .needed_from_helpers = {seller},
        .host_only = {paid, late}},
       read_sell},
      {{.name = "unsell",
        .summary = "Cancel a sale and give its money back, before the draw opens",
        .options = {sold_cards, sold_count, latest_by},
        .examples = {"gamelog unsell 17 20-24"},
        .least_role = Role::seller,
        .needed_from_helpers = {latest_by}},
       read_unsell},
      {{"prizes",
        "Set the pot or the prizes again until the first is awarded, or the price until the first sale",
        Options{currency, price} + prize_options({}),
        {"gamelog prizes --pot 450",
         "gamelog prizes --prize cinquina=30% --prize tombola=70% --prize tombolino=\"a ham\""}},
       read_prizes},
      {{.name = "claim",
        .summary = "Award an open prize to the cards that called out",
        .options = {claimed_cards, claimed_prize, shop, winner, numbers, holder},
        .examples = {"gamelog claim 17", "gamelog claim 17 --prize top_line",
                     "gamelog claim 5 42 92 --winner 42", "gamelog claim 17 --shop Zia=4,25 --shop Luca=7,9"},
        .first_events = {PrizeWon::type}},
       read_claim},
      {{.name = "disqualify",
        .summary = "Take a card out for the rest of the game; a prize that it has just won is decided again",
        .options = {required(card)},
        .examples = {"gamelog disqualify 17"},
        .may_reopen = true},
       read_disqualify},
      rename_entry<Command>(),
      end_entry<Command>(),
      void_entry<Command>(),
  };
}

}  // namespace

const GameTable<Command>& Rules::table() {
  static const GameTable<Command> table{
      .kinds = kinds(),
      .moves = moves(),
      .rematch = rematch_spec(Options{unsold, price_again} + section(phrase("Pot and prizes"), {currency}) +
                              prize_options(phrase("Pot and prizes")) +
                              section(about_rules, {claims, ties, row_rule, bag}) +
                              section(about_cards, {other_stock, board, no_board})),
      .queries = {{"check"}, {"print"}, {"evening"}, {"rehearse"}},
      .bulky_members = {"cards"},
      .needs_secret = true};
  return table;
}

}  // namespace gamelog::tombola
