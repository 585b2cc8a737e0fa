#pragma once

#include <string>
#include <string_view>
#include <vector>

// Cards as people name them: by label, or by a range such as 1-450.
namespace gamelog {

bool is_range(std::string_view item);

/// Adds the one label that the item is, or each of its range. Throws past the limit on cards.
void add_labels(std::string_view item, std::vector<std::string>& labels);

/// For people to read: runs of three or more become "1–3" or "C1–C6".
std::vector<std::string> as_ranges(const std::vector<std::string>& labels);

/// Divides a typed line into its labels and ranges: "3, 7 – 9" gives "3" and "7-9".
std::vector<std::string> typed_card_items(std::string_view line);

}  // namespace gamelog
