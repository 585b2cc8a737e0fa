#pragma once

#include <string_view>
#include <utility>

#include "core/fields.hpp"
#include "core/json.hpp"

namespace gamelog {

/// What a front end asks for: named values, which are read as the members of a JSON object.
class Request {
 public:
  /// Throws `bad_usage` unless the text is a JSON object.
  static Request parse(std::string_view text) {
    Request request;
    request.value_ = parse_json(text, Code::bad_usage);
    if (!request.value_.is_object()) fail(Code::bad_usage, "the request must be a JSON object");
    return request;
  }

  Request& set(std::string_view name, Json value) {
    value_[std::string(name)] = std::move(value);
    return *this;
  }

  Request& erase(std::string_view name) {
    value_.erase(std::string(name));
    return *this;
  }

  Field operator[](std::string_view name) const { return field()[name]; }
  Field operator[](const Option& option) const { return field()[option]; }
  Field field() const { return {value_, "request"}; }
  const Json& json() const { return value_; }

 private:
  Json value_ = Json::object();
};

}  // namespace gamelog
