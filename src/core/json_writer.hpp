#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// The one way in which replies, events and dumps are written. It builds no tree, so a stored event can be
// passed on as it is, and it needs no heavy header.
namespace gamelog {

/// One JSON value, written out on one line.
class JsonText {
 public:
  JsonText(std::nullptr_t = nullptr) : text_("null") {}
  JsonText(bool flag) : text_(flag ? "true" : "false") {}
  JsonText(std::integral auto number) : text_(std::to_string(number)) {}
  JsonText(double number);
  JsonText(std::string_view text);
  JsonText(const std::string& text) : JsonText(std::string_view(text)) {}
  JsonText(const char* text) : JsonText(std::string_view(text)) {}

  template <class Value>
  JsonText(const std::optional<Value>& value) : JsonText(value ? JsonText(*value) : JsonText()) {}

  template <class Value>
  JsonText(const std::vector<Value>& values) : JsonText(list(values)) {}

  /// Text that is JSON already.
  static JsonText verbatim(std::string json) { return {Verbatim(), std::move(json)}; }

  /// A list of what `write` makes of each item.
  template <class Range, class Write>
  static JsonText list(const Range& items, const Write& write) {
    std::string json = "[";
    for (const auto& item : items) {
      if (json.size() > 1) json += ',';
      json += JsonText(write(item)).text_;
    }
    return verbatim(std::move(json += ']'));
  }

  template <class Range>
  static JsonText list(const Range& items) {
    return list(items, [](const auto& item) -> const auto& { return item; });
  }

  const std::string& text() const& { return text_; }
  std::string text() && { return std::move(text_); }

 protected:
  std::string text_;

 private:
  struct Verbatim {};
  JsonText(Verbatim /*tag*/, std::string json) : text_(std::move(json)) {}
};

/// Members stand in the order in which they are added.
class JsonObject : public JsonText {
 public:
  struct Member {
    /// Written as it is, so never a user's text.
    std::string_view name;
    JsonText value;
  };

  JsonObject() { text_ = "{}"; }
  JsonObject(std::initializer_list<Member> members);

  JsonObject& add(std::string_view name, const JsonText& value);
};

}  // namespace gamelog
