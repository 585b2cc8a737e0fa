#include <algorithm>

#include "cards/labels.hpp"
#include "cli/play/dialogue.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "language/phrases.hpp"
#include "present/tombola/check.hpp"
#include "present/tombola/presenter.hpp"

namespace gamelog::cli {
namespace {

class TombolaDialogue final : public Dialogue {
 public:
  explicit TombolaDialogue(PlaySession& session) : session_(session), display_(session.display()) {}

  present::Lines keys() const override {
    present::Lines lines{display_(state().settings.bag ? say::bag_keys : say::draw_keys)};
    if (!state().opening && !state().stock.empty()) lines.push_back(display_(say::sell_key));
    if (!state().opening && !state().settings.bag) lines.push_back(display_(say::salt_key));
    if (takes_claims()) lines.push_back(display_(say::claim_keys));
    return lines;
  }

  std::string prompt() override {
    if (std::exchange(just_drew_, false) && !state().cards.empty()) {
      return display_(state().settings.board ? say::show_cards_question : say::show_own_cards_question);
    }
    return display_(state().settings.bag ? say::ball_prompt : say::draw_prompt);
  }

  bool handle(const TypedLine& typed) override {
    if (typed.line.empty() || typed.is("n no")) {
      draw(std::nullopt);
    } else if (const auto number = parse_decimal(typed.line)) {
      draw(number);
    } else if (typed.is("y yes s si sì")) {
      session_.write(
          grids_text(present::captioned_cards(state(), display_), present::marks_of(state()), display_));
    } else if (typed.is("b board tabellone")) {
      session_.write(board_text(present::marks_of(state()), display_));
      session_.say(present::situation(state(), display_));
    } else if (typed.is("check verifica claim vincita numbers numeri sell vendi salt parola")) {
      session_.say(keys());
    } else if (typed.starts_with("salt parola") && !state().opening) {
      salt_ = clean_name(typed.rest, "the salt");
      session_.say({display_(say::salt_noted)});
    } else if (typed.starts_with("sell vendi")) {
      session_.move_and_tell(
          Request().set_text("command", "sell").set_texts("cards", typed_card_items(typed.rest)));
    } else if (typed.starts_with("check verifica")) {
      session_.catch_up();
      session_.write(present::check_text(session_.history(), typed.rest, display_));
    } else if (typed.starts_with("claim vincita") && takes_claims()) {
      claim_cards(typed_card_items(typed.rest));
    } else if (typed.starts_with("numbers numeri") && takes_claims()) {
      claim_numbers(words_of(typed.rest, " \t,"));
    } else {
      return false;
    }
    return true;
  }

 private:
  const tombola::State& state() const { return session_.history().game().state<tombola::Rules>(); }

  bool takes_claims() const { return state().settings.claims != tombola::Claims::none; }

  /// The rules explain a refusal in English to a script; a room is told in its own language.
  std::optional<std::string> excuse_for(const Error& error, std::optional<std::int64_t> number) {
    if (error.code() == Code::number_needed) return display_(say::ball_needed);
    if (error.code() == Code::bad_value) return display_(say::no_such_ball);
    if (error.code() != Code::already_drawn) return std::nullopt;
    session_.catch_up();
    return number ? display_(say::already_out, *number, state().drawn.call_of(static_cast<int>(*number)))
                  : display_(say::all_out);
  }

  void draw(std::optional<std::int64_t> number) {
    Request request;
    request.set_text("command", "draw");
    if (number) request.set_number("number", *number);
    if (salt_ && !state().opening) request.set_text("salt", *salt_);
    try {
      // A draw means the same whatever was played meanwhile, so it needs no guard.
      session_.move(request, false);
    } catch (const Error& error) {
      const auto excuse = excuse_for(error, number);
      if (!excuse) throw;
      session_.say({*excuse});
      return;
    }
    session_.write("\n");
    session_.say(present::call_by_player(state(), display_));
    session_.say(present::situation(state(), display_));
    just_drew_ = true;
  }

  void claim(Request& request, const std::function<void()>& explain) {
    try {
      session_.move_and_tell(request.set_text("command", "claim"));
      session_.say(present::situation(state(), display_));
    } catch (const Error& error) {
      if (error.code() == Code::bad_value) {
        session_.say({display_(say::bad_entry)});
      } else if (error.code() == Code::false_claim || error.code() == Code::too_late) {
        explain();
      } else {
        throw;
      }
      session_.say({display_(say::claim_refused)});
    }
  }

  void claim_cards(const std::vector<std::string>& labels) {
    claim(Request().set_texts("cards", labels), [&] {
      for (const std::string_view label : labels)
        session_.say(present::verdict_on(session_.history(), label, display_));
    });
  }

  void claim_numbers(const std::vector<std::string_view>& words) {
    const auto name = std::ranges::find_if_not(words, is_digits);
    std::vector<std::int64_t> numbers;
    for (const std::string_view word : std::span(words.begin(), name))
      numbers.push_back(parse_decimal(word).value_or(0));
    Request request;
    if (name != words.end()) request.set_text("to", join(std::span(name, words.end()), " "));
    claim(request.set_numbers("numbers", numbers), [&] { session_.say({what_is_wrong_with(numbers)}); });
  }

  std::string what_is_wrong_with(std::vector<std::int64_t> numbers) const {
    const tombola::PrizeName prize = state().open_prize()->name;
    const int needed = pattern_of(prize).numbers();
    if (count_of(numbers) != needed)
      return display_(say::numbers_needed, present::prize_label(prize, display_), needed);
    std::erase_if(numbers, [&](std::int64_t number) { return state().drawn.has(static_cast<int>(number)); });
    if (!numbers.empty()) return display_(say::not_out, join(numbers, ", "));
    return display_(state().settings.claims == tombola::Claims::strict ? say::too_late : say::not_eligible);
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
