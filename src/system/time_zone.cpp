#include "system/time_zone.hpp"

#include <fmt/chrono.h>

#include <ctime>

namespace gamelog {

LocalTime in_local_zone(std::chrono::sys_seconds moment) {
  const std::time_t time = moment.time_since_epoch().count();
  std::tm parts{};
  localtime_r(&time, &parts);
  return {fmt::format("{:%F}", parts), fmt::format("{:%T}", parts)};
}

}  // namespace gamelog
