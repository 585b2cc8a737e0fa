#pragma once

#include <stdexcept>
#include <string>

#include "core/workbook_helper.hpp"

namespace gamelog::xlsx {

class WorkbookFault : public std::runtime_error {
 public:
  explicit WorkbookFault(WorkbookStatus status, const std::string& cause = {})
      : std::runtime_error(cause), status_(status) {}
  WorkbookStatus status() const { return status_; }

 private:
  WorkbookStatus status_;
};

/// Counts what a small file swells to, and throws once that passes the limit.
class Budget {
 public:
  Budget(const Limit& limit, WorkbookStatus when_passed)
      : left_(static_cast<std::uint64_t>(limit.most)), when_passed_(when_passed) {}

  void spend(std::uint64_t amount) {
    if (amount > left_) throw WorkbookFault(when_passed_);
    left_ -= amount;
  }

 private:
  std::uint64_t left_;
  WorkbookStatus when_passed_;
};

}  // namespace gamelog::xlsx
