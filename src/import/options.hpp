#pragma once

#include "core/option.hpp"

// How files are read and brought in. The rules see none of these options.
namespace gamelog::options {

inline constexpr Option sheet{"--sheet",
                              "sheet",
                              Takes::text,
                              "NAME",
                              "The sheet of an .xlsx file, where several hold data",
                              phrase("Sheet of the workbook")};
inline constexpr Option encoding{"--encoding",
                                 "encoding",
                                 Takes::text,
                                 "NAME",
                                 "A text file's encoding, such as macintosh, cp850 or windows-1251",
                                 phrase("Encoding"),
                                 {.placeholder = phrase("as the file shows")}};
inline constexpr Choice dates_choices[]{{"", phrase("as the file shows")},
                                        {"dmy", phrase("dmy: the day first")},
                                        {"mdy", phrase("mdy: the month first")}};
inline constexpr Option dates{"--dates",
                              "dates",
                              Takes::text,
                              "dmy|mdy",
                              "Whether the day or the month comes first in a scorecard's dates",
                              phrase("Order in dates"),
                              {.choices = dates_choices}};

inline constexpr Choice existing_choices[]{{"", phrase("say so, and leave it")},
                                           {"replace", phrase("replace: void the old one")},
                                           {"add", phrase("add: this is another match")}};
inline constexpr Option existing{
    "--existing",
    "existing",
    Takes::text,
    "replace|add",
    "For a match that is there already with other scores: void the old one, or take this for another",
    phrase("If a match is there with other scores"),
    {.choices = existing_choices}};
inline constexpr Option skip_faulty{"--skip-faulty",
                                    "skip_faulty",
                                    Takes::nothing,
                                    "",
                                    "Take the sound matches, and list the rest",
                                    phrase("Import the sound matches")};
inline constexpr Option dry_run{"--dry-run", "dry_run", Takes::nothing, "",
                                "Say what would be added, and change nothing"};

}  // namespace gamelog::options
