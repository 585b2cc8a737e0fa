#pragma once

#include "core/fields.hpp"
#include "import/columns.hpp"

namespace gamelog {

/// What the person says about one file.
struct FileChoices {
  /// "march.csv:" where several files are read, and else empty.
  std::string prefix{};
  std::string encoding{};
  /// Each with its heading or position.
  std::vector<std::pair<Holds, std::string>> columns{};
  std::set<int> skipped{};
  std::set<int> kept{};

  /// An option as it is given for this file.
  Message advice(const Option& option, std::string_view value) const {
    return but_on_pages(joined({option, ValueToEnter{prefix + std::string(value)}}, " "),
                        joined({option, value}, " "));
  }
};

/// A value that starts with a file's name and a colon is for that file. Any other is for all `files`, but a
/// column only for those that `share_columns`.
FileChoices choices_for(const Field& request, const std::string& file, const std::vector<std::string>& files,
                        bool share_columns);

}  // namespace gamelog
