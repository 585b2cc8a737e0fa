#pragma once

#include <array>
#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/thread_pool.hpp>
#include <functional>
#include <list>

#include "server/feed.hpp"
#include "server/routes.hpp"

// What the listener and its connections share. Only those two files include this one.
namespace gamelog::server {

namespace asio = boost::asio;

/// All of it belongs to the network's thread, but for each lane's desk.
struct Hub {
  Feed feed;
  std::array<Desk, 3> desks;
  std::array<asio::thread_pool*, 3> lanes{};
  std::array<int, 3> queued{};

  int connections = 0;
  int large_bodies = 0;
  /// How to drop each connection that has no request under way, the one that has waited longest first.
  std::list<std::function<void()>> idle{};
};

/// Answers one connection's requests until it closes, stalls or misbehaves.
asio::awaitable<void> converse(asio::ip::tcp::socket socket, Hub& hub);

}  // namespace gamelog::server
