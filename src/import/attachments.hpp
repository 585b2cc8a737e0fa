#pragma once

#include "core/request.hpp"
#include "import/scores/score_file.hpp"

// Puts what files say into a request, in the form that the rules read.
namespace gamelog {

/// The options about reading, for a command that has these others.
Options reading_options_for(const Options& options);

/// Gives the files that a member of the request stands for: "stock", "roster" or "scores".
using FilesOf = std::function<std::vector<NamedFile>(std::string_view member, const Field& given)>;

/// Replaces each such member of a new game's request with what its files say, and takes the options about
/// reading out. Returns what there is to tell about the files.
std::vector<FileNote> attach_files(Request& request, const FilesOf& files_of,
                                   const FileReader::Watcher& watcher = {});

/// Sets the request's `scores`. A refusal advises a cap of at least `highest_score`.
void attach_match(Request& request, const scores::WrittenMatch& match, int highest_score = 0);

}  // namespace gamelog
