#pragma once

#include <chrono>
#include <string>

namespace gamelog {

/// As in "2026-12-24" and "20:15:03".
struct LocalTime {
  std::string day;
  std::string time;
};

/// That moment in this computer's time zone. GCC 12's <chrono> knows no zones.
LocalTime in_local_zone(std::chrono::sys_seconds moment);

}  // namespace gamelog
