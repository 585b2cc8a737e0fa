#include "server/hosting.hpp"

#include "app/backups.hpp"

namespace gamelog::server {

void Visitors::note(const std::string& address) {
  const std::scoped_lock lock(mutex_);
  last_seen_[address] = std::chrono::steady_clock::now();
}

int Visitors::count() {
  // A little more than two beats of a stream.
  const auto long_ago = std::chrono::steady_clock::now() - std::chrono::seconds(12);
  const std::scoped_lock lock(mutex_);
  std::erase_if(last_seen_, [&](const auto& visitor) { return visitor.second < long_ago; });
  return static_cast<int>(last_seen_.size());
}

BackupKeeper::BackupKeeper(std::string database) : database_(std::move(database)) {
  try {
    thread_ = std::thread([this] { run(); });
  } catch (const std::system_error&) {
    failure_ = message("a thread could not be started; raise the limit on memory, or on processes");
  }
}

BackupKeeper::~BackupKeeper() {
  {
    const std::scoped_lock lock(mutex_);
    is_ending_ = true;
  }
  woken_.notify_one();
  if (thread_.joinable()) thread_.join();
}

void BackupKeeper::ask_for_copy() {
  const std::scoped_lock lock(mutex_);
  is_due_ = true;
  woken_.notify_one();
}

std::optional<Message> BackupKeeper::failure() {
  const std::scoped_lock lock(mutex_);
  return failure_;
}

int BackupKeeper::tries() {
  const std::scoped_lock lock(mutex_);
  return tries_;
}

void BackupKeeper::run() {
  std::unique_lock lock(mutex_);
  for (;;) {
    woken_.wait(lock, [this] { return is_due_ || is_ending_; });
    if (!std::exchange(is_due_, false)) return;
    lock.unlock();
    std::optional<Message> failure;
    try {
      Service service(database_);
      app::keep_copy(service);
    } catch (const std::exception& error) {
      failure = refusal_for(error).message;
    }
    lock.lock();
    failure_ = std::move(failure);
    ++tries_;
  }
}

}  // namespace gamelog::server
