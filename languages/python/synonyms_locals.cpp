// `x = e` and `x: T = e`, and a bare `x: T` above the first use of a local.
//
// In a function an annotation is not evaluated, and only makes the name local, which an assignment does too.
// In a module or a class it is stored, so nobody may read it. For a type checker, `T` is the type that it
// infers anyway; or `object`, if no use asks for more; or `Any`, in a function without annotations.

#include <algorithm>
#include <map>

#include "languages/python/synonyms.hpp"
#include "languages/python/variable_types.hpp"

namespace metamorphic::python {
namespace {

bool is_assigned_alone(Node target) {
  const Node assignment = target.parent();
  return target.field() == "left"_f && assignment.is("assignment"_k) &&
         assignment.parent().is("expression_statement"_k) && !assignment.child("right"_f).is("assignment"_k);
}

Node annotation_of(Node target) {
  return target.field() == "left"_f ? target.parent().child("type"_f) : Node();
}

/// A variable, or an attribute of `self`.
struct Variable {
  ScopeId scope = 0;
  Node first_use;
  std::vector<Node> stores;
  bool takes_any_object = true;
  bool is_redirected = false;
  /// Whether `+=` and its kin keep its type.
  bool keeps_type = false;
};

class VariableAnnotator {
 public:
  explicit VariableAnnotator(SynonymFinder& finder)
      : finder_(finder), unit_(finder.unit), are_read_(reads_annotations(unit_)) {}

  void offer_for(const Variable& variable) {
    const Node first = variable.stores.front();
    const auto annotated = std::ranges::count_if(
        variable.stores, [](Node store) { return static_cast<bool>(annotation_of(store)); });
    if (variable.is_redirected || annotated > (annotation_of(first) ? 1 : 0)) return;
    const Node owner = enclosing(first, "function_definition"_k, "class_definition"_k, "module"_k);
    const bool is_in_function = owner.is("function_definition"_k);
    const bool is_local = is_in_function && first.is("identifier"_k);
    const std::string type = type_of(variable, is_local);
    const bool is_stored = !is_in_function && (are_read_ || finder_.imports.are_seen());
    const bool may_be_too_new = !is_in_function && finder_.minds_versions && has_part(type, "[");
    const Guard* objection =
        first_objection({{is_stored, guards::annotations_read}, {may_be_too_new, guards::language_version}});
    if (annotated > 0) return offer_to_drop(variable, type, is_local, objection);

    ImportChange change{.spelling = type, .objection = objection};
    const bool is_dynamic = type.empty() && is_local && is_untyped(owner);
    if (is_dynamic) change = finder_.reach("typing", "Any", owner.span().begin);
    if (change.spelling.empty()) change.objection = &guards::unknown_type;
    if (is_dynamic && !finder_.admits_another_with("Any")) return;
    if (is_assigned_alone(first)) offer_to_add(first, change, is_dynamic);
    if (is_local) offer_to_declare(variable, owner.child("body"_f), change, is_dynamic);
  }

 private:
  /// One with which a type checker is entitled to the same verdict. Empty if there is none.
  [[nodiscard]] std::string type_of(const Variable& variable, bool is_local) const {
    const TypeReader reader = finder_.reader_at(variable.scope, variable.stores.front());
    std::vector<std::string> types;
    for (const Node store : variable.stores) {
      const Node value = store.parent().child("right"_f);
      const bool is_update =
          store.parent().is("augmented_assignment"_k) && variable.keeps_type && !types.empty();
      if ((annotation_of(store) && !value) || (is_update && types.front() != "bool")) continue;
      types.push_back(is_assigned_alone(store) ? inferred_type(reader, value) : "");
    }
    if (types.empty()) return "";
    if (!types.front().empty() && std::ranges::count(types, types.front()) == std::ssize(types))
      return types.front();
    // The type of an empty display, or of a lambda, comes from the variable's.
    const Node value = variable.stores.back().parent().child("right"_f);
    const bool stands_alone =
        is_assigned_alone(variable.stores.back()) && value.is("call"_k, "identifier"_k, "attribute"_k);
    return is_local && types.size() == 1 && stands_alone && variable.takes_any_object &&
                   reader.is_builtin("object")
               ? "object"
               : "";
  }

  void offer_to_add(Node target, const ImportChange& change, bool is_dynamic) {
    finder_.vouch(target, {SynonymKind::local_annotation, "annotate", "give $1 an annotation",
                           change.objection, [=](Pen& pen) {
                             if (is_dynamic) pen.involve_name("Any");
                             change.write(pen);
                             pen.replace({target.span().end, target.span().end}, ": " + change.spelling);
                           }});
  }

  void offer_to_declare(const Variable& variable, Node body, const ImportChange& change, bool is_dynamic) {
    const Node target = variable.stores.front();
    const Node statement =
        enclosing_if(variable.first_use, [&](Node outer) { return outer.parent() == body; });
    if (!statement) return;
    const Construct& next = finder_.site_of(statement);
    const Guard* objection = next.has(Trait::open) ? change.objection : &guards::no_room;
    finder_.vouch(target, {SynonymKind::local_annotation, "declare", "declare $1 with a bare annotation",
                           objection, [=, &next](Pen& pen) {
                             if (is_dynamic) pen.involve_name("Any");
                             change.write(pen);
                             pen.insert_before(next, pen.copy(target.span()) + ": " + change.spelling);
                           }});
  }

  void offer_to_drop(const Variable& variable, const std::string& type, bool is_local,
                     const Guard* objection) {
    const Node target = variable.stores.front();
    const Node annotation = annotation_of(target);
    const bool is_bare = !target.parent().child("right"_f);
    if (!is_assigned_alone(target) || (is_bare && !is_local)) return;
    const Construct& statement = finder_.site_of(target.parent().parent());
    const Node next = statement.node.next_sibling();
    if (annotation.text() != type) objection = &guards::unknown_type;
    // Its block would be empty, or begin with a docstring.
    if (is_bare && (!next || is_bare_string(next))) objection = &guards::no_room;
    finder_.vouch(target, {SynonymKind::local_annotation, "drop", "drop the annotation of $1", objection,
                           [=, &statement](Pen& pen) {
                             is_bare ? pen.remove(statement)
                                     : pen.replace({target.span().end, annotation.span().end}, {});
                           }});
  }

  SynonymFinder& finder_;
  const Unit& unit_;
  bool are_read_;
};

/// A base may declare the attribute, and a decorator or a metaclass may take it for a field.
bool lies_in_plain_class(Node node) {
  const Node owner = enclosing(node, "class_definition"_k);
  return owner && !owner.child("superclasses"_f).first_child() && !is_decorated(owner);
}

/// The names whose values may reach a function, as in `dataclass(C)`, or that stand beside another base.
Words find_names_handed_on(const SynonymFinder& finder) {
  Words names;
  for (const Mention& mention : finder.unit.mentions) {
    const Node user = mention.node.parent();
    if (mention.role != Mention::Role::reads || user.is("call"_k, "attribute"_k)) continue;
    const Node callee = user.parent().child("function"_f);
    const bool is_harmless = callee ? finder.stores.origin_of(callee).starts_with("builtins.")
                                    : user.first_child() == user.last_child();
    if (!user.is("argument_list"_k) || !is_harmless) names.insert(mention.name);
  }
  return names;
}

std::map<BindingId, Variable> find_variables(const SynonymFinder& finder) {
  const Words handed_on = find_names_handed_on(finder);
  const auto may_be_field = [&](Node member) {
    return !lies_in_plain_class(member) ||
           handed_on.contains(enclosing(member, "class_definition"_k).child("name"_f).text());
  };
  std::map<BindingId, Variable> variables;
  for (const Mention& mention : finder.unit.mentions) {
    const Binding& binding = finder.unit.names.binding(mention.binding);
    if ((binding.kind != BindingKind::variable && binding.kind != BindingKind::member) || binding.name == "_")
      continue;
    Variable& variable = variables[mention.binding];
    variable.scope = binding.scope;
    variable.keeps_type = finder.typing.of(mention.binding) < Value::inert;
    if (!variable.first_use) variable.first_use = mention.node;
    if (mention.role == Mention::Role::binds) variable.stores.push_back(mention.node);
    if (mention.role == Mention::Role::reads)
      variable.takes_any_object &= takes_any_object(finder.unit, finder.stores, mention.node);
    // An annotated name may not be `global` or `nonlocal` there, and a comprehension or a lambda has no
    // statements.
    const bool is_foreign =
        mention.role == Mention::Role::binds && variable.stores.size() == 1 &&
        (mention.scope != binding.scope || finder.unit.names.scope(binding.scope).kind == ScopeKind::block ||
         enclosing(mention.node, "lambda"_k));
    const bool is_other = mention.kind != BindingKind::variable || mention.role == Mention::Role::hidden ||
                          (mention.role == Mention::Role::global && mention.scope == binding.scope);
    variable.is_redirected |=
        is_foreign || is_other || (binding.kind == BindingKind::member && may_be_field(mention.node));
  }
  return variables;
}

/// Only those that nothing else in the file stores or declares.
std::map<std::string_view, Variable> find_attributes(const SynonymFinder& finder) {
  std::map<std::string_view, Variable> attributes;
  for (const Node node : finder.unit.tree.root().descendants()) {
    if (!node.is("attribute"_k) || !is_stored_to(node)) continue;
    Variable& attribute = attributes[last_name_in(node)];
    attribute.stores.push_back(node);
    const Node self = node.child("object"_f);
    const auto id = finder.unit.binding_of(self);
    const Node method = function_around(node);
    const bool is_own = id && self.text() == "self" && method.parent().parent().is("class_definition"_k) &&
                        method.child("parameters"_f).first_child() == finder.stores.only_binder(*id);
    attribute.is_redirected |= attribute.stores.size() > 1 || !is_own || !lies_in_plain_class(node);
    if (is_own) attribute.scope = finder.unit.names.binding(*id).scope;
  }
  for (const Binding& binding : finder.unit.names.bindings()) {
    if (binding.kind == BindingKind::member) attributes.erase(binding.name);
  }
  return attributes;
}

}  // namespace

void find_local_annotations(SynonymFinder& finder) {
  VariableAnnotator annotator(finder);
  for (const auto& [id, variable] : find_variables(finder)) {
    if (!variable.stores.empty()) annotator.offer_for(variable);
  }
  for (const auto& [name, attribute] : find_attributes(finder)) annotator.offer_for(attribute);
}

}  // namespace metamorphic::python
