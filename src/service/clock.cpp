#include "service/clock.hpp"

#include <ctime>

#include "core/date.hpp"
#include "core/text.hpp"
#include "store/records.hpp"

namespace gamelog {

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

bool is_possible_time(const std::string& stored) {
  if (!has_form(stored, time_form)) return false;
  const auto number = [&](std::size_t at, std::size_t digits) {
    return std::stoi(stored.substr(at, digits));
  };
  return is_date(stored.substr(0, 10)) && number(0, 4) >= 1970 && number(11, 2) < 24 && number(14, 2) < 60 &&
         number(17, 2) < 60;
}

std::string local_time(const std::string& stored) {
  if (!is_possible_time(stored)) return "?";
  std::tm parts{};
  strptime(stored.c_str(), "%Y-%m-%dT%H:%M:%S", &parts);
  const std::time_t time = timegm(&parts);
  localtime_r(&time, &parts);
  std::string text(std::size("9999-99-99 99:99:99"), '\0');
  text.resize(std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M:%S", &parts));
  return text;
}

}  // namespace gamelog
