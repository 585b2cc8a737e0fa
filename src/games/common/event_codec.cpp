#include "games/common/event_codec.hpp"

namespace gamelog {

void EventReader::number(std::string_view name, int& value, int least, int most) const {
  value = static_cast<int>(data_[name].integer(least, most));
}

void EventReader::number(std::string_view name, std::optional<int>& value, int least, int most) const {
  if (const EventData field = data_[name]) value = static_cast<int>(field.integer(least, most));
}

void EventReader::cents(std::string_view name, Cents& value) const {
  value = data_[name].integer(0, most_cents);
}

void EventReader::cents(std::string_view name, std::optional<Cents>& value) const {
  if (const EventData field = data_[name]) value = field.integer(0, most_cents);
}

void EventReader::flag(std::string_view name, bool& value) const { value = data_[name].boolean(); }

void EventReader::text(std::string_view name, std::string& value) const { value = data_[name].text(); }

void EventReader::text(std::string_view name, std::optional<std::string>& value) const {
  if (const EventData field = data_[name]) value = field.text();
}

void EventReader::texts(std::string_view name, std::vector<std::string>& values) const {
  for (auto item = data_[name].first_item(); item; item = item->next_item())
    values.emplace_back(item->text());
}

void EventReader::numbers(std::string_view name, std::vector<int>& values, int least, int most) const {
  for (auto item = data_[name].first_item(); item; item = item->next_item()) {
    values.push_back(static_cast<int>(item->integer(least, most)));
  }
}

}  // namespace gamelog
