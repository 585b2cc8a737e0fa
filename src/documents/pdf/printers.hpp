#pragma once

#include <functional>
#include <string>

#include "documents/pdf/canvas.hpp"
#include "documents/report/pdf_job.hpp"

namespace gamelog::print {

/// Six to a page. Each is asked for when its turn comes, so that a large job is never held whole.
void print_cards(Canvas& canvas, const std::string& title, int count,
                 const std::function<PrintedCard()>& next);

/// Ruled tables, from the top of the page on, over as many pages as they need.
void print_sheet(Canvas& canvas, const PrintedSheet& sheet);

}  // namespace gamelog::print
