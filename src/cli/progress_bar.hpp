#pragma once

#include <chrono>
#include <string>

#include "service/service.hpp"

namespace gamelog::cli {

/// A bar on standard error, which shows only on a terminal and only once the work has proved slow.
class ProgressBar {
 public:
  explicit ProgressBar(std::string label, bool wanted = true);
  ~ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  void show(std::int64_t done, std::int64_t total);
  ProgressReport report();

 private:
  std::string label_;
  bool wanted_;
  bool shown_ = false;
  std::chrono::steady_clock::time_point next_;
};

}  // namespace gamelog::cli
