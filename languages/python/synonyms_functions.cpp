// `f = lambda a: e` and `def f(a): return e`.
//
// The language reference defines the first by the second, but for the function's name. So the variable must
// only ever be called, and the seed must not be able to print a TypeError, which names the function.

#include <algorithm>

#include "languages/python/synonyms.hpp"

namespace metamorphic::python {
namespace {

bool may_show_its_name(const SynonymFinder& finder, BindingId id, Node body) {
  const Unit& unit = finder.unit;
  const Binding& binding = unit.names.binding(id);
  const auto is_called = [&](std::uint32_t index) {
    const Use& use = unit.names.uses()[index];
    return use.declares ||
           (use.spelled && std::string_view(unit.tree.text()).substr(use.span.end).starts_with('('));
  };
  // Functions and generators that it makes have its name in theirs.
  return binding.kind == BindingKind::member || (binding.scope == NameTable::file && !unit.closed_world) ||
         unit.reflected[binding.scope] || unit.prints_type_errors || !finder.stores.only_binder(id) ||
         !std::ranges::all_of(binding.uses, is_called) ||
         holds_kind(body, "lambda"_k, "generator_expression"_k, "yield"_k, "named_expression"_k);
}

void write_as_def(SynonymFinder& finder, Node lambda) {
  const Node assignment = lambda.parent();
  const Node name = assignment.child("left"_f);
  const auto id = finder.unit.binding_of(name);
  if (!id || !assignment.is("assignment"_k) || assignment.child("type"_f) ||
      !assignment.parent().is("expression_statement"_k))
    return;
  const Construct& site = finder.site_of(assignment.parent());
  const Node body = lambda.child("body"_f);
  const Guard* objection =
      first_objection({{may_show_its_name(finder, *id, body), guards::function_kind},
                       {text_after(finder.unit.tree, site.span).starts_with(';'), guards::layout}});
  finder.vouch(site.node, {SynonymKind::function_form, "def", "write $1 with `def`", objection,
                           [&site, name, body, parameters = lambda.child("parameters"_f)](Pen& pen) {
                             pen.replace({site.span.begin, body.span().begin},
                                         Text::phrase("def $1($2):\n\treturn ",
                                                      {pen.copy(name.span()), pen.copy(parameters.span())}));
                           }});
}

void write_as_lambda(SynonymFinder& finder, Node function) {
  const Node name = function.child("name"_f);
  const Node parameters = function.child("parameters"_f);
  const Node statement = function.child("body"_f).first_child();
  const Node value = statement.first_child();
  const auto id = finder.unit.binding_of(name);
  const bool is_plain = !is_decorated(function) &&
                        !has_child(function, "async"_k, "type"_k, "type_parameter"_k) &&
                        !holds_kind(parameters, "type"_k);
  if (!id || !is_plain || !statement.is("return_statement"_k) || statement.next_sibling() || !value ||
      value.is("expression_list"_k, "list_splat"_k))
    return;
  const Span inside{parameters.span().begin + 1, parameters.span().end - 1};
  const Guard* objection = first_objection({{may_show_its_name(finder, *id, value), guards::function_kind},
                                            {has_part(parameters.text(), "\n"), guards::layout}});
  finder.vouch(function, {SynonymKind::function_form, "lambda", "write $1 as a lambda", objection,
                          [function, name, inside, value](Pen& pen) {
                            pen.replace({function.span().begin, value.span().begin},
                                        pen.copy(name.span()) +
                                            (inside.size() > 0 ? " = lambda " : " = lambda") +
                                            pen.copy(inside) + ": ");
                          }});
}

}  // namespace

void find_function_forms(SynonymFinder& finder) {
  for (const Callable& callable : finder.unit.callables)
    callable.node.is("lambda"_k) ? write_as_def(finder, callable.node)
                                 : write_as_lambda(finder, callable.node);
}

}  // namespace metamorphic::python
