#include "server/database_watcher.hpp"

#include "core/chance.hpp"
#include "core/util.hpp"
#include "service/replies.hpp"

namespace gamelog::server {

DatabaseWatcher::DatabaseWatcher(const std::string& database, std::string host_token)
    : service_(database, {.patience = std::chrono::milliseconds(0)}), host_token_(std::move(host_token)) {}

void DatabaseWatcher::poll() {
  try {
    service_.store().read([&] { catch_up(); });
  } catch (const Error&) {
    // The streams stay open, and the requests that need the database report what is wrong with it.
    data_version_.reset();
  }
}

void DatabaseWatcher::catch_up() {
  Store& store = service_.store();
  const std::int64_t version = store.data_version();
  if (std::exchange(data_version_, version) == version) return;

  std::vector<TokenRecord> tokens = store.tokens();
  const bool tokens_changed = tokens != tokens_;
  tokens_ = std::move(tokens);
  tokens_version_ += tokens_changed ? 1 : 0;
  std::erase_if(channels_, [](const auto& entry) { return entry.second.expired(); });
  for (const auto& [game, watched] : channels_) {
    const std::shared_ptr<Channel> channel = watched.lock();
    if (!read_new_events(game, *channel) && !tokens_changed) continue;
    for (const auto& wake_up : channel->wake_ups) wake_up();
  }
}

bool DatabaseWatcher::read_new_events(GameId game, Channel& channel) {
  const int known = count_of(channel.messages);
  for (const StoredEvent& event : service_.store().events_after(game, known)) {
    if (event.seq != count_of(channel.messages) + 1) break;  // a damaged game's stream stops at the gap
    channel.messages.push_back(fmt::format("id: {}\ndata: {}\n\n", event.seq, event_json(event).text()));
  }
  return count_of(channel.messages) > known;
}

std::optional<Access> DatabaseWatcher::access_by(std::string_view token) const {
  const std::optional<Access> to_game = gamelog::access_by(token, tokens_);
  return same_token(token, host_token_) ? Access{Role::host} : to_game;
}

std::shared_ptr<Channel> DatabaseWatcher::channel(GameId game) {
  if (const auto known = channels_.find(game); known != channels_.end() && !known->second.expired())
    return known->second.lock();
  auto channel = std::make_shared<Channel>();
  try {
    service_.store().read([&] { read_new_events(service_.entry(std::to_string(game)).id, *channel); });
  } catch (const Error& error) {
    if (error.code() != Code::locked) throw;
    return nullptr;
  }
  channels_[game] = channel;
  return channel;
}

}  // namespace gamelog::server
