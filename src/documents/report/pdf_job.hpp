#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "cards/card.hpp"
#include "core/fields.hpp"
#include "core/progress.hpp"
#include "system/file.hpp"

// Printing runs in the helper program gamelog-pdf.
namespace gamelog {

inline constexpr std::array<std::string_view, 2> paper_names{"a4", "letter"};

struct PrintedCard {
  Grid grid;
  std::string label;
  /// The strip, or who holds the card.
  std::string note;
  bool starts_page = false;
  /// Its page in a book, from 1, which gives it its colour.
  int page = 0;
};

struct PrintedTable {
  /// Each column's part of the page's width. They may add up to less than 1.
  std::vector<double> widths{};
  /// A short row ends in empty cells.
  std::vector<std::vector<std::string>> rows{};
  /// The first rows are tinted, and stand again where the table goes on to another page.
  int heading_rows = 1;
  /// Its rows are high enough to write in.
  bool is_to_fill_in = false;
};

/// It starts on a page of its own.
struct PrintedSheet {
  std::string heading;
  std::string subheading;
  std::vector<PrintedTable> tables{};
};

/// Either cards or sheets.
struct PdfJob {
  std::string title;
  std::string paper;
  std::int64_t cards = 0;
  std::function<PrintedCard(std::int64_t index)> card{};
  std::vector<PrintedSheet> sheets{};
};

/// A job without cards yet, from the request's `title` and `paper`.
PdfJob read_pdf_job(const Field& request);

/// Writes the PDF to `output`. Returns warnings, such as of a character that no font has.
std::vector<Message> render_pdf(const PdfJob& job, const File& output, const ProgressReport& progress);

}  // namespace gamelog
