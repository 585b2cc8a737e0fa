#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/json.hpp"
#include "core/limit.hpp"
#include "core/option.hpp"

namespace gamelog {

/// A strict view of a JSON value. Reading it as what it is not (3.9 as a count, say) throws `bad_value`
/// with the field's name. It borrows the value, and the name or the option.
class Field {
 public:
  static constexpr int any_int = std::numeric_limits<int>::max();

  Field(const Json& value, std::string_view name) : value_(&value), name_(name) {}

  /// False for a member that is absent or null.
  explicit operator bool() const;
  bool is_number() const;
  bool is_text() const;
  bool is_list() const;
  bool is_object() const;

  Field operator[](std::string_view member) const;
  Field operator[](const Option& option) const;
  std::vector<std::string_view> member_names() const;
  /// Throws `bad_usage` if the object has any other member.
  void allow_only(const std::vector<std::string_view>& members) const;
  /// The elements of a list. A lone value counts as a list of one, and an absent one as empty.
  std::vector<Field> items() const;
  std::size_t size() const;

  bool boolean() const;
  bool flag() const { return *this && boolean(); }
  std::int64_t big_integer(std::int64_t least, std::int64_t most) const;
  int integer(int least, int most = any_int) const { return static_cast<int>(big_integer(least, most)); }
  /// A number from `least` up, which is `over_limit` past the limit.
  int count(int least, const Limit& limit) const;
  /// Printable text, as it stands.
  const std::string& text() const;
  /// Any text, as it stands.
  const std::string& raw_text() const;
  /// Text, or a number as it was written: for labels and amounts, which JSON may spell either way.
  std::string spelling() const;
  /// The index of the text among `choices`.
  std::size_t choice(std::span<const std::string_view> choices) const;

  const Json& json() const;

 private:
  Field(const Json* value, std::string_view name) : value_(value), name_(name) {}
  [[noreturn]] void expected(const Argument& what) const;

  const Json* value_;
  std::string_view name_;
  /// What the front ends call it, if it was asked for as an option.
  const Option* option_ = nullptr;
};

/// Typed digits as a request's number, if they are digits. A huge one keeps them, for the refusal to show.
std::optional<Json> typed_number(std::string_view text);

}  // namespace gamelog
