#include "games/common/undo.hpp"
#include "games/tombola/tombola_games.hpp"

namespace gamelog::tombola {
namespace {

std::vector<int> all_but(int left_out) {
  std::vector<int> numbers;
  for (int number = 1; number <= highest_number; ++number) {
    if (number != left_out) numbers.push_back(number);
  }
  return numbers;
}

const std::vector<int> order = draw_order(testing::fresh.secret, "luna");
const Given opened = stocked().then({DrawOpened{"luna"}});

}  // namespace

TEST_CASE("the first draw opens the draw in a move of its own, which fixes the salt and the cards",
          "[games]") {
  const Given game = stocked().then({sold("1", anna)});
  CHECK(
      game.when(Draw{.salt = "luna"}) ==
      Given::gives_moves({{DrawOpened{"luna", digest_of_cards(game.state())}}, {NumberDrawn{order[0], 1}}}));
  CHECK(opened.when(Draw{.salt = "luna"}) == gives({NumberDrawn{order[0], 1}}));
  CHECK(opened.when(Draw{.salt = "sole"}) == Refused{Code::draw_open, "salt is fixed"});
}

TEST_CASE("numbers come in the secret's order, a move each, passing over those that were typed", "[games]") {
  CHECK(after(opened, {order[1]}).when(Draw{.count = 2}) ==
        Given::gives_moves({{NumberDrawn{order[0], 2}}, {NumberDrawn{order[2], 3}}}));
}

TEST_CASE("a ball is entered once, and a bag's game takes nothing else", "[games]") {
  CHECK(opened.when(Draw{47}) == gives({ball(47, 1)}));
  CHECK(after(opened, {3, 47}).when(Draw{47}) == Refused{Code::already_drawn, "since call 2"});
  CHECK(playing({{ambo}}, {.bag = true}).when(Draw{}) == Refused{Code::number_needed});
}

TEST_CASE("the 90th number finishes a game without claims, and a run of draws stops there", "[games]") {
  const Given nearly = after(opened, all_but(7));
  CHECK(nearly.when(Draw{.count = 5}) ==
        gives({NumberDrawn{7, 90}, GameFinished{{{anna, 0, 1}, {bruno, 0, 1}}}}));
  const Given claiming = after(playing({{ambo}}, {.claims = Claims::late}), all_but(7));
  CHECK(claiming.when(Draw{7}) == gives({ball(7, 90)}));
  CHECK(after(claiming, {7}).when(Draw{}) == Refused{Code::already_drawn, "all 90 numbers"});
}

TEST_CASE("ending a game places the players by their prizes, without a winner", "[games]") {
  const Given game = after(playing(), {5, 24}).then({won(ambo, 1, bruno, "2", ball(24, 2))});
  CHECK(game.when(End{}) == gives({GameEnded{{{bruno, 1, 1}, {anna, 0, 2}}}}));
}

TEST_CASE("a game that is over takes no more play", "[games]") {
  for (const Command& command : std::vector<Command>{Draw{}, Join{"Carla"}, Sell{{"3"}}, Unsell{{"1"}},
                                                     SetPrizes{}, Claim{{"1"}}, End{}}) {
    CHECK(playing().then({GameEnded{}}).when(command) == Refused{Code::game_over, "was ended"});
    CHECK(playing().then({GameFinished{}}).when(command) == Refused{Code::game_over, "is finished"});
  }
}

TEST_CASE("any move is undone, but for the creation and the opening of the draw", "[games]") {
  constexpr std::string_view undo = R"({"command":"undo"})";
  CHECK(after(opened, {47}).when_asked(undo) == testing::Outcome(std::vector<EncodedMove>{{undo_of(3)}}));
  CHECK(opened.when_asked(undo) == Refused{Code::nothing_to_undo, "opening of the draw is final"});
  CHECK(stocked().when_asked(undo) == Refused{Code::nothing_to_undo, "creation"});
}

}  // namespace gamelog::tombola
