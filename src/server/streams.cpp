#include "server/streams.hpp"

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "core/text.hpp"

namespace gamelog::server {
namespace {

using namespace std::chrono_literals;
using asio::awaitable;
using Clock = std::chrono::steady_clock;

constexpr auto heartbeat = 5s;
constexpr std::size_t most_at_once = 16U << 10U;

/// What a stream has to send now, which may be empty; nothing once it is to end.
using NextText = std::function<std::optional<std::string>()>;

bool append_next(std::string& text, const NextText& next) {
  const std::optional<std::string> more = next();
  if (more) text += *more;
  return more.has_value();
}

class Stream {
 public:
  Stream(const ApiCall& call, const StreamOutlet& outlet, SharedState& shared,
         const asio::any_io_executor& executor)
      : call_(call), outlet_(outlet), shared_(shared), timer_(executor) {}

  awaitable<void> send_events() {
    const auto resume_after = parse_decimal(call_.request.last_event_id.value_or("0"));
    if (!resume_after) fail(Code::bad_value, "Last-Event-ID must be the number of an event");
    std::shared_ptr<EventFeed> feed;
    const std::function<bool()> is_open = [&] {
      feed = shared_.watcher.event_feed(call_.game);
      return feed != nullptr;
    };
    co_await wait_out_lock(10s, is_open);
    const Finally listening = listing(feed->wake_ups, [this] { timer_.cancel(); });
    auto sent = static_cast<std::size_t>(*resume_after);
    const NextText next = [&]() -> std::optional<std::string> {
      if (feed->is_outdated) return std::nullopt;
      std::string text;
      while (sent < feed->events.size() && text.size() < most_at_once) {
        const std::string event = text_seen_with(call_.sight(), feed->events[sent++]);
        text += fmt::format("id: {}\ndata: {}\n\n", sent, event);
      }
      return text;
    };
    co_await send_all(next);
  }

  awaitable<void> send_view() {
    PageMessages messages(call_.request.query.field(), call_.sight() == Sight::host);
    const std::shared_ptr<SnapshotFeed> feed =
        shared_.feeds.open({call_.game != 0 ? call_.game : call_.access.game, call_.game == 0});
    const Finally listening = listing(feed->wake_ups, [this] { timer_.cancel(); });
    // A page that has just made a move must not be shown the game before it.
    const int attempts_needed = feed->attempts + (feed->is_being_taken ? 1 : 0) + (feed->is_stale ? 1 : 0);
    while (feed->attempts < attempts_needed && !feed->failure) co_await sleep(heartbeat);
    if (feed->failure) throw Error(*feed->failure);
    const NextText next = [&] {
      return feed->failure ? std::nullopt : std::optional(messages.next(*feed->latest));
    };
    co_await send_all(next);
  }

 private:
  /// Ends when `next` does, or when the token is revoked.
  awaitable<void> send_all(const NextText& next) {
    std::string text =
        fmt::format("HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nConnection: close\r\n{}\r\n",
                    common_headers());
    if (outlet_.takes_head_only) co_return co_await outlet_.write(text);
    Clock::time_point next_beat;
    for (int tokens_version = -1;;) {
      const bool tokens_changed =
          std::exchange(tokens_version, shared_.watcher.tokens_version()) != shared_.watcher.tokens_version();
      if (tokens_changed && !shared_.watcher.access_by(call_.request.token)) co_return;
      if (!append_next(text, next)) co_return;
      if (!text.empty()) {
        co_await outlet_.write(text);
        next_beat = Clock::now() + heartbeat;
        std::string().swap(text);
        continue;
      }
      // A comment now and then lets both ends notice that the other has gone.
      co_await sleep(next_beat - Clock::now());
      if (Clock::now() >= next_beat) text = ":\n\n";
    }
  }

  /// Cancelling `timer_` wakes it early.
  awaitable<void> sleep(Clock::duration time) {
    boost::system::error_code woken;
    timer_.expires_after(time);
    co_await timer_.async_wait(asio::redirect_error(asio::use_awaitable, woken));
  }

  const ApiCall& call_;
  const StreamOutlet& outlet_;
  SharedState& shared_;
  asio::steady_timer timer_;
};

}  // namespace

awaitable<void> send_stream(Queue kind, const ApiCall& call, const StreamOutlet& outlet,
                            SharedState& shared) {
  // A stream is never dropped to make room, so some connections are kept free for moves, and half of those
  // for the host's streams.
  const int kept_free =
      std::clamp(shared.most_connections / 8, 16, 128) / (call.access.role == Role::host ? 2 : 1);
  if (shared.streams >= shared.most_connections - kept_free)
    fail(Code::busy, "too many pages are following games; try again");
  const Finally streaming = counting(shared.streams);
  Stream stream(call, outlet, shared, co_await asio::this_coro::executor);
  if (kind == Queue::events) co_return co_await stream.send_events();
  co_await stream.send_view();
}

}  // namespace gamelog::server
