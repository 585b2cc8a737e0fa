#pragma once

#include <cairo.h>
#include <pango/pango.h>

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string>

namespace gamelog::print {

struct Colour {
  double red;
  double green;
  double blue;

  /// Mixed with white; 0 leaves it as it is.
  Colour paled(double part) const {
    return {red + ((1 - red) * part), green + ((1 - green) * part), blue + ((1 - blue) * part)};
  }
};

inline constexpr Colour black{0.08, 0.08, 0.08};

struct Box {
  double left;
  double top;
  double width;
  double height;
};

struct Paper {
  double width;
  double height;
};

/// In points.
inline constexpr Paper a4{595.276, 841.89};
inline constexpr Paper letter{612, 792};

enum class Align : std::uint8_t { left, centre, right };

/// A PDF on standard output, drawn with cairo and pango.
class Canvas {
 public:
  Canvas(Paper paper, const std::string& title);

  const Paper& paper() const { return paper_; }

  void fill(const Box& box, Colour colour, double radius = 0);
  void outline(const Box& box, Colour colour, double line_width, double radius = 0);
  void dashed_line(double left, double right, double y, Colour colour);

  /// One line of plain text, never markup, made smaller if it would not fit the box. Returns its width.
  double text(const std::string& text, const Box& box, double size, bool bold, Align align, Colour colour);
  /// Bold and centred; a dot for 0. Numbers repeat on every page, so their layouts are kept.
  void number(int number, const Box& box, double size, Colour colour);

  void next_page();
  /// Returns the characters that no font could draw. Throws if the PDF could not be written.
  std::set<std::string> finish();

 private:
  template <class T, auto Release>
  struct Releaser {
    void operator()(T* object) const { Release(object); }
  };
  template <class T, auto Release>
  using Owned = std::unique_ptr<T, Releaser<T, Release>>;
  using Layout = Owned<PangoLayout, g_object_unref>;

  Layout lay_out(const std::string& text, double size, bool bold);
  void show(PangoLayout* layout, const Box& box, Align align, Colour colour);
  void trace(const Box& box, double radius);
  void note_missing(PangoLayout* layout, const std::string& text);

  Paper paper_;
  std::string write_error_;
  Owned<cairo_surface_t, cairo_surface_destroy> surface_;
  Owned<cairo_t, cairo_destroy> cairo_;
  Owned<PangoContext, g_object_unref> context_;
  std::map<int, Layout> numbers_;
  std::set<std::string> missing_;
};

}  // namespace gamelog::print
