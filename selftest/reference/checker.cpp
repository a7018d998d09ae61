#include "selftest/reference/checker.hpp"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/support/errors.hpp"
#include "kinds/c.hpp"
#include "languages/c/language.hpp"
#include "languages/own/language.hpp"
#include "selftest/reference/dataflow.hpp"
#include "selftest/reference/lowering.hpp"
#include "selftest/reference/outline.hpp"
#include "selftest/reference/own_lowering.hpp"

namespace metamorphic::reference {

using namespace c::kinds;

namespace {

struct Piece {
  Offset start = 0;
  std::shared_ptr<const Tree> tree;
};

bool can_be_checked(Node root) {
  if (root.has_error() || !root.first_child().is("function_definition"_k)) return false;
  for (const Node node : root.first_child().child("body"_f).descendants()) {
    if (node.is("preproc_if"_k, "preproc_ifdef"_k, "function_definition"_k)) return false;
  }
  return true;
}

/// A static pointer to a function can be called, and may have the name of one of the library's.
void add_static_variables(Node declaration, Outline& outline) {
  if (declaration.child_of_kind("storage_class_specifier"_k).text() != "static") return;
  for (const Node child : declaration.children()) {
    if (child.field() == "declarator"_f) outline.own_names.insert(declared_name(child).text());
  }
}

Diagnostic describe(const Defect& defect, Place place) {
  const std::string quoted =
      "'" + std::string(defect.node.text().substr(0, defect.node.text().find_first_of("\r\n"))) + "'";
  if (defect.kind == Defect::Kind::leak)
    return {place, std::string(leak_code), "the result of " + quoted + " is not always released"};
  if (defect.kind == Defect::Kind::double_release)
    return {place, std::string(double_release_code), quoted + " may be released already"};
  return {place, std::string(use_after_release_code), quoted + " uses what may be released already"};
}

std::vector<Diagnostic> diagnose(std::string_view text, Quirks quirks) {
  Outline outline = outline_of(text);
  std::vector<Piece> pieces;
  for (const Span span : outline.pieces) {
    pieces.push_back({span.begin, c::grammar().parse(std::string(span.of(text)))});
    add_static_variables(pieces.back().tree->root().first_child(), outline);
  }
  const Lines lines(text);
  std::vector<Diagnostic> diagnostics;
  for (const auto& [start, tree] : pieces) {
    if (!can_be_checked(tree->root())) continue;
    for (const Defect& defect : find_defects(Lowering::lower(tree->root().first_child(), outline, quirks))) {
      diagnostics.push_back(describe(defect, lines.place_of(start + defect.node.span().begin)));
    }
  }
  std::ranges::sort(diagnostics);
  return diagnostics;
}

std::vector<Diagnostic> diagnose_own(std::string_view text) {
  const std::shared_ptr<const Tree> tree = own::grammar().parse(std::string(text));
  if (tree->root().has_error()) throw Unverifiable("syntax-error", "it does not parse");
  std::vector<Diagnostic> diagnostics;
  for (const FlowGraph& graph : lower_own(tree->root())) {
    for (const Defect& defect : find_defects(graph))
      diagnostics.push_back(describe(defect, tree->lines().place_of(defect.node.span().begin)));
  }
  std::ranges::sort(diagnostics);
  return diagnostics;
}

Analysis analysis_by(const auto& find_diagnostics) {
  try {
    return {.outcome = Outcome::analysed, .diagnostics = find_diagnostics()};
  } catch (const Unverifiable& error) {
    return {.outcome = Outcome::rejected,
            .failure = {.code = error.reason(), .message = "the parser refuses the file"}};
  }
}

}  // namespace

Analysis check(std::string_view text, Quirks quirks) {
  return analysis_by([&] { return diagnose(text, quirks); });
}

Analysis check_own(std::string_view text) {
  return analysis_by([&] { return diagnose_own(text); });
}

}  // namespace metamorphic::reference
