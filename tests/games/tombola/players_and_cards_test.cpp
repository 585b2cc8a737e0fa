#include "cards/dealer.hpp"
#include "games/tombola/tombola_games.hpp"

namespace gamelog::tombola {
namespace {

const Settings with_board{.board = "Cartellone"};
const PrizesSet usual_prizes = prizes({{ambo}, {terna}, {quaterna}, {cinquina}, {tombola}});

/// The game's `index`-th dealt card, from 0.
CardAssigned dealt(const std::string& label, PlayerNumber holder, int index, bool late = false,
                   Style style = Style::tombola) {
  return {label, holder, Origin::dealt, late, Dealer(style, testing::fresh.secret).card(index)};
}

Events board_held_by(PlayerNumber holder) {
  Events events;
  for (const Card& card : board_cards())
    events.emplace_back(CardAssigned{card.label, holder, Origin::board, false, card.grid});
  return events;
}

Create creation(const Settings& settings, const std::vector<NewPlayer>& players_to_add,
                const std::vector<Card>& stock = {}) {
  return {created(settings).identity, settings, players_to_add, stock};
}

}  // namespace

TEST_CASE("players get consecutive cards, and the cartellone comes last", "[games]") {
  CHECK(Given().when(creation(with_board, {{"Anna", 2}, {"Bruno", 1}})) ==
        gives(Events{created(with_board), usual_prizes, PlayerJoined{anna, "Anna"},
                     PlayerJoined{bruno, "Bruno"}, dealt("1", anna, 0), dealt("2", anna, 1),
                     dealt("3", bruno, 2), PlayerJoined{3, "Cartellone", true}} +
              board_held_by(3)));
}

TEST_CASE("without a card the cartellone stays out, and a person may hold it", "[games]") {
  CHECK(Given().when(creation(with_board, {})) == gives({created(with_board), usual_prizes}));
  const Settings held{.board = "anna"};
  CHECK(Given().when(creation(held, {{"Anna", 1}})) ==
        gives(Events{created(held), usual_prizes, PlayerJoined{anna, "Anna"}, dealt("1", anna, 0)} +
              board_held_by(anna)));
}

TEST_CASE("each style has its own cards and prizes", "[games]") {
  const Settings spanish{.style = Style::bingo};
  const Settings british{.style = Style::uk};
  CHECK(Given().when(creation(spanish, {{"Anna", 1}})) ==
        gives({created(spanish), prizes({{line}, {bingo}}), PlayerJoined{anna, "Anna"},
               dealt("1", anna, 0, false, Style::bingo)}));
  CHECK(Given().when(creation(british, {})) ==
        gives({created(british), prizes({{line}, {two_lines}, {full_house}})}));
}

TEST_CASE("dealt cards skip the stock's labels", "[games]") {
  CHECK(Given().when(creation({}, {{"Anna", 2}}, {{"2", blue}})) ==
        gives({created(), usual_prizes, PlayerJoined{anna, "Anna"}, CardStocked{"2", blue},
               dealt("1", anna, 0), dealt("3", anna, 1)}));
}

TEST_CASE("a creation that cannot be played is refused", "[games]") {
  CHECK(Given().when(creation(with_board, {{"cartellone", 1}})) ==
        Refused{Code::bad_value, "belongs to the board"});
  CHECK(Given().when(creation({}, {}, {{"a", red}, {"A", blue}})) ==
        Refused{Code::bad_file, "two cards labelled 'A'"});
  CHECK(Given().when(creation(with_board, {}, {{"C1", red}})) ==
        Refused{Code::bad_file, "belongs to the cartellone"});
  CHECK(Given().when(creation({}, {{"Anna", 601}})) == Refused{Code::over_limit, "600 generated cards"});
  CHECK(Given().when(creation({}, std::vector<NewPlayer>(51, {"Anna", 600}))) ==
        Refused{Code::over_limit, "30000 cards"});
}

TEST_CASE("who joins gets the next card, or none where there is a stock", "[games]") {
  const Given game({created(), usual_prizes, PlayerJoined{anna, "Anna"}, dealt("1", anna, 0)});
  CHECK(game.when(Join{"Bruno"}) == gives({PlayerJoined{bruno, "Bruno"}, dealt("2", bruno, 1)}));
  CHECK(game.when(Join{"ANNA"}) == Refused{Code::name_taken, "'ANNA' is taken"});
  CHECK(stocked().when(Join{"Carla"}) == gives({PlayerJoined{3, "Carla"}}));
  CHECK(stocked({{ambo}}, with_board).when(Join{"Cartellone"}) ==
        Refused{Code::name_taken, "belongs to the board"});
}

TEST_CASE("the limit on players does not count the cartellone", "[games]") {
  Events crowd{created(with_board), usual_prizes, PlayerJoined{1, "Cartellone", true}};
  for (PlayerNumber player = 2; player <= 5'000; ++player)
    crowd.emplace_back(PlayerJoined{player, std::to_string(player)});
  const Given nearly_full(crowd);
  CHECK(nearly_full.when(Join{"Last", 0}) == gives({PlayerJoined{5'001, "Last"}}));
  CHECK(nearly_full.then({PlayerJoined{5'001, "Last"}}).when(Join{"More", 0}) ==
        Refused{Code::over_limit, "5000 players"});
}

TEST_CASE("once the draw is open, a card comes in only as a late one", "[games]") {
  CHECK(playing().when(Join{"Carla", 1}) == Refused{Code::draw_open, "--late"});
  CHECK(playing().when(Join{"Carla", 0}) == gives({PlayerJoined{3, "Carla"}}));
  CHECK(playing().when(Join{"Carla", 1, true}) == gives({PlayerJoined{3, "Carla"}, dealt("4", 3, 0, true)}));
  CHECK(playing().when(Sell{{"3"}}) == Refused{Code::draw_open, "--late"});
  CHECK(playing().when(Sell{{"3"}, {}, true}) == gives({sold("3", nobody, true)}));
  CHECK(playing().when(Unsell{{"1"}}) == Refused{Code::draw_open, "the cards in play stay"});
}

TEST_CASE("a card is sold to a player, to a newcomer, or to nobody by name", "[games]") {
  CHECK(stocked().when(Sell{{"1", "2"}, "bruno"}) == gives({sold("1", bruno), sold("2", bruno)}));
  CHECK(stocked().when(Sell{{"1"}, "Carla"}) == gives({PlayerJoined{3, "Carla"}, sold("1", 3)}));
  CHECK(stocked().when(Sell{{"1"}}) == gives({sold("1", nobody)}));
}

TEST_CASE("only a card of the stock is sold, and only once", "[games]") {
  CHECK(stocked().when(Sell{{"1", "4"}}) == Refused{Code::no_such_card, "runs from 1 to 3"});
  CHECK(Given({created(), usual_prizes}).when(Sell{{"1"}}) == Refused{Code::no_such_card, "no stock"});
  CHECK(stocked().then({sold("1", anna)}).when(Sell{{"1"}}) == Refused{Code::already_sold, "sold to Anna;"});
  CHECK(stocked().then({sold("1", nobody)}).when(Sell{{"1"}}) ==
        Refused{Code::already_sold, "already sold;"});
}

TEST_CASE("a sale is cancelled for a card that was sold", "[games]") {
  const Given game = stocked().then({sold("1", anna), dealt("4", anna, 0)});
  CHECK(game.when(Unsell{{"1"}}) == gives({CardReturned{"1"}}));
  CHECK(game.when(Unsell{{"2"}}) == Refused{Code::no_such_card, "not sold"});
  CHECK(game.when(Unsell{{"4"}}) == Refused{Code::no_such_card, "not in the stock"});
}

TEST_CASE("the cartellone comes with the first card, and goes with the last", "[games]") {
  const Given game = stocked({{ambo}}, with_board);
  const Events first_sale = Events{sold("1", anna), PlayerJoined{3, "Cartellone", true}} + board_held_by(3);
  CHECK(game.when(Sell{{"1"}, "Anna"}) == gives(first_sale));
  CHECK(game.then(first_sale).when(Sell{{"2"}}) == gives({sold("2", nobody)}));
  CHECK(game.then(first_sale).when(Unsell{{"1"}}) ==
        gives({CardReturned{"1"}, CardReturned{"C1"}, CardReturned{"C2"}, CardReturned{"C3"},
               CardReturned{"C4"}, CardReturned{"C5"}, CardReturned{"C6"}}));
}

TEST_CASE("a player takes any name that is free, also once the game is over", "[games]") {
  CHECK(stocked().when(Rename{"anna", "ANNA"}) == gives({PlayerRenamed{anna, "ANNA", "Anna"}}));
  CHECK(stocked().then({GameEnded{}}).when(Rename{"Anna", "Ada"}) ==
        gives({PlayerRenamed{anna, "Ada", "Anna"}}));
  CHECK(stocked().when(Rename{"Anna", "bruno"}) == Refused{Code::name_taken});
  CHECK(stocked().when(Rename{"Carla", "Ada"}) ==
        Refused{Code::no_such_player, "the players are Anna, Bruno"});
  CHECK(stocked({{ambo}}, with_board).when(Rename{"Anna", "Cartellone"}) ==
        Refused{Code::name_taken, "belongs to the board"});
}

TEST_CASE("a rematch keeps the players, the cards and the prizes, but not the seed", "[games]") {
  const Given game =
      stocked({{ambo, 500}}, {.bag = true, .seeded = true}).then({sold("2", bruno), dealt("4", anna, 0)});
  GameCreated next = created({.bag = true});
  next.identity.rematch_of = testing::fresh.uuid;
  const Events same{PlayerJoined{anna, "Anna"}, PlayerJoined{bruno, "Bruno"}, CardStocked{"1", red},
                    CardStocked{"2", blue}, CardStocked{"3", red}};
  const CardAssigned kept{"4", anna, Origin::kept, false, dealt("4", anna, 0).grid};
  next.identity.rules_version = newest_rules_version;
  CHECK(game.when_asked(R"({"command":"rematch"})") ==
        gives(Events{next, prizes({{ambo, 500}})} + same +
              Events{sold("2", bruno), kept, SaleRecorded{.player = bruno, .cards = {{"2"}}}}));
  next.terms.takes_stock_back = true;
  CHECK(game.when_asked(R"({"command":"rematch","unsold":true,"prize":"terna"})") ==
        gives(Events{next, prizes({{terna}})} + same + Events{kept}));
}

}  // namespace gamelog::tombola
