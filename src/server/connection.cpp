#include <boost/asio/co_spawn.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>

#include "core/text.hpp"
#include "core/util.hpp"
#include "server/pages.hpp"
#include "server/shared_state.hpp"
#include "server/streams.hpp"
#include "system/network.hpp"

namespace gamelog::server {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
using namespace std::chrono_literals;
using asio::awaitable;
using asio::use_awaitable;
using Parser = http::request_parser<http::string_body>;

constexpr auto time_to_ask = 10s;
constexpr auto time_to_upload = 5min;
constexpr auto time_to_take_a_reply = 30s;
constexpr Limit body_limit{1 << 20, phrase("{} bytes (1 MiB) in a request body")};
/// Room for the largest file in Base64, also with line breaks.
constexpr Limit upload_limit{limits::file.most * 3 / 2, phrase("{} bytes (96 MiB) in a request with files")};
constexpr std::size_t most_buffered = 16U << 10U;
/// A move is far smaller than this. Only so many larger bodies are held at once.
constexpr std::uint64_t small_body = 4U << 10U;
constexpr int most_large_bodies = 16;
constexpr int most_uploads = 2;
constexpr std::array most_queued{4'096, 512, 8};

std::optional<std::string> header_of(const Parser& parser, const char* name) {
  const auto found = parser.get().find(name);
  if (found == parser.get().end()) return std::nullopt;
  return std::string(found->value());
}

HttpRequest request_of(const Parser& parser) {
  HttpRequest request{
      .method = std::string(parser.get().method_string()),
      .host = header_of(parser, "Host").value_or("localhost"),
      .takes_gzip = contains(words_of(header_of(parser, "Accept-Encoding").value_or(""), ", "), "gzip"),
      .idempotency_key = header_of(parser, "Idempotency-Key"),
      .last_event_id = header_of(parser, "Last-Event-ID"),
      .is_from_page = header_of(parser, "Gamelog-Page").has_value()};
  if (request.method == "HEAD") request.method = "GET";
  request.set_target(std::string(parser.get().target()));
  constexpr std::string_view scheme = "bearer ";
  const std::string authorization = header_of(parser, "Authorization").value_or("");
  if (fold_case(authorization.substr(0, scheme.size())) == scheme)
    request.token = trim(authorization.substr(scheme.size()));
  return request;
}

/// A malformed request gets a reply; any other failure to read just ends the connection.
void throw_if_failed(const beast::error_code& error) {
  if (!error) return;
  if (error == http::error::header_limit || error == http::error::buffer_overflow) {
    fail(Code::over_limit, "the limit is 8 KiB of headers; send fewer");
  }
  const bool is_malformed = error.category() == make_error_code(http::error::bad_method).category();
  if (is_malformed && error != http::error::end_of_stream)
    fail(Code::bad_usage, "this is not valid HTTP ({})", error.message());
  throw boost::system::system_error(error);
}

awaitable<Response> answer_at(Worker* worker, const Route* route, const ApiCall* call) {
  // A connection that is kept between requests must be to the file that has the name, and must not hold a
  // write-ahead log open.
  worker->service.close_if_file_changed();
  const Finally done([worker] { worker->service.close_if_file_changed(); });
  try {
    co_return answer(*route, *worker, *call);
  } catch (const std::exception& failure) {
    co_return error_response(failure, call->display);
  }
}

std::string visitor_at(const asio::ip::tcp::socket& socket) {
  asio::ip::address address = socket.remote_endpoint().address();
  if (address.is_v6() && address.to_v6().is_v4_mapped())
    address = asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
  return address.is_loopback() ? "" : address.to_string();
}

class Connection {
 public:
  Connection(asio::ip::tcp::socket socket, SharedState& shared)
      : visitor_(visitor_at(socket)), stream_(std::move(socket)), buffer_(most_buffered), shared_(shared) {}

  /// False once the connection is to be closed.
  awaitable<bool> serve_one() {
    Parser parser;
    display_ = {shared_.language, FrontEnd::api};
    // The real limit depends on the headers.
    parser.body_limit(std::numeric_limits<std::uint64_t>::max());
    std::optional<Response> response;
    try {
      response = co_await read_and_answer(parser);
    } catch (const Error& error) {
      response = error_response(error, display_);
    } catch (const std::bad_alloc& failure) {
      response = error_response(failure, display_);
    }
    if (!response) co_return false;
    const bool stays_open = parser.is_done() && parser.keep_alive();
    co_await send(*response, stays_open, parser.get().method() == http::verb::head);
    if (!stays_open) co_await linger();
    co_return stays_open;
  }

 private:
  /// Nothing after an event stream, which has sent its own reply.
  awaitable<std::optional<Response>> read_and_answer(Parser& parser) {
    co_await read_headers(parser);
    HttpRequest request = request_of(parser);
    request.is_from_this_computer = visitor_.empty();
    display_ = request.display(*shared_.language);
    if (request.path.empty() || request.path.front() != "api") {
      body_limit.enforce(parser.content_length().value_or(0));
      co_return page_response(request);
    }

    // The token is checked before the body is read, so a stranger makes the server hold none.
    const std::optional<Access> access = co_await access_by(request.token);
    const Limit& limit =
        access && access->role == Role::host && takes_files(request) ? upload_limit : body_limit;
    limit.enforce(parser.content_length().value_or(0));
    if (!access)
      fail(Code::no_token,
           request.is_from_page
               ? message("this link is incomplete or has been revoked; ask the host for a new one")
               : message("the token is missing, unknown or revoked; send it as Authorization: Bearer, or ask "
                         "the host for a new link"));
    note_visit();
    const RouteMatch match = permitted_route(request, *access);
    const ApiCall call{request, *access, match.game, display_};
    if (access->is_for_evening && match.game != 0) {
      Response verdict = co_await answer_in_queue(evening_check, call);
      if (verdict.status != 200) co_return verdict;
    }
    if (match.route->answer == nullptr) {
      buffer_.shrink_to_fit();
      const StreamOutlet outlet{[this](std::string_view text) { return write_to_follower(text); },
                                parser.get().method() == http::verb::head};
      co_await send_stream(match.route->queue, call, outlet, shared_);
      co_return std::nullopt;
    }

    const std::uint64_t size = parser.chunked() ? limit.most : parser.content_length().value_or(0);
    const bool is_upload = body_limit.passed_by(size);
    int& held = is_upload ? shared_.uploads : shared_.large_bodies;
    if (size > small_body && held >= (is_upload ? most_uploads : most_large_bodies))
      fail(Code::busy, "too many uploads are under way; try again");
    const Finally holding = counting(held, size > small_body ? 1 : 0);
    co_await read_body(parser, limit, size);
    request.body = std::move(parser.get().body());
    co_return co_await answer_in_queue(*match.route, call);
  }

  /// A token may be so new that a lock has kept the watcher from reading it.
  awaitable<std::optional<Access>> access_by(const std::string& token) {
    std::optional<Access> access;
    const std::function<bool()> is_settled = [&] {
      shared_.watcher.poll();
      access = shared_.watcher.access_by(token);
      return access || token.empty() || !shared_.watcher.is_locked_out();
    };
    co_await wait_out_lock(2s, is_settled);
    co_return access;
  }

  void note_visit() {
    if (!visitor_.empty()) shared_.visitors.note(visitor_);
  }

  awaitable<void> read_headers(Parser& parser) {
    const Finally idle = listing(shared_.idle, [this] { stream_.close(); });
    beast::error_code error;
    stream_.expires_after(time_to_ask);
    co_await http::async_read_header(stream_, buffer_, parser, asio::redirect_error(use_awaitable, error));
    throw_if_failed(error);
  }

  awaitable<void> read_body(Parser& parser, const Limit& limit, std::uint64_t size) {
    if (parser.is_done()) co_return;
    parser.body_limit(limit.most);
    // Beast would allocate outside this coroutine, where a lack of memory ends the server.
    parser.get().body().reserve(size);
    // It reads no more at a time than the buffer has room for.
    if (size > small_body) buffer_.reserve(most_buffered);
    if (parser.get().version() > 10 && header_of(parser, "Expect"))
      co_await write("HTTP/1.1 100 Continue\r\n\r\n");
    beast::error_code error;
    stream_.expires_after(body_limit.passed_by(size) ? time_to_upload : time_to_ask);
    co_await http::async_read(stream_, buffer_, parser, asio::redirect_error(use_awaitable, error));
    if (error == http::error::body_limit) throw Error(limit.refusal());
    throw_if_failed(error);
  }

  awaitable<Response> answer_in_queue(const Route& route, const ApiCall& call) {
    const auto queue = static_cast<std::size_t>(route.queue);
    if (shared_.queued.at(queue) >= most_queued.at(queue))
      fail(Code::busy, "too many requests are waiting; try again");
    const Finally queued = counting(shared_.queued.at(queue));
    Response response = co_await asio::co_spawn(
        *shared_.threads.at(queue), answer_at(&shared_.workers.at(queue), &route, &call), use_awaitable);
    if (route.queue == Queue::writing) shared_.watcher.poll();
    co_return response;
  }

  awaitable<void> write(std::string_view text) {
    stream_.expires_after(time_to_take_a_reply);
    co_await asio::async_write(stream_, asio::buffer(text), use_awaitable);
  }

  awaitable<void> write_to_follower(std::string_view text) {
    co_await write(text);
    note_visit();
  }

  awaitable<void> send(const Response& response, bool stays_open, bool head_only) {
    std::string head = fmt::format(
        "HTTP/1.1 {} {}\r\nContent-Type: {}\r\nContent-Length: {}\r\nConnection: {}\r\n{}", response.status,
        std::string(http::obsolete_reason(http::int_to_status(response.status))), response.content_type,
        response.body->size(), stays_open ? "keep-alive" : "close", common_headers(response.content_type));
    for (const auto& [name, value] : response.headers) head += fmt::format("{}: {}\r\n", name, value);
    head += "\r\n";
    co_await write(head);
    if (!head_only) co_await write(*response.body);
  }

  /// Closing with unread input would reset the connection, and the client would never see the reply.
  awaitable<void> linger() {
    const Finally idle = listing(shared_.idle, [this] { stream_.close(); });
    stream_.socket().shutdown(asio::socket_base::shutdown_send);
    stream_.expires_after(2s);
    buffer_.clear();
    for (;;) co_await stream_.async_read_some(buffer_.prepare(most_buffered), use_awaitable);
  }

  /// Empty for this computer.
  std::string visitor_;
  beast::tcp_stream stream_;
  beast::flat_buffer buffer_;
  SharedState& shared_;
  /// For the request in hand.
  Display display_;
};

}  // namespace

awaitable<void> serve_connection(asio::ip::tcp::socket socket, SharedState& shared) {
  const Finally open = counting(shared.connections);
  limit_silence(socket.native_handle(), time_to_take_a_reply);
  Connection connection(std::move(socket), shared);
  // A network error or a timeout throws, which ends the coroutine and with it the connection.
  for (bool stays_open = true; stays_open;) stays_open = co_await connection.serve_one();
}

}  // namespace gamelog::server
