#include "cli/command.hpp"
#include "cli/moves.hpp"
#include "cli/play/play.hpp"
#include "core/text.hpp"
#include "import/attachments.hpp"
#include "present/game_text.hpp"

namespace gamelog::cli {
namespace {

/// Names and `-g` are two ways to give the request's `players`.
void merge_names(Request& request) {
  std::vector<std::string> names;
  for (const Field& name : request["names"].items()) names.push_back(name.raw_text());
  request.erase("names");
  if (names.empty()) return;
  if (request["players"] && std::cmp_not_equal(request["players"].integer(0), names.size())) {
    fail(Code::bad_usage, "-g {} does not match the {}; give either the names or -g",
         request["players"].spelling(), counted(std::ssize(names), "name"));
  }
  request.set_texts("players", names);
}

void attach_files(Request& request) {
  for (const std::string_view member : file_members) {
    std::vector<NamedFile> files;
    for (const Field& path : request[member].items()) {
      naming_file(path.raw_text(),
                  [&] { files.push_back({path.raw_text(), Input(path.raw_text()).read_all()}); });
    }
    if (!files.empty()) attach(request, member, files);
  }
}

void refuse_json_for_play(const Context& context) {
  if (context.json())
    fail(Code::bad_usage,
         "the play loop talks to a person and has no --json; scripts use draw, hit or score");
}

int run_new(Context& context, Request& request) {
  const bool play_now = request["play"].flag();
  if (play_now) refuse_json_for_play(context);
  const MoveOptions options = take_move_options(request.erase("play"), {});
  merge_names(request);
  attach_files(request);
  const Reply reply =
      context.service().create(request.set_text("kind", context.command()).json(), options.key);
  for (const std::string& warning : present::warnings_about(reply.history)) context.warn(warning);
  if (play_now) return play(context, reply.history.id());
  print_reply(context, reply);
  return 0;
}

int run_resume(Context& context, Request& /*request*/) {
  refuse_json_for_play(context);
  Service& service = context.service();
  return play(context, context.game() ? service.entry(context.game()).id : service.last_unfinished());
}

constexpr Option name_option{"--name", "name", Takes::text, "NAME",
                             "A name for the game, to use with --game"};

Command kind(std::string_view name, std::string_view summary, const Options& own,
             std::vector<std::string_view> examples) {
  const Options players{
      {"NAME", "names", Takes::texts, "", "The players"},
      {"-g,--players,--giocatori", "players", Takes::number, "N", "Or their number: Player 1 to Player N"},
      {"--roster", "roster", Takes::text, "FILE", "More players, from a file of names"}};
  const Options closing{
      name_option, {"--play", "play", Takes::nothing, "", "Go straight into the play loop"}, key_option};
  return {name, summary, players + own + closing, run_new, std::move(examples)};
}

std::vector<Command> kinds() {
  const Options with_cards{
      {"-n,--cards,--numero_di_cartelle", "cards", Takes::numbers, "M",
       "Cards to deal: a count a player, or one for all (1; 0 with a stock)"},
      {"--stock", "stock", Takes::texts, "FILE",
       "Printed cards, of which only the sold ones play; once for each file"},
      {"--bag", "bag", Takes::nothing, "", "The numbers come from a real bag, and are typed in"},
      {"--claims", "claims", Takes::text, "late|strict",
       "Prizes must be claimed; strict wants the claim before the next number"},
      prize_option,
      pot_option,
      {"--seed", "seed", Takes::text, "TEXT", "Make the cards and the order repeatable, and so foreseeable"}};
  return {
      kind("tombola", "Italian tombola: ambo, terna, quaterna, cinquina, tombola",
           with_cards + Options{{"--board", "board", Takes::text, "NAME",
                                 "Give the cartellone's six cards to a person"},
                                {"--no-board", "no_board", Takes::nothing, "", "Leave the cartellone out"}},
           {"gamelog new tombola -g 3 -n 3 2 4 --play", "gamelog new tombola -n 2 Anna Bruno --pot 20",
            "gamelog new tombola --stock stock.cards.csv --bag --claims strict --no-board"}),
      kind("bingo", "90-ball bingo: line and bingo, or line, two lines and full house",
           with_cards + Options{{"--style", "style", Takes::text, "bingo|uk",
                                 "The style of the cards and prizes (bingo)"}},
           {"gamelog new bingo Ana Luis -n 6 --play", "gamelog new bingo -g 12 --style uk --pot 60"}),
      kind("minigolf", "Minigolf: stroke by stroke, or by scorecard",
           {{"--holes", "holes", Takes::number, "N", "The holes of a round (18)"},
            {"--rules", "rules", Takes::text, "hits|holes|club",
             "Fewest strokes by turns, most holes by turns, or fewest strokes by scorecard (hits)"},
            {"--rounds", "rounds", Takes::number, "N", "Club: the rounds (1)"},
            {"--cap", "cap", Takes::number, "N", "Club: the most that a hole scores (7)"},
            {"--season", "season", Takes::text, "NAME", "Club: the season that the match counts for"},
            {"--scores", "scores", Takes::text, "FILE",
             "A scorecard, which gives a club match its players, holes and scores"}},
           {"gamelog new minigolf Anna Bruno --holes 9 --play",
            "gamelog new minigolf --rules club --roster members.txt --rounds 2 --season 2027",
            "gamelog new minigolf --scores sunday.csv --season 2027"}),
  };
}

}  // namespace

std::vector<Command> start_commands() {
  return {
      {"new",
       "Start a game of tombola, bingo or minigolf",
       {},
       nullptr,
       {"gamelog new tombola -g 3 -n 3 2 4", "gamelog new minigolf Anna Bruno --holes 9",
        "gamelog new bingo --help"},
       kinds()},
      {"resume",
       "Play the last unfinished game, one key at a time",
       {},
       run_resume,
       {"gamelog resume", "gamelog play --game Natale --lang it"},
       {},
       "play"},
      {"rematch",
       "Start the next game with the same players, cards and rules",
       {name_option,
        {"--unsold", "unsold", Takes::nothing, "", "Take the sold cards back into the stock"},
        prize_option,
        pot_option,
        key_option,
        if_move_option},
       run_move,
       {"gamelog rematch", "gamelog rematch --unsold --pot 300 --name \"Second game\""}},
  };
}

}  // namespace gamelog::cli
