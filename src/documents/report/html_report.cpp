#include "core/text.hpp"
#include "documents/report/report.hpp"

namespace gamelog {
namespace {

constexpr std::string_view style_sheet = R"(
body { font: 16px/1.45 system-ui, sans-serif; color: #1d2321; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
h1 { margin: 0 0 .5rem; padding-bottom: .4rem; border-bottom: 4px solid #14573f; overflow-wrap: anywhere; }
h2 { margin: 1.8rem 0 .5rem; font-size: 1.15rem; color: #14573f; break-after: avoid; }
p { margin: .2rem 0; }
section { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .5rem; text-align: left; }
th { background: #14573f; color: #fff; }
tr { break-inside: avoid; border-bottom: 1px solid #d5ddd9; }
tbody tr:nth-child(even) { background: #f2f6f4; }
.number { text-align: right; }
svg { width: 100%; height: auto; break-inside: avoid; }
a { color: #14573f; }
nav { display: flex; flex-wrap: wrap; gap: 0 1.2rem; margin-bottom: .5rem; }
s { color: #55605b; }
time { white-space: nowrap; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1.2rem; font-size: .85em; }
.legend svg { width: 34px; height: 8px; margin-right: .3em; }
footer { margin-top: 2rem; font-size: .8rem; color: #55605b; overflow-wrap: anywhere; }
@media screen and (max-width: 36rem) { body { margin: 1rem auto; padding: 0 .6rem; font-size: 15px; } h1 { font-size: 1.5rem; } table { font-size: 13px; } th, td { padding: .4rem .25rem; } .plot text { font-size: 24px; } tr { background: #fff; } .wide :is(th, td):nth-child(-n + 2):not(.number) { position: sticky; left: 0; min-width: 7em; } .wide td { background: inherit; } }
@media print { body { margin: 0; font-size: 11pt; print-color-adjust: exact; } nav { display: none; } a { color: inherit; text-decoration: none; } .wide { font-size: 7.5pt; } .wide :is(th, td) { padding: .15rem .2rem; } }
)";

constexpr std::string_view style_for_signing = R"(@page { size: A4; margin: 16mm; }
p { overflow-wrap: anywhere; }
td { overflow-wrap: break-word; }
section table { margin-top: .6rem; }
ol { display: grid; grid-template-columns: repeat(auto-fill, minmax(10.5em, 1fr)); margin: .3rem 0; padding: 0; font-size: .8em; font-variant-numeric: tabular-nums; break-inside: avoid; }
ol li { margin-left: 2.2em; white-space: nowrap; color: #55605b; }
ol strong { display: inline-block; min-width: 1.4em; text-align: right; font-size: 1.2em; color: #1d2321; }
td.blank { width: 28%; min-width: 9em; height: 1.9em; border: 1px solid #1d2321; background: #fff; }
.signatures { display: grid; grid-template-columns: 1fr 1fr; gap: 0 3rem; break-inside: avoid; }
.signatures p { margin-top: 3.2rem; border-top: 1px solid; font-size: .8rem; }
@media print { body { padding: 0 1px; font-size: 9.5pt; } section { overflow: visible; break-inside: avoid; } th, td { padding: .15rem .4rem; } }
)";

std::string html_cell(const Cell& cell, const Display& display) {
  if (const auto* struck = std::get_if<Struck>(&cell))
    return fmt::format("<s>{}</s>", html_cell(briefly(struck->number), display));
  std::string text = escape_html(cell_text(cell, display.decimal_mark()));
  if (has_form(text, "9999-99-99")) text = fmt::format("<time>{}</time>", text);
  const auto* link = std::get_if<Link>(&cell);
  return link == nullptr ? text : fmt::format(R"(<a href="{}">{}</a>)", escape_html(link->page), text);
}

std::string html_navigation(const std::vector<Link>& links, const Display& display) {
  std::string text;
  for (const Link& link : links) text += html_cell(link, display);
  return links.empty() ? text : fmt::format("<nav>{}</nav>\n", text);
}

std::string html_table(const Section& section, const Display& display) {
  const Table& table = section.table;
  if (table.header.empty()) return {};
  std::vector<std::string_view> classes;
  constexpr std::size_t most_columns_at_full_size = 14;
  std::string text = table.header.size() > most_columns_at_full_size ? R"(<table class="wide">)" : "<table>";
  text += "\n<thead><tr>";
  for (std::size_t column = 0; column < table.header.size(); ++column) {
    classes.emplace_back(is_numeric_column(table, column) ? R"( class="number")" : "");
    text += fmt::format(R"(<th scope="col"{}>{}</th>)", classes.back(), escape_html(table.header[column]));
  }
  for (const std::string& heading : section.blanks)
    text += fmt::format(R"(<th scope="col">{}</th>)", escape_html(heading));
  text += "</tr></thead>\n<tbody>\n";
  for (const Row& row : table.rows) {
    text += "<tr>";
    for (std::size_t column = 0; column < row.size(); ++column) {
      text += fmt::format("<td{}>{}</td>", classes[column], html_cell(row[column], display));
    }
    for (std::size_t blank = 0; blank < section.blanks.size(); ++blank) text += R"(<td class="blank"></td>)";
    text += "</tr>\n";
  }
  return text + "</tbody>\n</table>";
}

std::string section(std::string_view heading, std::string_view content) {
  return fmt::format("<section>\n<h2>{}</h2>\n{}\n</section>\n", escape_html(heading), content);
}

std::string paragraphs(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text += fmt::format("<p>{}</p>\n", escape_html(line));
  return text;
}

std::string html_list(const std::vector<std::string>& items) {
  std::string text = "<ul>\n";
  for (const std::string& item : items) text += fmt::format("<li>{}</li>\n", escape_html(item));
  return text + "</ul>\n";
}

std::string html_sequence(const Sequence& sequence) {
  if (sequence.items.empty()) return {};
  std::string text = paragraphs({sequence.caption}) + "<ol>\n";
  for (const auto& [item, detail] : sequence.items)
    text += fmt::format("<li><strong>{}</strong> {}</li>\n", escape_html(item), escape_html(detail));
  return text + "</ol>\n";
}

}  // namespace

std::string escape_html(std::string_view text) {
  constexpr std::string_view special = "&<>\"'";
  constexpr std::array<std::string_view, 5> entities{"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
  std::string safe;
  for (const char& letter : text) {
    const auto index = special.find(letter);
    safe += index == std::string_view::npos ? std::string_view(&letter, 1) : entities[index];
  }
  return safe;
}

std::string html_style_sheet(bool is_signed) {
  return fmt::format("{}{}", style_sheet, is_signed ? style_for_signing : "");
}

std::string html_report(const Report& report, const Display& display) {
  std::string body = paragraphs(report.summary);
  for (const Section& part : report.sections) {
    body += section(part.heading, paragraphs(part.lines) + html_sequence(part.sequence) +
                                      svg_bar_chart(part.chart, display) + html_table(part, display));
    if (report.plot && &part == &report.sections.front())
      body += section(report.plot->heading, svg_plot(*report.plot));
  }
  if (!report.notes.items.empty()) body += section(report.notes.heading, html_list(report.notes.items));
  const bool is_signed = !report.signatures.empty();
  if (is_signed) body += "<div class=\"signatures\">\n" + paragraphs(report.signatures) + "</div>\n";
  return fmt::format(R"(<!DOCTYPE html>
<html lang="{0}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{1}</title>
<style>{2}</style>
</head>
<body>
{5}<h1>{1}</h1>
{3}<footer>
{4}</footer>
</body>
</html>
)",
                     display.language->code, escape_html(report.title), html_style_sheet(is_signed), body,
                     paragraphs(report.small_print), html_navigation(report.navigation, display));
}

}  // namespace gamelog
