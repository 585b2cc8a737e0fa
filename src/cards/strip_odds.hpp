#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <vector>

#include "cards/shapes.hpp"

namespace gamelog {

/// Counts the strips of a style, so that each card's shape can be chosen with its exact odds.
///
/// The ways to finish a strip depend only on how many numbers each column has left. Such a tally is a
/// stage; its steps are the shapes that the next card can take, each weighed by the strips it leads to.
/// Where the style treats columns alike, tallies are kept sorted, which leaves few stages.
class StripOdds {
 public:
  struct Step {
    const Shape* shape;
    std::uint16_t next_stage;
    /// Column `i` of the next stage is column `next_columns[i]` of this one.
    ByColumn next_columns;
  };

  explicit StripOdds(Style style);

  /// How many different strips there are, counting the order of their cards.
  double strips() const;

  std::uint16_t first_stage() const { return first_stage_; }

  /// The step that lies at `fraction`, from 0 to below 1, of the stage's total weight.
  Step step(std::uint16_t stage, double fraction) const;

 private:
  /// A step in four bytes, since touching fresh memory is much of the set-up's time.
  struct StoredStep {
    std::uint16_t shape;
    std::uint16_t next_stage;
  };

  struct Stage {
    std::uint64_t tally = 0;
    const std::vector<Shape>* shapes = nullptr;
    std::vector<StoredStep> steps;
    std::vector<double> running_weight;
    double ways = 0;
  };

  std::uint16_t stage_for(std::uint64_t left, int cards_left);
  Stage weigh_steps(std::uint64_t tally, int cards_left);
  /// Sorts the tally, if the style treats columns alike. Returns the column that each entry came from.
  ByColumn put_in_order(std::uint64_t& tally) const;

  Style style_;
  std::vector<Stage> stages_;
  boost::unordered_flat_map<std::uint64_t, std::uint16_t> stage_by_tally_;
  /// Room to build a stage in, for each number of cards left, which saves most allocations.
  std::array<Stage, cards_a_strip + 1> drafts_;
  std::uint16_t first_stage_;
};

/// How many of the numbers 1 to 90 belong in each column.
inline constexpr ByColumn column_sizes{9, 10, 10, 10, 10, 10, 10, 10, 11};

}  // namespace gamelog
