// Whether a fix means a variable whose name it writes is no guess: the variable gets another name, and the
// analyzer is asked again. If the fix still writes the old name, it meant something else.

#include <algorithm>
#include <deque>
#include <utility>

#include <fmt/core.h>

#include "core/fixes/checks.hpp"
#include "core/fixes/fixed_names.hpp"
#include "core/fixes/words.hpp"

namespace metamorphic {
namespace {

constexpr std::size_t most_probes_of_a_trial = 4;

struct NameProbe {
  FixTrial* trial = nullptr;
  Namesake namesake;
  std::string text;
};

/// Many fixes only change signs and white space, and then neither text need be parsed.
bool may_change_names(const FixTrial& trial) {
  const std::string_view before = trial.target->file.text;
  const std::string_view after = trial.fixed.text;
  return std::ranges::any_of(trial.edits, [&](const PlacedEdit& edit) {
    const std::string_view from = with_whole_words(before, edit.before).of(before);
    const std::string_view to = with_whole_words(after, edit.after).of(after);
    return split_into_words(from) != split_into_words(to) ||
           std::ranges::count(from, '{') != std::ranges::count(to, '{');
  });
}

/// The new name is as long as the old, so that all places stay. Strings and comments get it too, since a fix
/// may take a name from them.
std::optional<std::string> with_other_name(const Model& model, const Namesake& namesake) {
  const std::string& text = model.text();
  if (static_cast<unsigned char>(namesake.name.back()) >= 0x80U) return std::nullopt;
  std::string name = namesake.name;
  const bool is_capital = name.back() >= 'A' && name.back() <= 'Z';
  // No keyword ends in one of these.
  for (const char letter : std::string_view(is_capital ? "ZQJ" : "zqj")) {
    name.back() = letter;
    if (count_of_word(text, name) > 0) continue;
    std::string renamed = text;
    for (const std::string_view word : split_into_words(text)) {
      const auto at = static_cast<Offset>(word.data() - text.data());
      if (word == namesake.name && model.names.spelled_at(at).value_or(namesake.binding) == namesake.binding)
        renamed.replace(at, name.size(), name);
    }
    return renamed;
  }
  return std::nullopt;
}

Flaw flaw_of(const Namesake& namesake) {
  return {Kind::fix_captures, namesake.fix,
          fmt::format(
              fmt::runtime(namesake.is_overwritten
                               ? "the fix puts a value of its own into `{0}`, which the code after it reads"
                               : "the fix writes `{0}`, but another `{0}` hides the one that it means"),
              namesake.name)};
}

/// The fixes of each probe's text, and for a reported fix only the one in its place.
std::vector<std::vector<Fix>> fixes_of_probes(const std::vector<NameProbe>& probes, FixBench& bench) {
  std::vector<Submission> files;
  std::vector<FixBench::FixRequest> requests;
  for (const NameProbe& probe : probes) {
    const Submission file{probe.text, probe.trial->target->file.staging};
    probe.trial->mode ? requests.push_back({file, *probe.trial->mode}) : files.push_back(file);
  }
  std::vector<std::vector<Fix>> all;
  for (const FixBench::FixAnswer& answer : bench.run_fix_mode(requests)) {
    const std::string& text = probes[all.size()].text;
    all.push_back(
        changes_between(text, answer.ending.outcome == Outcome::analysed ? answer.text : text, true));
  }
  for (Analysis& analysis : bench.analyse(files)) {
    const FixTrial& trial = *probes[all.size()].trial;
    const Fix& fix = trial.fixes.front();
    const auto is_elsewhere = [&](const Fix& other) {
      return other.diagnostic.code != fix.diagnostic.code || other.diagnostic.place != fix.diagnostic.place;
    };
    std::vector<Fix> earlier = trial.target->offered;
    std::erase_if(earlier, is_elsewhere);
    std::erase_if(analysis.fixes, is_elsewhere);
    const auto own = std::ranges::find(earlier, fix.edits, &Fix::edits);
    all.emplace_back();
    if (own != earlier.end() && earlier.size() == analysis.fixes.size())
      all.back().push_back(std::move(analysis.fixes[own - earlier.begin()]));
  }
  return all;
}

bool shows_capture(const NameProbe& probe, std::vector<Fix> fixes) {
  if (fixes.empty()) return false;
  const FixTrial& trial = *probe.trial;
  Analysis unused;
  FixTarget target({probe.text, trial.target->file.staging}, unused);
  try {
    const FixTrial again(target, std::move(fixes), trial.mode);
    const std::optional<Model> model = model_in_place_of(*target.file.staging, again.fixed.text);
    if (!model) return false;
    const FixedNames names(again, *model);
    for (std::size_t fix = 0; fix < again.fixes.size(); ++fix) {
      if (touches(again.region_of(fix), trial.region_of(probe.namesake.fix)) &&
          names.ignores(probe.namesake, fix))
        return true;
    }
    return false;
  } catch (const std::invalid_argument&) {
    return false;
  }
}

void check_names_of(FixTrial& trial, std::vector<NameProbe>& probes) {
  const Model* before = may_change_names(trial) ? trial.target->model() : nullptr;
  const std::optional<Model> after =
      before != nullptr ? model_in_place_of(*trial.target->file.staging, trial.fixed.text) : std::nullopt;
  if (!after) return;
  const FixedNames names(trial, *after);
  trial.names = names.brought_in();
  trial.flaws = names.flaws(*before);
  std::size_t count = 0;
  for (Namesake& namesake : names.namesakes(*before)) {
    if (!trial.is_final) {
      trial.flaws.push_back(flaw_of(namesake));
    } else if (++count <= most_probes_of_a_trial) {
      if (std::optional<std::string> text = with_other_name(*before, namesake))
        probes.push_back({&trial, std::move(namesake), std::move(*text)});
    }
  }
}

}  // namespace

void check_names(const FixTrials& trials, FixBench& bench) {
  std::vector<NameProbe> probes;
  for (FixTrial* trial : trials) check_names_of(*trial, probes);
  std::vector<std::vector<Fix>> fixes = fixes_of_probes(probes, bench);
  for (std::size_t index = 0; index < probes.size(); ++index) {
    const NameProbe& probe = probes[index];
    if (shows_capture(probe, std::move(fixes[index]))) probe.trial->flaws.push_back(flaw_of(probe.namesake));
  }
}

}  // namespace metamorphic
