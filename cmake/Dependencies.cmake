find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(SQLite3 REQUIRED)
# Newer CMake renames the target.
if(NOT TARGET SQLite3::SQLite3)
  add_library(SQLite3::SQLite3 ALIAS SQLite::SQLite3)
endif()
find_package(SQLiteCpp REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(fmt REQUIRED)
find_package(Iconv REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED)

pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo cairo-pdf)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(utf8proc REQUIRED libutf8proc)
pkg_check_modules(qrcodegen REQUIRED qrcodegencpp)

find_path(LIBCSV_INCLUDE_DIR csv.h REQUIRED)

# Loading shared libraries is a fifth of a whole `draw`, so the small ones and the C++ runtime are linked in where
# the system has them so. SQLite and libsodium stay shared, for their security updates.
get_target_property(sqlitecpp_type SQLiteCpp TYPE)
include(CMakeDependentOption)
cmake_dependent_option(GAMELOG_QUICK_START "Link the small libraries statically" ON
  "sqlitecpp_type STREQUAL STATIC_LIBRARY;CMAKE_CXX_COMPILER_ID STREQUAL GNU;NOT GAMELOG_STRICT" OFF)
block()
  if(GAMELOG_QUICK_START)
    set(CMAKE_FIND_LIBRARY_SUFFIXES .a .so)
  endif()
  find_library(CSV_LIBRARY csv REQUIRED)
  find_library(UTF8PROC_LIBRARY utf8proc HINTS ${utf8proc_LIBRARY_DIRS} REQUIRED)
  find_library(QRCODEGEN_LIBRARY qrcodegencpp HINTS ${qrcodegen_LIBRARY_DIRS} REQUIRED)
endblock()
