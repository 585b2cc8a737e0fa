#include "games/tombola/tombola_games.hpp"

namespace gamelog::tombola {
namespace {

/// The red card's numbers, row by row.
const std::vector<int> red_numbers{1, 20, 40, 50, 80, 2, 10, 30, 51, 70, 11, 21, 41, 60, 71};

std::vector<int> first_red(int count) { return {red_numbers.begin(), red_numbers.begin() + count}; }

const GameFinished anna_wins{{{anna, 1, 1, true}, {bruno, 0, 2}}};
const Settings late_claims{.claims = Claims::late};
const Settings strict_claims{.claims = Claims::strict};

PrizeWon shop_win(std::optional<PlayerNumber> player, const NumberDrawn& at,
                  const std::vector<int>& numbers) {
  return {ambo, 1, player, {}, at.call, at.number, {}, {}, numbers};
}

}  // namespace

TEST_CASE("each prize falls with the number that completes its pattern, and no sooner", "[games]") {
  for (const auto& [prize, needed] : std::vector<std::pair<std::string, int>>{{ambo, 2},
                                                                              {terna, 3},
                                                                              {quaterna, 4},
                                                                              {cinquina, 5},
                                                                              {line, 5},
                                                                              {decina, 10},
                                                                              {two_lines, 10},
                                                                              {tombola, 15},
                                                                              {bingo, 15},
                                                                              {full_house, 15},
                                                                              {tombolino, 15}}) {
    const NumberDrawn before = ball(red_numbers[needed - 2], needed - 1);
    const NumberDrawn last = ball(red_numbers[needed - 1], needed);
    const Given game = after(playing({{prize}}), first_red(needed - 2));
    CHECK(game.when(Draw{before.number}) == gives({before}));
    CHECK(game.then({before}).when(Draw{last.number}) ==
          gives({last, won(prize, 1, anna, "1", last), anna_wins}));
  }
}

TEST_CASE("numbers in different rows make no ambo", "[games]") {
  CHECK(after(playing(), {1, 2}).when(Draw{11}) == gives({ball(11, 3)}));
}

TEST_CASE("one prize is open at a time, and one row may win several with one number", "[games]") {
  CHECK(after(playing({{terna}, {ambo}}), {1}).when(Draw{20}) == gives({ball(20, 2)}));
  CHECK(after(playing({{terna}, {ambo}, {tombola}}), {1, 20}).when(Draw{40}) ==
        gives({ball(40, 3), won(terna, 1, anna, "1", ball(40, 3)), won(ambo, 2, anna, "1", ball(40, 3))}));
}

TEST_CASE("a tie splits the money to the cent, in card order, and names the goods on each card", "[games]") {
  const auto tie_for = [](const Prize& prize) {
    return after(stocked({prize, {tombola}}).then({sold("3", anna), sold("1", nobody), DrawOpened{}}), {1});
  };
  CHECK(tie_for({ambo, 1001}).when(Draw{20}) ==
        gives({ball(20, 2), won(ambo, 1, nobody, "1", ball(20, 2), 501),
               won(ambo, 1, anna, "3", ball(20, 2), 500)}));
  CHECK(tie_for({.name = ambo, .goods = "ham"}).when(Draw{20}) ==
        gives({ball(20, 2), PrizeWon{ambo, 1, nobody, "1", 2, 20, {}, "ham"},
               PrizeWon{ambo, 1, anna, "3", 2, 20, {}, "ham"}}));
}

TEST_CASE("a prize that is listed again, under any name, goes to another card", "[games]") {
  const Given game = after(playing({{cinquina}, {line}, {tombola}}), first_red(4));
  const Events first_win{ball(80, 5), won(cinquina, 1, anna, "1", ball(80, 5))};
  CHECK(game.when(Draw{80}) == gives(first_win));
  CHECK(after(game.then(first_win), {5, 24, 44, 54}).when(Draw{84}) ==
        gives({ball(84, 10), won(line, 2, bruno, "2", ball(84, 10))}));
}

TEST_CASE("a prize that no card is left for is passed over, and the one before decides the game", "[games]") {
  const Given game = after(stocked({{ambo}, {ambo}}).then({sold("1", anna), DrawOpened{}}), {1});
  CHECK(game.when(Draw{20}) ==
        gives({ball(20, 2), won(ambo, 1, anna, "1", ball(20, 2)), PrizePassed{ambo, 2}, anna_wins}));
}

TEST_CASE("the tombola decides the game, whoever has more prizes or the tombolino", "[games]") {
  const Given game = after(after(playing({{ambo}, {tombola}, {tombolino}}), {5, 24})
                               .then({won(ambo, 1, bruno, "2", ball(24, 2))}),
                           red_numbers)
                         .then({won(tombola, 2, anna, "1", ball(71, 17))});
  CHECK(after(game, {44, 54, 84, 6, 14, 34, 55, 74, 15, 25, 45, 64}).when(Draw{75}) ==
        gives({ball(75, 30), won(tombolino, 3, bruno, "2", ball(75, 30)),
               GameFinished{{{anna, 1, 1, true}, {bruno, 2, 2}}}}));
}

TEST_CASE("a late card competes from the next number on, with the numbers that are out", "[games]") {
  const Given game = after(stocked().then({DrawOpened{}}), {1, 20});
  CHECK(game.when(Sell{{"1"}, "Anna", true}) == gives({sold("1", anna, true)}));
  CHECK(game.then({sold("1", anna, true)}).when(Draw{89}) ==
        gives({ball(89, 3), won(ambo, 1, anna, "1", ball(89, 3))}));
}

TEST_CASE("under claims nothing falls by itself, and without them nothing is claimed", "[games]") {
  CHECK(after(playing({{ambo}}, late_claims), {1}).when(Draw{20}) == gives({ball(20, 2)}));
  CHECK(playing().when(Claim{{"1"}}) == Refused{Code::wrong_kind, "by itself"});
  CHECK(playing().when(Claim{.shop = {{{1, 20}}}}) == Refused{Code::wrong_kind, "by itself"});
}

TEST_CASE("the cards that claim together share the prize, and those that keep quiet get nothing", "[games]") {
  const Given game = after(playing({{ambo, 301}}, late_claims), {1, 20, 5, 24, 89});
  CHECK(game.when(Claim{{"1"}}) == gives({won(ambo, 1, anna, "1", ball(89, 5), 301), anna_wins}));
  CHECK(game.when(Claim{{"2", "1"}}) ==
        gives({won(ambo, 1, anna, "1", ball(89, 5), 151), won(ambo, 1, bruno, "2", ball(89, 5), 150),
               GameFinished{{{anna, 1, 1, true}, {bruno, 1, 1, true}}}}));
}

TEST_CASE("a false claim says what each card lacks, and awards nothing", "[games]") {
  const auto claim_of = [](const std::string& prize, int numbers_out, const std::vector<std::string>& cards) {
    return after(playing({{prize}}, late_claims), first_red(numbers_out)).when(Claim{cards});
  };
  CHECK(claim_of(terna, 2, {"1"}) ==
        Refused{Code::false_claim,
                "card 1 lacks 1 of 40, 50, 80 in row 1 for terna; nothing was awarded, so play on"});
  CHECK(claim_of(two_lines, 8, {"1"}) ==
        Refused{Code::false_claim, "card 1 lacks 51, 70 in rows 1 and 2 for two lines"});
  CHECK(claim_of(tombola, 14, {"1"}) == Refused{Code::false_claim, "card 1 lacks 71 for tombola"});
  CHECK(claim_of(ambo, 2, {"1", "2"}) == Refused{Code::false_claim, "card 1 is good; card 2 lacks 2 of"});
  CHECK(claim_of(ambo, 2, {"3"}) == Refused{Code::no_such_card, "not sold"});
  CHECK(claim_of(ambo, 2, {"9"}) == Refused{Code::no_such_card, "no card '9'"});
}

TEST_CASE("a card claims no prize twice, and none before it competes", "[games]") {
  const Given game = after(playing({{ambo}, {ambo}}, late_claims), {1, 20})
                         .then({won(ambo, 1, anna, "1", ball(20, 2)), sold("3", bruno, true)});
  CHECK(game.when(Claim{{"1"}}) == Refused{Code::false_claim, "card 1 has won this prize already"});
  CHECK(game.when(Claim{{"3"}}) == Refused{Code::false_claim, "competes from call 3"});
}

TEST_CASE("a strict claim needs the last number in its pattern", "[games]") {
  const Given game = after(playing({{ambo}}, strict_claims), {1, 20, 2});
  CHECK(game.when(Claim{{"1"}}) ==
        Refused{Code::too_late, "had ambo at call 2, but this is call 3 and 2 is no part"});
  CHECK(game.when(Claim{{"1", "2"}}) == Refused{Code::false_claim});
  CHECK(game.when(Claim{.shop = {{{1, 20}}}}) == Refused{Code::too_late, "the last number, 2,"});
  CHECK(after(game, {40}).when(Claim{{"1"}}) == gives({won(ambo, 1, anna, "1", ball(40, 4)), anna_wins}));
}

TEST_CASE("a shop-bought card wins with the right count of numbers that are out", "[games]") {
  const Given game = after(playing({{ambo}, {ambo}}, late_claims), {7, 8, 9});
  CHECK(game.when(Claim{.shop = {{{7, 8}}}}) == gives({shop_win(nobody, ball(9, 3), {7, 8})}));
  CHECK(game.when(Claim{.shop = {{{7, 8}, "Zia"}}}) ==
        gives({PlayerJoined{3, "Zia"}, shop_win(3, ball(9, 3), {7, 8})}));
  CHECK(game.when(Claim{.shop = {{{7, 8, 9}}}}) == Refused{Code::false_claim, "takes 2 numbers, not 3"});
  CHECK(game.when(Claim{.shop = {{{7, 10}}}}) == Refused{Code::false_claim, "10 has not been drawn"});
  CHECK(game.when(Claim{.shop = {{{10, 11}}}}) == Refused{Code::false_claim, "10, 11 have not been drawn"});
  CHECK(game.then({shop_win(anna, ball(9, 3), {7, 8})}).when(Claim{.shop = {{{8, 7}, "Anna"}}}) ==
        Refused{Code::false_claim, "already"});
}

}  // namespace gamelog::tombola
