// `from m import f` and `m.f`, `import a.b` and `from a import b`, `len` and `builtins.len`.
//
// The first of each pair looks the member up once, at the import, and the second at each use. Both find the
// same if the module surely has the member and nobody binds it anew, so only what library_names.cpp lists is
// taken, and only if the seed stores no attribute of that name. The same modules are imported, at the same
// place.

#include <algorithm>
#include <map>
#include <utility>

#include "languages/python/library_names.hpp"
#include "languages/python/synonyms.hpp"

namespace metamorphic::python {
namespace {

/// Writes one thing in another way at each of its uses.
Synonym respelling(bool qualifies, std::vector<Node> uses, ImportChange change, std::string new_name) {
  const Guard* objection = change.objection;
  return {SynonymKind::qualification, qualifies ? "qualify" : "unqualify",
          qualifies ? "write $1 with its module" : "write $1 without its module", objection,
          [uses = std::move(uses), change = std::move(change), new_name = std::move(new_name)](Pen& pen) {
            pen.involve_name(new_name);
            change.write(pen);
            for (const Node use : uses) pen.replace(use.span(), change.spelling);
          }};
}

const Guard* objection_to_respelling(const SynonymFinder& finder, const Import& import,
                                     std::string_view path) {
  if (import.objection != nullptr) return import.objection;
  const Node holder = import.statement().parent();
  // A handler or a condition around an import may be there because it can fail.
  const bool is_certain = holder.is("module"_k) || holder.parent().is("function_definition"_k);
  const bool is_used_above = import.uses.front().span().begin < import.item.span().begin;
  const auto is_replaced = [&](std::string_view word) { return finder.stores.is_replaced(word); };
  const bool patches = finder.unit.uses("reload") || finder.unit.uses("patch_all");
  return first_objection(
      {{!is_certain || is_used_above, guards::evaluation_order},
       {patches || std::ranges::any_of(words_in(path), is_replaced), guards::other_meaning}});
}

void qualify_import(SynonymFinder& finder, const Import& import) {
  const std::size_t dot = import.path.rfind('.');
  const std::string owner = import.path.substr(0, dot);
  const std::string member = import.path.substr(dot + 1);
  const bool is_member = is_library_member(owner, member);
  const std::string module = is_member ? owner : import.path;
  const std::string root = module.substr(0, module.find('.'));

  ImportChange change{.spelling = import.path, .added = "import " + module};
  const bool is_global = import.statement().parent().is("module"_k);
  const Import* earlier = is_global ? finder.imports.find(module, import.item.span().begin) : nullptr;
  if (earlier != nullptr) {
    change = {.spelling = std::string(earlier->spelling) + (is_member ? "." + member : ""),
              .borrowed = earlier->binder};
  }
  finder.drop(import, change);
  change.anchor = change.statement;
  change.objection = objection_to_respelling(finder, import, import.path);
  if (change.objection == nullptr) {
    const bool is_taken = earlier == nullptr && !finder.imports.is_free(root, &import);
    change.objection = first_objection({{!is_library_module(module), guards::unknown_type},
                                        {import.references.size() != import.uses.size(), guards::fixed_form},
                                        {is_taken, guards::other_meaning}});
  }
  finder.vouch(import.item, respelling(true, import.references, std::move(change), root));
}

/// `uses` are all that spell `path` by way of this import.
void unqualify_path(SynonymFinder& finder, const Import& import, const std::string& path,
                    std::vector<Node> uses) {
  const std::size_t dot = path.rfind('.');
  const std::string module = path.substr(0, dot);
  const std::string member = path.substr(dot + 1);
  const bool is_last = uses.size() == import.uses.size();
  const bool is_builtin = module == "builtins";
  ImportChange change{.spelling = member,
                      .added = is_builtin ? "" : "from " + module + " import " + member,
                      .anchor = &finder.site_of(import.statement()),
                      .borrowed = import.binder};
  if (is_last) finder.drop(import, change);
  change.objection = objection_to_respelling(finder, import, path);
  if (change.objection == nullptr) {
    // A use that is guarded, or never evaluated, would turn into an import that fails.
    const Unit& unit = finder.unit;
    const bool may_lack = is_recent_member(member) &&
                          (finder.minds_versions || unit.uses("hasattr") || unit.uses("AttributeError") ||
                           unit.uses("TYPE_CHECKING") || postpones_annotations(unit));
    const bool is_free = is_builtin ? !finder.imports.is_bound(member)
                                    : finder.imports.is_free(member, is_last ? &import : nullptr);
    change.objection =
        first_objection({{may_lack, guards::language_version}, {!is_free, guards::other_meaning}});
  }
  const Node site = uses.front();
  finder.vouch(site, respelling(false, std::move(uses), std::move(change), member));
}

void unqualify_members(SynonymFinder& finder, const Import& import) {
  std::map<std::string, std::vector<Node>> by_path;
  if (has_part(import.spelling, ".") && is_library_module(import.path) && !import.references.empty())
    by_path[import.path] = import.references;
  for (Node node : import.references) {
    // `os.path.join` is a member of a member.
    for (std::string path = import.path;
         node.field() == "object"_f && is_library_member(path, last_name_in(node.parent()));) {
      node = node.parent();
      path += "." + std::string(last_name_in(node));
      by_path[path].push_back(node);
    }
  }
  for (auto& [path, uses] : by_path) unqualify_path(finder, import, path, std::move(uses));
}

void qualify_builtins(SynonymFinder& finder) {
  std::map<BindingId, std::vector<Node>> by_builtin;
  for (const Mention& mention : finder.unit.mentions) {
    const bool is_plain = mention.role == Mention::Role::reads && mention.pin == nullptr;
    if (is_plain && finder.reader_at(mention.scope, mention.node).is_builtin(mention.name))
      by_builtin[mention.binding].push_back(mention.node);
  }
  for (auto& [id, uses] : by_builtin) {
    const std::string& name = finder.unit.names.binding(id).name;
    const Node first = std::ranges::min(uses, {}, &Node::index);
    ImportChange change = finder.reach("builtins", name, first.span().begin, true);
    finder.vouch(first, respelling(true, std::move(uses), std::move(change), name));
  }
}

}  // namespace

void find_qualified_names(SynonymFinder& finder) {
  for (const auto& [offset, import] : finder.imports.all()) {
    if (import.path.empty() || import.uses.empty()) continue;
    if (import.statement().is("import_from_statement"_k)) qualify_import(finder, import);
    unqualify_members(finder, import);
  }
  qualify_builtins(finder);
}

}  // namespace metamorphic::python
