# Run by gamelog_embed: writes the files of FOLDER into the C++ source OUTPUT.
file(GLOB_RECURSE names RELATIVE "${FOLDER}" "${FOLDER}/*")
list(SORT names)
set(entries "")
foreach(name IN LISTS names)
  file(READ "${FOLDER}/${name}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "      {\"${name}\"sv, \"${bytes}\"sv},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include <span>

#include \"core/embedded_file.hpp\"

namespace gamelog::embedded {

std::span<const EmbeddedFile> ${FUNCTION}() {
  using namespace std::string_view_literals;
  static constexpr EmbeddedFile files[] = {
${entries}  };
  return files;
}

}  // namespace gamelog::embedded
")
