#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/fields.hpp"
#include "core/json.hpp"

namespace gamelog {

/// Builds a request or a small reply without the JSON library's heavy header.
class JsonObject {
 public:
  JsonObject();
  JsonObject(const JsonObject& other);
  JsonObject& operator=(const JsonObject& other);
  ~JsonObject();

  /// Throws `bad_usage` unless the text is a JSON object.
  static JsonObject parse(std::string_view text);

  JsonObject& set_text(std::string_view name, std::string_view text);
  JsonObject& set_number(std::string_view name, std::int64_t number);
  JsonObject& set_flag(std::string_view name, bool flag = true);
  JsonObject& set_texts(std::string_view name, const std::vector<std::string>& texts);
  JsonObject& set_numbers(std::string_view name, const std::vector<std::int64_t>& numbers);
  JsonObject& set_json(std::string_view name, Json&& value);
  JsonObject& erase(std::string_view name);

  Field operator[](std::string_view name) const { return field()[name]; }
  Field field() const { return {*value_, "the request"}; }
  const Json& json() const { return *value_; }
  std::string text() const { return json_text(*value_); }

 private:
  std::unique_ptr<Json> value_;
};

}  // namespace gamelog
