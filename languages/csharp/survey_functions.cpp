// Finds the functions of a file, and which of its members are understood.

#include "languages/csharp/unit.hpp"

namespace metamorphic::csharp {
namespace {

Problem problem_in(const Unit& unit, Node member) {
  if (unit.is_disguised) return {"disguised-text", member.span().begin};
  if (member.has_error()) return syntax_problem_in(member);
  if (const Node outer = enclosing(member, "preproc_if"_k)) return {"conditional-code", outer.span().begin};
  for (const Node node : member.descendants()) {
    if (node.is("preproc_if"_k, "preproc_if_in_attribute_list"_k))
      return {"conditional-code", node.span().begin};
    if (misleads_scopes(node)) return {"ambiguous-syntax", node.span().begin};
  }
  return {};
}

/// They are one function, and a member that does not parse may look like one of them.
Problem problem_at_top_level(const Unit& unit) {
  Problem problem = syntax_problem_in(unit.tree.root());
  for (const Node item : unit.tree.root().children()) {
    if (!problem && item.is("global_statement"_k, "preproc_if"_k)) problem = problem_in(unit, item);
  }
  return problem;
}

std::string title_of(Node function) {
  const std::string name(function.child("name"_f).text());
  if (function.is("accessor_declaration"_k)) return title_of(function.parent().parent()) + "." + name;
  if (function.is("indexer_declaration"_k)) return "this[]";
  return name.empty() ? (is_closure(function) ? "lambda" : "operator") : name;
}

}  // namespace

void find_functions(Unit& unit) {
  const std::optional<Span> top = top_level_span(unit.tree);
  const Problem of_top = top ? problem_at_top_level(unit) : Problem();
  if (top) unit.add_function("top-level statements", *top, of_top);
  std::unordered_map<std::uint32_t, Problem> problems;
  const auto problem_of = [&](Node member) {
    const auto [entry, is_new] = problems.try_emplace(member.index(), of_top);
    if (is_new && !member.is("global_statement"_k)) entry->second = problem_in(unit, member);
    if (!entry->second) unit.understood.insert(member.index());
    return entry->second;
  };
  Offset covered = 0;
  for (const Node node : unit.tree.root().descendants()) {
    if (node.is("global_statement"_k, "field_declaration"_k, "method_declaration"_k,
                "property_declaration"_k))
      problem_of(member_around(node));
    if (node.is("global_statement"_k)) covered = node.span().end;
    if (!is_listed(node, node.span().begin < covered)) continue;
    covered = std::max(covered, node.span().end);
    unit.add_function(title_of(node), node.code_span(), problem_of(member_around(node)));
  }
}

}  // namespace metamorphic::csharp
