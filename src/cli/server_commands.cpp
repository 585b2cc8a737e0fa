#include <algorithm>

#include "app/links.hpp"
#include "cli/command.hpp"
#include "cli/context.hpp"
#include "server/links.hpp"
#include "server/server.hpp"
#include "system/process.hpp"

namespace gamelog::cli {
namespace {

std::string host_token(const Field& given) {
  const auto token = given ? given.raw_text() : environment("GAMELOG_TOKEN");
  const auto is_plain = [](char letter) { return letter > ' ' && letter <= '~'; };
  if (token && (token->empty() || token->size() > 200 || !std::ranges::all_of(*token, is_plain))) {
    fail(Code::bad_value,
         "the token must be 1 to 200 ASCII letters, digits or signs, without spaces; or leave it out for a "
         "random one");
  }
  return token.value_or("");
}

std::string greeting(const server::Listening& listening, const Display& display) {
  return listening.host_link + '\n' +
         display.say(
             "That is the host's link: open it in a browser, and keep it to yourself. Ctrl-C stops the "
             "server.") +
         '\n' +
         (listening.public_origin.empty()
              ? display.say(
                    "Only this computer can reach it. For phones, join their network and add --host 0.0.0.0")
              : display.say("Phones reach it at {}. The console shows the codes for them to scan.",
                            listening.public_origin)) +
         '\n';
}

int run_serve(Context& context, Request& request) {
  const server::ServerOptions options{
      context.service().path(),
      request[server::host_option] ? request[server::host_option].raw_text() : "127.0.0.1",
      static_cast<std::uint16_t>(
          request[server::port_option] ? request[server::port_option].integer(0, 65'535) : 8090),
      host_token(request["token"]), context.display().language};
  server::serve(options, [&](const server::Listening& listening) {
    context.answer([&] { return Json{{"url", listening.host_link}}; },
                   [&] { return greeting(listening, context.display()); });
    context.out().flush();
  });
  return 0;
}

int print_host_link(Context& context, bool rotate) {
  const std::string token = app::host_link(context.service(), rotate);
  const std::string path = server::host_path(token);
  context.answer(
      [&] { return Json{{"host", Json{{"token", token}, {"path", path}}}}; },
      [&] { return context.display().say("The host's link, after the server's address: {}", path) + '\n'; });
  return 0;
}

int run_links(Context& context, Request& request) {
  if (request["host"].flag()) return print_host_link(context, request["rotate"].flag());
  const GameTokens tokens = app::game_links(context.service(), context.game(), request["rotate"].flag());
  context.answer([&] { return server::links_json(tokens); },
                 [&] {
                   return context.display().say(
                       "Game {}. Put the server's address, such as http://127.0.0.1:8090, in front of each "
                       "path.\nWatch:  {}\nScorer: {}\nRoom:   {}\nSeller: {}\n",
                       tokens.game, server::game_path(tokens.game, tokens.watch),
                       server::game_path(tokens.game, tokens.scorer), server::room_path(tokens.room),
                       server::door_path(tokens.seller));
                 });
  return 0;
}

}  // namespace

std::vector<Command> server_commands() {
  return {
      {"serve",
       "Serve the projector's board, the host's console, the players' pages and the API",
       {server::host_option,
        server::port_option,
        {"--token", "token", Takes::text, "TEXT",
         "The host's token; else GAMELOG_TOKEN, else a random one that is kept"}},
       run_serve,
       {"gamelog serve", "gamelog serve --host 0.0.0.0 --lang it"}},
      {"links",
       "Print a game's links for watchers and scorers, and its evening's for the room and the sellers",
       {{"--rotate", "rotate", Takes::nothing, "", "Revoke the old links, and make new ones"},
        {"--host", "host", Takes::nothing, "",
         "The host's own link, whose token the database keeps, in their place"}},
       run_links,
       {"gamelog links", "gamelog links --game 3 --rotate", "gamelog links --rotate --host"}},
  };
}

}  // namespace gamelog::cli
