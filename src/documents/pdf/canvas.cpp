#include "documents/pdf/canvas.hpp"

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#include <cerrno>
#include <cstdio>
#include <numbers>
#include <stdexcept>
#include <system_error>

namespace gamelog::print {
namespace {

cairo_status_t write_bytes(void* error, const unsigned char* bytes, unsigned int size) {
  if (std::fwrite(bytes, 1, size, stdout) == size) return CAIRO_STATUS_SUCCESS;
  *static_cast<std::string*>(error) = std::generic_category().message(errno);
  return CAIRO_STATUS_WRITE_ERROR;
}

double width_of(PangoLayout* layout) {
  int width = 0;
  pango_layout_get_size(layout, &width, nullptr);
  return pango_units_to_double(width);
}

}  // namespace

Canvas::Canvas(Paper paper, const std::string& title)
    : paper_(paper),
      surface_(cairo_pdf_surface_create_for_stream(write_bytes, &write_error_, paper.width, paper.height)),
      cairo_(cairo_create(surface_.get())),
      context_(pango_cairo_create_context(cairo_.get())) {
  cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_TITLE, title.c_str());
  cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATOR, "gamelog");
  pango_context_set_round_glyph_positions(context_.get(), FALSE);
}

void Canvas::trace(const Box& box, double radius) {
  cairo_t* cairo = cairo_.get();
  if (radius == 0) {
    cairo_rectangle(cairo, box.left, box.top, box.width, box.height);
    return;
  }
  constexpr double quarter = std::numbers::pi / 2;
  const double right = box.left + box.width - radius;
  const double bottom = box.top + box.height - radius;
  cairo_new_sub_path(cairo);
  cairo_arc(cairo, right, box.top + radius, radius, -quarter, 0);
  cairo_arc(cairo, right, bottom, radius, 0, quarter);
  cairo_arc(cairo, box.left + radius, bottom, radius, quarter, 2 * quarter);
  cairo_arc(cairo, box.left + radius, box.top + radius, radius, 2 * quarter, 3 * quarter);
  cairo_close_path(cairo);
}

void Canvas::fill(const Box& box, Colour colour, double radius) {
  cairo_set_source_rgb(cairo_.get(), colour.red, colour.green, colour.blue);
  trace(box, radius);
  cairo_fill(cairo_.get());
}

void Canvas::outline(const Box& box, Colour colour, double line_width, double radius) {
  cairo_set_source_rgb(cairo_.get(), colour.red, colour.green, colour.blue);
  cairo_set_line_width(cairo_.get(), line_width);
  trace(box, radius);
  cairo_stroke(cairo_.get());
}

void Canvas::dashed_line(double left, double right, double y, Colour colour) {
  cairo_t* cairo = cairo_.get();
  constexpr double dash = 4;
  cairo_save(cairo);
  cairo_set_source_rgb(cairo, colour.red, colour.green, colour.blue);
  cairo_set_line_width(cairo, 0.5);
  cairo_set_dash(cairo, &dash, 1, 0);
  cairo_move_to(cairo, left, y);
  cairo_line_to(cairo, right, y);
  cairo_stroke(cairo);
  cairo_restore(cairo);
}

Canvas::Layout Canvas::lay_out(const std::string& text, double size, bool bold) {
  const Owned<PangoFontDescription, pango_font_description_free> font(
      pango_font_description_from_string("DejaVu Sans, Sans"));
  pango_font_description_set_weight(font.get(), bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size(font.get(), size * PANGO_SCALE);
  Layout layout(pango_layout_new(context_.get()));
  pango_layout_set_font_description(layout.get(), font.get());
  pango_layout_set_text(layout.get(), text.c_str(), -1);
  return layout;
}

void Canvas::show(PangoLayout* layout, const Box& box, Align align, Colour colour) {
  int height = 0;
  pango_layout_get_size(layout, nullptr, &height);
  const double spare = box.width - width_of(layout);
  cairo_set_source_rgb(cairo_.get(), colour.red, colour.green, colour.blue);
  cairo_move_to(cairo_.get(), box.left + (spare * static_cast<int>(align) / 2),
                box.top + ((box.height - pango_units_to_double(height)) / 2));
  pango_cairo_show_layout(cairo_.get(), layout);
  cairo_new_path(cairo_.get());
}

void Canvas::note_missing(PangoLayout* layout, const std::string& text) {
  if (pango_layout_get_unknown_glyphs_count(layout) == 0) return;
  for (const char* at = text.c_str(); *at != '\0'; at = g_utf8_next_char(at)) {
    const std::string character(at, g_utf8_next_char(at) - at);
    if (pango_layout_get_unknown_glyphs_count(lay_out(character, 10, false).get()) > 0)
      missing_.insert(character);
  }
}

double Canvas::text(const std::string& text, const Box& box, double size, bool bold, Align align,
                    Colour colour) {
  if (text.empty()) return 0;
  Layout layout = lay_out(text, size, bold);
  if (const double width = width_of(layout.get()); width > box.width)
    layout = lay_out(text, size * box.width / width, bold);
  note_missing(layout.get(), text);
  show(layout.get(), box, align, colour);
  return width_of(layout.get());
}

void Canvas::number(int number, const Box& box, double size, Colour colour) {
  Layout& layout = numbers_[number];
  if (!layout) {
    const std::string text = number == 0 ? "·" : std::to_string(number);
    layout = lay_out(text, size, true);
    note_missing(layout.get(), text);
  }
  show(layout.get(), box, Align::centre, colour);
}

void Canvas::next_page() { cairo_show_page(cairo_.get()); }

std::set<std::string> Canvas::finish() {
  cairo_surface_finish(surface_.get());
  if (std::fflush(stdout) != 0) write_error_ = std::generic_category().message(errno);
  if (!write_error_.empty()) throw std::runtime_error(write_error_);
  for (const cairo_status_t status : {cairo_status(cairo_.get()), cairo_surface_status(surface_.get())}) {
    if (status != CAIRO_STATUS_SUCCESS) throw std::runtime_error(cairo_status_to_string(status));
  }
  return missing_;
}

}  // namespace gamelog::print
