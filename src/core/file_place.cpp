#include "core/file_place.hpp"

#include "core/text.hpp"

namespace gamelog {

Message place_message(RowPlace place) {
  return place.is_record ? message("record {}", place.number) : message("line {}", place.number);
}

std::string spelled_place(std::string_view file, RowPlace place) {
  return fmt::format("{}: {} {}", escape_unprintable(file), place.is_record ? "record" : "line",
                     place.number);
}

Message spelled_place_message(std::string_view spelled) {
  const std::string_view file = spelled.substr(0, spelled.rfind(": "));
  const auto number = parse_decimal(spelled.substr(spelled.rfind(' ') + 1)).value_or(0);
  return located(
      file, place_message({static_cast<int>(number), spelled.substr(file.size()).starts_with(": record")}));
}

}  // namespace gamelog
