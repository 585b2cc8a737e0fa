#pragma once

#include "games/common/options.hpp"

// Each option is named here, so that a reader or a refusal can point to it. table.cpp says which commands
// take it.
namespace gamelog::tombola::options {

using namespace gamelog::options;

inline constexpr Option cards_each{"-n,--cards,--numero_di_cartelle",
                                   "cards",
                                   Takes::numbers,
                                   "M",
                                   "Cards to deal: a count a player, or one for all (1; 0 with a stock)",
                                   phrase("Cards each (one count, or one a player)")};
inline constexpr Option stock{"--stock",
                              "stock",
                              Takes::texts,
                              "FILE",
                              "Printed cards, of which only the sold ones play; once for each file",
                              phrase("File of printed cards to sell")};
inline constexpr Option bag{"--bag",
                            "bag",
                            Takes::nothing,
                            "",
                            "The numbers come from a real bag, and are typed in",
                            phrase("Numbers come from a real bag")};
inline constexpr Choice claims_choices[]{{"none", phrase("are awarded by the program")},
                                         {"late", phrase("must be claimed, at any time")},
                                         {"strict", phrase("must be claimed before the next number")}};
inline constexpr Option claims{"--claims",
                               "claims",
                               Takes::text,
                               "late|strict|none",
                               "Prizes must be claimed: late, strict for before the next number, or none",
                               phrase("Prizes"),
                               {.choices = claims_choices}};
inline constexpr Option prize{
    "--prize",
    "prize",
    Takes::texts,
    "PRIZE[=VALUE]",
    "Once for each prize, in order: ambo, terna, quaterna, cinquina, decina, tombola, tombolino, line, "
    "two_lines, "
    "bingo, full_house, early_five, top_line, middle_line, bottom_line, corners, star, quine, double_quine, "
    "carton_plein, linea or a --pattern, with an amount (2.50), a share of the pot (25%), goods (\"a ham\"), "
    "or "
    "both (\"300 euro + a ham\")",
    phrase("Prizes"),
    {.hint = phrase(
         "A value is an amount such as 2.50, a share of the pot such as 25%, or goods such as a ham.")}};
inline constexpr Option pattern{
    "--pattern",
    "pattern",
    Takes::texts,
    "NAME=ROWS[:N]",
    "A prize of your own, by a card's 15 numbers, like pyramid=00100/01010/10101; :N for any N of them",
    phrase("Patterns of your own")};
inline constexpr Choice prize_order_choices[]{{"ladder", phrase("one after another")},
                                              {"any", phrase("all at once")}};
inline constexpr Option prize_order{
    "--prize-order",
    "prize_order",
    Takes::text,
    "ladder|any",
    "One prize is open at a time (ladder), or all are from the first number (any)",
    phrase("The prizes are played for"),
    {.choices = prize_order_choices}};
inline constexpr Option jackpot{
    "--jackpot",
    "jackpot",
    Takes::text,
    "AMOUNT|next",
    "Money on top of the first prize for all 15 numbers; next goes on from the last game that had one",
    phrase("Jackpot")};
inline constexpr Option within{"--within",
                               "within",
                               Takes::number,
                               "CALL",
                               "The last call at which the jackpot is paid",
                               phrase("Paid up to call")};
inline constexpr Option rollover{"--rollover",
                                 "rollover",
                                 Takes::text,
                                 "AMOUNT",
                                 "What an unwon jackpot grows by (0)",
                                 phrase("If unwon, it grows by")};
inline constexpr Option pot{"--pot",
                            "pot",
                            Takes::text,
                            "AMOUNT",
                            "The money to share among the prizes: an amount, or a share of the takings (60%)",
                            phrase("Pot"),
                            {.placeholder = phrase("300, or 60% of the sales")}};
inline constexpr Option price{"--price",
                              "price",
                              Takes::texts,
                              "[N=]AMOUNT",
                              "What a card costs, such as 2; again for each bundle, such as 6=10",
                              phrase("Price")};
inline constexpr Option currency{
    "--currency",
    "currency",
    Takes::text,
    "SIGN|CODE",
    "The currency, such as € or CHF; else that of the first amount that names one",
    phrase("Currency"),
    {.placeholder = phrase("a sign or a code")}};
inline constexpr Choice ties_choices[]{{"lot-for-goods", phrase("money is shared, and goods go by lot")},
                                       {"share", phrase("every prize is shared")},
                                       {"lot", phrase("every prize goes by lot")}};
inline constexpr Option ties{
    "--ties",
    "ties",
    Takes::text,
    "share|lot|lot-for-goods",
    "When cards tie: share, lot, or lot-for-goods (the default), which shares only money",
    phrase("When cards tie"),
    {.choices = ties_choices}};
inline constexpr Choice row_rule_choices[]{{"none", phrase("may win the next prize too")},
                                           {"next", phrase("sits out the next one-row prize")},
                                           {"once", phrase("wins no other one-row prize")}};
inline constexpr Option row_rule{
    "--row-rule",
    "row_rule",
    Takes::text,
    "next|once|none",
    "A row that wins sits out the next one-row prize (next), all of them (once), or none",
    phrase("A row that has won"),
    {.choices = row_rule_choices}};
inline constexpr Option board{"--board",
                              "board",
                              Takes::text,
                              "NAME",
                              "Give the cartellone's six cards to a person",
                              phrase("Who holds the cartellone (optional)"),
                              {.hint = phrase("A cartellone that nobody holds is out of play in a game with "
                                              "printed cards, a price, a pot or a prize of value."),
                               .only_for = "tombola"}};
inline constexpr Option no_board{"--no-board",
                                 "no_board",
                                 Takes::nothing,
                                 "",
                                 "Leave the cartellone out",
                                 phrase("Leave the cartellone out"),
                                 {.only_for = "tombola"}};
inline constexpr Choice style_choices[]{
    {"bingo", phrase("Line and bingo")},
    {"uk", phrase("UK: line, two lines, full house")},
    {"tambola", phrase("Tambola: early five, lines, corners, full house")},
    {"loto", phrase("Loto: quine, double quine, carton plein")}};
inline constexpr Option style{"--style",
                              "style",
                              Takes::text,
                              "bingo|uk|tambola|loto",
                              "The style of the cards and prizes (bingo)",
                              phrase("Style"),
                              {.choices = style_choices}};

inline constexpr Option price_again{
    "--price",
    "price",
    Takes::texts,
    "[N=]AMOUNT",
    "Charge the kept cards again: what a card costs (2); again for each bundle (6=10)",
    phrase("Price")};
inline constexpr Option other_stock{
    "--stock",
    "stock",
    Takes::texts,
    "FILE",
    "Play on other cards, such as the books' next page; sold labels stay with their holders",
    phrase("File of other cards, such as the books' next page")};
inline constexpr Option unsold{"--unsold",
                               "unsold",
                               Takes::nothing,
                               "",
                               "Take the sold cards back into the stock",
                               phrase("Take the sold cards back")};

inline constexpr Option ball{
    "NUMBER", "number", Takes::number, "", "The ball's number, from 1 to 90", phrase("Ball from the bag")};
inline constexpr Option instead_of{"--instead-of",
                                   "instead_of",
                                   Takes::number,
                                   "NUMBER",
                                   "Correct an earlier call, at which this number was typed by mistake",
                                   phrase("Number typed by mistake")};
inline constexpr Option count{"--count", "count", Takes::number, "N",
                              "Draw N numbers, or until the game is finished"};
inline constexpr Option all{"--all", "all", Takes::nothing, "", "Draw until the game is finished"};
inline constexpr Option salt{"--salt",
                             "salt",
                             Takes::text,
                             "WORD",
                             "With the first draw: a word from the room, which fixes the order",
                             phrase("A word from the room (optional)")};

inline constexpr Option cards_to_deal{"-n,--cards,--numero_di_cartelle",
                                      "cards",
                                      Takes::number,
                                      "M",
                                      "How many cards to deal (1; 0 with a stock)",
                                      phrase("Cards")};
inline constexpr Option late{
    "--late", "late", Takes::nothing, "", "Admit the cards although the draw is open", phrase("Admit late")};
inline constexpr Option sold_cards{"CARD",
                                   "cards",
                                   Takes::texts,
                                   "",
                                   "A card's label, or a range such as 1-450",
                                   phrase("Cards, or a range from-to")};
inline constexpr Option sold_count{
    "--count",
    "count",
    Takes::number,
    "N",
    "In a game with --claims: N bought cards or books, which gamelog does not know",
    phrase("Number of bought cards or books")};
inline constexpr Option buyer{
    "--to", "to", Takes::text, "NAME", "The buyer, who joins if the name is new", phrase("Buyer (optional)")};
inline constexpr Option seller{"--by",
                               "by",
                               Takes::text,
                               "SELLER",
                               "Who took the money; a seller is no player",
                               phrase("Seller (optional)")};
inline constexpr Option latest_by{
    "--by", "by", Takes::text, "SELLER", "Only if the cards are this seller's latest sale", phrase("Seller")};
inline constexpr Option paid{"--paid",
                             "paid",
                             Takes::text,
                             "AMOUNT",
                             "What was paid in all, in place of the price; 0 is a gift",
                             phrase("Paid, if not the price")};

inline constexpr Option claimed_cards{
    "CARD", "cards", Takes::texts, "", "Every card that called; they tie", phrase("Every card that called")};
inline constexpr Option claimed_prize{"--prize",
                                      "prize",
                                      Takes::text,
                                      "PRIZE",
                                      "Which prize is claimed, if the cards have several that are open",
                                      phrase("Prize claimed")};
inline constexpr Option card{"CARD", "card", Takes::text, "", "The card's label", phrase("Card")};
inline constexpr Option numbers{"--numbers",
                                "numbers",
                                Takes::numbers,
                                "N",
                                "For a shop-bought card: its numbers, as they are read out",
                                phrase("Numbers of a shop-bought card")};
inline constexpr Option shop{"--shop",
                             "shop",
                             Takes::texts,
                             "NAME=N,N",
                             "A shop-bought card that called: its holder and its numbers; once for each",
                             phrase("Add a shop-bought card")};
inline constexpr Option winner{"--winner",
                               "winner",
                               Takes::text,
                               "CARD|NAME",
                               "Lots were drawn by hand, and the whole prize goes to this one",
                               phrase("Who won the lots drawn by hand?")};
inline constexpr Option holder{
    "--to", "to", Takes::text, "NAME", "With --numbers: who holds that card", phrase("Name (optional)")};

}  // namespace gamelog::tombola::options

namespace gamelog::tombola::commands {

using namespace gamelog::commands;

inline constexpr CommandName sell{"sell", phrase("Sell")};
inline constexpr CommandName prizes{"prizes", phrase("Pot and prizes")};
inline constexpr CommandName unsell{"unsell", phrase("Cancel sale")};

}  // namespace gamelog::tombola::commands
