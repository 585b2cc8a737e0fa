#pragma once

#include <functional>
#include <list>
#include <map>
#include <memory>
#include <optional>

#include "app/snapshot.hpp"

namespace gamelog::server {

/// The latest snapshot of one subject, shared by all the pages that show it.
struct SnapshotFeed {
  Subject subject;
  std::shared_ptr<const app::Snapshot> latest{};
  /// Why there will be no more.
  std::optional<Refusal> failure{};
  /// The database has changed since the last snapshot was begun.
  bool is_stale = true;
  bool is_being_taken = false;
  /// How many attempts at a snapshot have ended.
  int attempts = 0;
  std::list<std::function<void()>> wake_ups{};
};

/// Keeps the feeds that have listeners up to date. It belongs to the network's thread.
class SnapshotFeeds {
 public:
  /// Runs on a worker's thread, and gives what is then to be done on the network's.
  using Job = std::function<std::function<void()>(Service&)>;

  explicit SnapshotFeeds(std::function<void(Job)> run_on_worker) : run_on_worker_(std::move(run_on_worker)) {}

  std::shared_ptr<SnapshotFeed> open(const Subject& subject);
  void note_change();
  /// Lets every stream look again whether its token still holds.
  void wake_all();

 private:
  void refresh(const std::shared_ptr<SnapshotFeed>& feed);

  std::function<void(Job)> run_on_worker_;
  std::map<Subject, std::weak_ptr<SnapshotFeed>> feeds_;
};

/// Words one page's share of each snapshot as a Server-Sent Event.
class PageMessages {
 public:
  /// From the query's `player` and `cards`.
  PageMessages(const Field& query, bool is_host);

  /// Empty if the page has this one.
  std::string next(const app::Snapshot& snapshot);

 private:
  app::Pick pick_;
  bool is_host_;
  int sent_ = 0;
  std::string cards_sent_;
};

}  // namespace gamelog::server
