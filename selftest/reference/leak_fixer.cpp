#include "selftest/reference/leak_fixer.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include <fmt/core.h>

#include "kinds/c.hpp"
#include "languages/c/language.hpp"
#include "selftest/reference/checker.hpp"
#include "selftest/reference/embedded_analyzer.hpp"

namespace metamorphic {

using namespace c::kinds;

namespace {

std::optional<Edit> edit_for_leak(const Model& model, Offset leak, FixerFault fault) {
  const std::string& text = model.text();
  const std::span<const Use> before = model.names.uses_in({0, leak + 1});
  const auto block =
      std::find_if(before.rbegin(), before.rend(), [](const Use& use) { return use.declares; });
  Node exit;
  Node previous;
  for (const Node node : model.tree->root().descendants()) {
    if (node.is("return_statement"_k)) exit = node;
    if (node.is("expression_statement"_k)) previous = node;
  }
  if (block == before.rend() || !exit) return std::nullopt;
  const Offset at = exit.span().begin;
  const auto callee = model.names.visible_at(block->scope, at, "free");
  if (callee && model.names.binding(*callee).holds_value() && fault != FixerFault::ignores_scopes)
    return std::nullopt;

  const std::string_view name = block->span.of(text);
  const std::string release =
      fmt::format(fmt::runtime(fault == FixerFault::misses_the_leak ? "(void){}; " : "free({}); "), name);
  if (fault == FixerFault::drops_a_statement && previous) return Edit{previous.span(), release};
  if (fault == FixerFault::assumes_layout)
    return Edit{{at, at + 8}, release + "return " + exit.first_child().text().front()};
  return Edit{{at, at}, release};
}

Analysis check_and_fix(std::string_view text, const Reader& reader, FixerFault fault) {
  const Model model = reader.read(std::string(text), Detail::without_outline);
  if (model.tree->root().has_error())
    return {.outcome = Outcome::rejected, .failure = {.code = "syntax", .message = "it does not parse"}};
  Analysis analysis = reference::check(text);
  for (const Diagnostic& diagnostic : analysis.diagnostics) {
    if (diagnostic.code != reference::leak_code) continue;
    if (const std::optional<Edit> edit =
            edit_for_leak(model, model.tree->lines().offset_of(diagnostic.place), fault))
      analysis.fixes.push_back({diagnostic, {*edit}});
  }
  return analysis;
}

}  // namespace

std::unique_ptr<Analyzer> make_fixing_analyzer(FixerFault fault) {
  const std::shared_ptr<const Language> language = c::make_language();
  const std::shared_ptr<const Reader> reader = language->reader({"seed.c"});
  return reference::make_embedded_analyzer(
      "fixer", "The embedded checker, with a fix for leaks",
      reference::file_by_file(
          [language, reader, fault](std::string_view text) { return check_and_fix(text, *reader, fault); }),
      {"c"}, {FixAbilities::Source::report});
}

}  // namespace metamorphic
