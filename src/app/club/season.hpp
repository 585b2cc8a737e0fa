#pragma once

#include <string>
#include <vector>

#include "app/answer.hpp"
#include "app/club/site.hpp"
#include "documents/report/formats.hpp"
#include "service/service.hpp"

namespace gamelog::app {

/// `request` has the `standings_options`. It warns of averages that mix courses, which a report also says
/// itself.
Answer<std::string> export_standings(Service& service, const Field& request, ExportFormat format,
                                     const Display& display);

/// How each hole has been played. `request` has the `stats_options`.
std::string export_stats(Service& service, const Field& request, ExportFormat format, const Display& display);

/// The matches of `request.player`, among those that the `stats_options` choose.
Json career_of(Service& service, const Field& request);

/// Each course with its par and its record, in `request.season` or else in all.
std::string export_courses(Service& service, const Field& request, ExportFormat format,
                           const Display& display);

/// `request` has the `publish_options`.
Site site_of(Service& service, const Field& request, const Display& display);

/// Everyone in the season's matches, or else in all, as their first match spells them.
std::vector<std::string> club_players(Service& service, const Field& season);

}  // namespace gamelog::app
