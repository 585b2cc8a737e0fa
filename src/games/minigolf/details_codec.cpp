#include "games/minigolf/details_codec.hpp"

#include <algorithm>

#include "core/date.hpp"
#include "core/text.hpp"
#include "games/minigolf/limits.hpp"
#include "games/minigolf/options.hpp"

namespace gamelog::minigolf {
namespace {

/// `read` gets the text, unless that is empty.
template <class Read>
auto read_change(const Field& field, const Read& read) {
  Change<std::invoke_result_t<Read, std::string>> change;
  if (!field) return change;
  change.emplace();
  if (const std::string text(trim(field.spelling())); !text.empty()) change->emplace(read(text));
  return change;
}

Change<std::string> read_name_change(const Field& field, const Phrase& what) {
  return read_change(field, [&](const std::string& text) { return clean_name(text, what); });
}

std::string parse_date(const std::string& text) {
  if (!is_date(text))
    fail(Code::bad_value, "{} is not a date; write year, month and day like 2027-03-07", quote(text));
  return text;
}

int parse_handicap(const std::string& written) {
  const auto strokes = parse_signed(written, parse_decimal);
  if (!strokes)
    fail(Code::bad_value, "{} is not a handicap; write whole strokes a round, like 4 or -1", quote(written));
  limits::handicap.enforce(std::abs(*strokes));
  if (written.starts_with('+') && strokes > 0) {
    fail(Code::bad_value,
         "the handicap {0} could be taken off a total, or added to it; write {1} to take it off, or -{1} to "
         "add it",
         quote(written), *strokes);
  }
  return static_cast<int>(*strokes);
}

std::vector<int> read_par(const Field& field) {
  const std::vector<Field> items = field.items();
  if (items.size() == 1 && items.front().integer(0) == 0) return {};
  std::vector<int> par;
  for (const Field& item : items) par.push_back(item.integer(1));
  return par;
}

/// "10,8,6" or "field"; a script may also give a list. A 0 or an empty text stands for no points.
std::optional<std::vector<int>> read_points(const Field& field) {
  std::string text;
  for (const Field& item : field.items()) text += item.spelling() + ' ';
  std::vector<int> by_place;
  if (fold_case(trim(text)) == field_points) return by_place;
  for (const std::string_view word : words_of(text, ",; ")) {
    const auto points = parse_decimal(word);
    if (!points) {
      fail(Code::bad_value,
           "{} are not points; write whole numbers from the first place on, like 10,8,6, or {}",
           quote(trim(text)), field_points);
    }
    limits::points.enforce(*points);
    limits::golfers.enforce(by_place.size() + 1);
    by_place.push_back(static_cast<int>(*points));
  }
  if (!std::ranges::is_sorted(by_place, std::greater()))
    fail(Code::bad_value, "{} gives a later place more points; start with the winner's", quote(trim(text)));
  return by_place.empty() || by_place.front() == 0 ? std::nullopt : std::optional(by_place);
}

}  // namespace

Edit read_details(const Field& request) {
  Edit change{read_name_change(request[options::season], phrase("the season's name")),
              read_change(request[options::date], parse_date),
              read_name_change(request[options::course], phrase("the course's name"))};
  if (const Field par = request[options::par]) change.par = read_par(par);
  if (const Field best = request[options::team_best]) {
    change.team_best.emplace();
    if (const int cards = best.integer(0, limits::golfers.most); cards > 0) change.team_best->emplace(cards);
  }
  if (const Field points = request[options::points]) change.points = std::make_optional(read_points(points));
  if (const Field table = request[options::points_on])
    change.points_on = static_cast<PointsOn>(table.choice(points_on_names));
  if (const Field asked = request[options::handicaps])
    change.auto_handicaps = asked.choice(handicaps_names) == 1;
  return change;
}

ProfileChange read_profile_change(const Field& source) {
  return {read_name_change(source[options::player_class], phrase("the class")),
          read_name_change(source[options::team], phrase("the team")),
          read_change(source[options::handicap], parse_handicap)};
}

}  // namespace gamelog::minigolf
