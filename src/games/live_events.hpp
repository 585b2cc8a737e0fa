#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <tuple>
#include <variant>
#include <vector>

namespace gamelog {

template <class AnyEvent>
class LiveEvents;

/// The events that no undo has taken back, each with its move. Each type has a list of its own, since in one
/// list of variants a stroke would take as much room as a game's creation, twenty times its own.
template <class... Types>
class LiveEvents<std::variant<Types...>> {
 public:
  using Event = std::variant<Types...>;

  std::size_t size() const { return order_.size(); }
  int move_at(std::size_t index) const { return order_[index].move; }
  /// 0 while there is none.
  int last_move() const { return order_.empty() ? 0 : order_.back().move; }

  Event at(std::size_t index) const {
    static constexpr std::array by_type{&copy_of<Types>...};
    return by_type[order_[index].type](lists_, order_[index].place);
  }

  std::vector<Event> events_of_last_move() const {
    std::vector<Event> events;
    events.reserve(size() - start_of_last_move());
    for (std::size_t index = start_of_last_move(); index < size(); ++index) events.push_back(at(index));
    return events;
  }

  bool is_last_move(const std::vector<Event>& events) const {
    std::size_t index = start_of_last_move();
    if (events.size() != size() - index) return false;
    return std::ranges::all_of(events, [&](const Event& event) { return event == at(index++); });
  }

  void add(int move, Event event) {
    std::visit(
        [&]<class Type>(Type& added) {
          auto& list = std::get<std::vector<Type>>(lists_);
          order_.push_back(
              {move, static_cast<std::uint32_t>(event.index()), static_cast<std::uint32_t>(list.size())});
          list.push_back(std::move(added));
        },
        event);
  }

  void remove_last_move() {
    static constexpr std::array by_type{&remove_last<Types>...};
    for (const std::size_t start = start_of_last_move(); order_.size() > start; order_.pop_back())
      by_type[order_.back().type](lists_);
  }

 private:
  using Lists = std::tuple<std::vector<Types>...>;

  struct Entry {
    int move;
    std::uint32_t type;
    std::uint32_t place;
  };

  std::size_t start_of_last_move() const {
    return std::ranges::lower_bound(order_, last_move(), {}, &Entry::move) - order_.begin();
  }

  template <class Type>
  static Event copy_of(const Lists& lists, std::size_t place) {
    return std::get<std::vector<Type>>(lists)[place];
  }

  template <class Type>
  static void remove_last(Lists& lists) {
    std::get<std::vector<Type>>(lists).pop_back();
  }

  std::vector<Entry> order_;
  Lists lists_;
};

}  // namespace gamelog
