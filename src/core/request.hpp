#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/fields.hpp"
#include "core/json.hpp"

namespace gamelog {

/// What a front end asks for: named values, which are read as the members of a JSON object.
class Request {
 public:
  Request();
  Request(const Request& other);
  Request& operator=(const Request& other);
  ~Request();

  /// Throws `bad_usage` unless the text is a JSON object.
  static Request parse(std::string_view text);

  Request& set_text(std::string_view name, std::string_view text);
  Request& set_number(std::string_view name, std::int64_t number);
  Request& set_flag(std::string_view name, bool flag = true);
  Request& set_texts(std::string_view name, const std::vector<std::string>& texts);
  Request& set_numbers(std::string_view name, const std::vector<std::int64_t>& numbers);
  Request& set_json(std::string_view name, Json&& value);
  Request& erase(std::string_view name);

  Field operator[](std::string_view name) const { return field()[name]; }
  Field operator[](const Option& option) const { return field()[option]; }
  Field field() const { return {*value_, "request"}; }
  const Json& json() const { return *value_; }

 private:
  std::unique_ptr<Json> value_;
};

}  // namespace gamelog
