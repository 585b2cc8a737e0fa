#include "documents/report/pdf_job.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/util.hpp"
#include "system/helper.hpp"

namespace gamelog {
namespace {

Json sheet_json(const PrintedSheet& sheet) {
  const auto table_json = [](const PrintedTable& table) {
    return Json{
        {"thousandths", json_list(table.widths, [](double width) { return static_cast<int>(width * 1000); })},
        {"rows", table.rows},
        {"heading_rows", table.heading_rows},
        {"to_fill_in", table.is_to_fill_in}};
  };
  return Json{{"heading", sheet.heading},
              {"subheading", sheet.subheading},
              {"tables", json_list(sheet.tables, table_json)}};
}

void send_job(const PdfJob& job, const HelperInput& input, const ProgressReport& progress) {
  const auto send_line = [&](const Json& json) { return input(legible(json_text(json)) + '\n'); };
  bool listening = send_line(
      Json{{"title", job.title}, {"paper", job.paper}, {"cards", job.cards}, {"sheets", job.sheets.size()}});
  for (const PrintedSheet& sheet : job.sheets) listening = listening && send_line(sheet_json(sheet));
  for (std::int64_t index = 0; listening && index < job.cards; ++index) {
    const PrintedCard card = job.card(index);
    listening = send_line(Json{{"label", card.label},
                               {"note", card.note},
                               {"starts_page", card.starts_page},
                               {"page", card.page},
                               {"grid", grid_json(card.grid)}});
    if (progress) progress(index + 1, job.cards);
  }
}

constexpr std::string_view missing_mark = "missing: ";

Message warning_in(std::string_view line) {
  if (!line.starts_with(missing_mark)) return located("gamelog-pdf", line);
  return message(
      "no installed font has a glyph for {}, so a box is printed instead; install a font that has it (Noto "
      "covers most scripts), and print again",
      some_of(words_of(line.substr(missing_mark.size())), " "));
}

}  // namespace

PdfJob read_pdf_job(const Field& request) {
  return {request["title"] ? clean_name(request["title"].raw_text(), phrase("the title")) : "",
          std::string(paper_names.at(request["paper"] ? request["paper"].choice(paper_names) : 0))};
}

std::vector<Message> render_pdf(const PdfJob& job, const File& output, const ProgressReport& progress) {
  const auto [status, lines] =
      run_helper({"gamelog-pdf"}, [&](const HelperInput& input) { send_job(job, input, progress); }, output);
  if (status != 0)
    fail(Code::write_failed,
         "the PDF could not be written ({}); check the disk's space and the memory, and try again",
         join(lines, "; "));
  // Every font has the digits.
  if (std::ranges::any_of(lines, [](const std::string& line) {
        return line.starts_with(missing_mark) && contains(line, '1');
      }))
    fail(Code::write_failed,
         "no font is installed, so the PDF would have only boxes; install one, such as fonts-dejavu-core");
  std::vector<Message> warnings;
  std::ranges::transform(lines, std::back_inserter(warnings), warning_in);
  return warnings;
}

}  // namespace gamelog
