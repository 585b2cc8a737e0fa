#include "core/json_object.hpp"

#include <nlohmann/json.hpp>

namespace gamelog {

JsonObject::JsonObject() : value_(std::make_unique<Json>(Json::object())) {}

JsonObject::JsonObject(const JsonObject& other) : value_(std::make_unique<Json>(*other.value_)) {}

JsonObject& JsonObject::operator=(const JsonObject& other) {
  if (this != &other) *value_ = *other.value_;
  return *this;
}

JsonObject::~JsonObject() = default;

JsonObject JsonObject::parse(std::string_view text) {
  JsonObject object;
  *object.value_ = parse_json(text, Code::bad_usage);
  if (!object.value_->is_object()) fail(Code::bad_usage, "the request must be a JSON object");
  return object;
}

JsonObject& JsonObject::set_text(std::string_view name, std::string_view text) {
  return set_json(name, text);
}

JsonObject& JsonObject::set_number(std::string_view name, std::int64_t number) {
  return set_json(name, number);
}

JsonObject& JsonObject::set_flag(std::string_view name, bool flag) { return set_json(name, flag); }

JsonObject& JsonObject::set_texts(std::string_view name, const std::vector<std::string>& texts) {
  return set_json(name, texts);
}

JsonObject& JsonObject::set_numbers(std::string_view name, const std::vector<std::int64_t>& numbers) {
  return set_json(name, numbers);
}

JsonObject& JsonObject::set_json(std::string_view name, Json&& value) {
  (*value_)[std::string(name)] = std::move(value);
  return *this;
}

JsonObject& JsonObject::erase(std::string_view name) {
  value_->erase(std::string(name));
  return *this;
}

}  // namespace gamelog
