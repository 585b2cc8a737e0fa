#include "games/common/event_codec.hpp"

namespace gamelog {

void EventReader::number(std::string_view name, int& value, int least, int most) const {
  value = data_[name].integer(least, most);
}

void EventReader::number(std::string_view name, std::optional<int>& value, int least, int most) const {
  if (const Field field = data_[name]) value = field.integer(least, most);
}

void EventReader::cents(std::string_view name, std::optional<Cents>& value) const {
  if (const Field field = data_[name]) value = field.big_integer(0, most_cents);
}

void EventReader::flag(std::string_view name, bool& value) const { value = data_[name].boolean(); }

void EventReader::text(std::string_view name, std::string& value) const { value = data_[name].text(); }

void EventReader::text(std::string_view name, std::optional<std::string>& value) const {
  if (const Field field = data_[name]) value = field.text();
}

void EventReader::numbers(std::string_view name, std::vector<int>& values, int least, int most) const {
  for (const Field& item : list_field(name).items()) values.push_back(item.integer(least, most));
}

Field EventReader::list_field(std::string_view name) const {
  const Field field = data_[name];
  if (!field.is_list()) fail(Code::bad_value, "'{}' must be a list", name);
  return field;
}

void EventWriter::number(std::string_view name, std::optional<int> value, int /*least*/, int /*most*/) {
  add(name, value ? std::to_string(*value) : "null");
}

void EventWriter::cents(std::string_view name, std::optional<Cents> value) {
  add(name, value ? std::to_string(*value) : "null");
}

void EventWriter::flag(std::string_view name, bool value) { add(name, value ? "true" : "false"); }

void EventWriter::text(std::string_view name, const std::optional<std::string>& value) {
  add(name, value ? json_string(*value) : "null");
}

void EventWriter::numbers(std::string_view name, const std::vector<int>& values, int /*least*/,
                          int /*most*/) {
  add(name, '[' + join(values, ",") + ']');
}

void EventWriter::add(std::string_view name, std::string_view json) {
  members_ += fmt::format("{}\"{}\":{}", members_.empty() ? "" : ",", name, json);
}

}  // namespace gamelog
