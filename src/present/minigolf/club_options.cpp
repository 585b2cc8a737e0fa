#include "present/minigolf/club_options.hpp"

#include "games/minigolf/options.hpp"
#include "import/options.hpp"

namespace gamelog::present {

using namespace minigolf::options;

Options import_options() {
  const Option most_holes{holes.names, holes.member, Takes::number, "N",
                          "No course has more holes, so any blank ones beyond are padding"};
  return {season,
          cap,
          most_holes,
          options::dates,
          options::sheet,
          options::encoding,
          options::existing,
          options::skip_faulty,
          options::dry_run};
}

Options scorecards_options() { return {group_size, start_order}; }

Options standings_options() {
  return {required(standings_season), placed_by, best, min_rounds, only_course, only_class, round_length};
}

Options stats_options() { return {standings_season, only_course, only_player}; }

Options season_rename_options() { return {required(standings_season), player, new_name}; }

}  // namespace gamelog::present
