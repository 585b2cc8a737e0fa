#include "cli/documents.hpp"

#include "cli/progress_bar.hpp"
#include "core/text.hpp"

namespace gamelog::cli {

using present::ExportFormat;

ExportFormat export_format(const Context& context, const Field& request, ExportFormat usual) {
  const auto asked = format_asked(request, present::export_format_names);
  const ExportFormat format = asked            ? static_cast<ExportFormat>(*asked)
                              : context.json() ? ExportFormat::json
                                               : usual;
  context.require_json_unless_to_file(request, format == ExportFormat::json);
  if (format == ExportFormat::xlsx && !goes_to_file(request) && File::standard_output().is_terminal())
    fail(Code::bad_usage, "a workbook cannot be shown on a terminal; name a file with -o results.xlsx");
  return format;
}

void write_pdf(const Context& context, const present::PdfJob& job, const Output& out) {
  if (out.is_terminal())
    fail(Code::bad_usage, "a PDF cannot be shown on a terminal; name a file with -o cards.pdf");
  const std::vector<Message> warnings =
      present::render_pdf(job, out.file(), ProgressBar(context.display().say("Printing")).report());
  for (const Message& warning : warnings) context.warn(warning);
}

void deliver_pdf(Context& context, Request& request, const std::string& usual_name,
                 const std::function<present::PdfJob(const Display&)>& make_job) {
  if (!request["output"] && (context.json() || File::standard_output().is_terminal()))
    request.set("output", usual_name);
  if (goes_to_file(request.field()) && fold_case(request["output"].raw_text()).ends_with(".xlsx"))
    fail(Code::bad_usage, "this command writes a PDF, and no workbook; end the file's name in .pdf");
  context.require_json_unless_to_file(request.field(), false);
  context.deliver(request.field(),
                  [&](Output& out, const Display& display) { write_pdf(context, make_job(display), out); });
}

}  // namespace gamelog::cli
