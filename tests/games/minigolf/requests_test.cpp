#include "games/minigolf/minigolf_games.hpp"

namespace gamelog::minigolf {
namespace {

const Given three_holes = match({Scoring::club, 3, 1, 7});

/// A new match from a scorecard on which Anna took 2 and 9 strokes.
std::string from_scorecard(std::string_view options, std::string_view totals = "",
                           std::string_view source = R"({"file":"a.csv"})") {
  return std::string(R"({"kind":"minigolf",)")
      .append(options)
      .append(R"("scores":{"at":)")
      .append(source)
      .append(R"(,"highest_score":0,"holes":2,"rounds":1,"players":[{"name":"Anna",
    "scores":[{"round":1,"hole":1,"strokes":2,"at":2},{"round":1,"hole":2,"strokes":9,"at":3}],
    "totals":[)")
      .append(totals)
      .append("]}]}}");
}

}  // namespace

TEST_CASE("a score is for one player's run of holes, or for one hole of a group", "[games]") {
  CHECK(three_holes.when_asked(R"({"command":"score","player":"Anna","hole":1,"strokes":[2,"X","-"]})") ==
        gives({scored(1, anna, 2), HoleScored{1, 2, anna, 7, true}, scored(3, anna, {})}));
  CHECK(three_holes.when_asked(
            R"({"command":"score","players":["Bruno","Anna"],"hole":2,"strokes":[1,"3"]})") ==
        gives({scored(2, bruno, 1), scored(2, anna, 3)}));
}

TEST_CASE("a minigolf move that is asked for wrongly is refused with its cause", "[games]") {
  for (const auto& [request, refusal] : std::vector<std::pair<std::string, Refused>>{
           {R"({"command":"score","player":"Anna","hole":1})", {Code::bad_usage, "no score is given"}},
           {R"({"command":"score","player":"Anna","hole":1,"strokes":0})",
            {Code::bad_value, "'0' is not a score"}},
           {R"({"command":"score","player":"Anna","hole":0,"strokes":1})", {Code::bad_value, "HOLE must be"}},
           {R"({"command":"score","players":["Anna","Bruno"],"hole":1,"strokes":1})",
            {Code::bad_value, "1 score for 2 players"}},
           {R"({"command":"score","player":"Anna","players":["Bruno"],"hole":1,"strokes":1})",
            {Code::bad_usage, "not both"}},
           {R"({"command":"join","name":"Carla","late":true})",
            {Code::wrong_kind, "--late is for another kind"}},
           {R"({"command":"rematch","pot":5})", {Code::wrong_kind, "--pot is for another kind"}},
           {R"({"command":"end","why":"rain"})", {Code::bad_usage, "'why' does not apply"}},
       }) {
    CHECK(three_holes.when_asked(request) == refusal);
  }
}

TEST_CASE("a match that is asked for wrongly is refused with its cause", "[games]") {
  for (const auto& [request, refusal] : std::vector<std::pair<std::string, Refused>>{
           {R"({"kind":"minigolf","players":1,"season":"2027"})",
            {Code::bad_usage, "--season belongs to club matches"}},
           {R"({"kind":"minigolf","players":1,"rules":"golf"})",
            {Code::bad_value, "one of hits, holes, club"}},
           {R"({"kind":"minigolf","players":1,"holes":100})", {Code::over_limit, "99 holes"}},
           {R"({"kind":"minigolf","rules":"club","rounds":13})", {Code::over_limit, "12 rounds"}},
           {R"({"kind":"minigolf","rules":"club","cap":100})", {Code::over_limit, "99 strokes"}},
           {R"({"kind":"minigolf","players":501})", {Code::over_limit, "500 players"}},
           {from_scorecard(""),
            {Code::bad_file, "a.csv: line 3 (Anna, hole 2): 9 strokes is over the cap of 7"}},
           {from_scorecard(R"("holes":1,)"), {Code::bad_file, "--holes says 1, but the scorecard has 2"}},
           {from_scorecard(R"("cap":9,)", R"({"total":12,"at":4})",
                           R"({"file":"a.json","has_records":true})"),
            {Code::bad_file,
             "a.json: record 4: the total of Anna is given as 12, but the holes add up to 11"}},
       }) {
    CHECK(creating(request) == refusal);
  }
}

TEST_CASE("a scorecard makes a club match with its players and scores", "[games]") {
  GameCreated event = created({Scoring::club, 2, 1, 9});
  event.identity.rules_version = newest_rules_version;
  CHECK(creating(from_scorecard(R"("cap":9,)", R"({"total":11,"at":4})")) ==
        gives({event, PlayerJoined{anna, "Anna"}, scored(1, anna, 2), scored(2, anna, 9),
               GameFinished{{{anna, 11, 1, true}}}}));
}

}  // namespace gamelog::minigolf
