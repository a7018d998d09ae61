// Finds what in a file calls for care everywhere.

#include "languages/common/telltales.hpp"
#include "languages/csharp/siblings.hpp"

namespace metamorphic::csharp {
namespace {

const Telltales<Unit>& telltales() {
  static const Telltales<Unit> all{
      {&Unit::has_dynamic, "dynamic"},
      {&Unit::has_hidden_references, "InlineArray UnscopedRef"},
      {&Unit::has_spans, "Span ReadOnlySpan AsSpan CreateSpan CreateReadOnlySpan"},
      {&Unit::has_odd_truth, "dynamic SqlTypes SqlBoolean"},
      {&Unit::sees_expression_trees,
       "Expression Expressions LambdaExpression IQueryable IOrderedQueryable IQueryProvider AsQueryable "
       "Queryable EnumerableQuery"},
      {&Unit::reflects,
       "GetParameters GetMethods GetMembers GetFields GetConstructors GetNestedTypes GetTypes GetMethodBody "
       "GetCurrentMethod GetMethodInfo DeclaredMethods DeclaredMembers DefinedTypes MetadataToken TargetSite "
       "StackTrace StackFrame GetField GetMember FindMembers GetInterfaceMap GetRuntimeMethods "
       "GetRuntimeFields DeclaredFields DeclaredConstructors DeclaredNestedTypes ExportedTypes "
       "GetExportedTypes GetRuntimeField GetDeclaredField GetDeclaredMethods StateMachineType"},
      {&Unit::observes_lines, "CallerLineNumber CallerLineNumberAttribute GetFileLineNumber"},
      {&Unit::watches_collector, "WeakReference ConditionalWeakTable WaitForPendingFinalizers GCHandle"}};
  return all;
}

/// The compiler reads escapes in names, drops joiners from them, and knows more line ends than the grammar.
bool is_disguise(Node node) {
  const auto holds = [&](std::string_view part) { return has_part(node.text(), part); };
  return node.is("identifier"_k) && (holds("\\") || holds("\u200C") || holds("\u200D"));
}

bool has_foreign_line_end(std::string_view text) {
  return has_part(text, "\xC2\x85") || has_part(text, "\u2028") || has_part(text, "\u2029");
}

bool has_only_interfaces(Node type) {
  for (const Node base : type.child_of_kind("base_list"_k).children()) {
    const std::string_view name = last_name_of(base);
    if (name.size() < 3 || name[0] != 'I' || name[1] > 'Z' || name[2] < 'a') return false;
  }
  return true;
}

/// The keyword of a simple type, or the last name of any other.
std::string_view last_word_of(Node type) {
  return type.is("predefined_type"_k) ? type.text() : last_name_of(type);
}

/// Whether the task of a function of this name may be turned into a string because of this mention.
bool may_be_printed(Node name) {
  static const WordSet waits("ConfigureAwait GetAwaiter IsCompleted Result Status Wait");
  if (name.parent().is("generic_name"_k)) name = name.parent();
  if (name.field() == "name"_f) {
    if (!name.parent().is("member_access_expression"_k, "member_binding_expression"_k)) return false;
    name = name.parent();
  }
  if (name.field() != "function"_f) return true;
  const Node user = name.parent().parent();
  if (user.is("member_access_expression"_k)) return !waits.contains(last_name_of(user));
  return !user.is("await_expression"_k, "expression_statement"_k);
}

/// A query carries its variables in an anonymous object, from the second on.
bool makes_anonymous_type(Node node) {
  return node.is("anonymous_object_creation_expression"_k, "let_clause"_k, "join_clause"_k) ||
         (node.is("from_clause"_k) && node != node.parent().first_child());
}

class Survey {
 public:
  explicit Survey(Unit& unit) : unit_(unit), tree_(unit.tree) {}

  void run() {
    if (unit_.siblings) unit_.siblings->lend_aliases(unit_);
    if (top_level_span(tree_)) unit_.partial_types.insert("Program");
    for (const Node node : tree_.root().descendants()) note(node);
    if (unit_.siblings) unit_.siblings->tell(unit_);
    note_extras();
    note_made_names();
    unit_.has_hidden_references |=
        extends_by_reference_ && (unit_.has_spans || has_part(tree_.text(), "unsafe"));
    if (unit_.has_operators) unit_.plain_classes.clear();
    find_functions(unit_);
  }

 private:
  void note(Node node) {
    const Node name = node.child("name"_f);
    unit_.is_disguised |= is_disguise(node);
    if (declares_type(node) || node.is("type_parameter"_k, "using_directive"_k))
      ++unit_.type_names[name_of(name)];
    if (declares_type(node) && has_modifier(node, "partial")) unit_.partial_types.insert(name_of(name));
    switch (node.kind()) {
      case "identifier"_k:
        telltales().note(unit_, name_of(node));
        if (may_be_printed(node)) printed_names_.insert(name_of(node));
        unit_.deserializes |= name_of(node).starts_with("Deserialize") || has_part(node.text(), "Json");
        break;
      case "variable_declarator"_k:
        if (node.parent().parent().is("field_declaration"_k)) unit_.member_names.insert(name_of(name));
        break;
      case "property_declaration"_k:
        unit_.member_names.insert(name_of(name));
        break;
      case "member_binding_expression"_k:
        unit_.selected.insert(name_of(name));
        break;
      case "class_declaration"_k:
        if (has_only_interfaces(node) && !has_modifier(node, "partial"))
          unit_.plain_classes.emplace(name_of(name), node);
        break;
      case "interface_declaration"_k:
        unit_.interfaces.insert(name_of(name));
        break;
      case "struct_declaration"_k:
        unit_.has_spans |= node.child_of_kind("ref"_k) || has_modifier(node, "ref");
        break;
      case "using_directive"_k:
        if (name) unit_.aliases.emplace(name_of(name), last_word_of(last_operand(node)));
        if (name && node.child_of_kind("global"_k)) unit_.global_aliases.insert(name_of(name));
        break;
      case "subpattern"_k:
        return note_subpattern(node);
      case "argument"_k:
      case "attribute_argument"_k:
        if (name) unit_.argument_names.insert(name_of(name));
        break;
      case "member_access_expression"_k:
        unit_.selected.insert(name_of(name));
        // As in `action.Method.Name`.
        unit_.reflects |= name_of(name) == "Name" && last_name_of(node.child("expression"_f)) == "Method";
        break;
      case "string_literal_content"_k:
      case "raw_string_content"_k:
        unit_.quoted_words.insert(node.text());
        break;
      case "verbatim_string_literal"_k:
        unit_.quoted_words.insert(node.text().substr(2, node.text().size() - 3));
        break;
      case "attribute"_k:
        return note_attribute(node);
      case "method_declaration"_k:
        return note_method(node);
      case "operator_declaration"_k:
      case "conversion_operator_declaration"_k:
        unit_.has_operators = true;
        unit_.has_odd_truth |= node.child("operator"_f).is("true"_k, "!"_k) ||
                               (!node.child("operator"_f) && may_convert_to_bool(node));
        break;
      case "checked_statement"_k:
      case "checked_expression"_k:
        unit_.has_checked |= node.text().starts_with("checked");
        break;
      case "modifier"_k:
        if (node.parent().is("parameter"_k) && (node.text() == "in" || node.text() == "readonly"))
          note_reference(node.parent().parent().parent());
        break;
      default:
        break;
    }
  }

  [[nodiscard]] bool may_convert_to_bool(Node conversion) const {
    const std::string_view type = unit_.without_alias(last_word_of(conversion.child("type"_f)));
    const Node parameters = conversion.parent().parent().child_of_kind("type_parameter_list"_k);
    return type == "bool" || type == "Boolean" || has_word(parameters.text(), type);
  }

  void note_reference(Node callee) {
    unit_.has_hidden_references = true;
    if (callee.is("local_function_statement"_k) || is_closure(callee)) return;
    const bool is_called_by_name = callee.is("method_declaration"_k, "constructor_declaration"_k) ||
                                   (declares_type(callee) && !callee.is("delegate_declaration"_k));
    unit_.referring_methods.insert(is_called_by_name ? name_of(callee.child("name"_f)) : "");
  }

  void note_subpattern(Node pattern) {
    if (!pattern.child_of_kind(":"_k)) return;
    if (pattern.parent().is("positional_pattern_clause"_k)) {
      unit_.argument_names.insert(name_of(pattern.first_child()));
    } else {
      add_words(unit_.selected, pattern.first_child().text());
    }
  }

  void note_method(Node method) {
    const std::string_view name = name_of(method.child("name"_f));
    if (has_modifier(method, "partial")) unit_.omitted_methods.insert(name);
    const Node first = method.child("parameters"_f).first_child();
    if (!has_modifier(first, "this") && !method.parent().is("extension_body"_k)) return;
    unit_.extension_methods.insert(name);
    if (!has_modifier(first, "ref")) return;
    extends_by_reference_ = true;
    unit_.referring_methods.insert(name);
  }

  /// An iterator or a task prints as the name of its class, and a delegate gives away its method and its
  /// closure. Anonymous types are numbered, and any list of them prints that number.
  void note_made_names() {
    const bool opens_delegates = unit_.selected.contains("Method") || unit_.selected.contains("Target");
    const bool asks_types = unit_.selected.contains("GetType");
    std::vector<Node> anonymous;
    for (const Node node : tree_.root().descendants()) {
      const bool is_inner_function = is_closure(node) || node.is("local_function_statement"_k);
      if (node.is("yield_statement"_k) || (opens_delegates && is_inner_function)) unit_.made_names.add(node);
      if (makes_anonymous_type(node)) anonymous.push_back(node);
      if (has_modifier(node, "async") && (asks_types || may_print_task(node))) unit_.made_names.add(node);
    }
    if (anonymous.size() < 2) return;
    for (const Node node : anonymous) {
      unit_.made_names.add(node);
      unit_.anonymous_types.add(node);
    }
  }

  [[nodiscard]] bool may_print_task(Node function) const {
    if (!is_closure(function))
      return function.child("returns"_f).text() != "void" &&
             printed_names_.contains(name_of(function.child("name"_f)));
    const Node holder = function.parent();
    if (holder.is("variable_declarator"_k)) return printed_names_.contains(name_of(holder.child("name"_f)));
    // This one wraps the task in another.
    return holder.parent().parent().child("function"_f).text() != "Task.Run";
  }

  void note_attribute(Node attribute) {
    static const WordSet called_by_compiler(
        "Add AppendFormatted Deconstruct GetAwaiter GetEnumerator GetAsyncEnumerator GroupBy GroupJoin Join "
        "OrderBy OrderByDescending Select SelectMany ThenBy ThenByDescending Where");
    const std::string_view name = unit_.without_alias(last_name_of(attribute.child("name"_f)));
    // An `#if` may lie between.
    const Node target =
        enclosing_if(attribute.parent().parent(), [](Node outer) { return outer.child("name"_f); });
    if (name.starts_with("Conditional")) unit_.omitted_methods.insert(name_of(target.child("name"_f)));
    if (!name.starts_with("CallerArgumentExpression")) return;
    const Node callee = target.parent().parent();
    const bool is_called_by_name = callee.is("method_declaration"_k, "local_function_statement"_k) &&
                                   !called_by_compiler.contains(name_of(callee.child("name"_f)));
    unit_.quoting_methods.insert(is_called_by_name ? name_of(callee.child("name"_f)) : "");
  }

  void note_extras() {
    for (const Tree::Record& record : tree_.records()) {
      if (!record.extra) continue;
      const std::string_view text = record.span.of(tree_.text());
      unit_.is_disguised |= has_foreign_line_end(text);
      if (text.starts_with('#')) {
        unit_.directives.add(record.span.begin);
        unit_.directives.add(record.span.begin + static_cast<Offset>(text.find_last_not_of(" \t\r\n")));
      }
      for (const std::string_view word : words_in(text)) {
        if (word.data() != text.data() && *(word.data() - 1) == '"') unit_.quoted_words.insert(word);
      }
    }
  }

  Unit& unit_;
  const Tree& tree_;
  Words printed_names_;
  bool extends_by_reference_ = false;
};

}  // namespace

void survey(Unit& unit) {
  Survey(unit).run();
}

bool is_telling(std::string_view word) {
  return telltales().contains(word);
}

std::string_view Unit::without_alias(std::string_view name) const {
  const auto alias = aliases.find(name);
  return alias != aliases.end() ? alias->second : name;
}

bool Unit::quotes(Node node) const {
  if (!node.is("invocation_expression"_k)) {
    return quoting_methods.contains("") &&
           (is_passed_unseen(node) ||
            node.is("object_creation_expression"_k, "implicit_object_creation_expression"_k,
                    "element_access_expression"_k, "conditional_access_expression"_k,
                    "constructor_initializer"_k, "interpolated_string_expression"_k,
                    "collection_expression"_k, "element_binding_expression"_k));
  }
  static const WordSet guard_classes("Assert Guard Ensure Requires");
  const Node callee = node.child("function"_f);
  const std::string_view name = last_name_of(callee);
  return name == "nameof" || name == "Assert" || name.starts_with("ThrowIf") ||
         quoting_methods.contains(name) || quoting_methods.contains("") ||
         guard_classes.contains(last_name_of(callee.child("expression"_f)));
}

bool Unit::keeps_arguments(Node call) const {
  if (call.is("implicit_object_creation_expression"_k)) return has_spans;
  if (call.is("object_creation_expression"_k))
    return without_alias(last_name_of(call.child("type"_f))).ends_with("Span");
  static const WordSet methods(
      "AreSame AsRef ByteOffset CreateReadOnlySpan IsAddressGreaterThan IsAddressLessThan");
  return call.is("invocation_expression"_k) && methods.contains(last_name_of(call.child("function"_f)));
}

bool Unit::touches_directive(Span span) const {
  const auto before = static_cast<Offset>(text_before(tree, span).size());
  const auto after = static_cast<Offset>(tree.text().size() - text_after(tree, span).size());
  return directives.any_in({std::max<Offset>(before, 1) - 1, after + 1});
}

}  // namespace metamorphic::csharp
