#include <algorithm>

#include "cards/labels.hpp"
#include "cli/play/dialogue.hpp"
#include "cli/play/typed_request.hpp"
#include "core/text.hpp"
#include "games/tombola/board.hpp"
#include "games/tombola/till.hpp"
#include "present/tombola/check.hpp"
#include "present/tombola/presenter.hpp"

namespace gamelog::cli {
namespace {

namespace words {
constexpr Keyword board{phrase_in("typed", "board"), {"b"}};
constexpr Keyword salt{phrase_in("typed", "salt"), {"--salt"}};
constexpr Keyword sell{phrase_in("typed", "sell")};
constexpr Keyword check{phrase_in("typed", "check")};
constexpr Keyword claim{phrase_in("typed", "claim")};
constexpr Keyword numbers{phrase_in("typed", "numbers")};
constexpr Keyword automatic{phrase_in("typed", "auto")};
constexpr Keyword disqualify{phrase_in("typed", "disqualify")};
constexpr Keyword rehearse{phrase_in("typed", "rehearse")};
constexpr Keyword draw{phrase_in("typed", "draw")};
constexpr std::array with_values{salt, sell, check, claim, numbers, automatic, disqualify};
}  // namespace words

/// From this many on, showing them all is nothing to be offered after each ball.
constexpr std::size_t cards_of_a_hall = 100;

class TombolaDialogue final : public Dialogue {
 public:
  explicit TombolaDialogue(PlaySession& session) : session_(session), display_(session.display()) {}

  present::Lines keys() const override {
    present::Lines lines{display_.say(
        state().settings.bag
            ? phrase("Type each ball's number · y cards · b board · check CARD")
            : phrase("Enter draws · a number is a ball from the bag\ny cards · b board · check CARD"))};
    if (!state().settings.bag)
      lines.push_back(display_.say("auto 5 draws every 5 seconds, until a prize or a key"));
    if (!state().opening && !state().stock.empty())
      lines.push_back(display_.say("Before the first number: sell {} puts sold cards into play",
                                   present::first_labels_in_stock(state())));
    if (!state().opening && state().stock.empty() && takes_claims() && !state().settings.prices.empty())
      lines.push_back(
          display_.say("Before the first number: sell --count 3 records the sale of bought cards"));
    if (!state().opening && !state().settings.bag)
      lines.push_back(display_.say("Before the first number: salt WORD lets the room fix the order"));
    if (takes_claims())
      lines.push_back(
          display_.say("claim CARD... · shop-bought: claim --shop Zia=4,25 · own lots: add --winner CARD"));
    if (takes_claims() && state().ladder.order == tombola::PrizeOrder::any)
      lines.push_back(display_.say("If a card has several prizes: claim CARD --prize NAME"));
    if (takes_claims()) lines.push_back(display_.say("disqualify CARD takes a card out"));
    if (state().settings.bag) lines.push_back(display_.say("61 --instead-of 16 corrects an earlier ball"));
    return lines;
  }

  std::string prompt() override {
    if (std::exchange(just_drew_, false) && !state().cards.empty() &&
        state().cards.size() < cards_of_a_hall) {
      return display_.say(board_is_in_play(state())
                              ? phrase("Show the players' cards and the cartellone? y/n :")
                              : phrase("Show the players' cards? y/n :"));
    }
    return display_.say(state().settings.bag ? phrase("The ball's number:") : phrase("Press Enter to draw:"));
  }

  bool handle(const TypedLine& typed) override {
    if (typed.line.empty() || typed.is(no)) {
      draw(std::nullopt);
    } else if (const auto number = parse_decimal(typed.line)) {
      draw(number);
    } else if (std::ranges::any_of(words::with_values,
                                   [&](const Keyword& keyword) { return typed.is(keyword); })) {
      session_.print(keys());
    } else if (typed.starts_with(words::salt) && !state().opening) {
      salt_ = clean_name(typed.rest, phrase("the salt"));
      session_.print({display_.say("The first number will be drawn with that salt.")});
    } else if (typed.starts_with(words::sell)) {
      session_.move_and_tell(typed_request("sell", typed.rest));
    } else if (is_digits(typed.word) || typed.starts_with(words::draw)) {
      return correct(typed);
    } else if (typed.starts_with(words::rehearse)) {
      session_.write(session_.rehearsal(typed_request("rehearse", typed.rest)));
    } else if (typed.starts_with(words::automatic)) {
      draw_on_a_timer(parse_seconds(typed.rest, typed.word));
    } else {
      return look_or_claim(typed);
    }
    return true;
  }

  bool handle_after_the_end(const TypedLine& typed) override { return look_or_claim(typed); }

 private:
  const tombola::State& state() const { return session_.history().game().state<tombola::Rules>(); }

  bool takes_claims() const { return state().settings.claims != tombola::Claims::none; }

  bool look_or_claim(const TypedLine& typed) {
    if (typed.is(yes)) {
      session_.write(
          grids_text(present::captioned_cards(state(), display_), present::marks_of(state()), display_));
    } else if (typed.is(words::board)) {
      session_.write(board_text(present::marks_of(state()), display_));
      session_.print(present::situation(state(), display_));
    } else if (typed.starts_with(words::check)) {
      session_.catch_up();
      session_.write(present::check_text(session_.history(), typed.rest, display_));
    } else if (typed.starts_with(words::claim) && takes_claims()) {
      claim_cards(typed_request("claim", typed.rest));
    } else if (typed.starts_with(words::disqualify)) {
      move(typed_request("disqualify", typed.rest));
    } else if (typed.starts_with(words::numbers) && takes_claims()) {
      claim_numbers(words_of(typed.rest, " \t,"));
    } else {
      return false;
    }
    return true;
  }

  /// The first number closes the sales for good. With nothing sold, the rules refuse it themselves.
  bool may_open_the_draw() {
    session_.catch_up();
    if (state().opening || state().stock.empty() || state().cards.empty()) return true;
    const int sold = printed_cards_sold(state());
    return session_.confirms(display_.say(
        plural("{} of {} cards is sold. Close the sales, and open the draw?",
               "{} of {} cards are sold. Close the sales, and open the draw?", sold, state().stock.size())));
  }

  /// False if nothing was drawn: the number is missing or out of range, or the host keeps the sales open.
  bool draw(std::optional<std::int64_t> number) {
    if (!state().opening && (number || !state().settings.bag) && !may_open_the_draw()) return false;
    Request request;
    request.set("command", "draw");
    if (number) request.set("number", *number);
    if (salt_ && !state().opening) request.set("salt", *salt_);
    try {
      session_.move_without_if_move(request);
    } catch (const Error& error) {
      if (error.code() != Code::number_needed && error.code() != Code::bad_value) throw;
      session_.print({display_.say(error.code() == Code::number_needed
                                       ? phrase("This game is drawn from a real bag: type the ball's number.")
                                       : phrase("The numbers go from 1 to 90."))});
      return false;
    }
    session_.write("\n");
    session_.print(present::call_by_player(state(), display_));
    session_.print(present::situation(state(), display_));
    just_drew_ = true;
    return true;
  }

  /// A prize that is claimed at another keyboard stops it too.
  void draw_on_a_timer(Seconds pause) {
    const std::size_t settled = state().settled.size();
    const auto goes_on = [&] { return state().is_running() && state().settled.size() == settled; };
    // The first number may need a whole line in answer.
    if (!draw(std::nullopt)) return;
    const SingleKeys single_keys;
    if (goes_on()) session_.print({display_.say("Any key stops the draw.")});
    while (goes_on() && !session_.key_within(pause)) {
      session_.catch_up();
      if (!goes_on() || !draw(std::nullopt)) break;
    }
  }

  void move(const Request& request) {
    session_.move_and_tell(request);
    session_.print(present::situation(state(), display_));
  }

  /// "61 --instead-of 16", with or without "draw" before it.
  bool correct(const TypedLine& typed) {
    if (typed.line.find("--instead-of") == std::string::npos) return false;
    move(typed_request("draw", is_digits(typed.word) ? typed.line : typed.rest));
    return true;
  }

  /// The room hears the same verdict on a false claim as from `check`, which knows no shop-bought card.
  void claim_cards(const Request& request) {
    try {
      move(request);
    } catch (const Error& error) {
      if ((error.code() != Code::false_claim && error.code() != Code::too_late) || request["shop"] ||
          request["prize"] || request["numbers"])
        throw;
      std::vector<std::string> labels;
      for (const Field& item : request["cards"].items()) add_labels(item.raw_text(), labels);
      if (labels.size() > most_listed) throw;
      for (const std::string& label : labels)
        session_.print(present::verdict_on(session_.history(), label, display_));
      session_.print({display_.say("The claim does not stand, and nothing was awarded.")});
      session_.print(present::missed_tie_lines(session_.history(), labels, display_));
    }
  }

  void claim_numbers(const std::vector<std::string_view>& words) {
    const auto name = std::ranges::find_if_not(words, is_digits);
    const Json numbers = json_list(std::span(words.begin(), name), typed_number);
    Request request;
    if (name != words.end()) request.set("to", join(std::span(name, words.end()), " "));
    move(request.set("command", "claim").set("numbers", numbers));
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
