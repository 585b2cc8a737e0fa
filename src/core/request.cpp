#include "core/request.hpp"

#include <nlohmann/json.hpp>

namespace gamelog {

Request::Request() : value_(std::make_unique<Json>(Json::object())) {}

Request::Request(const Request& other) : value_(std::make_unique<Json>(*other.value_)) {}

Request& Request::operator=(const Request& other) {
  if (this != &other) *value_ = *other.value_;
  return *this;
}

Request::~Request() = default;

Request Request::parse(std::string_view text) {
  Request object;
  *object.value_ = parse_json(text, Code::bad_usage);
  if (!object.value_->is_object()) fail(Code::bad_usage, "the request must be a JSON object");
  return object;
}

Request& Request::set_text(std::string_view name, std::string_view text) { return set_json(name, text); }

Request& Request::set_number(std::string_view name, std::int64_t number) { return set_json(name, number); }

Request& Request::set_flag(std::string_view name, bool flag) { return set_json(name, flag); }

Request& Request::set_texts(std::string_view name, const std::vector<std::string>& texts) {
  return set_json(name, texts);
}

Request& Request::set_numbers(std::string_view name, const std::vector<std::int64_t>& numbers) {
  return set_json(name, numbers);
}

Request& Request::set_json(std::string_view name, Json&& value) {
  (*value_)[std::string(name)] = std::move(value);
  return *this;
}

Request& Request::erase(std::string_view name) {
  value_->erase(std::string(name));
  return *this;
}

}  // namespace gamelog
