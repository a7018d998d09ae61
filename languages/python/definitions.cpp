#include "languages/python/definitions.hpp"

#include <algorithm>

#include "languages/python/signatures.hpp"
#include "languages/python/words.hpp"

namespace metamorphic::python {
namespace {

bool is_constant_default(Node value) {
  if (value.is("unary_operator"_k)) return value.first_child().is("integer"_k);
  if (value.is("string"_k)) return !value.child_of_kind("interpolation"_k);
  if (value.is("tuple"_k, "list"_k, "dictionary"_k))
    return std::ranges::all_of(value.children().to_vector(), is_constant_default);
  return value.is("integer"_k, "float"_k, "true"_k, "false"_k, "none"_k, "ellipsis"_k);
}

Node binder_of(Node item) {
  return item.is("aliased_import"_k) ? item.child("alias"_f) : item.first_child();
}

}  // namespace

DefinitionFacts::DefinitionFacts(const Module& module, const Stores& stores)
    : module_(module),
      stores_(stores),
      lists_members_(module.words.contains("__dict__") || module.keyword_arguments.contains("metaclass") ||
                     module.words_in_strings.contains("__dict__") || module.words.contains("__dir__") ||
                     module.names.declared_in(NameTable::outside, "vars")) {
  for (const Node statement : module.tree.root().children()) {
    postpones_annotations_ |= statement.is("future_import_statement"_k) &&
                              statement.text().find("annotations") != std::string_view::npos;
  }
  for (const Mention& mention : module.mentions) {
    if (mention.pin == &guards::spelling_observed) printed_.insert(mention.binding);
  }
}

/// A module and a class keep their names in the order in which they were bound.
bool DefinitionFacts::is_order_hidden(Node statement) const {
  const Node owner = statement.parent().is("module"_k) ? statement.parent() : statement.parent().parent();
  if (lists_members_ || module_.has_finalizers || module_.rebinds_globals) return false;
  if (owner.is("module"_k)) return !module_.reflected[NameTable::file];
  const Node definition = statement.child("definition"_f) ? statement.child("definition"_f) : statement;
  const auto id = module_.binding_of(definition.child("name"_f));
  return id &&
         (owner.is("class_definition"_k) || (owner.is("function_definition"_k) && !module_.sees_drops)) &&
         !module_.reflected[module_.names.binding(*id).scope];
}

bool DefinitionFacts::is_quiet_annotation(Node annotation) const {
  static const WordSet generics("list dict set frozenset tuple type");
  if (!annotation) return true;
  if (postpones_annotations_ || module_.is_stub_file) {
    // A type checker takes the name for a method's once that method stands above.
    return std::ranges::none_of(module_.names.uses_in(annotation.span()), [&](const Use& use) {
      const NameTable& names = module_.names;
      return names.scope(use.scope).kind == ScopeKind::type &&
             names.declared_in(use.scope, names.binding(use.binding).name).has_value();
    });
  }
  const auto is_quiet_use = [&](const Use& use) {
    const Binding& binding = module_.names.binding(use.binding);
    return stores_.is_settled(use.binding, use.span.begin) &&
           (binding.scope == NameTable::outside || binding.kind == BindingKind::type ||
            (binding.kind == BindingKind::import &&
             imported_by(stores_.only_binder(use.binding)).starts_with("typing.")));
  };
  // A class of the file may overload `[]` and `|`.
  const auto is_quiet_part = [&](Node part) {
    if (part.is("generic_type"_k)) return generics.contains(part.first_child().text());
    return part.is("type"_k, "type_parameter"_k, "identifier"_k, "none"_k, "ellipsis"_k);
  };
  const Node whole = annotation.first_child();
  if (whole.is("string"_k)) return is_constant_default(whole);
  const auto is_quiet_or_none = [&](const Use& use) {
    return module_.names.binding(use.binding).name == "None" || is_quiet_use(use);
  };
  return std::ranges::all_of(annotation.descendants().to_vector(), is_quiet_part) &&
         std::ranges::all_of(module_.names.uses_in(annotation.span()), is_quiet_or_none);
}

bool DefinitionFacts::is_quiet_head(Node function) const {
  const auto is_quiet_parameter = [&](Node parameter) {
    const Node value = parameter.child("value"_f);
    return (!value || is_constant_default(value)) && is_quiet_annotation(parameter.child("type"_f));
  };
  return function.is("function_definition"_k) && !function.child("type_parameters"_f) &&
         is_quiet_annotation(function.child("return_type"_f)) &&
         std::ranges::all_of(function.child("parameters"_f).children().to_vector(), is_quiet_parameter);
}

void DefinitionFacts::judge_function(Construct& function) const {
  const Node node = function.node;
  const Node definition = node.is("decorated_definition"_k) ? node.child("definition"_f) : node;
  const std::string_view name = definition.child("name"_f).text();
  const auto is_quiet_decorator = [&](Node part) {
    const std::string origin = part.is("decorator"_k) ? stores_.origin_of(part.first_child()) : "";
    return !part.is("decorator"_k) || origin == "builtins.staticmethod" || origin == "builtins.classmethod" ||
           origin == "builtins.property";
  };
  const bool is_inert = !node.has_error() && normalized(name) == name && is_order_hidden(node) &&
                        is_quiet_head(definition) && !stores_.is_overloaded(node) &&
                        std::ranges::all_of(node.children().to_vector(), is_quiet_decorator);
  function.token = definition.child("name"_f).span();
  function.set(Trait::inert, is_inert);
  // The head of an inert neighbour names no function, and its body looks names up when it is called.
  function.set(Trait::hoisted, is_inert);
}

void DefinitionFacts::judge_import(Construct& statement) const {
  const std::string_view source = statement.node.child("module_name"_f).text();
  bool is_quiet = statement.children.size() == 1 && statement.node.parent().is("module"_k);
  for (Construct* item : statement.children) {
    const Node binder = binder_of(item->node);
    const Node name = item->node.is("aliased_import"_k) ? item->node.child("name"_f) : item->node;
    item->token = name.span();
    item->binding = module_.binding_of(binder);
    // `import a.b` binds `a`, but `import a.b as c` binds `b`.
    item->pin =
        name.text().find('.') != std::string_view::npos ? &guards::fixed_form : objection_to_alias(binder);
    statement.token = binder.span();
    is_quiet = is_quiet && item->binding && stores_.only_binder(*item->binding) &&
               is_quiet_module(source.empty() ? name.text() : source);
  }
  statement.set(Trait::inert, is_quiet && is_order_hidden(statement.node));
}

const Guard* DefinitionFacts::objection_to_alias(Node binder) const {
  const auto id = module_.binding_of(binder);
  if (!id) return &guards::not_understood;
  const Binding& binding = module_.names.binding(*id);
  const bool is_global = binding.scope == NameTable::file;
  if (binding.kind == BindingKind::member || (is_global && !module_.closed_world))
    return &guards::outward_name;
  if (module_.reflected[binding.scope]) return &guards::reflection;
  if (is_conventional(binding.name)) return &guards::fixed_name;
  if (!stores_.only_binder(*id) || binding.name.find("__") != std::string::npos ||
      (is_global && may_be_builtin(binding.name)))
    return &guards::ambiguous_binding;
  const auto is_hidden = [&](std::uint32_t use) { return !module_.names.uses()[use].spelled; };
  if (std::ranges::any_of(binding.uses, is_hidden) ||
      (is_global && module_.words_in_strings.contains(binding.name)))
    return &guards::hidden_use;
  const auto is_safe = [&](std::uint32_t index) {
    const Use& use = module_.names.uses()[index];
    return use.declares || stores_.is_settled(*id, use.span.begin) ||
           module_.safe_reads.contains(use.span.begin);
  };
  const bool may_be_printed = printed_.contains(*id) ||
                              (!is_global && binding.shared && module_.has_finalizers) ||
                              (module_.prints_name_errors && !std::ranges::all_of(binding.uses, is_safe));
  return may_be_printed ? &guards::spelling_observed : nullptr;
}

}  // namespace metamorphic::python
