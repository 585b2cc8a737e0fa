#include <algorithm>

#include "cards/labels.hpp"
#include "cli/play/dialogue.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "present/tombola/check.hpp"
#include "present/tombola/presenter.hpp"

namespace gamelog::cli {
namespace {

namespace words {
constexpr Keyword no{phrase_in("typed", "no"), {"n"}};
constexpr Keyword yes{phrase_in("typed", "yes"), {"y"}};
constexpr Keyword board{phrase_in("typed", "board"), {"b"}};
constexpr Keyword salt{phrase_in("typed", "salt")};
constexpr Keyword sell{phrase_in("typed", "sell")};
constexpr Keyword check{phrase_in("typed", "check")};
constexpr Keyword claim{phrase_in("typed", "claim")};
constexpr Keyword numbers{phrase_in("typed", "numbers")};
constexpr std::array with_values{salt, sell, check, claim, numbers};
}  // namespace words

class TombolaDialogue final : public Dialogue {
 public:
  explicit TombolaDialogue(PlaySession& session) : session_(session), display_(session.display()) {}

  present::Lines keys() const override {
    present::Lines lines{display_.say(
        state().settings.bag
            ? phrase("Type each ball's number · y cards · b board · check CARD")
            : phrase("Enter draws · a number is a ball from the bag\ny cards · b board · check CARD"))};
    if (!state().opening && !state().stock.empty())
      lines.push_back(display_.say("Before the first number: sell 1-450 puts sold cards into play"));
    if (!state().opening && !state().settings.bag)
      lines.push_back(display_.say("Before the first number: salt WORD lets the room fix the order"));
    if (takes_claims())
      lines.push_back(display_.say("claim CARD... · for a shop-bought card: numbers 4 25 [NAME]"));
    return lines;
  }

  std::string prompt() override {
    if (std::exchange(just_drew_, false) && !state().cards.empty()) {
      return display_.say(state().settings.board ? phrase("Show the players' cards and the cartellone? y/n :")
                                                 : phrase("Show the players' cards? y/n :"));
    }
    return display_.say(state().settings.bag ? phrase("The ball's number:") : phrase("Press Enter to draw:"));
  }

  bool handle(const TypedLine& typed) override {
    if (typed.line.empty() || typed.is(words::no)) {
      draw(std::nullopt);
    } else if (const auto number = parse_decimal(typed.line)) {
      draw(number);
    } else if (typed.is(words::yes)) {
      session_.write(
          grids_text(present::captioned_cards(state(), display_), present::marks_of(state()), display_));
    } else if (typed.is(words::board)) {
      session_.write(board_text(present::marks_of(state()), display_));
      session_.print(present::situation(state(), display_));
    } else if (std::ranges::any_of(words::with_values,
                                   [&](const Keyword& keyword) { return typed.is(keyword); })) {
      session_.print(keys());
    } else if (typed.starts_with(words::salt) && !state().opening) {
      salt_ = clean_name(typed.rest, phrase("the salt"));
      session_.print({display_.say("The first number will be drawn with that salt.")});
    } else if (typed.starts_with(words::sell)) {
      session_.move_and_tell(
          Request().set_text("command", "sell").set_texts("cards", typed_card_items(typed.rest)));
    } else if (typed.starts_with(words::check)) {
      session_.catch_up();
      session_.write(present::check_text(session_.history(), typed.rest, display_));
    } else if (typed.starts_with(words::claim) && takes_claims()) {
      claim_cards(typed_card_items(typed.rest));
    } else if (typed.starts_with(words::numbers) && takes_claims()) {
      claim_numbers(words_of(typed.rest, " \t,"));
    } else {
      return false;
    }
    return true;
  }

 private:
  const tombola::State& state() const { return session_.history().game().state<tombola::Rules>(); }

  bool takes_claims() const { return state().settings.claims != tombola::Claims::none; }

  void draw(std::optional<std::int64_t> number) {
    Request request;
    request.set_text("command", "draw");
    if (number) request.set_number("number", *number);
    if (salt_ && !state().opening) request.set_text("salt", *salt_);
    try {
      // A draw means the same whatever was played meanwhile, so it needs no guard.
      session_.move(request, false);
    } catch (const Error& error) {
      if (error.code() != Code::number_needed && error.code() != Code::bad_value) throw;
      session_.print({display_.say(error.code() == Code::number_needed
                                       ? phrase("This game is drawn from a real bag: type the ball's number.")
                                       : phrase("The numbers go from 1 to 90."))});
      return;
    }
    session_.write("\n");
    session_.print(present::call_by_player(state(), display_));
    session_.print(present::situation(state(), display_));
    just_drew_ = true;
  }

  void claim(Request& request) {
    session_.move_and_tell(request.set_text("command", "claim"));
    session_.print(present::situation(state(), display_));
  }

  /// The room hears the same verdict on a false claim as from `check`.
  void claim_cards(const std::vector<std::string>& items) {
    try {
      claim(Request().set_texts("cards", items));
    } catch (const Error& error) {
      if (error.code() != Code::false_claim && error.code() != Code::too_late) throw;
      std::vector<std::string> labels;
      for (const std::string& item : items) add_labels(item, labels);
      for (const std::string& label : labels)
        session_.print(present::verdict_on(session_.history(), label, display_));
      session_.print({display_.say("The claim does not stand, and nothing was awarded.")});
    }
  }

  void claim_numbers(const std::vector<std::string_view>& words) {
    const auto name = std::ranges::find_if_not(words, is_digits);
    std::vector<std::int64_t> numbers;
    for (const std::string_view word : std::span(words.begin(), name))
      numbers.push_back(parse_decimal(word).value_or(0));
    Request request;
    if (name != words.end()) request.set_text("to", join(std::span(name, words.end()), " "));
    claim(request.set_numbers("numbers", numbers));
  }

  PlaySession& session_;
  Display display_;
  std::optional<std::string> salt_;
  bool just_drew_ = false;
};

}  // namespace

std::unique_ptr<Dialogue> dialogue_for(const tombola::State& /*state*/, PlaySession& session) {
  return std::make_unique<TombolaDialogue>(session);
}

}  // namespace gamelog::cli
