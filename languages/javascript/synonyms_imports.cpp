// `import { a } from "m"` with `a`, and `import * as m from "m"` with `m.a`. Both read the live binding of
// one export. A call of `m.a` passes `m` as its `this`, so calls are only respelled for modules whose
// functions are known not to look at it.

#include <set>

#include "languages/javascript/synonyms.hpp"
#include "languages/javascript/words.hpp"

namespace metamorphic::javascript {
namespace {

using Respellings = std::vector<std::pair<Span, std::string>>;

bool ignores_receivers(Node import) {
  static const WordSet modules("assert child_process crypto fs os path react url util");
  const std::vector<std::string_view> words = names_in(import.child("source"_f).first_child().text());
  const std::size_t first = !words.empty() && words.front() == "node" ? 1 : 0;
  return words.size() == first + 1 && modules.contains(words[first]) &&
         !has_part(import.child("source"_f).text(), "/");
}

const Guard* objection_to_respelling(const Voucher& file, Node use, Node import) {
  const bool is_fixed =
      access_of(use) != Access::read || operator_of(wrapped(use).parent()) == "delete"_k ||
      use.parent().is("import_alias"_k, "decorator"_k) ||
      (file.unit.is_type_checked && file.references.may_be_narrowed(use) && !is_callee(use));
  return first_objection({{is_fixed, guards::fixed_form},
                          {is_callee(use) && !ignores_receivers(import), guards::function_kind},
                          {file.may_be_shown(use), guards::spelling_observed}});
}

void import_as_namespace(const Voucher& file, const Construct& list) {
  const Guard* objection = nullptr;
  Respellings uses;
  for (const Construct* specifier : list.children) {
    const std::string name(specifier->node.child("name"_f).text());
    // What is said of an unused import, or of a type, would be lost.
    if (!specifier->binding || name == "default" ||
        file.unit.bindings[*specifier->binding].mentions.size() < 2)
      return;
    if (objection == nullptr) objection = in_force(specifier->pin);
    for (const Node mention : file.unit.bindings[*specifier->binding].mentions) {
      if (specifier->span.contains(mention.span())) continue;
      if (objection == nullptr) objection = objection_to_respelling(file, mention, list.parent->node);
      uses.emplace_back(mention.span(), "." + name);
    }
  }
  if (uses.empty()) return;
  file.outline.vouch(list, {SynonymKind::qualification, "qualify", "import $1 through a namespace", objection,
                            [&list, uses = std::move(uses)](Pen& pen) {
                              const std::string holder = pen.fresh_name("library");
                              pen.replace(list.span, "* as " + holder);
                              for (const auto& [span, member] : uses) pen.replace(span, holder + member);
                            }});
}

bool can_be_imported_as(const Voucher& file, std::string_view name) {
  return file.is_free(name) && !file.unit.uses_global(name) && !reserved_words().contains(name) &&
         !file.unit.implied.contains(name) &&
         !file.unit.names.declared_in(NameTable::outside, name, NameSpace::tag);
}

/// The site is the first use, since the statement of an import is tied to its place.
void import_by_names(const Voucher& file, const Construct& site, BindingId id) {
  const std::vector<Node>& mentions = file.unit.bindings[id].mentions;
  const Node clause = mentions.front().parent();
  const Node import = clause.parent().parent();
  // A name that is not exported keeps the file from loading, and a seed may only test for one.
  const auto is_needed = [&](Node use) {
    return file.unit.is_typescript || is_callee(use) || use.field() == "constructor"_f;
  };
  const Guard* objection = in_force(file.unit.names.binding(id).pin);
  Respellings uses;
  std::set<std::string> names;
  for (const Node mention : std::span(mentions).subspan(1)) {
    const Node use = mention.parent();
    if (!use.is("member_expression"_k) || is_optional_chain(use) || !is_needed(use) ||
        use.parent().is("jsx_opening_element"_k, "jsx_self_closing_element"_k))
      return;
    const std::string_view name = last_name_of(use).text();
    if (objection == nullptr) objection = objection_to_respelling(file, use, import);
    if (objection == nullptr)
      objection = first_objection({{!can_be_imported_as(file, name), guards::other_meaning}});
    uses.emplace_back(use.span(), name);
    names.emplace(name);
  }
  file.outline.vouch(site, {SynonymKind::qualification, "unqualify", "import $1 and its like by name",
                            objection, [clause, uses = std::move(uses), names = std::move(names)](Pen& pen) {
                              std::string list;
                              for (const std::string& name : names) {
                                pen.involve_name(name);
                                list.append(list.empty() ? "{ " : ", ").append(name);
                              }
                              pen.replace(clause.span(), list + " }");
                              for (const auto& [span, name] : uses) pen.replace(span, name);
                            }});
}

}  // namespace

void add_import_forms(const Voucher& file) {
  for (const Construct& site : file.outline.constructs) {
    if (site.node.is("named_imports"_k)) import_as_namespace(file, site);
    const auto id = site.is(Form::member) ? site.children.front()->binding : std::nullopt;
    if (!id) continue;
    const std::vector<Node>& mentions = file.unit.bindings[*id].mentions;
    if (mentions.front().parent().is("namespace_import"_k) && mentions[1].parent() == site.node)
      import_by_names(file, site, *id);
  }
}

}  // namespace metamorphic::javascript
