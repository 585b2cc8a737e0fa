#pragma once

#include "core/phrase.hpp"

// The words that people's files use for each thing. Every catalogue adds those of its own language, and a
// file may mix them. Case, spaces and punctuation do not count.
namespace gamelog::words {

// About a player.
inline constexpr Phrase name =
    phrase_in("in files",
              "name, names, player, players, player name, players name, full name, your name, your full "
              "name, participant, participants, participant name, member, member name, golfer");
inline constexpr Phrase first_name = phrase_in("in files", "first name, given name, forename, first");
inline constexpr Phrase surname = phrase_in("in files", "surname, last name, family name, last");
inline constexpr Phrase surname_beside_a_first_name = phrase_in("in files", "name");
inline constexpr Phrase player_class = phrase_in("in files", "class, category, cat, division, div");
inline constexpr Phrase team = phrase_in("in files", "team, team name");
inline constexpr Phrase club = phrase_in("in files", "club");
inline constexpr Phrase handicap = phrase_in("in files", "handicap, hcp, hcap, hdcp");
inline constexpr Phrase cards = phrase_in("in files", "cards, tickets");
inline constexpr Phrase count = phrase_in(
    "in files", "card, count, quantity, qty, n cards, num cards, number of cards, no of cards, card count");
inline constexpr Phrase other_numbers =
    phrase_in("in files",
              "age, table, phone, tel, id, n, no, nr, member, pos, position, place, rank, group, team, year, "
              "handicap, hcp, paid, euro, amount");
inline constexpr Phrase other_facts = phrase_in(
    "in files",
    "gender, sex, born, birth, birthday, birthdate, dob, joined, town, city, country, nation, "
    "email, rating, flight, tee, starting, nationality, registered, squad, thru, aces, scorer, marker");

// About a game.
inline constexpr Phrase game = phrase_in(
    "in files", "game, game id, game no, game number, match, match id, match no, match number, event id");
inline constexpr Phrase date = phrase_in(
    "in files",
    "date, start date, date played, play date, game date, match date, event date, round date, date time");
inline constexpr Phrase time = phrase_in(
    "in files",
    "time, start time, start, started, timestamp, day, played, played on, played at, when, created at");
inline constexpr Phrase course = phrase_in("in files", "course, course name, venue");
inline constexpr Phrase layout = phrase_in("in files", "layout, layout name");
inline constexpr Phrase year = phrase_in("in files", "year, season");
inline constexpr Phrase occasion =
    phrase_in("in files", "event, event name, tournament, week, round id, scorecard id, card id, session id");
/// How each month's name starts. Spaces part several ways.
inline constexpr Phrase months =
    phrase_in("in files", "jan, feb, mar, apr, may, jun, jul, aug, sep, oct, nov, dec");

// On a scorecard.
inline constexpr Phrase round = phrase_in("in files", "round, round no, round number, r");
inline constexpr Phrase hole = phrase_in("in files", "hole, hole no, hole number, h");
inline constexpr Phrase holes = phrase_in("in files", "holes, hole scores, scores, strokes");
inline constexpr Phrase about_a_hole =
    phrase_in("in files", "par, putts, putt, length, distance, time, ob, penalty, penalties");
inline constexpr Phrase score = phrase_in("in files", "score, strokes, points, shots, throws");
inline constexpr Phrase par = phrase_in("in files", "par, pars, course par, hole par");
inline constexpr Phrase total = phrase_in("in files", "total, totals, total score, total strokes");
inline constexpr Phrase gross = phrase_in("in files", "gross, gross score");
/// They may be strokes, or what a league gives for a place.
inline constexpr Phrase points = phrase_in("in files", "points, pts");
inline constexpr Phrase subtotal = phrase_in("in files", "subtotal");
inline constexpr Phrase net =
    phrase_in("in files", "net, nett, net score, net strokes, net total, total net");
inline constexpr Phrase result =
    phrase_in("in files", "position, pos, place, rank, status, result, relative, score, net, winner");
inline constexpr Phrase worked_out = phrase_in("in files", "to par, holes played, holes in one, out, in");
inline constexpr Phrase before_play = phrase_in("in files", "adjustment, starting, start");
inline constexpr Phrase remark = phrase_in("in files", "note, notes, remarks, comment, comments");
inline constexpr Phrase withdrawn =
    phrase_in("in files", "withdrawn, withdrew, wd, dnf, dns, dnp, nr, ret, retired, did not finish");
inline constexpr Phrase disqualified = phrase_in("in files", "disqualified, dq, dsq, sq, disq");
inline constexpr Phrase cut = phrase_in("in files", "cut, mc, missed cut");
inline constexpr Phrase absent = phrase_in("in files", "absent, abs");
/// Over a column of yes and no.
inline constexpr Phrase asks_if_withdrawn =
    phrase_in("in files", "withdrawn, dnf, wd, retired, dq, dsq, disqualified");
/// They show that a row is headings, though nothing is read by them.
inline constexpr Phrase other_headings =
    phrase_in("in files",
              "competitor, entrant, athlete, person, who, team, teams, pair, hole, holes, round, no, nr, "
              "pos, position, place, rank");
/// A line among the scores that has one of these, or just a group's name, is no player.
inline constexpr Phrase in_a_note =
    phrase_in("in files", "group, flight, exported, generated, printed, updated, division, category");
inline constexpr Phrase group_name = phrase_in("in files", "men, women, ladies, juniors, seniors");

// Over a row that sums the players up. Some of these are people's names too.
inline constexpr Phrase sum = phrase_in("in files", "sum, tot");
inline constexpr Phrase best = phrase_in("in files", "best");
inline constexpr Phrase least =
    phrase_in("in files", "lowest, minimum, best score, best ball, eclectic, record, course record");
inline constexpr Phrase least_or_a_name = phrase_in("in files", "min, low");
inline constexpr Phrase greatest = phrase_in("in files", "highest, maximum, worst, worst score");
inline constexpr Phrase greatest_or_a_name = phrase_in("in files", "max, high");
inline constexpr Phrase average =
    phrase_in("in files", "average, averages, avg, average score, field average");
inline constexpr Phrase average_or_a_name = phrase_in("in files", "mean");
inline constexpr Phrase aces = phrase_in("in files", "aces");
inline constexpr Phrase stroke_index = phrase_in("in files", "index, handicap, hcp, hdcp");
inline constexpr Phrase stroke_index_or_a_name = phrase_in("in files", "SI");
inline constexpr Phrase hardly_a_name = phrase_in("in files", "note, place, out, in");
inline constexpr Phrase no_name =
    phrase_in("in files",
              "length, distance, metres, meters, yards, feet, stroke index, notes, remarks, comment, "
              "comments, position, holes played, holes in one, hole name, date, course, diff, difference, "
              "putts, penalty, penalties, std dev, median, winner");

// Above and under a list of names. No single word makes a title of what a person could be called.
inline constexpr Phrase in_a_title = phrase_in("in files", "roster, players, participants, minigolf");
inline constexpr Phrase in_a_title_or_a_nickname = phrase_in("in files", "tombola, bingo, list, merry");
inline constexpr Phrase feast = phrase_in("in files", "christmas");
inline constexpr Phrase festivity =
    phrase_in("in files", "party, night, evening, dinner, eve, club, parish, guest, guests, names");
inline constexpr Phrase name_particle = phrase_in("in files", "van, den, ten, bin, al, dos");
inline constexpr Phrase opens_a_note =
    phrase_in("in files", "updated, printed, exported, generated, created, page, total");

// Beside a card.
inline constexpr Phrase label =
    phrase_in("in files",
              "card, card no, card number, card id, ticket, code, id, label, no, n, nr, num, number, serial");
inline constexpr Phrase strip = phrase_in("in files", "strip, series, sheet, page");
inline constexpr Phrase card_row = phrase_in("in files", "row");

// In any cell.
inline constexpr Phrase nothing = phrase_in("in files", "false, none, null, nil, nan, na");
inline constexpr Phrase no = phrase_in("in files", "no, n");
inline constexpr Phrase pick_up = phrase_in("in files", "x, ×");

}  // namespace gamelog::words
