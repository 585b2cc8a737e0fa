#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/request.hpp"
#include "language/display.hpp"

// Requests and replies apart from the wire, so that only one file needs Beast.
namespace gamelog::server {

struct HttpRequest {
  std::string method{};
  /// "/api/games/3" gives "api", "games", "3".
  std::vector<std::string> path{};
  /// The query's parameters, each as text.
  Request query{};
  std::string host{};
  std::string token{};
  bool takes_gzip = false;
  std::optional<std::string> idempotency_key{};
  std::optional<std::string> last_event_id{};
  std::string body{};
  /// Our own pages say so, to hear of a field by its label.
  bool is_from_page = false;
  bool is_from_this_computer = false;

  /// Throws `bad_usage` for a malformed escape.
  void set_target(std::string_view target);

  /// In the language of `?lang=`, if that is one, and else in the server's.
  Display display(const Language& usual) const;
};

struct Response {
  /// Shared, so that a room of phones that ask for one game cost one copy of it.
  std::shared_ptr<const std::string> body;
  std::string_view content_type = "application/json";
  unsigned status = 200;
  std::map<std::string, std::string> headers{};
};

Response response_of(std::string body, std::string_view content_type);
Response json_response(const Json& json);

/// The one place where the server turns a failure into a reply. That of a dry run also has its `files`.
Response error_response(const std::exception& failure, const Display& display, const Json& files = {});

/// Sent with every reply, as lines that end in CRLF.
std::string common_headers(std::string_view content_type = {});

std::string percent_encoded(std::string_view text);

}  // namespace gamelog::server
