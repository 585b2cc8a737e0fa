#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/request.hpp"

namespace gamelog {

/// The members of a request that carry a file.
inline constexpr std::array<std::string_view, 3> file_members{"stock", "roster", "scores"};

struct NamedFile {
  std::string name;
  std::string bytes;
};

/// Sets one of the `file_members` to what the files say, in the form that the rules read.
/// Only a stock may come in several files.
void attach(Request& request, std::string_view member, const std::vector<NamedFile>& files);

/// Runs `work`, and puts the file's name in front of whatever it finds wrong.
void naming_file(std::string_view name, const std::function<void()>& work);

}  // namespace gamelog
