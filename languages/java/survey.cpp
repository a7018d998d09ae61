// Finds what holds for the whole file and needs no names: its types, strings, escapes and reflection.

#include <charconv>

#include "languages/common/telltales.hpp"
#include "languages/java/unit.hpp"

namespace metamorphic::java {
namespace {

const Telltales<Unit>& telltales() {
  static const Telltales<Unit> all{
      {&Unit::reflects_on_members,
       "getDeclaredField getDeclaredFields getDeclaredMethod getDeclaredMethods getEnclosingMethod "
       "getStackTrace getAllStackTraces getMethodName getSourceMethodName StackWalker MethodHandles "
       "Serializable SerializedLambda ObjectOutputStream ObjectStreamClass"},
      {&Unit::lists_members,
       "getMethods getConstructors getDeclaredConstructors getClasses getDeclaredClasses getNestMembers "
       "getPermittedSubclasses"},
      {&Unit::reflects_on_parameters, "getParameters"},
      {&Unit::watches_collector,
       "gc finalize Cleaner WeakReference SoftReference PhantomReference WeakHashMap"}};
  return all;
}

/// Where a Unicode escape in a span stands for one of `characters`.
std::optional<Offset> find_escape(std::string_view file, Span span, std::string_view characters) {
  const std::string_view text = span.of(file);
  for (std::size_t at = text.find('\\'); at != std::string_view::npos; at = text.find('\\', at + 2)) {
    const std::size_t start = text.find_first_not_of('u', at + 1);
    if (start == at + 1 || start == std::string_view::npos) continue;
    const std::string_view digits = text.substr(start, 4);
    unsigned code = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), code, 16);
    if (code < 0x80 && characters.find(static_cast<char>(code)) != std::string_view::npos)
      return span.begin + static_cast<Offset>(at);
  }
  return std::nullopt;
}

/// The compiler replaces escapes before it looks for the end of a comment or a literal.
void note_escapes(Unit& unit, Span span, std::string_view characters) {
  if (!unit.disguise) unit.disguise = find_escape(unit.tree.text(), span, characters);
}

/// The grammar takes `case A -> x -> y` for a label with the lambda `A -> x`.
void note_lambda(Unit& unit, Node lambda) {
  const Node label = outermost(lambda, "guard"_k, "binary_expression"_k, "unary_expression"_k,
                               "ternary_expression"_k, "cast_expression"_k)
                         .parent();
  if (label.is("switch_label"_k)) unit.misread.add(lambda);
}

void note_word(Unit& unit, Node node) {
  const std::string_view word = node.text();
  telltales().note(unit, word);
  // With an argument, the names of methods go where the program can read them.
  unit.reflects_on_members |= word == "printStackTrace" && node.parent().child("arguments"_f).first_child();
  unit.redirects_output |= word == "setOut" || word == "setErr";
  // The compiler ignores the zero-width joiners in a name.
  if (has_part(word, "\u200C") || has_part(word, "\u200D")) unit.disguise = node.span().begin;
}

void note_import(Unit& unit, Node import) {
  const Node path = import.first_child();
  const bool takes_all = static_cast<bool>(import.child_of_kind("asterisk"_k));
  const std::string_view name = path.child("name"_f).text();
  const bool is_of_library = path.text().starts_with("java.");
  if (import.child_of_kind("static"_k)) unit.static_imports.insert(takes_all ? "*" : name);
  if (is_of_library && takes_all) unit.whole_packages.insert(path.text());
  if (is_of_library && !takes_all) unit.packages.emplace(name, path.child("scope"_f).text());
  if (!is_of_library && takes_all) unit.imports_unknown_types = true;
  if (!is_of_library && !takes_all) unit.own_types.insert(name);
}

void note_type_parameter(Unit& unit, Node parameter) {
  const std::string_view name = parameter.child_of_kind("type_identifier"_k).text();
  const Node owner = parameter.parent().parent();
  unit.own_types.insert(name);
  if (parameter.child_of_kind("type_bound"_k)) unit.bounded_parameters.insert(name);
  if (owner.is("method_declaration"_k) && owner.child("type"_f).text() == name)
    unit.inferred_methods.insert(owner.child("name"_f).text());
}

}  // namespace

void survey(Unit& unit) {
  for (const Span comment : unit.tree.comments())
    note_escapes(unit, comment, comment.of(unit.tree.text()).starts_with("//") ? "\n\r" : "*/");
  for (const Node node : unit.tree.root().descendants()) {
    if (declares_type(node)) unit.own_types.insert(node.child("name"_f).text());
    if (declares_type(node) && holds_statements(node.parent()))
      unit.local_classes.insert(node.child("name"_f).text());
    switch (node.kind()) {
      case "identifier"_k:
      case "type_identifier"_k:
        note_word(unit, node);
        break;
      case "string_literal"_k:
        note_escapes(unit, node.span(), "\"\\");
        add_words(unit.words_in_strings, node.text());
        break;
      case "character_literal"_k:
        note_escapes(unit, node.span(), "'");
        break;
      case "ERROR"_k:
        // An escape is cut short where the error ends, so the span must take in its digits.
        if (!node.parent().is("ERROR"_k))
          note_escapes(unit, {node.span().begin, node.span().end + 8}, "{}\"'/*");
        break;
      case "lambda_expression"_k:
        note_lambda(unit, node);
        break;
      case "assignment_expression"_k:
        unit.assigned_names.insert(without_parentheses(node.first_child()).text());
        break;
      case "import_declaration"_k:
        note_import(unit, node);
        break;
      case "type_parameter"_k:
        note_type_parameter(unit, node);
        break;
      case "superclass"_k:
      case "type_bound"_k:
        add_words(unit.extended, node.text());
        break;
      case "class_body"_k:
        add_words(unit.extended, node.parent().child("type"_f).text());
        break;
      default:
        break;
    }
  }
}

bool is_telling(std::string_view word) {
  return telltales().contains(word);
}

bool Unit::imports(std::string_view package, std::string_view type) const {
  const auto named = packages.find(type);
  return named != packages.end() ? named->second == package : whole_packages.contains(package);
}

}  // namespace metamorphic::java
