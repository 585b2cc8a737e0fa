#pragma once

#include <string>
#include <string_view>
#include <vector>

// A word that was meant for an option must not become a player, nor an option another one's value.
namespace gamelog::cli {

/// Spells "--price 2 6=10" as "--price 2 --price 6=10". Refuses "--pot 20 euro", whose value lacks its
/// quotes.
std::vector<std::string> with_further_values(const std::vector<std::string>& arguments);

void refuse_file_as_name(std::string_view name);

/// Refuses "--name --bag", but not "--name=--bag".
void refuse_option_as_value(std::string_view names, const std::vector<std::string>& arguments);

}  // namespace gamelog::cli
