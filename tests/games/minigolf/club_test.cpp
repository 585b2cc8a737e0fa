#include <random>

#include "core/text.hpp"
#include "games/minigolf/minigolf_games.hpp"
#include "games/minigolf/results.hpp"
#include "games/minigolf/season.hpp"

namespace gamelog::minigolf {
namespace {

const Settings two_holes{Scoring::club, 2, 1, 6};
const Given club = match(two_holes);
const GameFinished anna_wins{{{anna, 4, 1, true}, {bruno, 5, 2}}};
const Given nearly_done = club.then({scored(1, anna, 2), scored(2, anna, 2), scored(1, bruno, 2)});
const Given finished = nearly_done.then({scored(2, bruno, 3), anna_wins});

Score score(const std::string& player, int hole, std::optional<int> strokes, int round = 1) {
  return {{{player, round, hole, strokes}}};
}

Score correction(const std::string& player, int hole, std::optional<int> strokes) {
  return {score(player, hole, strokes).entries, true};
}

HoleScored corrected(int hole, PlayerNumber player, int former, std::optional<int> points) {
  return {.hole = hole, .player = player, .points = points, .former_points = former};
}

/// "1 Anna 4/1", as place, player, sum and rounds counted; or the refusal.
std::string standings_after(const std::vector<Given>& matches, std::optional<int> best = {},
                            std::optional<int> holes = {}) {
  std::vector<Played> states;
  for (const Given& played : matches) states.push_back({played.state()});
  const auto places = season_standings(states, SeasonNames(states), {.best = best, .holes = holes});
  if (!places) return Display().say(places.refusal().message);
  std::vector<std::string> lines;
  for (const SeasonPlace& entry : places->places)
    lines.push_back(fmt::format("{} {} {}/{}", entry.place, entry.player, entry.sum, entry.counted));
  return join(lines, ", ");
}

}  // namespace

TEST_CASE("a club match may start empty, or with its scores and withdrawals", "[games]") {
  const GameCreated event = created(two_holes);
  CHECK(Given().when(Create{event.identity, two_holes}) == gives({event}));
  CHECK(
      Given().when(Create{event.identity,
                          two_holes,
                          {"Anna", "Bruno"},
                          {{"Anna", 1, 1, 2}, {"Anna", 1, 2, 3}},
                          {Withdraw{"Bruno"}}}) ==
      gives({event, PlayerJoined{anna, "Anna"}, PlayerJoined{bruno, "Bruno"}, scored(1, anna, 2),
             scored(2, anna, 3), PlayerWithdrew{bruno}, GameFinished{{{anna, 5, 1, true}, {bruno, 0, 2}}}}));
  CHECK(Given().when(Create{event.identity, two_holes, {}, {}, {Withdraw{"Bruno"}}}) ==
        Refused{Code::no_such_player, "check the spelling"});
}

TEST_CASE("scores come in any order, up to the cap, which a pick-up scores", "[games]") {
  CHECK(club.when(score("bruno", 2, 6)) == gives({scored(2, bruno, 6)}));
  CHECK(club.when(Score{{{"Anna", 1, 1, {}, true}}}) == gives({HoleScored{1, 1, anna, 6, true}}));
  CHECK(club.when(score("Anna", 1, 7)) ==
        Refused{Code::bad_value, "7 strokes for Anna on hole 1 is over the cap of 6"});
  CHECK(club.when(score("Anna", 3, 1)) == Refused{Code::bad_value, "no hole 3: a round has 2 holes"});
  CHECK(club.when(score("Anna", 1, 1, 2)) == Refused{Code::bad_value, "no round 2: the match has 1 round"});
  CHECK(club.when(score("Carla", 1, 1)) == Refused{Code::no_such_player, "the players are Anna, Bruno"});
}

TEST_CASE("the last score finishes the match, and a correction decides it again", "[games]") {
  CHECK(nearly_done.when(score("Bruno", 2, 3)) == gives({scored(2, bruno, 3), anna_wins}));
  CHECK(finished.when(score("Bruno", 2, 1)) == Refused{Code::already_scored, "Bruno has 3 on hole 2"});
  CHECK(finished.when(correction("Bruno", 2, 1)) ==
        gives({corrected(2, bruno, 3, 1), GameFinished{{{bruno, 3, 1, true}, {anna, 4, 2}}}}));
  CHECK(finished.when(End{}) == Refused{Code::game_over, "is finished"});
}

TEST_CASE("a cleared score or a new player reopens a finished match", "[games]") {
  CHECK(finished.when(correction("Bruno", 2, {})) == gives({corrected(2, bruno, 3, {}), GameReopened{}}));
  CHECK(finished.when(Join{"Carla"}) == gives({PlayerJoined{3, "Carla"}, GameReopened{}}));
  CHECK(club.when(Join{"anna"}) == Refused{Code::name_taken});
}

TEST_CASE("a match takes 500 players", "[games]") {
  Events field;
  for (PlayerNumber player = 3; player < 500; ++player)
    field.emplace_back(PlayerJoined{player, std::to_string(player)});
  CHECK(club.then(field).when(Join{"Last"}) == gives({PlayerJoined{500, "Last"}}));
  CHECK(club.then(field).then({PlayerJoined{500, "Last"}}).when(Join{"More"}) ==
        Refused{Code::over_limit, "500 players"});
}

TEST_CASE("who withdraws is last and is not waited for, and may come back", "[games]") {
  const Events withdrawal{PlayerWithdrew{bruno}, GameFinished{{{anna, 4, 1, true}, {bruno, 2, 2}}}};
  CHECK(nearly_done.when(Withdraw{"Bruno", false}) == gives(withdrawal));
  CHECK(nearly_done.then(withdrawal).when(Withdraw{"Bruno", true}) ==
        gives({PlayerReturned{bruno}, GameReopened{}}));
  CHECK(nearly_done.then(withdrawal).when(Withdraw{"Bruno", false}) ==
        Refused{Code::no_change, "already withdrawn"});
  CHECK(club.when(Withdraw{"Bruno", true}) == Refused{Code::no_change, "has not withdrawn"});
  CHECK(club.when(Withdraw{"Carla", false}) == Refused{Code::no_such_player});
  CHECK(club.then({PlayerWithdrew{anna}}).when(Withdraw{"Bruno", false}) ==
        gives({PlayerWithdrew{bruno}, GameFinished{{{anna, 0, 1}, {bruno, 0, 1}}}}));
}

TEST_CASE("full cards are placed first, then the others by their average, then the empty and the withdrawn",
          "[games]") {
  const Given game = match({Scoring::club, 3, 1, 7})
                         .then({PlayerJoined{3, "Full"}, PlayerJoined{4, "Empty"}, PlayerJoined{5, "Gone"},
                                scored(1, anna, 3), scored(1, bruno, 2), scored(2, bruno, 2), scored(1, 3, 7),
                                scored(2, 3, 7), scored(3, 3, 7), scored(1, 5, 1), PlayerWithdrew{5}});
  CHECK(game.when(End{}) ==
        gives({GameEnded{{{3, 21, 1}, {bruno, 4, 2}, {anna, 3, 3}, {4, 0, 4}, {5, 1, 5}}}}));
}

TEST_CASE("a match that was ended takes corrections, but no more play", "[games]") {
  const Given ended = nearly_done.then({GameEnded{}});
  CHECK(ended.when(correction("Anna", 1, 1)) ==
        gives({corrected(1, anna, 2, 1), GameEnded{{{anna, 3, 1}, {bruno, 2, 2}}}}));
  for (const Command& command : std::vector<Command>{score("Bruno", 2, 1), score("Anna", 1, {}),
                                                     Join{"Carla"}, Withdraw{"Anna", false}}) {
    CHECK(ended.when(command) == Refused{Code::game_over, "was ended"});
  }
}

TEST_CASE("a rematch keeps the players and the settings, and no score", "[games]") {
  GameCreated next = created(two_holes);
  next.identity.rules_version = newest_rules_version;
  next.identity.rematch_of = testing::fresh.uuid;
  CHECK(finished.when_asked(R"({"command":"rematch"})") ==
        gives({next, PlayerJoined{anna, "Anna"}, PlayerJoined{bruno, "Bruno"}}));
}

TEST_CASE("a season goes by the average of complete rounds, or of the best ones", "[games]") {
  const Given annas_bad_day = club.then({scored(1, anna, 6), scored(2, anna, 6), scored(1, bruno, 1)});
  CHECK(standings_after({finished, annas_bad_day}) == "1 Bruno 5/1, 2 Anna 16/2");
  CHECK(standings_after({finished, annas_bad_day}, 1) == "1 Anna 4/1, 2 Bruno 5/1");
  CHECK(standings_after({finished, annas_bad_day}, 2) == "1 Anna 16/2, 2 Bruno 5/1");
  const Given short_round = match({Scoring::club, 1, 1, 7}).then({scored(1, anna, 1)});
  CHECK(standings_after({finished, short_round}).starts_with("the season has rounds of 1 and 2 holes"));
  CHECK(standings_after({finished, short_round}, {}, 1) == "1 Anna 1/1");
}

TEST_CASE("the place that a score reports is the player's place in the standings", "[games]") {
  constexpr int players = 6;
  std::mt19937 random(1);
  const auto up_to = [&](int most) { return 1 + static_cast<int>(random() % most); };
  for (int trial = 0; trial < 200; ++trial) {
    Settings settings = two_holes;
    if (trial % 2 == 0) settings.details.par = {2, 3};
    Events events{created(settings)};
    for (PlayerNumber player = 1; player <= players; ++player) {
      events.emplace_back(PlayerJoined{player, std::to_string(player)});
      for (int hole = up_to(3) - 1; hole > 0; --hole) events.emplace_back(scored(hole, player, up_to(3)));
      if (up_to(4) == 1) events.emplace_back(PlayerWithdrew{player});
    }
    if (trial % 3 == 0) events.emplace_back(PlayoffRecorded{{.tied = {anna, bruno}, .order = {bruno}}});
    const State state = Given(events).state();
    for (const Standing& standing : standings_of(state)) {
      CAPTURE(trial, standing.player);
      REQUIRE(place_in_club(state, standing.player) == standing.place);
    }
  }
}

}  // namespace gamelog::minigolf
