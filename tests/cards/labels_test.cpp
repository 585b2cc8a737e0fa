#include "cards/labels.hpp"

#include "core/text.hpp"
#include "support/catch.hpp"

namespace gamelog {
namespace {

std::string labels_in(std::string_view typed) {
  std::vector<std::string> labels;
  for (const std::string& item : typed_card_items(typed)) add_labels(item, labels);
  return join(labels, " ");
}

}  // namespace

TEST_CASE("a range reads alike however it is typed", "[cards]") {
  for (const char* typed : {"3 7-9 12", "3, 7 - 9; 12", "03 7– 9 12", "3 07 –9 12", "3,7–9,12"}) {
    CAPTURE(typed);
    CHECK(labels_in(typed) == "3 7 8 9 12");
  }
  CHECK(labels_in("1-2 4-5 7 8") == "1 2 4 5 7 8");
  CHECK(labels_in("A-17 c1 1-2-3 A–1") == "A-17 c1 1-2-3 A–1");
  CHECK(labels_in(" ").empty());
}

TEST_CASE("a range that runs backwards, or past the limit, is refused", "[cards]") {
  CHECK(testing::error_of([] { labels_in("9-7"); }) == "bad_value: the range 9-7 runs backwards; write 7-9");
  CHECK(testing::code_of([] { labels_in("1-20000 20001-30001"); }) == "over_limit");
}

}  // namespace gamelog
