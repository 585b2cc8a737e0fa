#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/error.hpp"

namespace gamelog {

enum class DateOrder : std::uint8_t { dmy, mdy };
inline constexpr std::array<std::string_view, 2> date_order_names{"dmy", "mdy"};

/// A cell such as "2027-03-07 1000", "Sun 7 March 2027" or "7/3/27".
struct WrittenDate {
  /// As YYYY-MM-DD in each order, and empty where that gives no day of the calendar.
  std::string day_first{};
  std::string month_first{};
  /// As HH:MM, and empty for none or midnight.
  std::string time{};
  /// The minutes from UTC's midnight on that day, if the cell has a time with a zone.
  std::optional<int> utc_minutes{};

  bool is_a_date() const { return !day_first.empty() || !month_first.empty(); }
};

WrittenDate read_date(std::string_view cell);

/// From a cell such as "10:00" or "3:05 pm", with or without a date: HH:MM, or empty.
std::string read_time(std::string_view cell);

struct DayAndTime {
  std::string day;
  std::string time;
};

/// When that was in this computer's time zone. `day` is the cell's, and stays if the cell names no zone.
DayAndTime local_start(const std::string& day, std::string_view cell);

/// Knows the order of a file's dates: the one that is asked for, or else the one that its dates show.
class DateReader {
 public:
  explicit DateReader(std::optional<DateOrder> asked) : asked_(asked) {}

  void learn_from(std::string_view cell);
  /// As YYYY-MM-DD.
  Result<std::string> day_in(std::string_view cell) const;

 private:
  std::optional<DateOrder> asked_;
  bool has_day_first_ = false;
  bool has_month_first_ = false;
};

}  // namespace gamelog
