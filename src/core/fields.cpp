#include "core/fields.hpp"

#include "core/text.hpp"
#include "core/util.hpp"

namespace gamelog {

Field::operator bool() const { return value_ != nullptr && !value_->is_null(); }
bool Field::is_number() const { return value_ != nullptr && (value_->is_number() || value_->is_binary()); }
bool Field::is_text() const { return value_ != nullptr && value_->is_string(); }
bool Field::is_list() const { return value_ != nullptr && value_->is_array(); }
bool Field::is_object() const { return value_ != nullptr && value_->is_object(); }
std::size_t Field::size() const { return is_list() ? value_->size() : 0; }

const Json& Field::json() const {
  if (!*this) expected(phrase("a value"));
  return *value_;
}

void Field::expected(const Argument& what) const {
  const Argument name = option_ != nullptr ? Argument(*option_) : Argument(quote(name_));
  if (!*this) fail(Code::bad_value, "{} is missing; it must be {}", name, what);
  if (is_list()) fail(Code::bad_value, "{} must be {}, not a list", name, what);
  if (is_object()) fail(Code::bad_value, "{} must be {}, not an object", name, what);
  fail(Code::bad_value, "{} must be {}, not {}", name, what,
       is_text() || value_->is_binary() ? quote(spelling()) : json_text(*value_));
}

Field Field::operator[](const Option& option) const {
  Field field = (*this)[option.member];
  field.option_ = &option;
  return field;
}

Field Field::operator[](std::string_view member) const {
  if (!is_object()) expected(phrase("a JSON object"));
  for (const auto& [name, value] : value_->get_ref<const Json::object_t&>()) {
    if (name == member) return {&value, member};
  }
  return {static_cast<const Json*>(nullptr), member};
}

std::vector<std::string_view> Field::member_names() const {
  if (!is_object()) expected(phrase("a JSON object"));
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
  for (const Json& item : value_->get_ref<const Json::array_t&>())
    fields.emplace_back(item, name_).option_ = option_;
  return fields;
}

bool Field::boolean() const {
  if (value_ == nullptr || !value_->is_boolean()) expected(phrase("true or false"));
  return value_->get<bool>();
}

std::int64_t Field::big_integer(std::int64_t least, std::int64_t most) const {
  std::optional<std::int64_t> number;
  if (is_number() && value_->is_number_integer()) number = value_->get<std::int64_t>();
  if (is_number() && (value_->is_binary() || (value_->is_number_unsigned() && number < 0)))
    number = huge_number;
  if (number && *number >= least && *number <= most) return *number;
  expected(most >= any_int && number <= most ? message("a whole number from {} up", least)
                                             : message("a whole number from {} to {}", least, most));
}

int Field::count(int least, const Limit& limit) const {
  const std::int64_t number = big_integer(least, std::numeric_limits<std::int64_t>::max());
  limit.enforce(number);
  return static_cast<int>(number);
}

const std::string& Field::raw_text() const {
  if (!is_text()) expected(phrase("text"));
  return value_->get_ref<const std::string&>();
}

const std::string& Field::text() const {
  if (!is_printable(raw_text())) expected(phrase("UTF-8 text without control characters"));
  return raw_text();
}

std::string Field::spelling() const {
  if (!is_number()) return raw_text();
  if (value_->is_binary()) return {value_->get_binary().begin(), value_->get_binary().end()};
  return json_text(*value_);
}

std::size_t Field::choice(std::span<const std::string_view> choices) const {
  const auto found = is_text() ? std::ranges::find(choices, raw_text()) : choices.end();
  if (found == choices.end()) expected(message("one of {}", join(choices, ", ")));
  return static_cast<std::size_t>(found - choices.begin());
}

// No JSON text gives a binary value, so it cannot be taken for anything else.
std::optional<Json> typed_number(std::string_view text) {
  const auto number = parse_decimal(text);
  if (!number) return std::nullopt;
  return *number < huge_number ? Json(*number)
                               : Json::binary(std::vector<std::uint8_t>(text.begin(), text.end()));
}

}  // namespace gamelog
