
#include <filesystem>
#include <fstream>
#include <iterator>

#include "cards/dealer.hpp"
#include "cards/limits.hpp"
#include "cli/command.hpp"
#include "cli/context.hpp"
#include "cli/documents.hpp"
#include "cli/progress_bar.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "import/card_file.hpp"
#include "import/options.hpp"
#include "present/cards/card_text.hpp"
#include "present/tombola/printing.hpp"

namespace gamelog::cli {
namespace {

namespace fs = std::filesystem;

constexpr Option style_option{"--style", "style", Takes::text, "tombola|bingo|uk",
                              "The cards' layout (tombola)"};

Style style_of(const Field& request) {
  return static_cast<Style>(request[style_option] ? request[style_option].choice(style_names) : 0);
}

/// The cards that `gamelog cards` was asked for.
class PrintRun {
 public:
  PrintRun(const Field& request, const Limit& strips)
      : style_(style_of(request)),
        seed_(request["seed"] ? request["seed"].raw_text() : fresh_token()),
        first_(request["first"] ? request["first"].integer(1, 1'000'000'000) : 1),
        size_(size_of(request, strips)),
        dealer_(style_, secret_from_seed(seed_)) {
    if (seed_.empty()) fail(Code::bad_value, "the seed is empty; give some text, or leave {} out", "--seed");
  }

  std::int64_t size() const { return size_; }

  NumberedCard card(std::int64_t index) { return dealer_.numbered_card(index, first_); }

  void write(CardFormat format, Output& out, const Display& display) {
    ProgressBar bar(display.say("Dealing"), !out.is_terminal());
    out.write(card_list_opening(format));
    for (std::int64_t index = 0; index < size_; ++index) {
      out.write(card_list_entry(format, card(index), index == 0, display));
      if (index % 1024 == 0) bar.show(index, size_);
    }
    out.write(card_list_closing(format));
  }

  /// The command that writes the same cards as a file.
  std::string command_for_file() const {
    return fmt::format("gamelog cards --style {} --seed {} --first {} --count {} -o stock.csv",
                       name_in(style_names, style_), shell_word(seed_), first_, size_);
  }

 private:
  static std::int64_t size_of(const Field& request, const Limit& strips) {
    if (request["count"] && request["strips"])
      fail(Code::bad_usage, "{} and {} exclude each other; give one", "--count", "--strips");
    if (!request["count"])
      return std::int64_t{cards_a_strip} * (request["strips"] ? request["strips"].count(1, strips) : 1);
    const std::int64_t count = request["count"].big_integer(1, std::numeric_limits<std::int64_t>::max());
    strips.enforce((count + cards_a_strip - 1) / cards_a_strip);
    return count;
  }

  Style style_;
  std::string seed_;
  std::int64_t first_;
  std::int64_t size_;
  Dealer dealer_;
};

/// Paper that was printed earlier may still be in a box, and the file may be all that is known of it.
void refuse_to_lose_cards(const std::string& path, Output& replacement, const Field& request) {
  if (request[force_option].flag() || holding_of(path) == Holding::nothing) return;
  replacement.flush();
  std::ifstream earlier(path, std::ios::binary);
  std::ifstream later(replacement.temporary_path(), std::ios::binary);
  using Bytes = std::istreambuf_iterator<char>;
  // A longer run from the same seed loses nothing.
  if (std::mismatch(Bytes(earlier), Bytes(), Bytes(later), Bytes()).first != Bytes())
    fail_file_exists(path, message("may be the only record of other cards"));
}

void print_stock(Context& context, const Field& request, PrintRun& run) {
  present::PdfJob job = present::read_pdf_job(request);
  job.cards = run.size();
  job.card = [&](std::int64_t index) {
    const NumberedCard card = run.card(index);
    return present::PrintedCard{card.grid, context.display().say("Card {}", card.number),
                                context.display().say("strip {}", card.strip)};
  };
  const std::string path = goes_to_file(request) ? request["output"].raw_text() : "-";
  Output pdf(path, context.service().path());
  if (pdf.temporary_path().empty()) {
    write_pdf(context, job, pdf);
    context.warn(message("no card file was saved for --stock; this makes it: {}", run.command_for_file()));
    return;
  }
  const std::string card_path = fs::path(path).replace_extension("cards.csv");
  const Holding earlier = holding_of(card_path);
  if (earlier == Holding::nothing && holding_of(path) != Holding::nothing && !request[force_option].flag())
    fail_file_exists(path, message("may be the only record of other cards"));
  Output card_file(card_path, context.service().path(), Readers::anyone, earlier == Holding::cards);
  run.write(CardFormat::csv, card_file, context.display());
  refuse_to_lose_cards(card_path, card_file, request);
  write_pdf(context, job, pdf);
  card_file.commit();
  pdf.commit();
  context.answer([&] { return Json{{"file", path}, {"stock", card_path}}; },
                 [&] {
                   return context.display().say(
                       "Wrote {0}, with cards {1} to {2}.\nWrote {3}, with the same cards. Keep it, and play "
                       "with: --stock {3}\n",
                       escape_unprintable(path), run.card(0).number, run.card(run.size() - 1).number,
                       escape_unprintable(card_path));
                 });
}

int run_cards(Context& context, Request& request) {
  const auto asked = format_asked(request.field(), card_format_names);
  const CardFormat format = asked            ? static_cast<CardFormat>(*asked)
                            : context.json() ? CardFormat::json
                                             : CardFormat::text;
  context.require_json_unless_to_file(request.field(), format == CardFormat::json);
  if (format != CardFormat::pdf && (request["title"] || request["paper"])) {
    fail(Code::bad_usage, "--title and --paper are for printing; add --format pdf, or -o FILE.pdf");
  }
  PrintRun run(request.field(), format == CardFormat::pdf ? limits::printed_strips : limits::strips);
  if (format == CardFormat::pdf) {
    print_stock(context, request.field(), run);
  } else {
    const std::string path = goes_to_file(request.field()) ? request["output"].raw_text() : "";
    const auto write = [&](Output& out, const Display& display) {
      run.write(format, out, display);
      refuse_to_lose_cards(path, out, request.field());
    };
    context.deliver(request.field(), write, Readers::anyone, holding_of(path) == Holding::cards);
  }
  return 0;
}

int run_check_file(Context& context, Request& request) {
  request.field().allow_only({"file", "style", options::sheet.member, options::encoding.member});
  const Style style = style_of(request.field());
  FileReader reader(request.field(), 1);
  const std::vector<RawCard> cards = read_card_file(reader, read_files(request["file"]).front());
  context.warn(reader.notes());

  Json::array_t entries;
  std::string text;
  std::int64_t valid = 0;
  std::int64_t playable = 0;
  for (const RawCard& card : cards) {
    const std::vector<Fault> faults = faults_of(card.rows, style);
    valid += faults.empty() ? 1 : 0;
    playable += is_playable(faults) ? 1 : 0;
    std::vector<std::string> names;
    for (const Fault fault : faults) {
      names.emplace_back(name_of(fault));
      text += context.display().say(is_playable({fault}) ? phrase("Card {}: {} ({})")
                                                         : phrase("Card {}: {} ({}), so it cannot be played"),
                                    card.label, meaning_of(fault), name_of(fault)) +
              '\n';
    }
    entries.push_back(Json{{"card", card.label},
                           {"playable", is_playable(faults)},
                           {"valid", faults.empty()},
                           {"faults", names}});
  }
  const int strips = count_strips(cards);
  context.answer([&] { return Json{{"cards", entries}, {"strips", strips}}; },
                 [&] {
                   return text +
                          context.display().say("{}: {} playable, {} valid as {}; {}.",
                                                plural("{} card", "{} cards", cards.size()), playable, valid,
                                                name_in(style_names, style),
                                                plural("{} whole strip", "{} whole strips", strips)) +
                          '\n';
                 });
  return valid == std::ssize(cards) ? 0 : 1;
}

int run_print(Context& context, Request& request) {
  const History game = context.service().open(context.game(), "print");
  deliver_pdf(context, request, fmt::format("game-{}-cards.pdf", game.id()),
              [&](const Display& display) { return present::game_pdf_job(game, request.field(), display); });
  return 0;
}

}  // namespace

std::vector<Command> card_commands() {
  const Options page{
      {"--title", "title", Takes::text, "TEXT", "A title on each printed card"}, paper_option, output_option};
  return {
      {"cards",
       "Deal cards without a game: to read, to print, or as a stock",
       Options{
           style_option,
           {"--strips", "strips", Takes::number, "N",
            "N strips of six cards, each strip with all 90 numbers (1)"},
           {"--count", "count", Takes::number, "N", "Or exactly N cards"},
           {"--first", "first", Takes::number, "N", "The first card's number, to continue a print run (1)"},
           {"--seed", "seed", Takes::text, "TEXT", "The same seed deals the same cards"},
           {"--format", "format", Takes::text, "text|matrix|json|csv|pdf",
            "By the file's extension, else text"}} +
           page + Options{force_option},
       run_cards,
       {"gamelog cards", "gamelog cards --style bingo --count 1 --format matrix",
        "gamelog cards --strips 300 --title \"Tombola di Natale\" -o stock.pdf",
        "gamelog cards check stock.cards.csv"},
       {{"check",
         "Check a file of cards against a style",
         {required({"FILE", "file", Takes::text, "", "CSV, .xlsx, text or JSON; - is stdin"}), style_option,
          options::sheet, options::encoding},
         run_check_file,
         {"gamelog cards check cards.csv --style uk"}}}},
      {"print",
       "Print a game's cards with their holders' names, by default to game-N-cards.pdf",
       page,
       run_print,
       {"gamelog print -o cards.pdf --paper letter"}},
  };
}

}  // namespace gamelog::cli
