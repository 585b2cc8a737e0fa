#include "core/chance.hpp"
#include "core/money.hpp"
#include "core/request.hpp"
#include "core/text.hpp"
#include "language/display.hpp"
#include "support/catch.hpp"

namespace gamelog {
using testing::code_of;

TEST_CASE("names are trimmed, composed and compared without case", "[core]") {
  CHECK(clean_name(" \u00A0Zoe\u0308\t", phrase("it")) == "Zo\u00EB");
  CHECK(fold_case("ПЁТР") == fold_case("пётр"));
  CHECK(fold_width("Ｐａｒ\u3000１ é² \xE9") == "Par 1 é² \xE9");
  CHECK(fold_case("Straße") == fold_case("STRASSE"));
  CHECK(clean_name(std::string(100, 'a'), phrase("it")).size() == 100);
  CHECK(code_of([] { clean_name(std::string(101, 'a'), phrase("it")); }) == "over_limit");
  for (const char* bad : {"", "  ", "a\nb", "a\x1b[2J", "Jos\xE9", "a\xE2\x80\xAE", "a\xC2\x9B"}) {
    CHECK(code_of([&] { clean_name(bad, phrase("it")); }) == "bad_value");
  }
}

TEST_CASE("marks that nobody sees make no other name, but joiners that spell one stay", "[core]") {
  for (const char* name :
       {"Anna\u200E", "\u200F Anna", "An\u200Bna", "An\u00ADna\u2060", "\uFEFFAnna \u061C"}) {
    CHECK(clean_name(name, phrase("it")) == "Anna");
    CHECK(loosely(name) == "anna");
  }
  CHECK(loosely("\u200CAnna\u200D") == "anna");
  for (const char* name : {"علی\u200Cرضا", "👩\u200D🚀", "❤\uFE0F", "1\uFE0F\u20E3"}) {
    CHECK(clean_name(name, phrase("it")) == name);
    CHECK(loosely(name) == name);
  }
  for (const char* bad : {"\u200E", "\u200D \u3164", "a\uFFFF", "a\uFFFE", "a\uFDD0", "a\U0010FFFF"})
    CHECK(code_of([&] { clean_name(bad, phrase("it")); }) == "bad_value");
}

TEST_CASE("text is measured as a terminal shows it, and made safe for one", "[core]") {
  CHECK(display_width("Пётр") == 4);
  CHECK(display_width("山田") == 4);
  CHECK(display_width("e\u0301") == 1);
  CHECK(quote("a\x1b\xff") == R"('a\x1b\xff')");
}

TEST_CASE("a long list is cut short, and counts the rest", "[core]") {
  CHECK(Display().say(some_of(std::vector{1, 2, 3})) == "1, 2, 3");
  CHECK(Display().say(some_of(std::vector(20, 7), "")) == std::string(20, '7'));
  CHECK(Display().say(some_of(std::vector(21, 7), "")) == "7777777777 and 11 more");

  const Message line = joined({"line"}, "");
  CHECK(lines_of(one_a_line(std::vector(50, line))).size() == 50);
  const std::vector<Message> lines = lines_of(one_a_line(std::vector(80, line), joined({"end"}, "")));
  REQUIRE(lines.size() == 52);
  CHECK(Display().say(joined({lines[49], lines[50], lines[51]}, "|")) == "line|and 30 more|end");
}

TEST_CASE("numbers are decimal", "[core]") {
  CHECK(parse_decimal("08") == 8);
  CHECK(parse_decimal("010") == 10);
  CHECK(parse_decimal("18446744073709551617") > 1'000'000'000'000);
  for (const char* bad : {"", "-1", "0x10", "1.0", "1e3"}) CHECK_FALSE(parse_decimal(bad));
}

TEST_CASE("amounts are whole cents, and never a guess", "[core]") {
  CHECK(parse_amount("2.50").cents == 250);
  CHECK(parse_amount("2,5").cents == 250);
  CHECK(parse_amount("€ 1000").cents == 100'000);
  CHECK(parse_amount("1.234,56").cents == 123'456);
  CHECK(parse_amount("1,234.56").cents == 123'456);
  CHECK(parse_amount("1.000").cents == 100'000);
  CHECK(parse_amount("1,00,000").cents == 10'000'000);
  for (const char* bad :
       {"0.125", "1,0000", "1.000.50", "1,00,00", "1.2.3", "-5", "", "1.", "12,34.56", "abc"}) {
    CHECK(code_of([&] { parse_amount(bad); }) == "bad_value");
  }
  CHECK(code_of([] { parse_amount("99999999999999999999"); }) == "over_limit");
  CHECK(parse_share("12,5%") == 1250);
  CHECK(code_of([] { parse_share("101%"); }) == "bad_value");
}

TEST_CASE("splitting money loses no cent", "[core]") {
  CHECK(split_evenly(1000, 3) == std::vector<Cents>{334, 333, 333});
  CHECK(split_evenly(2, 3) == std::vector<Cents>{1, 1, 0});
  CHECK(split_by_shares(1001, {3333, 3333, 3334}) == std::vector<Cents>{333, 333, 335});
}

TEST_CASE("JSON is read strictly, and within its limits", "[core]") {
  const auto object = Request::parse(R"({"a":3.9,"b":4294967299,"c":"3","d":18446744073709551615,"e":3})");
  for (const char* name : {"a", "b", "c", "d", "absent"})
    CHECK(code_of([&] { object[name].integer(-5); }) == "bad_value");
  CHECK(object["e"].integer(1) == 3);

  const auto nested = [](int depth) {
    return "{\"a\":" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
  };
  CHECK(code_of([&] { Request::parse(nested(32)); }) == "no error");
  CHECK(code_of([&] { Request::parse(nested(33)); }) == "over_limit");
  CHECK(code_of([] { Request::parse(std::string("{}\0x", 4)); }) == "bad_usage");
}

TEST_CASE("JSON is written on one line, in order, with any text escaped", "[core]") {
  const Json object{{"text", "a\"b\\\n\x7f\xff è"},
                    {"none", std::optional<int>()},
                    {"average", 5.0},
                    {"rows", std::vector<std::vector<std::uint8_t>>{{1, 2}, {}}},
                    {"inner", Json::object()},
                    {"flag", true}};
  CHECK(json_text(object) ==
        "{\"text\":\"a\\\"b\\\\\\n\x7f\uFFFD è\","
        R"("none":null,"average":5.0,"rows":[[1,2],[]],"inner":{},"flag":true})");
}

TEST_CASE("a seed's secret is its SHA-256", "[core]") {
  CHECK(secret_from_seed("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  CHECK(is_sha256_hex(fresh_secret()));
  CHECK(fresh_secret() != fresh_secret());
  CHECK(same_token("abc", "abc"));
  CHECK_FALSE(same_token("abc", "abcd"));
}

}  // namespace gamelog
