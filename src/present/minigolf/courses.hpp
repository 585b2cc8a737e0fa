#pragma once

#include <vector>

#include "core/json.hpp"
#include "documents/report/report.hpp"
#include "games/minigolf/courses.hpp"

namespace gamelog::present {

struct CourseList {
  std::vector<minigolf::Course> courses;

  Json json() const;
  Table table() const;
  Report report(const Display& display) const;
};

}  // namespace gamelog::present
