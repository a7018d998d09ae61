#include "languages/python/synonyms.hpp"

#include "languages/python/outline.hpp"

namespace metamorphic::python {
namespace {

constexpr int max_steps_for_one_name = 16;

/// The first statement that an import may stand above.
Node top_of_code(Node module) {
  Node statement = module.first_child();
  if (is_bare_string(statement)) statement = statement.next_sibling();
  while (statement.is("future_import_statement"_k)) statement = statement.next_sibling();
  return statement;
}

/// The item with one of its commas. Empty if it is the only one.
Span item_with_comma(Node item) {
  if (const Node next = item.next_sibling()) return {item.span().begin, next.span().begin};
  Offset end_of_previous = item.span().end;
  for (const Node other : item.parent().children("name"_f)) {
    if (other != item) end_of_previous = other.span().end;
  }
  return {end_of_previous, item.span().end};
}

}  // namespace

void PythonOutliner::add_synonyms(Outline& outline) {
  add_switches(outline);
  add_constants(outline);
  if (unit_.reads_own_code || unit_.tree.root().has_error()) return;
  SynonymFinder finder(unit_, typing_, imports_, outline);
  find_quoted_annotations(finder);
  find_type_spellings(finder);
  if (unit_.is_stub_file) return;
  find_qualified_names(finder);
  find_local_annotations(finder);
  find_templates(finder);
  find_function_forms(finder);
  find_null_tests(finder);
}

void ImportChange::write(Pen& pen) const {
  if (borrowed && is_contested) pen.involve_name(borrowed.text());
  // An empty edit of its line keeps the steps of other transforms away from the import.
  if (borrowed && borrowed.parent() != dropped)
    pen.replace({borrowed.span().begin, borrowed.span().begin}, {});
  if (dropped) {
    pen.involve(*statement);
    pen.involve_name((dropped.is("aliased_import"_k) ? dropped.last_child() : dropped.first_child()).text());
    if (const Span item = item_with_comma(dropped); item.size() > 0) {
      pen.replace(item, {});
    } else if (!added.empty()) {
      return pen.replace(statement->span, added);
    } else {
      // The string would become a docstring.
      if (is_bare_string(statement->node.next_sibling())) pen.object(guards::layout);
      pen.remove(*statement);
    }
  }
  if (added.empty()) return;
  const bool is_import = anchor->node.is("import_statement"_k, "import_from_statement"_k);
  pen.insert_before(*anchor, Text::phrase(is_import ? "$1" : "$1\n\n", {added}).own());
}

SynonymFinder::SynonymFinder(const Unit& of_seed, Typing& types, const Imports& its_imports, Outline& outline)
    : unit(of_seed),
      typing(types),
      stores(types.stores()),
      imports(its_imports),
      annotations(find_annotations(unit, stores)),
      minds_versions(unit.is_for_old_version || unit.uses("version_info") || unit.uses("hexversion") ||
                     unit.imports.contains("six")),
      outline_(outline),
      sites_(unit.tree.records().size()) {
  for (Construct& construct : outline.constructs) sites_[construct.node.index()] = &construct;
  // An outer type gets its construct first, so that a step on it keeps steps on its parts away.
  for (const Annotation& annotation : annotations) {
    for (const TypePart& part : annotation.parts) site_of(part.node);
  }
}

Construct& SynonymFinder::site_of(Node node) {
  Construct*& site = sites_[node.index()];
  if (site != nullptr) return *site;
  Construct& parent =
      *sites_[enclosing_if(node, [&](Node outer) { return sites_[outer.index()] != nullptr; }).index()];
  site = &outline_.constructs.emplace_back(
      Construct{.form = Form::type_name,
                .index = static_cast<std::uint32_t>(outline_.constructs.size()),
                .rank = static_cast<std::uint32_t>(parent.children.size()),
                .node = node,
                .span = node.code_span(),
                .pin = parent.pin,
                .parent = &parent});
  return *site;
}

ImportChange SynonymFinder::reach(const std::string& module, const std::string& member, Offset offset,
                                  bool by_module) {
  const Guard* replaced = first_objection({{stores.is_replaced(member), guards::other_meaning}});
  if (const Import* import = by_module ? nullptr : imports.find(module + "." + member, offset))
    return {.spelling = std::string(import->spelling),
            .borrowed = import->binder,
            .is_contested = by_module || import->uses.size() == 1};
  if (const Import* import = imports.find(module, offset)) {
    return {.spelling = std::string(import->spelling) + "." + member,
            .borrowed = import->binder,
            .is_contested = by_module || import->uses.size() == 1,
            .objection = replaced};
  }
  const bool is_taken = !imports.is_free(by_module ? module : member) || replaced != nullptr;
  return {.spelling = by_module ? module + "." + member : member,
          .added = by_module ? "import " + module : "from " + module + " import " + member,
          .anchor = &site_of(top_of_code(unit.tree.root())),
          .objection =
              first_objection({{imports.are_seen(), guards::reflection}, {is_taken, guards::other_meaning}})};
}

void SynonymFinder::drop(const Import& import, ImportChange& change) {
  change.dropped = import.item;
  change.statement = &site_of(import.statement());
}

bool SynonymFinder::admits_another_with(std::string_view name) {
  return ++claims_[name] <= max_steps_for_one_name;
}

}  // namespace metamorphic::python
