#include "service/clock.hpp"

#include "core/date.hpp"
#include "core/text.hpp"
#include "store/records.hpp"
#include "store/store.hpp"
#include "system/time_zone.hpp"

namespace gamelog {
namespace {

std::optional<std::chrono::sys_seconds> parse_stored_time(const std::string& stored) {
  using namespace std::chrono;
  if (!has_form(stored, time_form)) return std::nullopt;
  const auto day = parse_date(stored.substr(0, 10));
  const hours hour(std::stoi(stored.substr(11, 2)));
  const minutes minute(std::stoi(stored.substr(14, 2)));
  const seconds second(std::stoi(stored.substr(17, 2)));
  if (!day || *day < sys_days() || hour >= 24h || minute >= 60min || second >= 60s) return std::nullopt;
  return *day + hour + minute + second;
}

}  // namespace

std::string utc_now(std::chrono::hours ahead) {
  using namespace std::chrono;
  const auto now = system_clock::now() + ahead;
  const auto day = floor<days>(now);
  const year_month_day date(day);
  const hh_mm_ss time(floor<milliseconds>(now - day));
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}Z", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                     time.hours().count(), time.minutes().count(), time.seconds().count(),
                     time.subseconds().count());
}

bool is_longer_ago_than(std::chrono::hours time, const std::string& stored) {
  return stored < utc_now(-time);
}

bool is_possible_time(const std::string& stored) { return parse_stored_time(stored).has_value(); }

std::string local_time(const std::string& stored) {
  const auto moment = parse_stored_time(stored);
  if (!moment) return "?";
  const LocalTime local = in_local_zone(*moment);
  return local.day + ' ' + local.time;
}

}  // namespace gamelog
