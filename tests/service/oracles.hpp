#pragma once

#include <SQLiteCpp/Database.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <vector>

#include <cctype>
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

/// Of a made-up name, which is plain ASCII; empty for none.
inline std::string lower_case(const Json& name) {
  std::string text = name.is_null() ? "" : name.get<std::string>();
  for (char& letter : text) letter = static_cast<char>(std::tolower(letter));
  return text;
}

/// Deals money round a cent at a time.
inline std::vector<int> dealt_round(int cents, std::size_t hands) {
  std::vector<int> dealt(hands);
  for (int cent = 0; cent < cents; ++cent) ++dealt[cent % hands];
  return dealt;
}

}  // namespace gamelog::testing
