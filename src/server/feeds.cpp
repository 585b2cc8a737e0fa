#include "server/feeds.hpp"

#include "core/text.hpp"

namespace gamelog::server {
namespace {

void wake(const SnapshotFeed& feed) {
  for (const auto& wake_up : feed.wake_ups) wake_up();
}

}  // namespace

std::shared_ptr<SnapshotFeed> SnapshotFeeds::open(const Subject& subject) {
  std::erase_if(feeds_, [](const auto& entry) { return entry.second.expired(); });
  if (auto known = feeds_[subject].lock(); known && !known->failure) return known;
  auto feed = std::make_shared<SnapshotFeed>(SnapshotFeed{subject});
  feeds_[subject] = feed;
  refresh(feed);
  return feed;
}

void SnapshotFeeds::note_change() {
  for (const auto& [subject, known] : feeds_) {
    if (const auto feed = known.lock()) {
      feed->is_stale = true;
      refresh(feed);
    }
  }
}

void SnapshotFeeds::wake_all() {
  for (const auto& [subject, known] : feeds_) {
    if (const auto feed = known.lock()) wake(*feed);
  }
}

// However many moves arrive while one snapshot is taken, they cause one more.
void SnapshotFeeds::refresh(const std::shared_ptr<SnapshotFeed>& feed) {
  if (feed->is_being_taken || !feed->is_stale || feed->failure) return;
  feed->is_stale = false;
  feed->is_being_taken = true;
  run_on_worker_([this, known = std::weak_ptr(feed), subject = feed->subject,
                  latest = feed->latest](Service& service) mutable {
    std::optional<Refusal> failure;
    try {
      latest = app::take_snapshot(service, subject, latest);
    } catch (const std::exception& error) {
      failure = refusal_for(error);
    }
    return [this, known, latest, failure] {
      const auto done = known.lock();
      if (!done) return;
      done->latest = latest;
      done->failure = failure;
      done->is_being_taken = false;
      ++done->attempts;
      wake(*done);
      refresh(done);
    };
  });
}

PageMessages::PageMessages(const Field& query, bool is_host) : is_host_(is_host) {
  if (const Field player = query["player"]) pick_.player = player.raw_text();
  if (const Field cards = query["cards"]) {
    for (const std::string_view label : words_of(cards.raw_text(), "\n"))
      pick_.labels.push_back(fold_case(label));
  }
}

std::string PageMessages::next(const app::Snapshot& snapshot) {
  if (snapshot.number == sent_) return {};
  const bool follows = sent_ > 0 && snapshot.number == sent_ + 1;
  sent_ = snapshot.number;
  // The texts are made once for all pages, and only put together here. A step with an empty path replaces
  // all.
  const auto patch = [&](const app::Document& document) {
    return follows ? document.patch : "[[[]," + document.whole + "]]";
  };
  std::string members = R"("game":)" + patch(snapshot.shown);
  if (is_host_) members += R"(,"host":)" + patch(snapshot.for_host);
  if (std::string cards = snapshot.cards_json(pick_); cards != cards_sent_) {
    cards_sent_ = std::move(cards);
    members += R"(,"cards":)" + cards_sent_;
  }
  return fmt::format("data: {{{}}}\n\n", members);
}

}  // namespace gamelog::server
