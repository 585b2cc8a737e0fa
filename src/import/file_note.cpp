#include "import/file_note.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace gamelog {

Message place_message(RowPlace place) {
  return place.is_record ? message("record {}", place.number) : message("line {}", place.number);
}

Message FileNote::located_message() const {
  return located(escape_unprintable(file), place.number > 0 ? located(place_message(place), what) : what);
}

Json FileNote::json(std::string_view words) const {
  Json object{{"warning", words}, {"file", file}};
  if (place.number > 0) object[place.is_record ? "record" : "line"] = place.number;
  if (column > 0) object["column"] = column;
  return object;
}

std::vector<Message> in_order_of_lines(std::vector<FileNote> notes) {
  std::ranges::stable_sort(notes, {}, [](const FileNote& note) { return note.place.number; });
  std::vector<Message> messages;
  for (const FileNote& note : notes) messages.push_back(note.located_message());
  return messages;
}

}  // namespace gamelog
