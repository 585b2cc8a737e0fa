#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace gamelog::xlsx {

struct Worksheet {
  std::string name;
  bool is_hidden = false;
  /// The first cell whose formula was saved without its value, or with a placeholder, such as "E2".
  std::string unknown_cell{};
  /// The first number that is merged down over other rows, such as "B2:B3".
  std::string merged_number{};
  /// By the row's number, and only those that hold something. A cell that is merged down stands in each row.
  std::map<int, std::vector<std::string>> rows{};
  std::set<int> hidden_rows{};
};

/// Gives the part at a path in the workbook's archive, or nothing.
using Parts = std::function<std::string(const std::string& path)>;

/// Throws WorkbookFault.
std::vector<Worksheet> read_workbook(const Parts& parts);

}  // namespace gamelog::xlsx
