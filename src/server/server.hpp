#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "language/display.hpp"

namespace gamelog::server {

inline constexpr Option host_option{"--host", "host", Takes::text, "ADDRESS",
                                    "The address to listen on (127.0.0.1); 0.0.0.0 lets phones in"};
inline constexpr Option port_option{"--port", "port", Takes::number, "N",
                                    "The port (8090); 0 picks a free one"};

struct ServerOptions {
  std::string database;
  std::string host;
  /// 0 picks a free one.
  std::uint16_t port;
  /// The host's. If it is empty, the one in the database is used.
  std::string token;
  const Language* language;
  /// If the port is busy, it takes one of the next, or else any.
  bool takes_another_port = false;
};

struct Listening {
  /// On this computer.
  std::string own_origin;
  std::string host_token;
  /// Where phones reach the server; empty if they cannot.
  std::string public_origin;
};

/// Serves until SIGTERM, SIGINT or the host stops it. Throws `cannot_listen`.
void serve(const ServerOptions& options, const std::function<void(const Listening&)>& once_listening);

}  // namespace gamelog::server
