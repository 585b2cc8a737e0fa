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

/// An event as its first release had it.
struct OldSale {
  static constexpr std::string_view type = "sale";
  std::string buyer{};
};

/// The same event, two releases later.
struct Sale {
  static constexpr std::string_view type = "sale";
  static constexpr int newest_version = 3;
  std::string buyer{};
  std::optional<Cents> paid{};
  std::vector<Item> items{};

  bool operator==(const Sale&) const = default;
};

void fields(auto& io, OldSale& event) { io.text("buyer", event.buyer); }

void fields(auto& io, Item& item) {
  io.text("label", item.label);
  if (io.since(3, item.gift)) io.flag("gift", item.gift);
}

void fields(auto& io, Sale& event) {
  io.text("buyer", event.buyer);
  if (io.since(2, event.paid)) io.cents("paid_cents", event.paid);
  if (io.since(2, event.items)) io.list("items", event.items);
}

template <class Event>
Event decoded(const EncodedEvent& event) {
  return decode_event<Event>(event.version, EventParser().parse(event.data));
}

template <Rules R>
std::string error_under_rules_version(int version) {
  std::variant_alternative_t<0, typename R::Command> create;
  create.identity = {.uuid = "uuid", .kind = "test", .rules_version = version};
  if constexpr (requires { create.players; }) create.players = {"Anna"};
  return error_of([&] { R::decide({}, create, "secret").or_throw(); });
}

}  // namespace

TEST_CASE("an event is written in the lowest version that holds it, and reads back whole", "[games]") {
  const std::vector<std::pair<Sale, EncodedEvent>> cases{
      {{"Anna"}, {"sale", 1, R"({"buyer":"Anna"})"}},
      {{"Anna", 0}, {"sale", 2, R"({"buyer":"Anna","paid_cents":0,"items":[]})"}},
      {{"Anna", {}, {{"7"}}}, {"sale", 2, R"({"buyer":"Anna","paid_cents":null,"items":[{"label":"7"}]})"}},
      {{"Anna", {}, {{"7"}, {"8", true}}},
       {"sale", 3,
        R"({"buyer":"Anna","paid_cents":null,"items":[{"label":"7","gift":false},{"label":"8","gift":true}]})"}},
  };
  for (const auto& [event, stored] : cases) {
    CAPTURE(stored.data);
    CHECK(encode_event(event) == stored);
    CHECK(decoded<Sale>(stored) == event);
  }
}

TEST_CASE("an older program reads an event that uses nothing new, and refuses one that does", "[games]") {
  CHECK(encode_event(Sale{"Anna"}) == encode_event(OldSale{"Anna"}));
  CHECK(decoded<OldSale>(encode_event(Sale{"Anna"})).buyer == "Anna");
  CHECK(error_of([] { decoded<OldSale>(encode_event(Sale{"Anna", 200})); }) ==
        "damaged_log: its version 2 is unknown; a newer gamelog may know it");
}

TEST_CASE("the version says which fields count", "[games]") {
  CHECK(decoded<Sale>({"sale", 1, R"({"buyer":"Anna","paid_cents":200})"}) == Sale{"Anna"});
  CHECK(error_of([] { decoded<Sale>({"sale", 2, R"({"buyer":"Anna"})"}); }) ==
        "damaged_log: 'items' must be a list");
  for (const int version : {0, 4}) {
    CHECK(error_of([&] { decoded<Sale>({"sale", version, "{}"}); }).starts_with("damaged_log: its version"));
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
