#include <algorithm>

#include "app/line_reader.hpp"
#include "import/reading.hpp"

namespace gamelog {
namespace {

using namespace testing;

/// For text whose characters are all below U+0100.
std::string in_code_units(std::string_view utf8, std::string_view before, std::string_view after) {
  std::string bytes;
  for (std::size_t at = 0; at < utf8.size(); ++at) {
    char unit = utf8[at];
    if ((unit & 0xE0) == 0xC0) unit = static_cast<char>((unit << 6) | (utf8[++at] & 0x3F));
    bytes.append(before).append(1, unit).append(after);
  }
  return bytes;
}

/// The ways in which people and programs save the same comma-separated rows.
std::vector<std::string> as_people_save(const std::string& text) {
  return {text,
          "\xEF\xBB\xBF" + text,
          replace_all(text, "\n", "\r\n"),
          replace_all(text, "\n", "\r"),
          replace_all(text, "\n", "\n\n"),
          replace_all(text, "\n", ",,\n"),
          replace_all(text, ",", ";"),
          "sep=;\n" + replace_all(text, ",", ";"),
          replace_all(text, ",", "\t"),
          replace_all(text, ",", " , "),
          '"' + replace_all(replace_all(text.substr(0, text.size() - 1), ",", "\",\""), "\n", "\"\n\"") + '"',
          "Natale in parrocchia,\n,\n" + text,
          ',' + replace_all(text, "\n", "\n,")};
}

void check_all_read_as(const std::string& text, const std::function<std::string(const std::string&)>& read,
                       const std::string& expected) {
  for (const std::string& bytes : as_people_save(text)) {
    CAPTURE(escape_unprintable(bytes));
    CHECK(read(bytes) == expected);
  }
}

const std::string first = "1,0,20,0,40,50,0,0,80/2,10,0,30,0,51,0,70,0/0,11,21,0,41,0,60,71,0";
const std::string second = "0,12,0,31,42,0,61,0,81/3,0,22,0,43,52,0,72,0/4,13,0,32,0,53,0,0,90";

std::string with_blanks(const std::string& card, std::string_view blank, std::string_view between_rows) {
  std::vector<std::string> rows;
  for (const std::string_view row : split(card, '/')) {
    std::vector<std::string_view> cells = split(row, ',');
    std::ranges::replace(cells, "0", blank);
    rows.push_back(join(cells, ","));
  }
  return join(rows, between_rows) + '\n';
}

}  // namespace

TEST_CASE("cards read alike however they were saved", "[import]") {
  const std::string expected = "7:" + first + " 8:" + second;
  for (const std::string_view blank : {"", " ", "0", "-", ".", "*"}) {
    const std::string blocks = "Cartella 07\n" + with_blanks(first, blank, "\n") + "Cartella n. 8\n" +
                               with_blanks(second, blank, "\n");
    check_all_read_as(blocks, cards_in, expected);
    check_all_read_as("007," + with_blanks(first, blank, ",") + "8," + with_blanks(second, blank, ","),
                      cards_in, expected);
    CHECK(cards_in(replace_all(blocks, ",", " ")) == expected);
  }
}

TEST_CASE("cards read from JSON in any nesting", "[import]") {
  const auto flat = [](const std::string& card) { return replace_all(card, "/", ","); };
  const auto nested = [](const std::string& card) { return "[[" + replace_all(card, "/", "],\n[") + "]]"; };
  const std::string expected = "1:" + first + " 2:" + second;
  CHECK(cards_in("[" + flat(first) + "," + flat(second) + "]") == expected);
  CHECK(cards_in("[[" + flat(first) + "],[" + flat(second) + "]]") == expected);
  CHECK(cards_in("[" + nested(first) + "," + nested(second) + "]") == expected);
  CHECK(cards_in("[Natale]\n" + nested(first) + ",\n\n" + nested(second)) == expected);
  CHECK(cards_in(replace_all(nested(first), ",0", ",null")) == "1:" + first);
  CHECK(cards_in(R"([{"strip_no":2,"ticket_id":11,"grid":)" + nested(first) + "}]") == "11:" + first);
  CHECK(cards_in(R"({"cards":[{"card":"A-1","grid":)" + nested(first) + "}]}") == "A-1:" + first);
}

TEST_CASE("cards read alike side by side, indented, with -1 for a blank, or under any member", "[import]") {
  const std::string expected = "1:" + first + " 2:" + second;
  const auto abreast = [](const std::vector<std::string>& cards, std::string_view gap) {
    std::string lines;
    for (int row = 0; row < 3; ++row) {
      std::vector<std::string_view> parts;
      for (const std::string& card : cards) parts.push_back(split(card, '/')[row]);
      lines += join(parts, gap) + '\n';
    }
    return lines;
  };
  for (const std::string_view gap : {",", ",,", ",,,"})
    check_all_read_as(abreast({first, second}, gap), cards_in, expected);
  const std::string labelled = "7:" + first + " 9:" + second;
  for (const std::string_view gap : {"   ", " | ", "\t"})
    CHECK(cards_in("Card 7 Card 9\n" + replace_all(abreast({first, second}, gap), ",", " ")) == labelled);
  CHECK(cards_in("Card 7,,,,,,,,,,Card 9\n" + abreast({first, second}, ",,") + "\nCard 8\n" +
                 abreast({second}, "")) == "7:" + first + " 9:" + second + " 8:" + second);
  CHECK(cards_in(abreast({first, second, first}, ",")) == expected + " 3:" + first);
  CHECK(cards_in(with_blanks(first, "", ",") + with_blanks(second, "", ",") + with_blanks(first, "", ",")) ==
        expected + " 3:" + first);
  CHECK(cards_in('\t' + replace_all(replace_all(with_blanks(first, "--", "\n"), ",", " "), "\n", "\n\t")) ==
        "1:" + first);
  CHECK(cards_in(with_blanks(first, "-1", "\n")) == "1:" + first);

  const auto grid = [](const std::string& card) { return "[[" + with_blanks(card, "-1", "],[") + "]]"; };
  for (const char* form : {R"([{"id":1,"grille":A,"sold":[1,2]},{"id":2,"grille":B}])",
                           R"({"id":5,"data":{"tickets":[A,B]}})", R"({"1":A,"2":B})"})
    CHECK(cards_in(replace_all(replace_all(form, "A", grid(first)), "B", grid(second))) == expected);
}

TEST_CASE("a faulty card is kept as it is written, and a doubtful line is named", "[import]") {
  const std::string rows = with_blanks(first, "0", "\n");
  CHECK(cards_in(rows.substr(rows.find('\n') + 1) + '\n' + rows) ==
        "1:" + first.substr(first.find('/') + 1) + " 2:" + first);
  CHECK(cards_in(replace_all(rows, ",80", "")) == "1:" + replace_all(first, ",80", ""));
  CHECK(refusal_of(cards_in, replace_all(rows, "51", "5l")).starts_with("line 2: '5l'"));
  CHECK(refusal_of(cards_in, "Card 1\n" + rows + rows).starts_with("line 5: this card has no label"));
  CHECK(refusal_of(cards_in, "Card 1\n" + rows + "Card 2\n").starts_with("line 5: card '2' has no numbers"));
  CHECK(refusal_of(cards_in, "A," + with_blanks(first, "", ",") + "B,4\n").starts_with("line 2"));
  CHECK(refusal_of(cards_in, "\n[[1,2,").starts_with("line 2: malformed JSON"));
  CHECK(refusal_of(cards_in, "").starts_with("there is no card"));
}

TEST_CASE("a program's words for nothing are blanks", "[import]") {
  for (const std::string_view blank : {"False", "FALSE", "None", "null", "nan", "NaN"}) {
    CAPTURE(blank);
    CHECK(cards_in(with_blanks(first, blank, "\n")) == "1:" + first);
    if (blank != "FALSE") CHECK(cards_in("[[" + with_blanks(first, blank, "], [") + "]]") == "1:" + first);
  }
}

TEST_CASE("cards of 15 numbers without rows are refused once, as that", "[import]") {
  const std::string numbers = "3;14;17;25;31;38;42;49;53;60;66;71;78;84;89";
  const std::string with_commas = replace_all(numbers, ";", ",");
  for (const std::string& card : {"INES;" + numbers, "7;" + numbers, numbers,
                                  "A;" + replace_all(numbers, ";", " "), '[' + with_commas + ']'}) {
    CAPTURE(card);
    CHECK(refusal_of(cards_in, fmt::format("\n{0}\n{0}\n", card))
              .starts_with("line 2: each card is 15 numbers without rows"));
  }
}

TEST_CASE("malformed JSON is refused with its own line alone", "[import]") {
  const std::string refusal = refusal_of(scores_in, "\n[\n {\"name\":\"Ines\",\"hole\":1,\"score\":2},\n]\n");
  CHECK(refusal.starts_with("line 4: malformed JSON (column 1: "));
  CHECK_FALSE(has(refusal.substr(4), "line"));
}

TEST_CASE("rosters read alike however they were saved", "[import]") {
  const std::string expected = "Niccolò=3|Zoë D'Amico=12|Anna";
  check_all_read_as("Nome,Cartelle\nNiccolò,03\nZoë D'Amico,12\nAnna,\n", roster_in, expected);
  check_all_read_as(
      "Cards,E-mail,First name,Last name\n3.0,n@example.org,Niccolò,\n12,,Zoë,D'Amico\n,,Anna,\n", roster_in,
      expected);
  check_all_read_as("Niccolò,3\nZoë D'Amico,12\nAnna,\n", roster_in, expected);
  CHECK(roster_in("Name Cards\nNiccolò 3\nZoë D'Amico 12\nAnna\n") == expected);
  CHECK(roster_in(R"([{"name":"Niccolò","cards":3},{"name":"Zoë D'Amico","cards":12},{"name":"Anna"}])") ==
        expected);
  CHECK(roster_in("Anna Maria\nПётр\n\n\"Rossi, Mario\"\n") == "Anna Maria|Пётр|Rossi, Mario");
  CHECK(roster_in("Anna 3\nBruno Neri 2\n") == "Anna=3|Bruno Neri=2");
  CHECK(roster_in("Christmas Bingo\nAnna: 3\nBruno - 2\n") == "Anna=3|Bruno=2");
  CHECK(roster_in(
            "Time,Name,How many cards?\n9:30,Anna,3\n9:45,Ugo,-\n,Total cards,3\n,Updated on 12 May,\n") ==
        "Anna=3|Ugo=0");
  CHECK(roster_in("Anna,3\nTot\nCarla C\nSum\n") == "Anna=3|Tot|Carla C|Sum");
  CHECK(roster_in("Player 1\nPlayer 2\n") == "Player 1|Player 2");
}

TEST_CASE("an ambiguous roster is refused with its line", "[import]") {
  for (const auto& [text, line] :
       std::vector<std::pair<std::string, int>>{{"Rossi, Mario\nNeri, Anna\n", 1},
                                                {"Anna\nTable 4\n", 2},
                                                {"Festa della parrocchia\n\nAnna\nBruno\n", 1},
                                                {"Anna\nBruno\nPlayer\nCarla\n", 3},
                                                {"Name,Cards,,Name,Cards\nA,1,,B,2\n", 1},
                                                {"Name,Email,Bought\nAnna,a@b,2\n", 2},
                                                {"Name,Cards\nAnna,2.5\n", 2},
                                                {"Name,Cards\n,2\n", 2},
                                                {"Name,Bought\nAnna,2\n", 2},
                                                {"Anna\nBruno\nanna\n", 3},
                                                {"Anna\n\"Bruno\nCarla\n", 2},
                                                {"Anna\nGes\x97\n", 2},
                                                {"Zo\xC3\xAB\nJos\xE9\n", 2}}) {
    const std::string error = refusal_of(roster_in, text);
    CAPTURE(text, error);
    CHECK(error.starts_with(fmt::format("line {}", line)));
  }
}

TEST_CASE("scorecards of every shape read alike", "[import]") {
  const std::string expected = "1x3 | Zoë 1.1=2 1.2=x 1.3=1 | Ugo 1.1=3 1.3=4";
  const std::string by_player =
      "Name,Town,Total,H1,H2,H3\nLength,-,37,12,10,15\nZoë,Lago,10,2,X,1\nUgo,Lago,7,3,-,4\n";
  const std::string by_hole = "Buca,Metri,Zoë,Ugo\n1,2,2,3\n2,2,x,0\n3,3,1,04\nTotale,7,10,7\n";
  const std::string by_score = "player,hole,strokes\nZoë,1,2\nUgo,1,3\nZOË,2,x\nZoë,3,1\nUgo,3,4\n";
  for (const std::string& text : {by_player, by_hole, by_score}) {
    check_all_read_as(text, scores_in, expected);
    CHECK(scores_in(replace_all(text, ",", "  ")) == expected);
  }
  CHECK(scores_in("Pos,Competitor,Hole 1 (par 2),Hole 2,Hole 3 windmill\nGroup "
                  "1\n1,Zoë,2E+00,x,1\n2,Ugo,3,,4\nSigned: M.\n") == expected);
  CHECK(scores_in("```\nZoë,Hole,SI,Ugo\n2,1,3,3\nx,2,1,\n1,3,2,4\n```\n") == expected);
  CHECK(scores_in("Nome;Cognome;1\nAda;Neri;2\n") == "1x1 | Ada Neri 1.1=2");
  CHECK(games_in("Name,1,Total score\nA,2,9\n").matches[0].cards[0].totals[0].total == 9);
  CHECK(refusal_of(scores_in, "Who,First,Second\nA,1,2\nB,2,2\n").starts_with("no row of headings"));
  CHECK(scores_in("Hole,1,2,3\nZoë,2,x,1\nUgo,3,,4\n") == expected);
  CHECK(scores_in("Zoë,Ugo\n2,3\nx,\n1,4\n") == expected);
  CHECK(scores_in("Name,Round,1,2\nA,1,1,2\nA,2,3,4\n") == "2x2 | A 1.1=1 1.2=2 2.1=3 2.2=4");
  CHECK(scores_in("Name,R1 H1,R2 H1,Total\nA,1,2,WD\n") == "2x1 | A wd 1.1=1 2.1=2");
}

TEST_CASE("a doubtful scorecard is refused with its line", "[import]") {
  for (const char* text : {"Name,1,2\nA,1,2\nA,2,2\n", "Name,1,2\nA,1,2\nB,1,two\n", "Hole,A\n1,2\n2,2,3\n",
                           "Hole,A\n1,2\nsecond,2\n", "Name 1 2\nA 1 2\nB 1\n", "Name,1,2\nA,1,2\n,1,2\n",
                           "Name,1,2\nA,1,2\nB,2.5,1\n"}) {
    CAPTURE(text);
    CHECK(refusal_of(scores_in, text).starts_with("line 3"));
  }
  CHECK(refusal_of(scores_in, "PK\x03\x04").starts_with("the workbook is damaged"));
  CHECK(has(refusal_of(scores_in, "\xD0\xCF\x11\xE0"), "save it as .xlsx"));
}

TEST_CASE("a stream splits into the same lines wherever its reads end", "[import]") {
  const std::string text = "è\r\n\r\ntwo\rthree\nfour";
  for (const std::string& bytes : {text, "\xFF\xFE" + in_code_units(text, "", std::string_view("\0", 1))}) {
    for (std::size_t size = 1; size <= 9; ++size) {
      std::size_t at = 0;
      app::LineReader reader(
          [&] { return bytes.substr(std::min(bytes.size(), std::exchange(at, at + size)), size); },
          bytes == text ? "" : "utf-16");
      std::vector<std::string> lines;
      while (const auto line = reader.next()) lines.emplace_back(trim(*line));
      CHECK(join(lines, "|") == "è||two|three|four");
    }
  }
}

}  // namespace gamelog
