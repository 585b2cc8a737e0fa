#include "import/reading.hpp"

namespace gamelog {

using namespace testing;

TEST_CASE("names with stray symbols are read in the encoding that makes letters of them", "[import]") {
  for (const auto& [bytes, names, encoding] : std::vector<std::array<std::string, 3>>{
           {"Niccol\x98\rZo\x91\rJos\x8E\r", "Niccolò|Zoë|José", "Mac Roman"},
           {"D\xD5"
            "Amico\n",
            "D’Amico", "Mac Roman"},
           {"Niccol\x95\nGes\x97\nJos\x82\nM\x81ller\n", "Niccolò|Gesù|José|Müller", "DOS 850"},
           {"\xCF\xB8\xF2\xF0\n\xC0\xED\xED\xE0\n", "Пётр|Анна", "Windows-1251"},
           {"\xF0\xA3\xD4\xD2\n\xE1\xCE\xCE\xC1\n", "Пётр|Анна", "KOI8-R"},
           {"Micha\xB3 Wa\xB3\xEAsa\n\xA3ukasz\n", "Michał Wałęsa|Łukasz", "Windows-1250"}}) {
    const Read read = read_roster(bytes);
    CHECK(read.content == names);
    CHECK(has(read.said(), "the file is read as " + encoding));
  }
}

TEST_CASE("Windows-1252 with its usual marks is read without a word", "[import]") {
  const Read read = read_roster(
      "Name\nNICCOL\xF2\nD\x92"
      "Amico\nNicolo\x92\nUgo \x93il Lungo\x94\nJean\x96Paul\nTavolo n\xB0"
      "3\nMilo\x9A 5\x80\n");
  CHECK(read.content == "NICCOLò|D’Amico|Nicolo’|Ugo “il Lungo”|Jean–Paul|Tavolo n°3|Miloš 5€");
  CHECK(read.notes.empty());
  CHECK(has(read_roster("Garc\x92"
                        "a\n")
                .said(),
            "read as Windows-1252, which gives 'Garc’a'"));
}

TEST_CASE("where two encodings make letters, both are named, and either can be chosen", "[import]") {
  const std::string bytes = "Anna\nGes\x97\n";
  CHECK(has(refusal_of(roster_in, bytes),
            "line 2 is in an older encoding, and reads 'Gesó' in Mac Roman (--encoding macintosh), 'Gesù' in "
            "DOS 850 (--encoding cp850)"));
  const auto in = [&](const std::string& text, std::string_view encoding) {
    return read_roster(text, RosterUse::cards, fmt::format(R"({{"encoding":"{}"}})", encoding));
  };
  for (const char* name : {"macintosh", "Mac Roman", "mac-roman"})
    CHECK(in(bytes, name).content == "Anna|Gesó");
  for (const char* name : {"cp850", "850", "IBM850", "code page 850"})
    CHECK(in(bytes, name).content == "Anna|Gesù");
  CHECK(in("\xC5\xEB\xDD\xED\xE7\n", "iso-8859-7").content == "Ελένη");
  CHECK(in("\xE3\xEF\n", "windows-1255").content == "דן");
  CHECK(in("Zoë\n", "cp850").said() == "the file is in UTF-8, so --encoding does not apply to it");
  for (const char* name : {"klingon", "", "ascii//IGNORE"})
    CHECK(error_of([&] { in(bytes, name); }).starts_with("bad_value"));
  CHECK(has(error_of([&] { in(bytes, "utf-8"); }), "line 2 is not valid"));
}

}  // namespace gamelog
