#include "games/common/event_codec.hpp"
#include "games/minigolf/rules.hpp"
#include "games/tombola/rules.hpp"
#include "support/catch.hpp"

namespace gamelog {
namespace {

using testing::error_of;

struct Item {
  std::string label{};
  bool gift = false;

  bool operator==(const Item&) const = default;
};

/// An event in its third version.
struct Sale {
  static constexpr std::string_view type = "sale";
  static constexpr int newest_version = 3;
  std::string buyer{};
  std::optional<Cents> paid{};
  std::vector<Item> items{};

  bool operator==(const Sale&) const = default;
};

void fields(auto& io, Item& item) {
  io("label", item.label);
  if (io.since(3)) io("gift", item.gift);
}

void fields(auto& io, Sale& event) {
  io("buyer", event.buyer);
  if (!io.since(2)) return;
  io("paid_cents", event.paid);
  io("items", event.items);
}

template <Rules R>
std::string error_under_rules_version(int version) {
  std::variant_alternative_t<0, typename R::Command> create;
  create.identity = {.uuid = "uuid", .kind = "test", .rules_version = version};
  if constexpr (requires { create.players; }) create.players = {"Anna"};
  return error_of([&] { R::decide({}, create, "secret").or_throw(); });
}

}  // namespace

TEST_CASE("an event is written in its newest version, and reads back whole", "[games]") {
  for (
      const auto& [event, data] : std::vector<std::pair<Sale, std::string>>{
          {{"Anna"}, R"({"buyer":"Anna","paid_cents":null,"items":[]})"},
          {{"\"Zoë\\", 0, {{"7"}, {"8", true}}},
           R"({"buyer":"\"Zoë\\","paid_cents":0,"items":[{"label":"7","gift":false},{"label":"8","gift":true}]})"},
      }) {
    CHECK(encode_event(event) == EncodedEvent{"sale", 3, data});
    CHECK(decode_event<Sale>({"sale", 3, data}) == event);
  }
}

TEST_CASE("data that is not what the fields need is damaged", "[games]") {
  const std::string too_many = '[' + join(std::vector(limits::json_values.most + 2, 0), ",") + ']';
  for (const auto& [data, fault] : std::vector<std::pair<std::string, std::string>>{
           {"", "its data is not a JSON object"},
           {"[]", "its data is not a JSON object"},
           {R"({"buyer":"Anna","items":[]} 1)", "its data is not a JSON object"},
           {R"({"buyer":"Anna","items":[],"x":[[[[[[[[]]]]]]]]})", "its data is not a JSON object"},
           {R"({"buyer":"Anna","items":[],"x":)" + too_many + '}', "its data is not a JSON object"},
           {R"({"items":[]})", "'buyer' must be text without control characters"},
           {R"({"buyer":"\u001b"})", "'buyer' must be text without control characters"},
           {R"({"buyer":"Anna","paid_cents":1.0})",
            "'paid_cents' must be a whole number from 0 to 100000000000"},
           {R"({"buyer":"Anna","paid_cents":-1})",
            "'paid_cents' must be a whole number from 0 to 100000000000"},
           {R"({"buyer":"Anna","items":[7]})", "'items' must be an object"},
           {R"({"buyer":"Anna","items":[{"label":"7","gift":1}]})", "'gift' must be true or false"},
       }) {
    const EncodedEvent event{"sale", 3, data};
    CHECK(error_of([&] { decode_event<Sale>(event); }) == "damaged_log: " + fault);
  }
}

TEST_CASE("the version says which fields count", "[games]") {
  CHECK(decode_event<Sale>({"sale", 1, R"({"buyer":"Anna","paid_cents":200})"}) == Sale{"Anna"});
  CHECK(decode_event<Sale>({"sale", 2, R"({"buyer":"Anna","items":[{"label":"7","gift":true}]})"}) ==
        Sale{"Anna", {}, {{"7"}}});
  CHECK(error_of([] { decode_event<Sale>({"sale", 2, R"({"buyer":"Anna"})"}); }) ==
        "damaged_log: 'items' must be a list");
  for (const int version : {0, 4}) {
    CHECK(error_of([&] {
            decode_event<Sale>({"sale", version, "{}"});
          }).starts_with("damaged_log: its version"));
  }
}

TEST_CASE("each kind judges by the versions of its rules that it knows, and by no newer one", "[games]") {
  CHECK(error_under_rules_version<tombola::Rules>(1) == "no error");
  CHECK(error_under_rules_version<minigolf::Rules>(1) == "no error");
  CHECK(error_under_rules_version<tombola::Rules>(tombola::newest_rules_version + 1)
            .starts_with("damaged_log: it is judged by version"));
  CHECK(error_under_rules_version<minigolf::Rules>(minigolf::newest_rules_version + 1)
            .starts_with("damaged_log: it is judged by version"));
}

}  // namespace gamelog
