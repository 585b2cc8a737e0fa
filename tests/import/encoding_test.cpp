#include "import/reading.hpp"

namespace gamelog {

using namespace testing;
using namespace std::string_literals;

TEST_CASE("what is not UTF-8 is refused with its line and both cures", "[import]") {
  for (const auto& [bytes, line] : std::vector<std::pair<std::string, int>>{{"Name\nNiccol\xF2\n", 2},
                                                                            {"Name\rAnna\rJi\xF8\xED\r", 3},
                                                                            {"Anna\r\nZo\xC3", 2},
                                                                            {"\xFF\xFE"
                                                                             "A\0n\0"s,
                                                                             1},
                                                                            {"A\0n\0n\0a\0"s, 1}}) {
    CHECK(refusal_of(roster_in, bytes) ==
          fmt::format("line {} is not text in UTF-8; save the file as \"CSV UTF-8\" or .xlsx, or name its "
                      "encoding, as in --encoding windows-1252 or --encoding utf-16",
                      line));
  }
}

TEST_CASE("a file is read in the encoding that is named", "[import]") {
  const auto in = [&](const std::string& text, std::string_view encoding) {
    return read_roster(text, RosterUse::cards, fmt::format(R"({{"encoding":"{}"}})", encoding)).content;
  };
  CHECK(in("Ji\xF8\xED\n\x8A\xE1rka\n", "windows-1250") == "Jiří|Šárka");
  CHECK(in("Ay\xFE"
           "e\nI\xFE\xFDl\n",
           "windows-1254") == "Ayşe|Işıl");
  CHECK(in("Niccol\x98\rZo\x91\r", "macintosh") == "Niccolò|Zoë");
  CHECK(in("Ges\x97\n", "cp850") == "Gesù");
  CHECK(in("\xE3\xEF", "windows-1255") == "דן");
  CHECK(in("\xFF\xFEZ\0o\0\xEB\0"s, "utf-16") == "Zoë");
  CHECK(in("\xFE\xFF\0Z\0o\0\xEB"s, "utf-16") == "Zoë");
  for (const char* name : {"klingon", "ascii//IGNORE"})
    CHECK(error_of([&] { in("Anna", name); }).starts_with("bad_value"));
  CHECK(has(error_of([&] { in("Anna\n\x81", "windows-1252"); }), "line 2 is not text in windows-1252"));
}

}  // namespace gamelog
