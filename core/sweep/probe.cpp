#include "core/sweep/probe.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "core/sweep/packing.hpp"
#include "core/sweep/steps_by_line.hpp"

namespace metamorphic {
namespace {

constexpr std::size_t most_packs_of_a_probe = 6;
constexpr std::size_t names_in_a_probe = 8;
/// Beyond any limit that a project sets.
constexpr std::size_t added_width = 240;
constexpr std::uint32_t lines_between_wide_ones = 8;

/// Where one rule began to fire.
struct Gains {
  /// The rewritten lines.
  std::set<std::uint32_t> lines;
  /// By trigger.
  std::map<std::string, std::set<const Step*>> steps;
  /// Whether it gave a number at the head of a function that had grown.
  bool is_measure = false;
};

bool begins_function(const Seed& program, std::uint32_t line) {
  return std::ranges::any_of(program.model.functions, [&](const Function& function) {
    return program.lines().place_of(function.span.begin).line == line;
  });
}

/// A bug needs its circumstances, and shows at a site or two. A rule of style fires wherever it applies.
bool is_systematic(const Gains& gains, const std::map<std::string, std::size_t>& tried,
                   Probe::Ground ground) {
  const auto fires_at_share = [&](std::size_t part, std::size_t whole) {
    return std::ranges::any_of(gains.steps, [&](const auto& entry) {
      return entry.second.size() > 1 && entry.second.size() * whole >= tried.at(entry.first) * part;
    });
  };
  if (ground == Probe::Ground::users_seed) return gains.lines.size() >= 3 && fires_at_share(2, 3);
  return gains.lines.size() >= 3 || (gains.lines.size() == 2 && fires_at_share(1, 5));
}

}  // namespace

Probe::Probe(const Seed& program, const Answer& baseline, Ground ground, const Transform* transform)
    : program_(program), baseline_(baseline), ground_(ground), transform_(transform) {}

Reach Probe::reach_of(const Transform& transform) {
  return std::ranges::count(transform.info().aspects, "size") > 0 ? Reach::function : Reach::line;
}

void Probe::make_variants_of(const Transform& transform) {
  steps_ = propose(program_, transform, {.names_per_binding = names_in_a_probe}).steps;
  // An analyzer that takes a name for a keyword has a bug, however often it does so.
  std::erase_if(steps_, [](const Step& step) { return step.boldness > Boldness::usual; });
  for (const Steps& steps : pack(pointers_to(steps_), most_packs_of_a_probe)) {
    make_variants(program_, transform, steps, [&](Rewritten variant, const Steps& taken) {
      variants_.push_back({taken, std::move(variant)});
    });
  }
}

void Probe::make_wide_variant() {
  const Lines& lines = program_.lines();
  for (std::uint32_t line = lines_between_wide_ones; line < lines.count(); line += lines_between_wide_ones) {
    const Span span = lines.span_of(line);
    const std::string_view text = span.of(program_.text());
    const std::size_t gap = text.find(' ', text.find_first_not_of(' '));
    if (gap == std::string_view::npos) continue;
    const auto at = static_cast<Offset>(span.begin + gap);
    steps_.push_back({.site = span, .edits = {{{at, at}, std::string(added_width, ' ')}}});
  }
  const Steps steps = pointers_to(steps_);
  variants_.push_back({steps, apply_steps(program_.text(), steps)});
}

void Probe::for_each_variant(
    const std::function<void(const Steps&, const std::vector<Difference>&)>& use) const {
  for (const Variant& variant : variants_) use(variant.steps, variant.differences);
}

/// Only gains count. A diagnostic that goes away is what a bug looks like, in any program.
Lessons Probe::conclude() const {
  static const Pattern number(R"(\b\d+\b)");
  const TransformInfo info = transform_ != nullptr ? transform_->info() : TransformInfo();
  const bool makes_grow =
      ground_ == Ground::plain_program && transform_ != nullptr && reach_of(*transform_) == Reach::function;
  const auto trigger_of = [&](const Step* step) { return info.trigger_of(program_.model, *step).name; };
  std::map<std::string, std::size_t> tried;
  std::map<std::string, Gains> by_code;
  for (const Variant& variant : variants_) {
    for (const Step* step : variant.steps) ++tried[trigger_of(step)];
    const StepsByLine by_line(variant.steps, program_.model);
    for (const auto& [kind, diagnostic, counterpart, in_own_text, is_safe_fix, fix] : variant.differences) {
      if (kind != Kind::gained || in_own_text) continue;
      Gains& gains = by_code[diagnostic.code];
      const std::uint32_t line = diagnostic.place.line;
      gains.is_measure |=
          makes_grow && begins_function(program_, line) && number.found_in(diagnostic.message);
      for (const auto& [edited, step] : by_line.between(line, line)) {
        gains.lines.insert(line);
        gains.steps[trigger_of(step)].insert(step);
      }
    }
  }

  const std::string_view where =
      ground_ == Ground::plain_program ? "In a plain program without defects" : "In this seed";
  Lessons lessons;
  for (const auto& [code, gains] : by_code) {
    if (gains.is_measure) {
      lessons[code] = {fmt::format("{} it fires once a function has grown, and gives a number.", where),
                       Reach::function};
    } else if (is_systematic(gains, tried, ground_)) {
      lessons[code] = {transform_ == nullptr
                           ? fmt::format("{} it fires on lines that are merely made longer.", where)
                           : fmt::format("{}, {} makes it fire on {} of the rewritten lines.", where,
                                         info.name, gains.lines.size())};
    }
  }
  return lessons;
}

void Probe::run(std::deque<Probe>& probes, Runner& runner, Deadline deadline) {
  runner.workers().for_each(probes.size(), [&](std::size_t index) {
    Probe& probe = probes[index];
    if (probe.baseline_.analysis.outcome != Outcome::analysed) return;
    probe.transform_ != nullptr ? probe.make_variants_of(*probe.transform_) : probe.make_wide_variant();
  });
  std::vector<Request> requests;
  for (const Probe& probe : probes) {
    for (const Variant& variant : probe.variants_)
      requests.push_back(
          {{variant.rewritten.text, &probe.program_.staging, {.is_on = false}}, probe.baseline_.cost});
  }
  const auto answers = runner.run(requests, deadline);
  auto next = answers.begin();
  for (Probe& probe : probes) {
    bool is_whole = true;
    for (Variant& variant : probe.variants_) {
      const std::optional<Answer>& answer = *next++;
      is_whole &= answer.has_value();
      if (answer)
        variant.differences = differences(
            {probe.program_.lines(), probe.baseline_.analysis, variant.rewritten, answer->analysis},
            Key::site);
    }
    if (is_whole) probe.lessons_ = probe.conclude();
  }
}

}  // namespace metamorphic
