#pragma once

#include "server/shared_state.hpp"

namespace gamelog::server {

/// The connection that a stream is sent on.
struct StreamOutlet {
  std::function<asio::awaitable<void>(std::string_view)> write;
  bool takes_head_only = false;
};

/// Sends a game's events, or a page's view, as Server-Sent Events, until the feed ends or the token is
/// revoked.
asio::awaitable<void> send_stream(Queue kind, const ApiCall& call, const StreamOutlet& outlet,
                                  SharedState& shared);

}  // namespace gamelog::server
