#include "languages/python/imports.hpp"

#include <algorithm>
#include <utility>

#include "core/model/rewrite_guards.hpp"
#include "languages/python/annotations.hpp"
#include "languages/python/library_names.hpp"

namespace metamorphic::python {
namespace {

/// `pickle` and the runners of tests reflect on a module too, but not on what it imports from a library.
bool looks_at_imports(const Unit& unit) {
  static const WordSet lookers(
      "dir modules __main__ __import__ import_module getmodule getclosurevars breakpoint help pdb pydoc");
  return unit.reflected[NameTable::file] &&
         (unit.rebinds_globals || unit.reads_own_code || unit.words.contains(unit.name) ||
          std::ranges::any_of(lookers.list(), [&](std::string_view word) { return unit.uses(word); }));
}

Node binder_of(Node item) {
  return item.is("aliased_import"_k) ? item.child("alias"_f) : item.first_child();
}

/// The expression that begins with a name and is spelled like this. None if there is none.
Node spelled_from(Node name, std::string_view spelling) {
  if (name.parent().is("global_statement"_k, "nonlocal_statement"_k)) return {};
  while (name.text().size() < spelling.size() && name.field() == "object"_f) name = name.parent();
  return name.text() == spelling ? name : Node();
}

}  // namespace

Imports::Imports(const Unit& unit, const Stores& stores)
    : unit_(unit),
      stores_(stores),
      are_seen_(looks_at_imports(unit)),
      shows_annotations_(postpones_annotations(unit) && reads_annotations(unit)) {
  find_words();
  std::vector<Node> items;
  std::unordered_map<BindingId, std::vector<Node>> uses;
  for (const Node node : unit.tree.root().descendants()) {
    if (node.field() == "name"_f && node.parent().is("import_statement"_k, "import_from_statement"_k))
      items.push_back(node);
    const auto id = unit.binding_of(node);
    if (id && unit.names.binding(*id).kind == BindingKind::import && node != stores.only_binder(*id))
      uses[*id].push_back(node);
  }
  for (const Node item : items) {
    const auto id = unit.binding_of(binder_of(item));
    add(item, id ? std::exchange(uses[*id], {}) : std::vector<Node>());
  }
}

void Imports::find_words() {
  for (const Binding& binding : unit_.names.bindings()) {
    if (binding.scope != NameTable::outside) ++bindings_[binding.name];
  }
  Node annotation;
  for (const Mention& mention : unit_.mentions) {
    if (mention.pin == &guards::spelling_observed) printed_.insert(mention.binding);
    if (!mention.node.is("type"_k)) {
      unbound_.insert(mention.name);
    } else if (std::exchange(annotation, mention.node) != mention.node) {
      for (const Node part : annotation.descendants()) {
        if (is_variable(part) || part.is("string_content"_k)) add_words(unbound_, part.text());
      }
    }
  }
  const Words& strings = unit_.reflected[NameTable::file] ? unit_.words_in_strings : unit_.quoted_names;
  quoted_.insert(strings.begin(), strings.end());
  for (const Node node : unit_.tree.root().descendants()) {
    // A type, or an example for doctest.
    if (node.is("string_content"_k) && node.text().find_first_of("[|>") != std::string_view::npos)
      add_words(quoted_, node.text());
  }
  for (const Span comment : unit_.tree.comments()) {
    if (has_part(comment.of(unit_.tree.text()), "type:")) add_words(quoted_, comment.of(unit_.tree.text()));
  }
}

void Imports::add(Node item, std::vector<Node> uses) {
  Import& import = imports_[item.span().begin];
  const bool has_alias = item.is("aliased_import"_k);
  import = {.item = item, .binder = binder_of(item), .uses = std::move(uses)};
  import.spelling = (has_alias ? import.binder : item).text();
  import.path = has_alias || import.statement().is("import_from_statement"_k) ? imported_by(import.binder)
                                                                              : std::string(item.text());
  for (const Node use : import.uses) {
    if (const Node reference = spelled_from(use, import.spelling)) import.references.push_back(reference);
  }
  // A step that drops the alias binds this name.
  if (has_alias) unbound_.insert(item.first_child().first_child().text());
  import.objection = objection_to(import);
  if (import.statement().parent().is("module"_k)) by_path_.try_emplace(import.path, &import);
}

/// By PEP 8 an imported name is private, unless the module is there to pass it on.
bool Imports::may_be_exported(const Import& import) const {
  return !unit_.closed_world &&
         (unit_.is_stub_file || unit_.name.ends_with("__init__") || unit_.tree.root().has_error() ||
          import.uses.empty() || import.item.child("name"_f).text() == import.binder.text());
}

bool Imports::may_be_printed(BindingId id) const {
  const Binding& binding = unit_.names.binding(id);
  const auto is_safe = [&](std::uint32_t index) {
    const Use& use = unit_.names.uses()[index];
    return use.declares || stores_.is_settled(id, use.span.begin) ||
           unit_.safe_reads.contains(use.span.begin);
  };
  return printed_.contains(id) ||
         (binding.scope != NameTable::file && binding.shared && unit_.has_finalizers) ||
         (unit_.prints_name_errors && !std::ranges::all_of(binding.uses, is_safe));
}

const Guard* Imports::objection_to(const Import& import) const {
  const auto id = unit_.binding_of(import.binder);
  if (!id) return &guards::not_understood;
  const Binding& binding = unit_.names.binding(*id);
  const bool is_global = binding.scope == NameTable::file;
  if (binding.kind == BindingKind::member || (is_global && may_be_exported(import)))
    return &guards::outward_name;
  const Node source = import.statement().child("module_name"_f);
  const bool may_be_test = source && !is_library_module(source.text());
  if (unit_.reflected[binding.scope] && (!is_global || are_seen_ || may_be_test)) return &guards::reflection;
  if (is_conventional(binding.name)) return &guards::fixed_name;
  if (!stores_.only_binder(*id) || has_part(binding.name, "__") ||
      (is_global && may_be_builtin(binding.name)))
    return &guards::ambiguous_binding;
  const auto is_hidden = [&](std::uint32_t use) { return !unit_.names.uses()[use].spelled; };
  if (std::ranges::any_of(binding.uses, is_hidden) || (is_global && quoted_.contains(binding.name)))
    return &guards::hidden_use;
  const auto is_in_annotation = [](Node use) { return static_cast<bool>(enclosing(use, "type"_k)); };
  if (shows_annotations_ && std::ranges::any_of(import.uses, is_in_annotation))
    return &guards::spelling_observed;
  return may_be_printed(*id) ? &guards::spelling_observed : nullptr;
}

const Import* Imports::used_by(Node expression) const {
  const auto id = unit_.binding_at(expression);
  const Node binder = id ? stores_.only_binder(*id) : Node();
  const auto found = binder ? imports_.find(binder.parent().span().begin) : imports_.end();
  return found != imports_.end() ? &found->second : nullptr;
}

const Import* Imports::find(const std::string& path, Offset offset) const {
  const auto found = by_path_.find(path);
  const auto id = found != by_path_.end() ? unit_.binding_of(found->second->binder) : std::nullopt;
  const bool is_usable =
      id && stores_.is_settled(*id, offset) && bindings_.at(unit_.names.binding(*id).name) == 1;
  return is_usable ? found->second : nullptr;
}

bool Imports::is_free(std::string_view name, const Import* leaving) const {
  if (unit_.has_star_import || may_be_builtin(name) || quoted_.contains(name)) return false;
  if (leaving == nullptr || leaving->binder.text() != name)
    return !is_bound(name) && !unbound_.contains(name);
  return is_bound(name) && bindings_.at(name) == 1 && !unit_.names.declared_in(NameTable::outside, name);
}

}  // namespace metamorphic::python
