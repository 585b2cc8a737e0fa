# Run by gamelog_catalogues: compiles the catalogues FOLDER/*.po with MSGFMT, and writes them into the C++ source OUTPUT.
# A catalogue's plural rule is written in C's own syntax, so the compiler takes it as it is.
file(GLOB files "${FOLDER}/*.po")
set(languages "")
foreach(file IN LISTS files)
  cmake_path(GET file STEM code)
  execute_process(COMMAND "${MSGFMT}" --no-hash --endianness=little --output-file "${OUTPUT}.mo" "${file}"
    COMMAND_ERROR_IS_FATAL ANY)
  file(STRINGS "${OUTPUT}.mo" header REGEX "^Plural-Forms: " LIMIT_COUNT 1)
  if(NOT header MATCHES "nplurals=[1-6].*plural=([^;\\]+)")
    message(FATAL_ERROR "${file} lacks the header Plural-Forms")
  endif()
  set(rule "\"${CMAKE_MATCH_1}\", []([[maybe_unused]] std::int64_t n) -> std::int64_t { return ${CMAKE_MATCH_1}; }")
  file(READ "${OUTPUT}.mo" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND languages "    {\"${code}\", Catalogue(\"${bytes}\"sv), ${rule}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"language/language.hpp\"

namespace gamelog {
namespace {

using namespace std::string_view_literals;

constexpr Language all[] = {
    english_language,
${languages}};

}  // namespace

std::span<const Language> languages() { return all; }

}  // namespace gamelog
")
