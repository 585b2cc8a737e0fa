#include "games/minigolf/minigolf_games.hpp"

namespace gamelog::minigolf {
namespace {

const Hit miss{false};
const Hit in{true};
const Given by_hits = match({Scoring::hits, 2});
const Given by_holes = match({Scoring::holes, 2});

/// Each has missed the first hole so many times.
Given after_misses(Given game, int each) {
  for (int stroke = 1; stroke <= each; ++stroke)
    game = game.then({StrokePlayed{1, anna, stroke}, StrokePlayed{1, bruno, stroke}});
  return game;
}

}  // namespace

TEST_CASE("a match by turns needs a player", "[games]") {
  const GameCreated event = created({});
  CHECK(Given().when(Create{event.identity, {}, {"Anna"}}) == gives({event, PlayerJoined{anna, "Anna"}}));
  CHECK(Given().when(Create{event.identity}) == Refused{Code::bad_value, "needs players"});
}

TEST_CASE("turns go round, and a ball that is in scores its strokes", "[games]") {
  CHECK(by_hits.when(miss) == gives({StrokePlayed{1, anna, 1, false}}));
  CHECK(by_hits.then({StrokePlayed{1, anna, 1}}).when(miss) == gives({StrokePlayed{1, bruno, 1, false}}));
  CHECK(after_misses(by_hits, 2).when(in) == gives({StrokePlayed{1, anna, 3, true}, scored(1, anna, 3)}));
}

TEST_CASE("who is in is skipped, and the next hole starts with the next player", "[games]") {
  const Given game =
      by_hits.then({StrokePlayed{1, anna, 1, true}, scored(1, anna, 1), StrokePlayed{1, bruno, 1}});
  CHECK(game.when(miss) == gives({StrokePlayed{1, bruno, 2, false}}));
  CHECK(game.then({StrokePlayed{1, bruno, 2, true}, scored(1, bruno, 2)}).when(miss) ==
        gives({StrokePlayed{2, bruno, 1, false}}));
}

TEST_CASE("a ninth miss scores 10, and a ninth stroke that is in scores 9", "[games]") {
  CHECK(after_misses(by_hits, 7).when(miss) == gives({StrokePlayed{1, anna, 8, false}}));
  CHECK(after_misses(by_hits, 8).when(miss) == gives({StrokePlayed{1, anna, 9, false}, scored(1, anna, 10)}));
  CHECK(after_misses(by_hits, 8).when(in) == gives({StrokePlayed{1, anna, 9, true}, scored(1, anna, 9)}));
}

TEST_CASE("the fewest strokes win, and equal totals share the win", "[games]") {
  const auto last_stroke_after = [](int annas_first) {
    return by_hits.then({scored(1, anna, annas_first), scored(1, bruno, 2), scored(2, bruno, 1)}).when(in);
  };
  CHECK(last_stroke_after(3) == gives({StrokePlayed{2, anna, 1, true}, scored(2, anna, 1),
                                       GameFinished{{{bruno, 3, 1, true}, {anna, 4, 2}}}}));
  CHECK(last_stroke_after(2) == gives({StrokePlayed{2, anna, 1, true}, scored(2, anna, 1),
                                       GameFinished{{{anna, 3, 1, true}, {bruno, 3, 1, true}}}}));
}

TEST_CASE("a hole goes to all who are in during the first round in which anyone is", "[games]") {
  const Events anna_is_in{StrokePlayed{1, anna, 1, true}, scored(1, anna, 1)};
  CHECK(by_holes.when(in) == gives(anna_is_in));
  CHECK(by_holes.then(anna_is_in).when(miss) ==
        gives({StrokePlayed{1, bruno, 1, false}, scored(1, bruno, 0)}));
  CHECK(by_holes.then(anna_is_in).when(in) == gives({StrokePlayed{1, bruno, 1, true}, scored(1, bruno, 1)}));
  CHECK(by_holes.then({StrokePlayed{1, anna, 1}}).when(in) ==
        gives({StrokePlayed{1, bruno, 1, true}, scored(1, bruno, 1), scored(1, anna, 0)}));
}

TEST_CASE("after ten rounds with nobody in, nobody has the hole", "[games]") {
  CHECK(after_misses(by_holes, 8).then({StrokePlayed{1, anna, 9}}).when(miss) ==
        gives({StrokePlayed{1, bruno, 9, false}}));
  CHECK(after_misses(by_holes, 9).then({StrokePlayed{1, anna, 10}}).when(miss) ==
        gives({StrokePlayed{1, bruno, 10, false}, scored(1, anna, 0), scored(1, bruno, 0)}));
}

TEST_CASE("the most holes win", "[games]") {
  const Given game = by_holes.then(
      {scored(1, anna, 0), scored(1, bruno, 1), StrokePlayed{2, bruno, 1, true}, scored(2, bruno, 1)});
  CHECK(game.when(in) == gives({StrokePlayed{2, anna, 1, true}, scored(2, anna, 1),
                                GameFinished{{{bruno, 2, 1, true}, {anna, 1, 2}}}}));
}

TEST_CASE("a match that is ended has places but no winner, and takes only a new name", "[games]") {
  const GameEnded ended{{{bruno, 2, 1}, {anna, 3, 2}}};
  const Given game = by_hits.then({scored(1, anna, 3), scored(1, bruno, 2)});
  CHECK(game.when(End{}) == gives({ended}));
  CHECK(game.then({ended}).when(miss) == Refused{Code::game_over, "was ended"});
  CHECK(game.then({ended}).when(End{}) == Refused{Code::game_over, "was ended"});
  CHECK(game.then({ended}).when(Rename{"anna", "Ada"}) == gives({PlayerRenamed{anna, "Ada", "Anna"}}));
  CHECK(game.when(Rename{"Anna", "BRUNO"}) == Refused{Code::name_taken});
}

}  // namespace gamelog::minigolf
