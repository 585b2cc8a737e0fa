#pragma once

#include "core/option.hpp"

// What each of a club's commands takes from either front end, apart from its files and the format.
namespace gamelog::app {

Options import_options();
Options scorecards_options();
Options standings_options();
Options publish_options();
Options stats_options();
Options season_rename_options();

}  // namespace gamelog::app
