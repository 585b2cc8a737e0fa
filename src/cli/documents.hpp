#pragma once

#include "app/paper.hpp"
#include "cli/context.hpp"
#include "documents/report/formats.hpp"

// What the commands that write a report or a PDF have in common.
namespace gamelog::cli {

inline constexpr Option report_format{"--format", "format", Takes::text, "text|json|csv|xlsx|markdown|html",
                                      "By the file's extension, else text"};

inline constexpr Option paper_option{"--paper", "paper", Takes::text, "a4|letter",
                                     "The size of the paper (a4)"};

/// The index among `names` of `format`; else of the extension of `output`; else nothing.
std::optional<std::size_t> format_asked(const Field& request, std::span<const std::string_view> names);

/// By `--format`, the file's extension, `--json`, or else the `usual`.
ExportFormat export_format(const Context& context, const Field& request, ExportFormat usual);

using ReportWriter = std::function<std::string(ExportFormat, const Display&)>;

/// To `request.output`, or to standard output, in that format. Returns the exit status.
int deliver_report(Context& context, const Field& request, ExportFormat usual, const ReportWriter& written);

void write_pdf(const Context& context, const PdfJob& job, const Output& out);

/// To `request.output`; else to a pipe, or to the file game-N-WHAT.pdf.
void deliver_pdf(Context& context, Request& request, std::string_view what, const app::GamePrint& print);

}  // namespace gamelog::cli
