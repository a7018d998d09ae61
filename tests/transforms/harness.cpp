#include "tests/transforms/harness.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "drivers/disk_workspace.hpp"
#include "languages/registry.hpp"
#include "transforms/alpha_rename.hpp"
#include "transforms/registry.hpp"

namespace metamorphic::testing {
namespace {

Offset take_mark(std::string& text, std::string_view mark = "§") {
  const std::size_t at = text.find(mark);
  text.erase(at, mark.size());
  return static_cast<Offset>(at);
}

std::string checked(const Seed& seed, const Transform& transform, const Step& step) {
  return make_variant(seed, transform, {&step}) ? "allowed" : "failed-check";
}

}  // namespace

Seed seed_of(std::string_view file_name, std::string text, bool closed_world) {
  static const auto languages = built_in_languages();
  static const auto workspace = make_disk_workspace({});
  for (const auto& language : languages) {
    if (std::ranges::none_of(language->info().extensions,
                             [&](const std::string& ending) { return file_name.ends_with(ending); }))
      continue;
    return load_seed(
        {std::string(file_name), language.get(), &workspace->toolchain(language->info().name), closed_world},
        std::move(text));
  }
  throw std::invalid_argument("no language reads " + std::string(file_name));
}

std::string try_rename(std::string_view file_name, std::string marked, std::string_view name,
                       bool closed_world) {
  const Offset at = take_mark(marked);
  const Seed seed = seed_of(file_name, std::move(marked), closed_world);
  const auto id = seed.model.names.spelled_at(at);
  if (!id) return "no-binding";
  if (const Guard* guard = objection_to_renaming(seed.model, *id, name)) return std::string(guard->name);
  const auto transform = make_alpha_rename();
  return checked(seed, *transform, transform->retake(seed.model, {at, at}, name).value());
}

std::string try_swap(std::string_view file_name, std::string marked, bool closed_world) {
  const Offset at = take_mark(marked);
  const Seed seed = seed_of(file_name, std::move(marked), closed_world);
  const auto transform = make_reorder();
  for (const Block& block : seed.model.blocks) {
    for (std::size_t index = 1; index < block.statements.size(); ++index) {
      if (block.statements[index].span.begin != at) continue;
      // A model that holds only this pair tells which guard refused it.
      Model narrowed = seed.model;
      narrowed.blocks = {{{block.statements[index - 1], block.statements[index]}, block.pin}};
      narrowed.blocks[0].statements[1].cannot_lead &= index == 1;
      const Proposal proposal = transform->propose(narrowed, {});
      return proposal.refusals.empty() ? checked(seed, *transform, proposal.steps.at(0))
                                       : std::string(proposal.refusals.begin()->first);
    }
  }
  return "no-block";
}

std::string try_rewrite(std::string_view transform, std::string_view file_name, std::string marked,
                        std::string_view argument, bool closed_world) {
  const bool has_window = marked.find("▼") != std::string::npos;
  // The window's edges are kept as distances from the ends of the text, which no step changes.
  const Offset skipped_before = has_window ? take_mark(marked, "▼") : 0;
  const Span site{take_mark(marked, "«"), take_mark(marked, "»")};
  const Offset window_end = has_window ? take_mark(marked, "▲") : marked.size();
  const std::size_t skipped_after = marked.size() - window_end;

  const Seed seed = seed_of(file_name, std::move(marked), closed_world);
  const Transform& chosen = transform_named(transform);
  const Proposal proposal = chosen.propose(seed.model, {.site = site});
  for (const Step& step : proposal.steps) {
    if (!argument.empty() && step.argument != argument) continue;
    const auto variant = make_variant(seed, chosen, {&step});
    return variant
               ? variant->text.substr(skipped_before, variant->text.size() - skipped_before - skipped_after)
               : "failed-check";
  }
  return proposal.refusals.empty() ? "no-site" : std::string(proposal.refusals.begin()->first);
}

std::vector<std::string> names_of_languages() {
  const auto languages = built_in_languages();
  std::vector<std::string> names;
  names.reserve(languages.size());
  for (const auto& language : languages) names.push_back(language->info().name);
  return names;
}

const Transform& transform_named(std::string_view name) {
  static const auto transforms = built_in_transforms();
  for (const auto& transform : transforms) {
    if (transform->info().name == name) return *transform;
  }
  throw std::invalid_argument("no transform is named " + std::string(name));
}

std::vector<std::string> variants_of(const Seed& seed, const Transform& transform) {
  std::vector<std::string> texts;
  for (const Step& step : transform.propose(seed.model, {}).steps)
    texts.push_back(make_variant(seed, transform, {&step}).value().text);
  return texts;
}

}  // namespace metamorphic::testing
