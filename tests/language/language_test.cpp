#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"
#include "games/minigolf/options.hpp"
#include "support/catch.hpp"

namespace gamelog {
namespace {

constexpr int malformed = -1;

/// The arguments that a template uses. Braces that fmt or the pages would not take show as `malformed`.
std::set<int> placeholders_in(std::string_view text) {
  std::set<int> found;
  std::set<bool> styles;
  int next = 0;
  for (auto at = text.find_first_of("{}"); at != std::string_view::npos; at = text.find_first_of("{}")) {
    text.remove_prefix(at);
    const bool is_numbered =
        text.size() > 2 && text[0] == '{' && text[1] >= '0' && text[1] <= '9' && text[2] == '}';
    if (!is_numbered && !text.starts_with("{}")) return {malformed};
    found.insert(is_numbered ? text[1] - '0' : next++);
    styles.insert(is_numbered);
    text.remove_prefix(is_numbered ? 3 : 2);
  }
  return styles.size() > 1 ? std::set{malformed} : found;
}

bool fits(const Translation& entry, std::string_view form) {
  std::set<int> translated = placeholders_in(form);
  std::set<int> english =
      placeholders_in(entry.english_plural.empty() ? entry.english : entry.english_plural);
  // A plural form may spell its count out, or show one that English leaves out.
  if (!entry.english_plural.empty()) {
    translated.erase(0);
    english.erase(0);
  }
  return translated == english && !translated.contains(malformed);
}

const Message over_the_cap = message("{} is over the cap of {}", "{0}", 7) +
                             message("raise {} or {}", minigolf::options::cap, commands::undo) +
                             tip("or see {}", CommandName{"log"});

}  // namespace

TEST_CASE("every translation has the placeholders of its English", "[language]") {
  REQUIRE(languages().size() > 1);
  for (const Language& language : languages()) {
    for (const Translation& entry : language.catalogue.entries()) {
      for (const std::string_view form : entry.forms) {
        if (form.empty() || entry.english.empty()) continue;
        CAPTURE(language.code, entry.english, form);
        CHECK(fits(entry, form));
      }
      if (!entry.english_plural.empty()) CHECK(fits(entry, entry.english));
    }
  }
}

TEST_CASE("a catalogue finds each of its entries, and no other", "[language]") {
  for (const Language& language : languages()) {
    for (const Translation& entry : language.catalogue.entries()) {
      CAPTURE(language.code, entry.context, entry.english);
      const auto found = language.catalogue.find({entry.english, entry.english_plural, entry.context});
      CHECK(found.value_or(Translation()).forms == entry.forms);
    }
    CHECK_FALSE(language.catalogue.find(phrase("decimal mark")));
    CHECK_FALSE(language.catalogue.find(phrase_in("no such context", "{} card")));
  }
}

TEST_CASE("the check of placeholders tells a good translation from a bad one", "[language]") {
  const Translation entry{{}, "{} of {}", {}, {}};
  CHECK(fits(entry, "{1}: {0}"));
  for (const char* bad : {"{}", "{} {} {}", "{0} {2}", "{0} {}", "{} {", "{} {name}"})
    CHECK_FALSE(fits(entry, bad));
}

TEST_CASE("each front end names an option and a command in its own way", "[language]") {
  const auto said_to = [](FrontEnd front_end) { return Display{.front_end = front_end}.say(over_the_cap); };
  CHECK(said_to(FrontEnd::terminal) ==
        "{0} is over the cap of 7; raise --cap or `gamelog undo`; or see `gamelog log`");
  CHECK(said_to(FrontEnd::api) == "{0} is over the cap of 7; raise 'cap' or 'undo'");
  CHECK(said_to(FrontEnd::page) == "{0} is over the cap of 7; raise “Most strokes on a hole” or “Undo”");
}

TEST_CASE("a value to enter is a word of the shell in a terminal only", "[language]") {
  const Message values = joined({ValueToEnter{"C1"}, ValueToEnter{"D'Ada $1=4,25"}, ValueToEnter{""}}, " ");
  CHECK(Display().say(values) == R"(C1 'D'\''Ada $1=4,25' '')");
  CHECK(Display{.front_end = FrontEnd::page}.say(values) == "'C1' 'D'Ada $1=4,25' ''");
}

TEST_CASE("a count chooses its language's plural form, and what a catalogue lacks stays English",
          "[language]") {
  const Display italian{language_of("it_CH.UTF-8")};
  CHECK(italian.say(plural("{} card", "{} cards", 1)) == "1 cartella");
  CHECK(italian.say(plural("{} card", "{} cards", 0)) == "0 cartelle");
  CHECK(italian.say(plural("{} walrus", "{} walruses", 2)) == "2 walruses");
  CHECK(Display().say(plural("{} card", "{} cards", 1)) == "1 card");
  CHECK(language_of("italian") == nullptr);

  CHECK(Display{language_of("es")}.say(plural("{} card", "{} cards", 2)) == "2 cartones");

  const Display russian{language_of("ru_RU.UTF-8")};
  for (const auto& [count, words] : {std::pair(1, "1 карточка"),
                                     {3, "3 карточки"},
                                     {5, "5 карточек"},
                                     {11, "11 карточек"},
                                     {12, "12 карточек"},
                                     {21, "21 карточка"},
                                     {104, "104 карточки"}})
    CHECK(russian.say(plural("{} card", "{} cards", count)) == words);
  CHECK(russian.amount({1250}) == "12,50");
  CHECK(russian.amount({1250, "₽"}) == "12,50 ₽");
}

// The play loop takes the words of every language. One language may use a word twice, in different kinds of
// game.
TEST_CASE("no language gives a typed word another meaning than an earlier one does", "[language]") {
  std::map<std::string_view, std::set<std::string_view>> earlier;
  for (const Language& language : languages()) {
    std::map<std::string_view, std::set<std::string_view>> own;
    for (const Translation& entry : language.catalogue.entries()) {
      if (entry.context != "typed") continue;
      own[entry.english].insert(entry.english);
      for (const std::string_view word : words_of(entry.forms.front(), ", ")) own[word].insert(entry.english);
    }
    for (const auto& [word, meanings] : own) {
      CAPTURE(language.code, word);
      const auto& known = earlier.try_emplace(word, meanings).first->second;
      CHECK(std::ranges::find_first_of(meanings, known) != meanings.end());
    }
  }
  CHECK(earlier.size() > 60);
}

TEST_CASE("a sentence gets a capital, unless it starts with a user's text", "[language]") {
  CHECK(Display().sentence(message("è {}", 1) + message("so on")) == "È 1; so on.");
  CHECK(Display().sentence(message("{} is out", "de Rossi")) == "de Rossi is out.");
}

}  // namespace gamelog
