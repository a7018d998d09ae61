#include "core/reduce/reducer.hpp"

#include <algorithm>
#include <deque>
#include <functional>
#include <utility>

#include "core/reduce/data_pieces.hpp"
#include "core/reduce/pieces.hpp"

namespace metamorphic {
namespace {

using Cuts = std::vector<Span>;

/// Candidates are tried together, so that they share the analyzer's start. These bound one such round.
constexpr std::size_t max_round_candidates = 24;
constexpr std::size_t max_round_bytes = 40'000;

std::size_t bytes_in(const Cuts& cuts) {
  std::size_t bytes = 0;
  for (const Span span : cuts) bytes += span.size();
  return bytes;
}

class Reducer {
 public:
  Reducer(Pair pair, const ReductionGoal& goal) : pair_(std::move(pair)), goal_(goal) {
    const std::string_view text = pair_.seed.text();
    must_compile_ =
        toolchain().validate(pair_.seed.origin.path, {&text, 1}).at(0).verdict == Validity::Verdict::valid;
  }

  Pair run() {
    drop_steps();
    for (std::size_t size = 0; size != pair_.seed.text().size() && !goal_.deadline.has_passed();) {
      size = pair_.seed.text().size();
      take_first_of({comments_and_blanks(tree())});
      cut_pieces();
      while (take_first_of(unwrappings_around_finding())) {
      }
    }
    return std::move(pair_);
  }

 private:
  [[nodiscard]] const Tree& tree() const { return *pair_.seed.model.tree; }
  [[nodiscard]] const Toolchain& toolchain() const { return *pair_.seed.origin.toolchain; }

  [[nodiscard]] const Datum* data() const { return pair_.seed.model.data.get(); }

  [[nodiscard]] Cuts pieces_within(Span span, const std::vector<Offset>& keep) const {
    return data() != nullptr ? pieces_in(*data(), span, keep) : pieces_in(tree(), span, keep);
  }

  [[nodiscard]] Cuts completed(const Cuts& cuts) const {
    return data() != nullptr ? with_separators(*data(), cuts) : cuts;
  }

  [[nodiscard]] std::vector<Cuts> unwrappings_around_finding() const {
    std::vector<Offset> places;
    for (const Edit& edit : pair_.steps.front().edits) places.push_back(edit.target.begin);
    if (pair_.shown_at.line > 0) places.insert(places.begin(), tree().lines().offset_of(pair_.shown_at));
    std::vector<Cuts> all;
    for (const Offset place : places) {
      for (Cuts& cuts : data() != nullptr ? unwrappings(*data(), place) : unwrappings(tree(), place)) {
        if (all.size() < max_round_candidates && std::ranges::count(all, cuts) == 0)
          all.push_back(std::move(cuts));
      }
    }
    return all;
  }

  void drop_steps() {
    for (std::size_t run = pair_.steps.size() / 2; run > 0 && !goal_.deadline.has_passed();) {
      const std::size_t count = std::min(max_round_candidates, (pair_.steps.size() + run - 1) / run);
      Candidates candidates = try_all(count, [&](std::size_t index) {
        std::vector<Step> steps = pair_.steps;
        steps.erase(steps.begin() + static_cast<long>(index * run),
                    steps.begin() + static_cast<long>(std::min(steps.size(), (index + 1) * run)));
        return retake(pair_.seed, goal_.transform, steps);
      });
      run = take_first(candidates) ? std::min(run, pair_.steps.size() / 2) : run / 2;
    }
  }

  /// Tries to cut all pieces at once. A group that cannot go is halved, and a piece that cannot go is opened.
  void cut_pieces() {
    std::deque<Cuts> groups = first_groups();
    while (!groups.empty() && !goal_.deadline.has_passed()) {
      const std::vector<Cuts> round = next_round(groups);
      Candidates candidates = try_cuts(round);
      std::vector<Cuts> possible;
      for (std::size_t index = 0; index < round.size(); ++index) {
        candidates[index] ? possible.push_back(round[index]) : refine(round[index], groups);
      }
      if (possible.empty()) continue;

      const PositionMap map = cut_together(possible, candidates, groups);
      for (Cuts& group : groups) group = moved(group, map);
    }
  }

  /// Other definitions can usually go all at once, unlike the statements around the steps and the diagnostic,
  /// or lines that declare nothing that the model knows, such as includes.
  [[nodiscard]] std::deque<Cuts> first_groups() const {
    const Model& model = pair_.seed.model;
    std::vector<Offset> keep;
    keep.reserve(pair_.steps.size() + 1);
    for (const Step& step : pair_.steps) {
      if (!step.edits.empty()) keep.push_back(step.site.begin);
    }
    if (pair_.shown_at.line > 0) keep.push_back(tree().lines().offset_of(pair_.shown_at));
    std::deque<Cuts> groups(3);
    for (const Span piece : pieces_within({0, static_cast<Offset>(tree().text().size())}, keep)) {
      const std::span<const Use> uses = model.names.uses_in(piece);
      const bool is_statement = !uses.empty() &&
                                model.names.scope(uses.front().scope).kind != ScopeKind::type &&
                                uses.front().scope != NameTable::file;
      groups[is_statement ? 0 : (std::ranges::any_of(uses, &Use::declares) ? 1 : 2)].push_back(piece);
    }
    return groups;
  }

  /// The largest groups go first, since each later try is cheaper for what they remove.
  std::vector<Cuts> next_round(std::deque<Cuts>& groups) const {
    const std::size_t wanted =
        std::clamp<std::size_t>(max_round_bytes / (tree().text().size() + 1), 2, max_round_candidates);
    std::vector<Cuts> round;
    while (!groups.empty() && round.size() < wanted && !goal_.deadline.has_passed()) {
      const auto largest = std::ranges::max_element(groups, {}, bytes_in);
      const Cuts group = std::move(*largest);
      groups.erase(largest);
      Cuts free = without_needed(pair_.seed.model.names, group);
      // A piece that is needed may still have parts that are not.
      for (const Span piece : group) {
        if (!std::ranges::binary_search(free, piece)) refine({piece}, groups);
      }
      if (!free.empty()) round.push_back(std::move(free));
    }
    return round;
  }

  void refine(const Cuts& group, std::deque<Cuts>& groups) const {
    if (group.size() == 1) {
      if (Cuts parts = pieces_within(group[0], {}); !parts.empty()) groups.push_back(std::move(parts));
      return;
    }
    const std::size_t parts = std::min<std::size_t>(group.size(), 4);
    for (std::size_t part = 0; part < parts; ++part) {
      groups.emplace_back(group.begin() + static_cast<long>(group.size() * part / parts),
                          group.begin() + static_cast<long>(group.size() * (part + 1) / parts));
    }
  }

  /// Each of the groups can go alone. As many as can go together do, and the others are tried again.
  PositionMap cut_together(const std::vector<Cuts>& possible, Candidates& alone, std::deque<Cuts>& groups) {
    const auto first = [&](std::size_t count) {
      Cuts cuts;
      for (const Cuts& group : std::span(possible).first(count))
        cuts.insert(cuts.end(), group.begin(), group.end());
      return cuts;
    };
    const auto map_of = [&](std::size_t count) {
      return without(tree().text(), completed(first(count))).map;
    };
    std::size_t count = possible.size();
    PositionMap map = map_of(count);
    while (count > 1 && !take_first_of({first(count)})) map = map_of(count /= 2);
    if (count == 1) take_first(alone);
    groups.insert(groups.begin(), possible.begin() + static_cast<long>(count), possible.end());
    return map;
  }

  static Cuts moved(const Cuts& group, const PositionMap& map) {
    Cuts result;
    for (const Span piece : group) {
      const auto begin = map.to_variant(piece.begin);
      const auto last = map.to_variant(piece.end - 1);
      if (begin && last) result.push_back({*begin, *last + 1});
    }
    return result;
  }

  bool take_first_of(std::vector<Cuts> options) {
    std::erase(options, Cuts());
    Candidates candidates = try_cuts(options);
    return take_first(candidates);
  }

  bool take_first(Candidates& candidates) {
    const auto found = std::ranges::find_if(candidates, &std::optional<Pair>::has_value);
    if (found != candidates.end()) pair_ = std::move(**found);
    return found != candidates.end();
  }

  Candidates try_cuts(const std::vector<Cuts>& options) {
    return try_all(options.size(),
                   [&](std::size_t index) { return cut(pair_, goal_.transform, completed(options[index])); });
  }

  /// Makes candidates, and keeps those that compile and show the difference.
  Candidates try_all(std::size_t count, const std::function<std::optional<Pair>(std::size_t)>& make) {
    Candidates candidates(count);
    goal_.workers.for_each(count, [&](std::size_t index) { candidates[index] = make(index); });
    keep_compiling(candidates, [](const Pair& pair) { return std::string_view(pair.seed.text()); });
    goal_.keep_showing(candidates);
    if (goal_.variant_must_compile)
      keep_compiling(candidates, [](const Pair& pair) { return std::string_view(pair.variant.text); });
    return candidates;
  }

  void keep_compiling(Candidates& candidates, std::string_view (*text_of)(const Pair&)) const {
    std::vector<std::string_view> texts;
    for (const std::optional<Pair>& candidate : candidates) {
      if (candidate) texts.push_back(text_of(*candidate));
    }
    if (!must_compile_ || texts.empty()) return;
    const std::vector<Validity> validities = toolchain().validate(pair_.seed.origin.path, texts);
    auto validity = validities.begin();
    for (std::optional<Pair>& candidate : candidates) {
      if (candidate && validity++->verdict != Validity::Verdict::valid) candidate.reset();
    }
  }

  Pair pair_;
  const ReductionGoal& goal_;
  bool must_compile_ = false;
};

}  // namespace

Pair reduce(Pair pair, const ReductionGoal& goal) {
  return Reducer(std::move(pair), goal).run();
}

}  // namespace metamorphic
