#include <algorithm>

#include "cli/play/dialogue.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "formats/phrases.hpp"
#include "present/tombola_text.hpp"

namespace gamelog::cli {
namespace {

class TombolaDialogue final : public Dialogue {
 public:
  explicit TombolaDialogue(Sitting& sitting) : sitting_(sitting), voice_(sitting.voice()) {}

  present::Lines keys() const override {
    present::Lines lines{voice_(state().settings.bag ? say::bag_keys : say::draw_keys)};
    if (!state().opening && !state().stock.empty()) lines.push_back(voice_(say::sell_key));
    if (!state().opening && !state().settings.bag) lines.push_back(voice_(say::salt_key));
    if (takes_claims()) lines.push_back(voice_(say::claim_keys));
    return lines;
  }

  std::string prompt() override {
    if (std::exchange(just_drew_, false) && !state().cards.empty()) {
      return voice_(state().settings.board ? say::show_cards_question : say::show_own_cards_question);
    }
    return voice_(state().settings.bag ? say::ball_prompt : say::draw_prompt);
  }

  bool handle(const Typed& typed) override {
    if (typed.line.empty() || typed.is("n no")) {
      draw(std::nullopt);
    } else if (const auto number = parse_decimal(typed.line)) {
      draw(number);
    } else if (typed.is("y yes s si sì")) {
      sitting_.write(
          grids_text(present::captioned_cards(state(), voice_), present::marks_of(state()), voice_));
    } else if (typed.is("b board tabellone")) {
      sitting_.write(board_text(present::marks_of(state()), voice_));
      sitting_.say(present::situation(state(), voice_));
    } else if (typed.is("check verifica claim vincita numbers numeri sell vendi salt parola")) {
      sitting_.say(keys());
    } else if (typed.starts_with("salt parola") && !state().opening) {
      salt_ = clean_name(typed.rest, "the salt");
      sitting_.say({voice_(say::salt_noted)});
    } else if (typed.starts_with("sell vendi")) {
      const std::vector<std::string_view> labels = words_of(typed.rest, " \t,");
      sitting_.move_and_tell(
          JsonObject().set_text("command", "sell").set_texts("cards", {labels.begin(), labels.end()}));
    } else if (typed.starts_with("check verifica")) {
      sitting_.catch_up();
      sitting_.write(present::check_text(state(), typed.rest, voice_));
    } else if (typed.starts_with("claim vincita") && takes_claims()) {
      claim_cards(words_of(typed.rest, " \t,"));
    } else if (typed.starts_with("numbers numeri") && takes_claims()) {
      claim_numbers(words_of(typed.rest, " \t,"));
    } else {
      return false;
    }
    return true;
  }

 private:
  const tombola::State& state() const { return *sitting_.game().game().state_if<tombola::State>(); }

  bool takes_claims() const { return state().settings.claims != tombola::Claims::none; }

  /// The rules explain a refusal in English to a script; a room is told in its own language.
  std::optional<std::string> excuse_for(const Error& error, std::optional<std::int64_t> number) {
    if (error.code() == Code::number_needed) return voice_(say::ball_needed);
    if (error.code() == Code::bad_value) return voice_(say::no_such_ball);
    if (error.code() != Code::already_drawn) return std::nullopt;
    sitting_.catch_up();
    return number ? voice_(say::already_out, *number, state().drawn.call_of(static_cast<int>(*number)))
                  : voice_(say::all_out);
  }

  void draw(std::optional<std::int64_t> number) {
    JsonObject request;
    request.set_text("command", "draw");
    if (number) request.set_number("number", *number);
    if (salt_ && !state().opening) request.set_text("salt", *salt_);
    try {
      // A draw means the same whatever was played meanwhile, so it needs no guard.
      sitting_.move(request, false);
    } catch (const Error& error) {
      const auto excuse = excuse_for(error, number);
      if (!excuse) throw;
      sitting_.say({*excuse});
      return;
    }
    sitting_.write("\n");
    sitting_.say(present::call_by_player(state(), voice_));
    sitting_.say(present::situation(state(), voice_));
    just_drew_ = true;
  }

  void claim(JsonObject& request, const std::function<void()>& explain) {
    try {
      sitting_.move_and_tell(request.set_text("command", "claim"));
      sitting_.say(present::situation(state(), voice_));
    } catch (const Error& error) {
      if (error.code() == Code::bad_value) {
        sitting_.say({voice_(say::bad_entry)});
      } else if (error.code() == Code::false_claim || error.code() == Code::too_late) {
        explain();
      } else {
        throw;
      }
      sitting_.say({voice_(say::claim_refused)});
    }
  }

  void claim_cards(const std::vector<std::string_view>& labels) {
    claim(JsonObject().set_texts("cards", {labels.begin(), labels.end()}), [&] {
      for (const std::string_view label : labels) sitting_.say(present::verdict_on(state(), label, voice_));
    });
  }

  void claim_numbers(const std::vector<std::string_view>& words) {
    const auto name = std::ranges::find_if_not(words, is_digits);
    std::vector<std::int64_t> numbers;
    for (const std::string_view word : std::span(words.begin(), name))
      numbers.push_back(parse_decimal(word).value_or(0));
    JsonObject request;
    if (name != words.end()) request.set_text("to", join(std::span(name, words.end()), " "));
    claim(request.set_numbers("numbers", numbers), [&] { sitting_.say({what_is_wrong_with(numbers)}); });
  }

  std::string what_is_wrong_with(std::vector<std::int64_t> numbers) const {
    const tombola::PrizeName prize = state().open_prize()->name;
    const int needed = pattern_of(prize).numbers();
    if (count_of(numbers) != needed)
      return voice_(say::numbers_needed, present::prize_label(prize, voice_), needed);
    std::erase_if(numbers, [&](std::int64_t number) { return state().drawn.has(static_cast<int>(number)); });
    if (!numbers.empty()) return voice_(say::not_out, join(numbers, ", "));
    return voice_(state().settings.claims == tombola::Claims::strict ? say::too_late : say::not_eligible);
  }

  Sitting& sitting_;
  Voice voice_;
  std::optional<std::string> salt_;
  bool just_drew_ = false;
};

}  // namespace

std::unique_ptr<Dialogue> tombola_dialogue(Sitting& sitting) {
  return std::make_unique<TombolaDialogue>(sitting);
}

}  // namespace gamelog::cli
