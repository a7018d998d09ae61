// The probes that read one sample in two ways.

#include <map>
#include <stdexcept>

#include <fmt/format.h>

#include "core/model/outline.hpp"
#include "core/support/errors.hpp"
#include "drivers/text.hpp"
#include "languages/common/grammar.hpp"
#include "tests/transforms/conformance_probes.hpp"

namespace metamorphic::testing::of_conformance {
namespace {

/// With `change(text of the mark)` in the place of each mark. They must not nest.
std::string with_marks_changed(const Sample& sample, const auto& change) {
  if (sample.marks.empty()) throw std::runtime_error("nothing is marked");
  std::string text = sample.text;
  for (std::size_t mark = sample.marks.size(); mark-- > 0;)
    text.replace(sample.marks[mark].begin, sample.marks[mark].size(), change(text_at(sample, mark)));
  return text;
}

/// By part of the model, all that does not depend on spellings or on offsets within a line.
std::map<std::string, std::string> description_of(const Model& model) {
  const auto line = [&](Offset offset) { return model.tree->lines().place_of(offset).line; };
  const auto guard = [](const Guard* pin) { return pin != nullptr ? pin->name : ""; };
  using fmt::underlying;
  std::map<std::string, std::string> parts;
  for (const Scope& scope : model.names.scopes())
    parts["scopes"] += fmt::format("{} {};", underlying(scope.kind), scope.parent);
  for (const Binding& one : model.names.bindings()) {
    parts["bindings"] += fmt::format("{} {} {} {} {};", underlying(one.kind), one.scope, underlying(one.type),
                                     one.shared, guard(one.pin));
  }
  for (const Use& use : model.names.uses())
    parts["uses"] += fmt::format("{} {} {} {} {};", line(use.span.begin), use.binding, use.scope, use.spelled,
                                 use.declares);
  for (const Function& function : model.functions)
    parts["functions"] += fmt::format("{} {};", line(function.span.begin), function.problem);
  for (const Block& block : model.blocks) {
    for (const Statement& one : block.statements) {
      const Effects& does = one.effects;
      parts["blocks"] +=
          fmt::format("{} {}/{}/{} {} {} {} {} {};", line(one.span.begin), fmt::join(does.reads, " "),
                      fmt::join(does.writes, " "), fmt::join(one.declares, " "), does.opaque, does.jumps(),
                      does.positional, one.observed, guard(block.pin));
    }
  }
  if (!model.outline) return parts;
  for (const Construct& one : model.outline->constructs) {
    parts["outline"] += fmt::format("{} {} {} {} {} {};", underlying(one.form), underlying(one.part),
                                    underlying(one.type), underlying(one.effect), one.traits, guard(one.pin));
  }
  return parts;
}

std::string compared(const Model& first, const Model& second) {
  std::map<std::string, std::string> other = description_of(second);
  for (const auto& [part, description] : description_of(first)) {
    if (other[part] != description) return fmt::format("{}: {} against {}", part, description, other[part]);
  }
  return first.blocks.empty() ? "no statements to compare" : "same model";
}

}  // namespace

std::string saved_differently(const Sample& sample) {
  const std::string text = with_marks_changed(sample, [](const std::string& /*name*/) { return "größe"; });
  return compared(understood(sample).model,
                  seed_in(*sample.language, "\xEF\xBB\xBF" + replace_all(text, "\n", "\r\n")).model);
}

std::string without_outline(const Sample& sample) {
  const Seed seed = understood(sample);
  const Model bare = seed.reader->read(sample.text, Detail::without_outline);
  return bare.outline ? "an outline" : compared(bare, seed.model);
}

std::string nested_deeply(const Sample& sample) {
  understood(sample);
  const std::string text = with_marks_changed(sample, [](const std::string& once) {
    return fmt::to_string(fmt::join(std::vector(max_tree_depth + 1, once), ""));
  });
  try {
    seed_in(*sample.language, text);
    return "read";
  } catch (const Unverifiable& refusal) {
    return refusal.reason();
  }
}

}  // namespace metamorphic::testing::of_conformance
