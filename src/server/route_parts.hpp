#pragma once

#include <string>
#include <vector>

#include "documents/report/formats.hpp"
#include "documents/report/pdf_job.hpp"
#include "import/file_reader.hpp"
#include "server/routes.hpp"

// What several routes read from a call, or put into a reply.
namespace gamelog::server {

/// For a route whose reply has words: the call's display, once `?lang=` has proved to be a language.
const Display& checked_display(const ApiCall& call);

/// The query as a request, with numbers for those of these options that take one.
Request query_of(const ApiCall& call, const Options& options);

/// The body as a request that has no other members than these options.
Request body_of(const ApiCall& call, const Options& options);

/// JSON, unless `?format=` names another.
ExportFormat format_asked(const ApiCall& call);

/// A file comes as text, as JSON of its own, or as `{"base64": …}` where its encoding is unknown. Never as a
/// path.
NamedFile file_in(const Field& file, std::string_view usual_name);

Json notes_json(const std::vector<FileNote>& notes, const Display& display);
Response report_response(std::string report, ExportFormat format);
Response pdf_response(const PdfJob& job, const Display& display);

/// Adds words for a person to a reply whose body has no room for them.
Response with_notice(Response response, const std::vector<std::string>& lines);
Response with_warnings(Response response, const std::vector<Message>& warnings, const Display& display);

}  // namespace gamelog::server
