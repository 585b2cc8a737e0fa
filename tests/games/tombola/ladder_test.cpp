#include "games/tombola/prize_text.hpp"
#include "games/tombola/tombola_games.hpp"

namespace gamelog::tombola {
namespace {

const Given with_pot = stocked().then({prizes({{ambo, 250, 2'500}, {tombola, 750, 7'500}}, 1'000)});

SetPrizes set(std::optional<std::vector<Prize>> list, std::optional<Cents> pot = {}) {
  return {{std::move(list), pot}};
}

}  // namespace

TEST_CASE("a pot alone gives the usual prizes their usual shares, and the last takes the odd cents",
          "[games]") {
  CHECK(stocked({{ambo}, {terna}, {quaterna}, {cinquina}, {tombola}}).when(set({}, 10'001)) ==
        gives({prizes({{ambo, 500, 500},
                       {terna, 1'000, 1'000},
                       {quaterna, 2'000, 2'000},
                       {cinquina, 2'500, 2'500},
                       {tombola, 4'001, 4'000}},
                      10'001)}));
  CHECK(stocked({{line}, {bingo}}).when(set({}, 100)) ==
        gives({prizes({{line, 20, 2'000}, {bingo, 80, 8'000}}, 100)}));
  CHECK(stocked({{line}, {two_lines}, {full_house}}).when(set({}, 100)) ==
        gives({prizes({{line, 15, 1'500}, {two_lines, 25, 2'500}, {full_house, 60, 6'000}}, 100)}));
}

TEST_CASE("what a change does not name stays, and fixed amounts come on top of the pot", "[games]") {
  CHECK(with_pot.when(set({}, 2'000)) ==
        gives({prizes({{ambo, 500, 2'500}, {tombola, 1'500, 7'500}}, 2'000)}));
  CHECK(with_pot.when(set({{{terna, 300}, {tombola, {}, 10'000}}})) ==
        gives({prizes({{terna, 300}, {tombola, 1'000, 10'000}}, 1'000)}));
}

TEST_CASE("prizes with values of their own drop an earlier pot, and so does a pot of 0", "[games]") {
  CHECK(with_pot.when(set(std::vector<Prize>{{ambo, 300}})) == gives({prizes({{ambo, 300}})}));
  CHECK(with_pot.when(set({}, 0)) == gives({prizes({{ambo}, {tombola}})}));
}

TEST_CASE("prizes that do not add up are refused", "[games]") {
  CHECK(stocked().when(set({}, 100)) == Refused{Code::bad_value, "a pot needs shares"});
  CHECK(stocked().when(set({{{ambo, {}, 1'250}, {terna, {}, 5'000}}})) ==
        Refused{Code::bad_value, "add up to 62.5%"});
  CHECK(stocked().when(set(std::vector<Prize>(101))) == Refused{Code::over_limit, "100 prizes"});
}

TEST_CASE("the first award fixes the prizes", "[games]") {
  const Given game = after(playing(), {1, 20});
  CHECK(game.when(set(std::vector<Prize>{{tombola}})) == gives({prizes({{tombola}})}));
  CHECK(game.then({won(ambo, 1, anna, "1", ball(20, 2))}).when(set(std::vector<Prize>{{tombola}})) ==
        Refused{Code::prize_awarded});
}

TEST_CASE("a prize's value is an amount, a share or goods", "[games]") {
  CHECK(stocked().when_asked(
            R"({"command":"prizes","prize":["Terno=2,50","two lines=100%","full-house=2 hams"]})") ==
        gives({prizes({{terna, 250}, {two_lines, {}, 10'000}, {full_house, {}, {}, "2 hams"}})}));
}

}  // namespace gamelog::tombola
