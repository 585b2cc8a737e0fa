#include "language/catalogue.hpp"

#include <algorithm>
#include <string>

// The layout is in gettext's manual, under "The Format of GNU MO Files".
namespace gamelog {
namespace {

/// The header has the number of entries here, and then where each of its two tables starts.
constexpr std::size_t count_field = 8;
constexpr std::size_t keys_field = 12;
constexpr std::size_t forms_field = 16;

std::size_t number_at(std::string_view file, std::size_t at) {
  std::size_t number = 0;
  for (std::size_t byte = 4; byte-- > 0;) number = (number << 8U) | (file.at(at + byte) & 0xFFU);
  return number;
}

std::size_t count_in(std::string_view file) { return file.empty() ? 0 : number_at(file, count_field); }

std::string_view text_at(std::string_view file, std::size_t table_field, std::size_t row) {
  const std::size_t at = number_at(file, table_field) + (8 * row);
  return file.substr(number_at(file, at + 4), number_at(file, at));
}

/// Takes the text up to the separator, or all of it, off the front.
std::string_view take_until(char separator, std::string_view& text) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

Translation entry_at(std::string_view file, std::size_t row) {
  Translation entry;
  std::string_view key = text_at(file, keys_field, row);
  if (key.find('\4') != std::string_view::npos) entry.context = take_until('\4', key);
  entry.english = take_until('\0', key);
  entry.english_plural = key;
  std::string_view forms = text_at(file, forms_field, row);
  for (std::string_view& form : entry.forms) form = take_until('\0', forms);
  return entry;
}

}  // namespace

std::optional<Translation> Catalogue::find(const Phrase& words) const {
  if (bytes_.empty()) return std::nullopt;
  std::string wanted(words.english);
  if (!words.context.empty()) wanted.insert(0, std::string(words.context) + '\4');
  // The keys are sorted.
  for (std::size_t low = 0, high = count_in(bytes_); low < high;) {
    const std::size_t row = (low + high) / 2;
    const std::string_view key = text_at(bytes_, keys_field, row);
    const int order = key.substr(0, key.find('\0')).compare(wanted);
    if (order == 0) return entry_at(bytes_, row);
    if (order < 0) low = row + 1;
    if (order > 0) high = row;
  }
  return std::nullopt;
}

std::vector<Translation> Catalogue::entries() const {
  std::vector<Translation> all;
  for (std::size_t row = 0; row < count_in(bytes_); ++row) all.push_back(entry_at(bytes_, row));
  return all;
}

}  // namespace gamelog
