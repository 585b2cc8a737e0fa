// What a file's cells say where its words are unknown, and when gamelog asks.
#include <random>

#include "import/reading.hpp"
#include "language/language.hpp"

namespace gamelog {
namespace {

using namespace testing;

/// Each game's date and players, or its first fault.
std::string games_of(const std::string& text, std::string_view options = "{}") {
  std::vector<std::string> games;
  for (const scores::WrittenMatch& match : games_in(text, options).matches) {
    std::string& game = games.emplace_back(match.date.empty() ? "" : match.date.substr(5) + ':');
    for (const scores::WrittenCard& card : match.cards) game += card.name;
    if (!match.faults.empty()) game = Read{{}, {match.faults.front()}}.said();
  }
  return join(games, " ");
}

}  // namespace

TEST_CASE("dates that a game's rows share are its date, and birthdays are not", "[import]") {
  const auto under_an_unknown_heading = [](std::string_view rows) {
    return games_of("Name,Päivä,H1\n" + replace_all(replace_all(rows, " ", ",2\n"), "=", ",2027-") + ",2\n");
  };
  CHECK(under_an_unknown_heading("A=03-07 B=03-07") == "03-07:AB");
  CHECK(under_an_unknown_heading("A=03-07 C=03-14 B=03-07 D=03-14") == "03-07:AB 03-14:CD");
  CHECK(under_an_unknown_heading("A=03-07 B=03-07 C=03-14 D=03-14 E=03-21") == "03-07:AB 03-14:CD 03-21:E");
  CHECK(under_an_unknown_heading("A=03-07 A=03-14") == "03-07:A 03-14:A");
  CHECK(under_an_unknown_heading("A=01-02 B=05-06 C=07-08") == "ABC");
  CHECK(games_of("Name,Synt,H1\nA,2012-01-02,2\nB,2012-01-02,2\nC,1980-07-08,2\nD,1979-09-10,2\n") == "ABCD");
  for (const char* rows :
       {"A=01-02 B=01-02 C=07-08", "A=03-07 B=03-07 C=03-14 D=04-21 E=06-28", "A=03-07 B=03-14"})
    CHECK(has(under_an_unknown_heading(rows), "--column 'date=Päivä' for the first"));
  CHECK(under_an_unknown_heading("Par=03-07 A=03-07 Par=07-14 B=07-14") == "03-07:A 07-14:B");
  CHECK(
      has(under_an_unknown_heading("A=03-07 B=03-07 C=03-14 D=03-14 E=02-30"), "'2027-02-30' is not a date"));
  CHECK(games_of("Date: 2027-03-07\nName,Ilm,H1\nA,2027-02-01,2\nB,2027-02-01,2\n") == "03-07:AB");
  CHECK(games_of("Name,Versio,H1\nA,1.2.10,2\nB,1.2.10,2\n") == "AB");
  CHECK(games_of("Game,Name,Synt,H1\n1,A,1980-02-03,2\n1,B,1975-11-20,2\n2,A,1980-02-03,2\n") == "AB A");
  CHECK(games_of("Name,Born,H1\nA,1980-02-03,2\nB,1980-02-03,2\n") == "AB");
  CHECK(games_of("Pvm,Hole,A,B\n2027-03-07,1,2,3\n2027-03-14,1,,3\n") == "03-07:AB 03-14:B");
  CHECK(games_of("Name,Pvm,Hole,Score\nA,7.3.2027,1,2\nB,7.3.2027,1,2\nA,14.3.2027,1,2\n") ==
        "03-07:AB 03-14:A");
  CHECK(games_of("A,2027-03-07,2,3\nB,2027-03-07,2,4\nA,2027-03-14,3,3\n") == "03-07:AB 03-14:A");
}

TEST_CASE("a column that looks as if it parts games is asked about", "[import]") {
  const std::string runs = "Name,Rata,H1\nA,Lampi,2\nB,Lampi,3\nC,Kallio,2\nD,Kallio,3\n";
  CHECK(games_of(runs) ==
        "line 4: the column 'Rata' changes to 'Kallio': another game could start here, or the same one go "
        "on; give --column game=Rata for the first, or --column ignore=Rata for the second");
  CHECK(games_of(runs, R"({"column":"game=Rata"})") == "AB CD");
  CHECK(games_of(runs, R"({"column":"course=2"})") == "AB CD");
  CHECK(games_of(runs, R"({"column":"ignore=Rata"})") == "ABCD");
  CHECK(has(games_of("Name,Rata,H1\nA,Lampi,2\nB,,3\nC,Kallio,2\nD,,3\n"),
            "line 4: the column 'Rata' changes"));
  CHECK(has(refusal_of(scores_in, runs), "read the file with `gamelog import` and --column game=Rata"));

  const std::string repeated = "Name,Erä,H1\nA,1,2\nB,1,3\nA,2,2\n";
  CHECK(games_of(repeated).starts_with("line 4: 'A' has scores here again, and the column 'Erä' differs"));
  CHECK(games_of(repeated, R"({"column":"game=Erä"})") == "AB A");
  CHECK(games_in(repeated, R"({"column":"round=Erä"})").matches.at(0).rounds == 2);
}

TEST_CASE("games do not merge over an event, a line with a date, or a row that is left out", "[import]") {
  for (const char* heading : {"Tournament", "Week", "Course_ID"})
    CHECK(has(games_of(fmt::format("Name,{},H1\nA,p,2\nB,p,3\nC,q,2\nD,q,3\n", heading)),
              "another game could start here"));
  const std::string stacked = "Date: 2027-03-07\nName,H1\nA,2\nDate: 2027-03-14\nName,H1\nB,3\n";
  CHECK(has(error_of([&] { games_in(stacked); }), "line 4: 'Date: 2027-03-14' could start another game"));
  CHECK(games_of(stacked, R"({"skip_line":4})") == "03-07:AB");
  CHECK(games_of("Name,Date,H1\nA,2027-03-07,2\nB,2027-03-14,2\nC,,1\n", R"({"skip_line":3})") ==
        "03-07:A 03-14:C");
}

TEST_CASE("headings in an unknown language are told by the cells under them", "[import]") {
  CHECK(scores_in("Nimi,Hole,Score\nA,1,2\nA,2,3\n") == "1x2 | A 1.1=2 1.2=3");
  CHECK(scores_in("Nimi,1,2,Yht\nA,2,3,5\n") == "1x2 | A 1.1=2 1.2=3");
  CHECK(has(refusal_of(scores_in, "Nimi,1,2,5,6\nA,2,2,2,1\n"), "could be the headings"));
  CHECK(has(refusal_of(scores_in, "Nimi,Väylä 1,Väylä 2\nA,2,1\n"), "give --skip-line 1"));
  CHECK(has(games_of("Rata,Pelaaja,Pvm,1,2\nLampi,A,2027-03-07,2,2\nLampi,B,2027-03-07,3,2\n"),
            "or --column name=Pelaaja for the second"));
  CHECK(scores_in("Member,Name,1\nA17,Ines,2\n") == "1x1 | Ines 1.1=2");
  CHECK(scores_in("Member,Name,1\n17,Ines,1\n4,Otto,2\nguest,Pia,3\n") ==
        "1x1 | Ines 1.1=1 | Otto 1.1=2 | Pia 1.1=3");
  CHECK(scores_in("| Name | 1 |\n|---|:-:|\n| Par (Red) | 3 |\n| A | 2 |\n") == "1x1 par 3 | A 1.1=2");
  CHECK(
      roster_in(
          "Timestamp,Email,What is your name?,How many cards would you like?\n7/3/2027 10:00,a@b,Ines,3\n") ==
      "Ines=3");
  CHECK(roster_in("1,Ines,3\n2,Otto,2\n") == "Ines=3|Otto=2");
  CHECK(has(refusal_of(roster_in, R"([{"nimi":"Ines","kortit":3}])"), "--column cards=kortit"));
}

TEST_CASE("a column of games that the person names merges no days", "[import]") {
  CHECK(games_of("Date,Lane,Name,H1\n2027-03-07,1,A,2\n2027-03-07,2,B,2\n2027-03-14,1,C,2\n",
                 R"({"column":"game=Lane"})") == "03-07:A 03-07:B 03-14:C");
  CHECK(games_of("Game,Lane,Name,H1\n1,1,A,2\n1,2,B,2\n2,1,C,2\n", R"({"column":"game=Lane"})") == "A B C");
}

TEST_CASE("a column about the players or the holes is not asked about", "[import]") {
  CHECK(games_of("Name,Gender,Town,Group,H1\nA,F,X,1,2\nB,F,X,1,3\nC,M,Y,2,2\nD,M,Y,2,3\n") == "ABCD");
  CHECK(games_of("Name,Ikä,H1\nA,9,2\nB,9,3\nC,7,2\n") == "ABC");
  CHECK(games_of("Game,Name,Ikä,H1\n1,A,9,2\n1,B,9,3\n1,C,7,2\n1,D,7,2\n2,A,9,2\n2,C,7,2\n") == "ABCD AC");
  CHECK(games_of("Name,Hole,Score,Este\nA,1,2,Mill\nB,1,2,Mill\nA,2,3,Loop\nB,2,3,Loop\n") == "AB");
  CHECK(games_of("Name,Hole,Score,Seura\nA,1,2,X\nA,2,2,X\nB,1,3,Y\nB,2,3,Y\n") == "AB");
}

TEST_CASE("a first or last row that sums up three others over four holes is asked about", "[import]") {
  const std::string players = "A,2,3,1,2\nB,3,1,3,3\nC,3,3,3,1\n";
  const auto last = [&](const std::string& row, std::string_view options = "{}") {
    return games_of("Name,1,2,3,4\n" + players + row, options);
  };
  for (const auto& [numbers, what] :
       {std::pair("2,1,1,1", "least"), {"8,7,7,6", "sum"}, {"2.67,2.3,2.33,2", "average"}}) {
    const std::string row = fmt::format("Z,{}\n", numbers);
    CHECK(last(row) == fmt::format("line 5: 'Z' could be a player, or none, since it holds each column's {}; "
                                   "give --keep-line 5 if it is a player, or --skip-line 5 to leave it out",
                                   what));
    CHECK(last(row, R"({"skip_line":5})") == "ABC");
    CHECK(games_of(fmt::format("Name,1,2,3,4\n{}{}", row, players)).starts_with("line 2: 'Z' could be"));
  }
  CHECK(last("Z,2,1,1,1\n", R"({"keep_line":[5]})") == "ABCZ");
  CHECK(last("Z,3,2,2,2\n") == "ABCZ");
  for (const char* next : {"Y,8,7,7,6\n", "Y,3,3,3,3\n"})
    CHECK(last(std::string("Z,2,1,1,1\n") + next).starts_with("line 5: 'Z' could be"));
  CHECK(last("Best,2,1,1,1\n", R"({"skip_line":4})").starts_with("line 5: 'Best' could be"));
  CHECK(last("D,2,1,1,1\nZ,2,1,1,1\n") == "ABCDZ");
  CHECK(games_of("Name,1,2,3,4\nA,2,3,1,2\nB,3,1,3,3\nZ,2,1,1,2\n") == "ABZ");
  CHECK(games_of("Name,1,2,3\nA,2,3,1\nB,3,1,3\nC,3,3,3\nZ,2,1,1\n") == "ABCZ");
  const std::string columns = "Hole,A,B,C,Z\n1,2,3,3,2\n2,3,1,3,1\n3,1,3,3,1\n4,2,3,1,1\n";
  CHECK(has(games_of(columns), "--column name=Z for the first, or --column ignore=Z for the second"));
  CHECK(games_of(columns, R"({"column":"name=Z"})") == "ABCZ");
  CHECK(games_of(columns, R"({"column":"ignore=Z"})") == "ABC");
}

TEST_CASE("in a history, such a row is a player's if it is one elsewhere", "[import]") {
  const std::string first =
      "Game,Name,1,2,3,4\n1,A,2,3,1,2\n1,B,3,1,3,3\n1,C,3,3,3,1\n1,Z,2,1,1,1\n2,A,2,2,2,2\n";
  CHECK(games_of(first + "2,Z,3,1,4,2\n") == "ABCZ AZ");
  CHECK(has(games_of(first + "2,Z,2,2,2,2\n"), "line 7: 'Z' could be"));
  const std::string of_all = "Game,Name,1,2,3,4\n1,A,2,3,1,2\n1,B,3,1,3,3\n2,C,3,3,3,1\n,Z,2,1,1,1\n";
  CHECK(has(error_of([&] { games_in(of_all); }), "line 5: 'Z' could be"));
}

TEST_CASE("a season of ordinary results is not asked about", "[import]") {
  std::mt19937 random(3);
  std::string text = "Pelaaja,Pvm,Ikä,Seura,1,2,3,4,5,6\n";
  for (int game = 0; game < 300; ++game) {
    for (unsigned player = 0; player < 6; ++player) {
      text += fmt::format("P{},{}-03-07,{},{}", (player + game) % 9, 1970 + game, 30 + (random() % 2),
                          random() % 2);
      for (int hole = 0; hole < 6; ++hole) text += fmt::format(",{}", 1 + (random() % 3));
      text += '\n';
    }
  }
  const auto matches = games_in(text).matches;
  CHECK(matches.size() == 300);
  CHECK(std::ranges::all_of(matches, [](const scores::WrittenMatch& match) { return match.faults.empty(); }));
}

TEST_CASE("every language's words are read", "[import]") {
  CHECK(scores_in("Jugador;1;2\nInes;2;3\nOtto;3;1\nMejor;2;1\n") ==
        "1x2 | Ines 1.1=2 1.2=3 | Otto 1.1=3 1.2=1");
  CHECK(scores_in("Vorname;Name;Datum;Bahn 1;Summe\nInes;Blau;7. März 2027;2;2\n") ==
        "1x1 2027-03-07 | Ines Blau 1.1=2");
  CHECK(roster_in("Nom;Prénom;Nombre de cartons\nMartin;Inès;3\nPetit;Otto;2\n") ==
        "Inès Martin=3|Otto Petit=2");
  CHECK(roster_in("Name,First name\nInes Blu,Ines\n") == "Ines Blu");
  CHECK(scores_in("Member,Name,Born,1\n17,Ines,1980-02-03,1\n4,Otto,1975-11-20,2\n") ==
        "1x1 | Ines 1.1=1 | Otto 1.1=2");
}

TEST_CASE("the person places columns, and skips and keeps lines", "[import]") {
  CHECK(read_scores("X,Y,Z,W,V,1,2\n7,Ines,J,Reds,5,2,3\n",
                    R"({"column":["name=y","class=Z","team=4","total=V","ignore=X"]})")
            .content == "1x2 | Ines class:J team:Reds 1.1=2 1.2=3");
  CHECK(read_scores("Name,,1,2\nInes,4,2,3\n", R"({"column":["ignore=2","handicap=02"]})").content ==
        "1x1 | Ines handicap:4 1.1=2");
  CHECK(read_scores("Ines,1,1,2\nOtto,2,1,3\n", R"({"column":"total=4"})").content.starts_with("1x2 | Ines"));
  CHECK(read_scores("Ines,1,2,3\nOtto,3,2,4\n", R"({"keep_line":1})").content.starts_with("1x3 | Ines"));
  CHECK(read_scores("Name,1\nPar,2\nInes,3\n", R"({"keep_line":2})").content ==
        "1x1 | Par 1.1=2 | Ines 1.1=3");
  CHECK(read_scores("Name,1\nA,2\nB,3\n", R"({"skip_line":3})").said() ==
        "line 3: passed over 'B, 3': --skip-line leaves it out");
  const auto roster = [](const std::string& text, std::string_view options) {
    return read_roster(text, RosterUse::cards, options).content;
  };
  CHECK(roster("Nro,Nimi,Kortit\n1,Ines,3\n", R"({"column":["cards=Kortit"]})") == "Ines=3");
  CHECK(roster("3,Rossi,Mario\n", R"({"column":["name=3","name=2","cards=1"]})") == "Mario Rossi=3");
  CHECK(roster("Guest list\nAnna\nUgo\n", R"({"keep_line":1,"skip_line":3})") == "Guest list|Anna");
  for (const auto& [options, refusal] :
       {std::pair(R"({"column":"name=Nimi"})", "bad_file: f: there is no column 'Nimi'"),
        {R"({"column":"cards=9"})", "bad_file: f: there is no column '9'"},
        {R"({"column":"winner=1"})", "bad_value: 'winner=1' is no role"},
        {R"({"column":["name=1","cards=1"]})", "bad_usage: --column cards=Name contradicts"},
        {R"({"skip_line":9})", "bad_file: f: line 9: no row starts there"},
        {R"({"skip_line":0})", "bad_value: --skip-line takes the number"},
        {R"({"skip_line":2,"keep_line":2})", "bad_usage: --skip-line 2 and --keep-line 2"}}) {
    CHECK_THAT(error_of([&, given = options] { roster("Name,Cards\nInes,2\n", given); }),
               Catch::Matchers::StartsWith(refusal));
  }
}

TEST_CASE("par may be labelled in any column", "[import]") {
  for (const char* text : {"Player,Hcp,1,2\n,PAR,2,3\nInes,,2,2\n", "Pos,Player,1,2\nPar,,2,3\n1,Ines,2,2\n",
                           ",Par,2,3\nPlayer,Date,1,2\nInes,,2,2\n"})
    CHECK(scores_in(text) == "1x2 par 2,3 | Ines 1.1=2 1.2=2");
}

TEST_CASE("a card of just the front or the back nine is a match of nine holes", "[import]") {
  const std::string nine = ",2,2,2,2,2,2,2,2,2";
  const std::string top =
      "Name,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18\nPar" + nine + replace_all(nine, "2", "3");
  const auto back = games_in(top + "\nInes,,,,,,,,," + nine).matches.at(0);
  CHECK(match_text(back).starts_with("1x9 par 3,3,3,3,3,3,3,3,3 | Ines 1.1=2"));
  CHECK(join(back.hole_numbers, " ") == "10 11 12 13 14 15 16 17 18");
  CHECK(scores_in(top + "\nInes" + nine).starts_with("1x9 par 2,"));
  CHECK(read_scores(top + "\nInes" + nine, R"({"holes":18})").content.starts_with("1x18"));
  CHECK(scores_in(top + "\nInes" + nine + "\nOtto" + nine + ",3").starts_with("1x18"));
}

TEST_CASE("in a history, padding does not keep a match from finishing", "[import]") {
  const auto holes = [](const std::string& rows) {
    std::vector<int> counts;
    for (const auto& match : games_in("Game,Course,Name,1,2,3\n" + rows).matches)
      counts.push_back(match.holes);
    return join(counts, " ");
  };
  CHECK(holes("1,Pond,A,2,2,\n2,Quarry,A,2,2,2\n") == "2 3");
  CHECK(holes("1,,A,2,2,0\n2,,A,2,2,2\n") == "2 3");
  CHECK(holes("1,Pond,A,2,2,\n2,Pond,A,2,2,2\n") == "3 3");
  CHECK(holes("1,Pond,A,2,2,\n1,Pond,B,2,,\n2,Quarry,A,2,2,2\n") == "3 3");
}

}  // namespace gamelog
