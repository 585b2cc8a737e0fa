#pragma once

#include "cli/context.hpp"
#include "present/cards/pdf_job.hpp"
#include "present/export.hpp"

// What the commands that write a report or a PDF have in common.
namespace gamelog::cli {

inline constexpr Option report_format{"--format", "format", Takes::text, "text|json|csv|xlsx|markdown|html",
                                      "By the file's extension, else text"};

inline constexpr Option paper_option{"--paper", "paper", Takes::text, "a4|letter",
                                     "The size of the paper (a4)"};

/// By `--format`, the file's extension, `--json`, or else the `usual`.
present::ExportFormat export_format(const Context& context, const Field& request,
                                    present::ExportFormat usual);

void write_pdf(const Context& context, const present::PdfJob& job, const Output& out);

/// To `request.output`; else to a pipe, or to a file of the `usual_name`.
void deliver_pdf(Context& context, Request& request, const std::string& usual_name,
                 const std::function<present::PdfJob(const Display&)>& make_job);

}  // namespace gamelog::cli
