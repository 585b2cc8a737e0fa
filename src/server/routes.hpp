#pragma once

#include <string>

#include "app/looking.hpp"
#include "app/till.hpp"
#include "language/display.hpp"
#include "server/hosting.hpp"
#include "server/http.hpp"
#include "service/sight.hpp"
#include "service/tokens.hpp"

namespace gamelog::server {

/// Each queue has its own thread and connection, so that a move that waits for a lock, or a long print run,
/// keeps nobody from reading. `events` and `view` are the two kinds of stream, which wait in no queue.
enum class Queue : std::uint8_t { reading, writing, slow, events, view };

/// What a queue's thread works with.
struct Worker {
  Service service;
  const Language* language;
  Hosting* hosting;
  app::ShownGames shown{};
  app::SellersDoor door{};
};

struct ApiCall {
  const HttpRequest& request;
  Access access;
  /// 0 where the route names no game.
  GameId game;
  Display display;

  Sight sight() const { return sight_of(access.role); }
  GameChoice choice() const { return std::to_string(game); }
};

inline constexpr bool of_own_sales = true;
inline constexpr bool with_files = true;

struct Route {
  std::string_view method;
  /// After "/api/", with "ID" for a game.
  std::string_view path;
  /// Whoever may act as one of these may take it.
  std::vector<Role> least_roles;
  Queue queue;
  /// Null for a stream.
  Response (*answer)(Worker& worker, const ApiCall& call);
  /// To a seller it answers with nothing but their own sales.
  bool is_of_own_sales = false;
  /// The host may send it a body that holds the largest file.
  bool takes_files = false;
};

std::span<const Route> game_routes();
std::span<const Route> card_routes();
std::span<const Route> club_routes();
/// The server itself, and its backups.
std::span<const Route> hosting_routes();
/// What the pages need besides a game: their session, links and QR codes.
std::span<const Route> page_routes();

bool takes_files(const HttpRequest& request);

/// The route's answer, as far as the caller may see it.
Response answer(const Route& route, Worker& worker, const ApiCall& call);

struct RouteMatch {
  const Route* route;
  GameId game;
};

/// Answers with nothing if an evening's token opens the call's game, and else refuses. It takes the database
/// to tell.
extern const Route evening_check;

/// The route of a request under /api, if its token may take it, but for the `evening_check`. Throws
/// `no_such_route` or `forbidden`.
RouteMatch permitted_route(const HttpRequest& request, const Access& access);

}  // namespace gamelog::server
