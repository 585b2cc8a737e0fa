#include "cli/command.hpp"
#include "cli/moves.hpp"
#include "present/game_text.hpp"
#include "service/replies.hpp"

namespace gamelog::cli {
namespace {

Command move(std::string_view name, std::string_view summary, const Options& options,
             std::vector<std::string_view> examples) {
  return {name, summary, options + Options{key_option, if_move_option}, run_move, std::move(examples)};
}

constexpr Option player_option{"PLAYER", "player", Takes::text, "", "The player's name", true};
constexpr Option cards_option{"CARD", "cards", Takes::texts, "", "A card's label, or a range such as 1-450",
                              true};
constexpr Option late_option{"--late", "late", Takes::nothing, "",
                             "Admit the cards although the draw is open"};

}  // namespace

void print_reply(Context& context, const Reply& reply) {
  try {
    context.answer([&] { return reply_json(reply); },
                   [&] { return present::reply_text(reply, context.display()); });
    context.out().flush();
  } catch (const Error& error) {
    fail(error.code(), "move {} of game {} is saved, but {}", reply.history.move(), reply.history.id(),
         error.what());
  }
}

int run_move(Context& context, Request& request) {
  const MoveOptions options = take_move_options(request, context.game());
  request.set_text("command", context.command());
  print_reply(context, context.service().move(request.json(), options));
  return 0;
}

std::vector<Command> move_commands() {
  return {
      move("draw", "Draw the next number, or enter a ball from a real bag",
           {{"NUMBER", "number", Takes::number, "", "The ball's number, from 1 to 90"},
            {"--count", "count", Takes::number, "N", "Draw N numbers, or until the game is finished"},
            {"--all", "all", Takes::nothing, "", "Draw until the game is finished"},
            {"--salt", "salt", Takes::text, "WORD",
             "With the first draw: a word from the room, which fixes the order"}},
           {"gamelog draw --salt panettone", "gamelog draw --count 5", "gamelog draw 47",
            "gamelog draw --all"}),
      move("join", "Add a player, with generated cards in tombola and bingo",
           {{"NAME", "name", Takes::text, "", "The new player's name", true},
            {"-n,--cards,--numero_di_cartelle", "cards", Takes::number, "M",
             "How many cards to deal (1; 0 with a stock)"},
            late_option},
           {"gamelog join Carla -n 3", "gamelog join Dario --late"}),
      move("sell", "Put printed cards from the stock into play",
           {cards_option,
            {"--to", "to", Takes::text, "NAME", "The buyer, who joins if the name is new"},
            late_option},
           {"gamelog sell 1-450", "gamelog sell 517 518 --to Anna"}),
      move("unsell", "Cancel a sale, before the draw opens", {cards_option}, {"gamelog unsell 17 20-24"}),
      move("prizes", "Set the pot or the prizes again, until the first is awarded",
           {prize_option, pot_option},
           {"gamelog prizes --pot 450",
            "gamelog prizes --prize cinquina=30% --prize tombola=70% --prize tombolino=\"a ham\""}),
      move("claim", "Award the open prize to the cards that called out",
           {{"CARD", "cards", Takes::texts, "", "Every card that called; they share the prize"},
            {"--numbers", "numbers", Takes::numbers, "N",
             "For a shop-bought card: its numbers, as they are read out"},
            {"--to", "to", Takes::text, "NAME", "With --numbers: who holds that card"}},
           {"gamelog claim 17", "gamelog claim 17 230 981", "gamelog claim --numbers 4 25 --to Anna"}),
      move("hit", "Play the next minigolf stroke: a miss, unless it is --in",
           {{"--in", "in", Takes::nothing, "", "The ball is in the hole"}},
           {"gamelog hit", "gamelog hit --in"}),
      move("score", "Enter, correct or clear a player's scores in a club match",
           {player_option,
            {"HOLE", "hole", Takes::number, "", "The hole of the first score", true},
            {"STROKES", "strokes", Takes::texts, "",
             "A number, x for a pick-up, or - to clear; more fill the next holes", true},
            {"--round", "round", Takes::number, "N", "The round (1)"}},
           {"gamelog score Anna 7 3", "gamelog score Bruno 1 2 1 3 x 2 --round 2", "gamelog score Anna 7 -"}),
      move("withdraw", "Take a player out of a club match, into last place",
           {player_option, {"--cancel", "cancel", Takes::nothing, "", "Bring the player back"}},
           {"gamelog withdraw Bruno", "gamelog withdraw Bruno --cancel"}),
      move("rename", "Change a player's name in this game",
           {player_option, {"NAME", "name", Takes::text, "", "The new name", true}},
           {"gamelog rename \"Player 1\" Anna"}),
      move("undo", "Take back the last move; the log keeps both", {},
           {"gamelog undo", "gamelog undo --if-move 12"}),
      move("end", "Stop a game early, without a winner", {}, {"gamelog end"}),
  };
}

}  // namespace gamelog::cli
