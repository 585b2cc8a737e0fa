#pragma once

#include <string>
#include <string_view>

#include "core/message.hpp"

namespace gamelog {

/// Where a row stands in a file: on a line, or as a record of JSON.
struct RowPlace {
  int number = 0;
  bool is_record = false;
};

Message place_message(RowPlace place);

/// "sunday.csv: line 3", as a request carries it. Stored keys hash the request, so this spelling must stay.
std::string spelled_place(std::string_view file, RowPlace place);
Message spelled_place_message(std::string_view spelled);

}  // namespace gamelog
