#include "core/fields.hpp"

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "core/util.hpp"

namespace gamelog {

Field::operator bool() const { return value_ != nullptr && !value_->is_null(); }
bool Field::is_number() const { return value_ != nullptr && value_->is_number(); }
bool Field::is_text() const { return value_ != nullptr && value_->is_string(); }
bool Field::is_list() const { return value_ != nullptr && value_->is_array(); }
bool Field::is_object() const { return value_ != nullptr && value_->is_object(); }
std::size_t Field::size() const { return is_list() ? value_->size() : 0; }

const Json& Field::json() const {
  if (!*this) expected("given");
  return *value_;
}

void Field::expected(std::string_view what) const {
  if (!*this) fail(Code::bad_value, "'{}' is missing; it must be {}", name_, what);
  const std::string found = is_text()                 ? quote(value_->get_ref<const std::string&>())
                            : value_->is_structured() ? fmt::format("this {}", value_->type_name())
                                                      : json_text(*value_);
  fail(Code::bad_value, "'{}' must be {}, not {}", name_, what, found);
}

Field Field::operator[](std::string_view member) const {
  if (!is_object()) expected("a JSON object");
  for (const auto& [name, value] : value_->get_ref<const Json::object_t&>()) {
    if (name == member) return {&value, member};
  }
  return {static_cast<const Json*>(nullptr), member};
}

std::vector<std::string_view> Field::member_names() const {
  if (!is_object()) expected("a JSON object");
  std::vector<std::string_view> names;
  for (const auto& [name, value] : value_->get_ref<const Json::object_t&>()) names.emplace_back(name);
  return names;
}

void Field::allow_only(const std::vector<std::string_view>& members) const {
  for (const std::string_view name : member_names()) {
    if (!contains(members, name)) {
      fail(Code::bad_usage, "{} does not apply here; what does: {}", quote(name), join(members, ", "));
    }
  }
}

std::vector<Field> Field::items() const {
  if (!*this) return {};
  if (!is_list()) return {*this};
  std::vector<Field> fields;
  fields.reserve(size());
  for (const Json& item : value_->get_ref<const Json::array_t&>()) fields.emplace_back(item, name_);
  return fields;
}

bool Field::boolean() const {
  if (value_ == nullptr || !value_->is_boolean()) expected("true or false");
  return value_->get<bool>();
}

std::int64_t Field::big_integer(std::int64_t least, std::int64_t most) const {
  if (value_ != nullptr && value_->is_number_integer()) {
    const auto number = value_->get<std::int64_t>();
    const bool wrapped = value_->is_number_unsigned() && number < 0;
    if (!wrapped && number >= least && number <= most) return number;
  }
  expected(most >= any_int ? fmt::format("a whole number from {} up", least)
                           : fmt::format("a whole number from {} to {}", least, most));
}

int Field::count(int least, const Limit& limit) const {
  const std::int64_t number = big_integer(least, std::numeric_limits<std::int64_t>::max());
  limit.enforce(number);
  return static_cast<int>(number);
}

const std::string& Field::raw_text() const {
  if (!is_text()) expected("text");
  return value_->get_ref<const std::string&>();
}

const std::string& Field::text() const {
  if (!is_printable(raw_text())) expected("UTF-8 text without control characters");
  return raw_text();
}

std::string Field::spelling() const { return is_number() ? json_text(*value_) : raw_text(); }

std::size_t Field::choice(std::span<const std::string_view> choices) const {
  const auto found = is_text() ? std::ranges::find(choices, raw_text()) : choices.end();
  if (found == choices.end()) expected(fmt::format("one of {}", join(choices, ", ")));
  return static_cast<std::size_t>(found - choices.begin());
}

}  // namespace gamelog
