#include "core/sweep/seed.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <fmt/core.h>

#include "core/step_budget.hpp"
#include "core/support/digest.hpp"
#include "core/support/errors.hpp"

namespace metamorphic {
namespace {

void require_source_text(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) {
    throw Unverifiable("not-text", "it holds NUL bytes; if it is UTF-16, save it as UTF-8");
  }
  // Compilers end a line at a lone CR and the grammars do not, so the two would read different programs.
  for (std::size_t at = text.find('\r'); at != std::string_view::npos; at = text.find('\r', at + 1)) {
    if (text.substr(at + 1, 1) == "\n") continue;
    throw Unverifiable("line-ends",
                       fmt::format("line {} holds a CR without an LF; save it with LF or CRLF line ends",
                                   Lines(text).place_of(static_cast<Offset>(at)).line));
  }
}

/// A file is worth testing as long as some function of it parsed.
void require_something_parsed(const Model& model) {
  const Node root = model.tree->root();
  if (!root.has_error() || std::ranges::count(model.functions, "", &Function::problem) > 0) return;
  throw Unverifiable("syntax-error", fmt::format("no function of it parses; the first error is on line {}",
                                                 model.tree->lines().place_of(first_error_in(root)).line));
}

/// The others may differ in number, since a step may turn a lambda into a method.
long functions_with_problems(const Model& model) {
  return std::ranges::count_if(model.functions, [](const Function& each) { return !each.problem.empty(); });
}

void add_case(Staging& staging, const HarvestedCase& harvested) {
  const std::string folder = staging.staged_path.substr(0, staging.staged_path.rfind('/') + 1);
  for (const auto& [name, real_path] : harvested.settings) {
    if (std::ranges::count(staging.neighbours, folder + name, &Staging::Neighbour::staged_path) == 0)
      staging.neighbours.push_back({folder + name, real_path});
  }
  staging.case_arguments = harvested.arguments;
  const std::vector<std::string>& words = harvested.arguments.words;
  const std::string of_words = digest_of({words.begin(), words.end()});
  const bool names_settings = std::ranges::any_of(
      words, [](const std::string& word) { return word.find(CaseArguments::folder) != std::string::npos; });
  staging.digest =
      digest_of({staging.digest, harvested.arguments.analyzer, of_words, harvested.settings_digest});
  staging.batch_key = digest_of({staging.batch_key, harvested.arguments.analyzer, of_words,
                                 names_settings ? std::string_view(harvested.settings_digest) : ""});
}

}  // namespace

Seed load_seed(SeedOrigin origin, std::string text) {
  require_source_text(text);
  Surroundings surroundings = origin.toolchain->survey(origin.path, text);
  if (origin.harvested) add_case(surroundings.staging, *origin.harvested);
  const Context context{origin.path.substr(origin.path.rfind('/') + 1), std::move(surroundings.prelude),
                        origin.closed_world};
  std::shared_ptr<const Reader> reader = origin.language->reader(context);
  Model model = reader->read(std::move(text), Detail::with_outline);
  require_something_parsed(model);
  surroundings.staging.tools = {reader, origin.toolchain, origin.path};
  return {std::move(origin), std::move(surroundings.staging), std::move(reader), std::move(model)};
}

SeedOrigin origin_of(const Workspace& workspace, const SeedFile& file, bool closed_world) {
  return {file.path, file.language, &workspace.toolchain(file.language->info().name), closed_world,
          file.harvested};
}

Seed read_seed(const Workspace& workspace, const SeedFile& file, bool closed_world) {
  return load_seed(origin_of(workspace, file, closed_world), workspace.read(file.path));
}

Seed stand_alone_seed(SeedOrigin origin, std::string text) {
  Staging staging{.language = origin.language->info().name, .staged_path = origin.path};
  if (origin.harvested) add_case(staging, *origin.harvested);
  std::shared_ptr<const Reader> reader = origin.language->reader({origin.path});
  Model model = reader->read(std::move(text), Detail::with_outline);
  return {std::move(origin), std::move(staging), std::move(reader), std::move(model)};
}

Seed with_text(const Seed& seed, std::string text) {
  return {seed.origin, seed.staging, seed.reader, seed.reader->read(std::move(text), Detail::with_outline)};
}

std::vector<Proposal> propose_all(const Seed& seed, const std::vector<const Transform*>& transforms,
                                  const ProposalOptions& options) {
  std::vector<Proposal> proposals;
  StepBudget budget;
  for (const Transform* transform : transforms) {
    const std::string& language = transform->info().language;
    const bool applies = language.empty() || language == seed.origin.language->info().name;
    budget.spend_on(
        proposals.emplace_back(applies ? transform->propose(seed.model, options) : Proposal()).steps);
  }
  return proposals;
}

Proposal propose(const Seed& seed, const Transform& transform, const ProposalOptions& options) {
  try {
    return std::move(propose_all(seed, {&transform}, options).front());
  } catch (const Unverifiable&) {
    return {};
  }
}

Steps pointers_to(const std::vector<Step>& steps) {
  Steps pointers;
  pointers.reserve(steps.size());
  for (const Step& step : steps) pointers.push_back(&step);
  return pointers;
}

Rewritten apply_steps(std::string_view seed, const Steps& steps) {
  std::vector<Edit> edits;
  for (const Step* step : steps) edits.insert(edits.end(), step->edits.begin(), step->edits.end());
  return apply_edits(seed, std::move(edits));
}

std::optional<Rewritten> make_variant(const Seed& seed, const Transform& transform, const Steps& steps) {
  try {
    Rewritten rewritten = apply_steps(seed.text(), steps);
    if (rewritten.text == seed.text() && !transform.info().aims_at_fixes) return std::nullopt;
    const Model model = seed.reader->read(rewritten.text, Detail::without_outline);
    // Data parses whole or not at all, and a step may add a record to it.
    const bool parses_alike =
        model.data || (model.tree->root().has_error() == seed.model.tree->root().has_error() &&
                       functions_with_problems(model) == functions_with_problems(seed.model));
    if (parses_alike && transform.holds({seed.model, model, rewritten.map, steps})) return rewritten;
    return std::nullopt;
  } catch (const Unverifiable&) {
    return std::nullopt;
  } catch (const std::invalid_argument&) {
    // The edits overlap.
    return std::nullopt;
  }
}

}  // namespace metamorphic
