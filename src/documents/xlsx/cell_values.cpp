#include "documents/xlsx/cell_values.hpp"

#include <charconv>
#include <chrono>
#include <cmath>
#include <optional>

#include "core/text.hpp"
#include "core/util.hpp"

namespace gamelog::xlsx {
namespace {

constexpr std::string_view escape_form = "_xffff_";

std::optional<double> number_in(std::string_view stored) {
  double value = 0;
  const auto [end, error] = std::from_chars(stored.data(), stored.data() + stored.size(), value);
  const bool is_whole_text = error == std::errc() && end == stored.data() + stored.size();
  return is_whole_text && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

bool starts_with_escape(std::string_view text) {
  return text.starts_with("_x") && has_form(fold_case(text.substr(0, escape_form.size())), escape_form);
}

}  // namespace

bool shows_a_date(int format_id, std::string_view code) {
  if (code.empty()) {
    const auto is_within = [&](int first, int last) { return format_id >= first && format_id <= last; };
    return is_within(14, 22) || is_within(27, 36) || is_within(45, 47) || is_within(50, 58);
  }
  for (std::size_t at = 0; at < code.size(); ++at) {
    const char mark = code[at];
    if (contains(std::string_view("dDyYhHmM"), mark)) return true;
    // What is quoted, escaped or in brackets is no part of the pattern.
    if (mark == '"' || mark == '[') at = std::min(code.find(mark == '"' ? '"' : ']', at + 1), code.size());
    if (contains(std::string_view("\\_*"), mark)) ++at;
  }
  return false;
}

std::string number_text(std::string_view stored) {
  const auto value = number_in(stored);
  return value ? fmt::format("{:.15g}", *value) : std::string(stored);
}

std::string date_text(std::string_view stored, bool counts_from_1904) {
  using namespace std::chrono;
  constexpr double past_year_9999 = 2'958'466;
  constexpr int minutes_a_day = 24 * 60;
  const auto serial = number_in(stored);
  if (!serial || *serial < 0 || *serial >= past_year_9999) return number_text(stored);
  // Seconds are cut off, once the error of the fraction is rounded away.
  const std::int64_t minute = std::llround(*serial * minutes_a_day * 60) / 60;
  std::string time = fmt::format("{:02}:{:02}", minute % minutes_a_day / 60, minute % 60);
  if (minute < minutes_a_day) return time;
  const sys_days epoch = counts_from_1904 ? 1904y / January / 1 : 1899y / December / 30;
  const year_month_day day(epoch + days(minute / minutes_a_day));
  return fmt::format("{:04}-{:02}-{:02}{}", static_cast<int>(day.year()), static_cast<unsigned>(day.month()),
                     static_cast<unsigned>(day.day()), time == "00:00" ? "" : " " + time);
}

std::string unescaped(std::string_view stored) {
  std::string text;
  while (!stored.empty()) {
    unsigned code = 0;
    if (starts_with_escape(stored)) std::from_chars(stored.data() + 2, stored.data() + 6, code, 16);
    const bool is_escape = code > 0 && code < 0x80;
    text += is_escape ? static_cast<char>(code) : stored.front();
    stored.remove_prefix(is_escape ? escape_form.size() : 1);
  }
  return text;
}

std::string escaped(std::string_view text) {
  std::string stored;
  for (; !text.empty(); text.remove_prefix(1))
    stored += starts_with_escape(text) ? "_x005F_" : text.substr(0, 1);
  return stored;
}

}  // namespace gamelog::xlsx
