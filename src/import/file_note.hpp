#pragma once

#include <string>
#include <vector>

#include "core/json.hpp"
#include "core/message.hpp"

namespace gamelog {

/// Where a row stands in a file: on a line, or as a record of JSON.
struct RowPlace {
  int number = 0;
  bool is_record = false;
};

Message place_message(RowPlace place);

/// Something to tell about a place in a file: what was passed over, how a doubt was settled, or a fault.
struct FileNote {
  Message what;
  /// Its number is 0 for the file as a whole.
  RowPlace place{};
  /// From 1, or 0 for a whole row.
  int column = 0;
  std::string file{};

  /// "sunday.csv: line 4: …"
  Message located_message() const;
  /// As a warning in these words, with the place for a program.
  Json json(std::string_view words) const;
};

std::vector<Message> in_order_of_lines(std::vector<FileNote> notes);

}  // namespace gamelog
