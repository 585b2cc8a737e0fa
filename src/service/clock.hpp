#pragma once

#include <chrono>
#include <string>

// Times in the form of `recorded_at`, which sorts as text.
namespace gamelog {

std::string utc_now(std::chrono::hours ahead = {});

bool is_longer_ago_than(std::chrono::hours time, const std::string& stored);

/// False for the 30th of February, for 25 o'clock, and for a year before computers' clocks begin.
bool is_possible_time(const std::string& stored);

/// "2026-12-24 20:15:03" in this computer's time zone; "?" for a time that is impossible.
std::string local_time(const std::string& stored);

}  // namespace gamelog
