# Run by gamelog_catalogues: writes the gettext catalogues FOLDER/*.po into the C++ source OUTPUT. A catalogue's
# strings and its plural rule are written in C's own syntax, so they only need to be put in order.
file(GLOB files "${FOLDER}/*.po")
set(tables "")
set(languages "")
foreach(file IN LISTS files)
  cmake_path(GET file STEM code)
  file(READ "${file}" entries)
  string(REPLACE "\r" "" entries "\n${entries}")
  string(REGEX REPLACE "\n#[^\n]*" "" entries "${entries}")
  string(REPLACE "\"\n\"" "" entries "${entries}")
  if(NOT entries MATCHES "Plural-Forms: nplurals=[1-6]; plural=([^;]+);")
    message(FATAL_ERROR "${file} lacks the header Plural-Forms")
  endif()
  set(rule "\"${CMAKE_MATCH_1}\", []([[maybe_unused]] std::int64_t n) -> std::int64_t { return ${CMAKE_MATCH_1}; }")
  set(part "\"\\\\037\"")
  set(entry "\"\\\\036\"")
  string(REGEX REPLACE "\nmsgctxt ([^\n]*)\nmsgid ([^\n]*)" "\n${entry} \\1 ${part} \\2 ${part}" entries "${entries}")
  string(REGEX REPLACE "\nmsgid ([^\n]*)" "\n${entry} ${part} \\1 ${part}" entries "${entries}")
  string(REGEX REPLACE "\nmsgstr ([^\n]*)" " ${part} \\1 ${part}" entries "${entries}")
  string(REGEX REPLACE "\nmsg(id_plural|str[^ ]*) ([^\n]*)" " \\2 ${part}" entries "${entries}")
  string(REGEX REPLACE "^\n+${entry}(.*)" "\\1 ${entry}" entries "${entries}")
  string(APPEND tables "std::span<const Translation> in_${code}() {\n"
    "  static const auto entries = unpacked(${entries});\n  return entries;\n}\n\n")
  string(APPEND languages "    {\"${code}\", in_${code}, ${rule}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"language/language.hpp\"

namespace gamelog {
namespace {

${tables}
constexpr Language all[] = {
    english_language,
${languages}};

}  // namespace

std::span<const Language> languages() { return all; }

}  // namespace gamelog
")
