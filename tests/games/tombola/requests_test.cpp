#include "games/tombola/tombola_games.hpp"

namespace gamelog::tombola {

TEST_CASE("a request names cards by label or by range", "[games]") {
  CHECK(stocked().when_asked(R"({"command":"sell","cards":[3,"01-2"],"to":" Anna "})") ==
        gives({sold("3", anna), sold("1", anna), sold("2", anna)}));
}

TEST_CASE("a lone value counts as a list of one", "[games]") {
  CHECK(creating(R"({"kind":"tombola","players":1,"price":2})") ==
        creating(R"({"kind":"tombola","players":1,"price":["2"]})"));
  const Given game = after(playing({{ambo}}, {.claims = Claims::late}), {1, 20});
  CHECK(game.when_asked(R"({"command":"rematch","price":2})") ==
        game.when_asked(R"({"command":"rematch","price":["2"]})"));
  CHECK(game.when_asked(R"({"command":"claim","cards":1,"shop":"Zia=1,20"})") ==
        game.when(Claim{{"1"}, {{{1, 20}, "Zia"}}}));
}

TEST_CASE("a move that is asked for wrongly is refused with its cause", "[games]") {
  for (const auto& [request, refusal] : std::vector<std::pair<std::string, Refused>>{
           {R"({"command":"draw","number":91})", {Code::bad_value, "from 1 to 90, not 91"}},
           {R"({"command":"draw","count":0})", {Code::bad_value, "--count must be a whole number from 1 up"}},
           {R"({"command":"draw","number":5,"count":2})", {Code::bad_usage, "exclude each other"}},
           {R"({"command":"draw","count":2,"all":true})", {Code::bad_usage, "exclude each other"}},
           {R"({"command":"draw","ball":5})",
            {Code::bad_usage,
             "'ball' does not apply here; what does: command, number, instead_of, count, all, salt"}},
           {R"({"command":"hit"})", {Code::bad_usage, "not a move"}},
           {R"({"command":"join"})", {Code::bad_value, "NAME is missing"}},
           {R"({"command":"join","name":"Carla","cards":601})", {Code::over_limit, "600"}},
           {R"({"command":"sell","cards":[]})", {Code::bad_usage, "no card is named"}},
           {R"({"command":"sell","cards":["1-2",2]})", {Code::bad_value, "card 2 is named twice"}},
           {R"({"command":"claim","cards":1,"to":"Anna"})", {Code::bad_usage, "--to goes with --numbers"}},
           {R"({"command":"claim","cards":1,"numbers":[1,2]})", {Code::bad_usage, "not both"}},
           {R"({"command":"claim","numbers":[4,4]})", {Code::bad_value, "4 is given twice"}},
           {R"({"command":"prizes"})", {Code::bad_usage, "nothing to change"}},
           {R"({"command":"prizes","prize":"jackpot"})", {Code::bad_value, "'jackpot' is not a prize"}},
           {R"({"command":"prizes","prize":"ambo="})", {Code::bad_value, "a prize's value is empty"}},
       }) {
    CHECK(stocked().when_asked(request) == refusal);
  }
}

TEST_CASE("a game that is asked for wrongly is refused with its cause", "[games]") {
  for (const auto& [request, refusal] : std::vector<std::pair<std::string, Refused>>{
           {R"({"kind":"tombola","cards":2})", {Code::bad_value, "gives cards to nobody"}},
           {R"({"kind":"tombola","players":3,"cards":[1,2]})", {Code::bad_value, "2 counts for 3 players"}},
           {R"({"kind":"tombola","players":["Anna","ANNA"]})", {Code::bad_value, "given twice"}},
           {R"({"kind":"tombola","players":5001})", {Code::over_limit, "5000 players"}},
           {R"({"kind":"tombola","name":"2027"})", {Code::bad_value, "all digits"}},
           {R"({"kind":"tombola","board":"Anna","no_board":true})",
            {Code::bad_usage, "--board and --no-board"}},
           {R"({"kind":"tombola","claims":"never"})", {Code::bad_value, "none, late, strict"}},
           {R"({"kind":"tombola","style":"uk"})", {Code::bad_usage, "'style' does not apply"}},
           {R"({"kind":"bingo","board":"Anna"})", {Code::bad_usage, "'board' does not apply"}},
           {R"({"kind":"bingo","style":"tombola"})", {Code::bad_value, "one of bingo, uk"}},
           {R"({"kind":"bingo","stock":[{"card":"1-2"}]})", {Code::bad_file, "taken for a range"}},
           {R"({"kind":"bingo","stock":[{"card":"1","grid":[[1,2,3]]}]})",
            {Code::bad_file, "card 1 cannot be played"}},
       }) {
    CHECK(creating(request) == refusal);
  }
}

}  // namespace gamelog::tombola
