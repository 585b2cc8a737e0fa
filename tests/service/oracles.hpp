#pragma once

#include <SQLiteCpp/Database.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <vector>

#include "core/json.hpp"

// Second opinions on a game's JSON, which share no code with the rules.
namespace gamelog::testing {

using Rows = std::multiset<std::string>;

/// The rows of a query whose columns are wrapped in json_array().
inline Rows rows_in_view(const std::string& path, const std::string& columns, const std::string& view) {
  const SQLite::Database database(path);
  SQLite::Statement query(database, "SELECT json_array(" + columns + ") FROM " + view);
  Rows rows;
  while (query.executeStep()) rows.insert(Json::parse(query.getColumn(0).getString()).dump());
  return rows;
}

inline Rows rows_in_json(const Json& objects, const std::vector<std::string>& members) {
  Rows rows;
  for (const Json& object : objects) {
    Json row = Json::array();
    for (const std::string& member : members) row.push_back(object.at(member));
    rows.insert(row.dump());
  }
  return rows;
}

/// A list as rows of position, from 1, and value.
inline Rows numbered_rows(const Json& values) {
  Rows rows;
  for (const Json& value : values) rows.insert(Json::array({rows.size() + 1, value}).dump());
  return rows;
}

inline Rows scores_in_table(const Json& game) {
  Rows rows;
  const std::size_t holes = game["holes"];
  for (std::size_t line = 0; line + 1 < game["table"].size(); ++line) {
    for (std::size_t player = 0; player < game["players"].size(); ++player) {
      const Json& points = game["table"][line + 1][player];
      if (!points.is_null())
        rows.insert(
            Json::array({(line / holes) + 1, (line % holes) + 1, game["players"][player], points}).dump());
    }
  }
  return rows;
}

/// How many rows a prize takes, and how many marks in each.
inline std::pair<int, int> shape_of(const std::string& prize) {
  static const std::map<std::string, int> in_a_row{
      {"ambo", 2}, {"terna", 3}, {"quaterna", 4}, {"cinquina", 5}, {"line", 5}};
  if (in_a_row.contains(prize)) return {1, in_a_row.at(prize)};
  return {prize == "decina" || prize == "two_lines" ? 2 : 3, 5};
}

inline int marks_in(const Json& row, const std::set<int>& out) {
  return static_cast<int>(std::ranges::count_if(row, [&](int number) { return out.contains(number); }));
}

inline bool meets(const std::string& prize, const Json& grid, const std::set<int>& out) {
  const std::pair<int, int> shape = shape_of(prize);
  return std::ranges::count_if(grid, [&](const Json& row) { return marks_in(row, out) >= shape.second; }) >=
         shape.first;
}

inline std::string same_prize_as(const std::string& prize) {
  return prize == "tombolino" ? "tombola" : prize;
}

/// Counts every card after every call. `first_call` says from when each card, and "prizes" the ladder, is in
/// force.
inline Rows wins_by_brute_force(const Json& game, std::map<std::string, std::size_t> first_call) {
  Rows wins;
  std::set<int> out;
  std::map<std::string, std::set<std::string>> taken;
  auto step = game["prizes"].begin();
  for (const int number : game["drawn"]) {
    out.insert(number);
    for (; step != game["prizes"].end() && out.size() >= first_call["prizes"]; ++step) {
      const std::string prize = (*step)["prize"];
      std::set<std::string>& barred = taken[same_prize_as(prize)];
      const std::size_t wins_before = wins.size();
      std::size_t in_play = 0;
      std::size_t left = 0;
      for (const Json& card : game["cards"]) {
        if (first_call[card["card"]] > out.size()) continue;
        ++in_play;
        if (barred.contains(card["card"])) continue;
        ++left;
        if (!meets(prize, card["grid"], out)) continue;
        wins.insert(Json::array({prize, card["card"], out.size()}).dump());
        barred.insert(card["card"]);
      }
      if (wins.size() == wins_before && (left > 0 || in_play == 0)) break;
    }
  }
  return wins;
}

}  // namespace gamelog::testing
