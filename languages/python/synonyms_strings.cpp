// A string and an f-string with the same text; `"a{}".format(x)`, `"a" + s` and `f"a{x}"`.
//
// Without braces the prefix changes nothing in the value, but a type checker no longer sees a literal, so it
// is only added where no literal type is asked for. `format` and an f-string both call `format(x, "")`. With
// one field, both evaluate it once. `+` gives the same only if the variable surely holds a `str`.

#include <algorithm>

#include "languages/python/synonyms.hpp"

namespace metamorphic::python {
namespace {

Synonym template_step(std::string argument, std::string_view description, const Guard* objection,
                      std::function<void(Pen&)> write) {
  return {SynonymKind::template_, std::move(argument), description, objection, std::move(write)};
}

long braces_in(Node string) {
  return std::ranges::count_if(string.text(), [](char byte) { return byte == '{' || byte == '}'; });
}

/// A message, or the value of a variable that has no annotation.
bool needs_no_literal(const SynonymFinder& finder, Node string) {
  const Node parent = string.parent();
  if (parent.is("assignment"_k)) {
    const auto id = finder.unit.binding_of(parent.child("left"_f));
    return id && !parent.child("type"_f) && finder.stores.only_binder(*id) &&
           finder.unit.names.scope(finder.unit.names.binding(*id).scope).kind == ScopeKind::function;
  }
  return parent.is("argument_list"_k) && parent.parent().parent().is("raise_statement"_k) &&
         finder.reader_at(NameTable::file, string).is_builtin(parent.parent().first_child().text());
}

void respell_f_string(SynonymFinder& finder, Node string) {
  const Span start = string.first_child().span();
  const Span prefix{start.begin, start.begin + 1};
  const Node field = string.child_of_kind("interpolation"_k);
  const Node name = field.first_child();
  if (braces_in(string) == 0) {
    // It would become a docstring.
    if (with_parentheses(string).parent().is("expression_statement"_k)) return;
    finder.vouch(string, template_step("string", "write $1 as a plain string", nullptr,
                                       [prefix](Pen& pen) { pen.replace(prefix, {}); }));
  } else if (braces_in(string) == 2 && name.is("identifier"_k) &&
             field.text().size() == name.text().size() + 2) {
    const Span end{string.span().end, string.span().end};
    finder.vouch(string, template_step("format", "write $1 with `format`", nullptr, [=](Pen& pen) {
                   pen.replace(prefix, {});
                   pen.replace(name.span(), {});
                   pen.replace(end, ".format(" + pen.copy(name.span()) + ")");
                 }));
  }
}

/// Puts a name between braces at an offset of a string, and drops what follows the string in `whole`.
void fill_in(SynonymFinder& finder, Node whole, Span hole, Node name, const Guard* objection) {
  const Span string = (whole.is("call"_k) ? whole.first_child() : whole).first_child().span();
  if (!finder.site_of(whole).is_expression()) return;
  finder.vouch(whole, template_step("fill", "write $1 as an f-string", objection, [=](Pen& pen) {
                 pen.replace(whole.span(),
                             "f" + std::string(whole.text().substr(0, hole.begin - string.begin)) + "{" +
                                 pen.copy(name.span()) + "}" +
                                 whole.text().substr(hole.end - string.begin, string.end - hole.end));
               }));
}

void respell_plain_string(SynonymFinder& finder, Node string) {
  const Node parent = string.parent();
  const long braces = braces_in(string);
  const Node operand = string.next_sibling();
  if (braces == 0 && parent.child("operator"_f).is("+"_k) && operand.is("identifier"_k)) {
    const Offset end = string.last_child().span().begin;
    const bool is_text = finder.typing.of(operand) == Value::text;
    return fill_in(finder, parent, {end, end}, operand, first_objection({{!is_text, guards::unknown_type}}));
  }
  const Node arguments = parent.field() == "function"_f ? parent.parent().child("arguments"_f) : Node();
  const Node argument = arguments.first_child();
  const std::size_t hole = string.text().find("{}");
  if (braces == 2 && hole != std::string_view::npos && last_name_in(parent) == "format" &&
      argument.is("identifier"_k) && !argument.next_sibling()) {
    const auto begin = static_cast<Offset>(string.span().begin + hole);
    return fill_in(finder, parent.parent(), {begin, begin + 2}, argument, nullptr);
  }
  if (braces != 0 || !needs_no_literal(finder, string)) return;
  finder.vouch(string, template_step("template", "write $1 as an f-string", nullptr, [string](Pen& pen) {
                 pen.replace(string.span(), "f" + std::string(string.text()));
               }));
}

}  // namespace

void find_templates(SynonymFinder& finder) {
  for (const Node node : finder.unit.tree.root().descendants()) {
    // A backslash may stand before a brace, or name a character between two.
    if (!node.is("string"_k) || has_part(node.text(), "\\{") || has_part(node.text(), "\\N") ||
        has_part(node.text(), "\\x7") || has_part(node.text(), "\\17") || has_part(node.text(), "\\u007") ||
        has_part(node.text(), "\\U") || has_prefix(node, "bBrRtTuU") || !finder.site_of(node).is_expression())
      continue;
    is_formatted(node) ? respell_f_string(finder, node) : respell_plain_string(finder, node);
  }
}

}  // namespace metamorphic::python
