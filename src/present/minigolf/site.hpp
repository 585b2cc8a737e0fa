#pragma once

#include <vector>

#include "documents/report/zip.hpp"
#include "present/minigolf/standings.hpp"

namespace gamelog::present {

/// A page for the season, and one for each of its matches, players and courses. The first table is the whole
/// field's, with its days; any others are of a class or of the teams.
std::vector<TextFile> site_of(minigolf::Matches matches, const minigolf::SeasonNames& names,
                              const std::vector<SeasonTable>& tables, const Display& display);

}  // namespace gamelog::present
