#include "import/reading.hpp"

namespace gamelog {

using namespace testing;

TEST_CASE("a first line is a title only where it cannot be a name", "[import]") {
  for (const std::string name :
       {"Natale Rossi", "Antonio di Natale", "Mary Christmas", "Natale", "natale de luca"})
    CHECK(roster_in(name + "\nAnna\n") == name + "|Anna");
  for (const std::string title : {"Tombola di Natale", "Natale 2026", "Natale in parrocchia",
                                  "Festa di Natale", "Guest list", "Elenco iscritti"}) {
    const Read read = read_roster(title + "\nAnna\n");
    CHECK(read.content == "Anna");
    CHECK(read.said() == fmt::format("line 1: passed over '{}': it is a title, and no name", title));
  }
  CHECK(refusal_of(roster_in, "Bingo Little\nAnna\n")
            .starts_with("line 1: 'Bingo Little' could be a title or a player"));
  CHECK(has(refusal_of(roster_in, "Anna Lista\nUgo\n"), "could be a title or a player"));
  CHECK(roster_in("Name\nBingo Little\nAnna\n") == "Bingo Little|Anna");
  CHECK(roster_in("Grande Tombola\n\nAnna\n") == "Anna");
}

TEST_CASE("a last line is a total or a note only where it bears that out", "[import]") {
  const std::string start = "Nome,Cartelle\nBianchi,2\nNeri,1\n";
  CHECK(roster_in(start + "Somma,7\n") == "Bianchi=2|Neri=1|Somma=7");
  CHECK(roster_in(start + "Mario Rossi 2,\n") == "Bianchi=2|Neri=1|Mario Rossi 2");
  for (const std::string_view last :
       {"Somma,3", "Totale,3", ",3", "Total players,2", "Total,900", "Updated 12 December,"}) {
    const Read read = read_roster(start + std::string(last));
    CHECK(read.content == "Bianchi=2|Neri=1");
    CHECK(read.said().starts_with("line 4: passed over"));
  }
  CHECK(roster_in(start + "Subtotale,3\nBlu,4\nSubtotale,4\nTotale,7\n") == "Bianchi=2|Neri=1|Blu=4");
  CHECK(has(read_roster(start + "Totale,3\nIncasso,10\n").said(), "'Incasso' is read as a player, though"));
  CHECK(roster_in("Anna\nBruno\nTotale: 2\n") == "Anna|Bruno");
  CHECK(roster_in("Anna;3\nSomma;3\nCarla;2\n") == "Anna=3|Somma=3|Carla=2");
  CHECK(read_roster(start + "Total,7\n").said().starts_with("line 4: 'Total' is read as a player"));
  CHECK(has(refusal_of(roster_in, "Neri,3\nSomma,3\n"), "line 2: 'Somma' could be a player, or the sum"));
}

TEST_CASE("a roster gives each game what it needs, and reports the rest", "[import]") {
  const std::string league = "division,rating,name,member_number\nOPEN,12,Ines,4411\nOPEN,9,Otto,5120\n";
  CHECK(read_roster(league, RosterUse::profiles).content == "Ines class:OPEN|Otto class:OPEN");
  CHECK(has(read_roster(league, RosterUse::names).said(),
            "the column 'division': only a club match has classes"));
  CHECK(has(refusal_of(roster_in, league), "'rating' may or may not be cards"));
  CHECK(read_roster("Name,Cards\nInes,2\n", RosterUse::names).said() ==
        "line 1: passed over the column 'Cards': minigolf has no cards");
}

TEST_CASE("numbers alone are no names", "[import]") {
  for (const char* text : {"Cartelle\n3\n2\n6\n", "3\n2\n", "Cards,Paid\n3,6\n2,4\n"})
    CHECK(refusal_of(roster_in, text).starts_with("there are no names in it"));
  CHECK(roster_in("Name\n3\n2\n") == "3|2");
  CHECK(roster_in("Anna\nNan\n") == "Anna|Nan");
}

}  // namespace gamelog
