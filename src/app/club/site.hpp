#pragma once

#include <string>
#include <vector>

#include "documents/report/zip.hpp"

namespace gamelog::app {

/// A season's pages. Each ends in a checksum of the season, its name and its text, by which gamelog knows it
/// again: a page that somebody has changed or copied is theirs.
class Site {
 public:
  Site(std::string season, std::vector<TextFile> pages);

  const std::vector<TextFile>& pages() const { return pages_; }

  /// Makes the folder if need be, and removes those of its own pages that the site no longer has. Throws
  /// `file_exists`, before it writes any, if a page would replace another file.
  void write_to(const std::string& folder, const std::string& database) const;

 private:
  std::string checksum_line(std::string_view name, std::string_view text) const;
  bool is_own(std::string_view name, std::string_view content) const;

  std::string season_;
  std::vector<TextFile> pages_;
};

}  // namespace gamelog::app
