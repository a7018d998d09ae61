// Uses or borrows a variable where the rules of ownership surely allow it, and does nothing with it.

#include <string>

#include "transforms/support/rewriter.hpp"

namespace metamorphic {
namespace {

constexpr Guard not_permitted{"not-permitted",
                              "on some path the variable is released, moved, lent, or not its own to lend"};

void insert_idle_use(const Construct& site, const std::string& name, const IdleUse& idle,
                     Rewriter& rewriter) {
  const Text view = idle.text.find("$2") != std::string::npos ? rewriter.fresh_name("view") : "";
  // Not marked as our own code: a complaint about it is the very fault that this transform looks for.
  rewriter.insert_before(site, Text::phrase(idle.text, {name, view}));
  rewriter.offer(
      std::string(idle.name) + " of " + name,
      "insert a redundant " + std::string(idle.name) + " of `" + name + "` before " + rewriter.shown(site));
}

void insert_redundant_use(const Construct& site, Rewriter& rewriter) {
  for (auto [entry, end] = rewriter.model.outline->permits.equal_range(site.index); entry != end; ++entry) {
    const Permit& permit = entry->second;
    for (const IdleUse& idle : rewriter.phrases.idle_uses) {
      if (rewriter.refuses(permit.access < idle.needs, not_permitted)) continue;
      insert_idle_use(site, rewriter.model.names.binding(permit.binding).name, idle, rewriter);
    }
  }
}

}  // namespace

std::unique_ptr<Transform> make_insert_redundant_use() {
  return make_rewrite(
      {.name = "insert-redundant-use",
       .summary = "Inserts a use or a borrow of a valid variable, or such a use in a dead branch",
       .soundness =
           "the variable is valid on every path, no loan forbids the access, and the new code changes "
           "no owner",
       .aspects = {"size", "adjacency", "variables"},
       .guards = {&not_permitted},
       .examples = {{"seed.own", "module M\nresource Door { }\nfn shut(d: Door) {\n  release d;\n}\n",
                     "module M\nresource Door { }\nfn shut(d: Door) {\n  use d;\n  release d;\n}\n"}}},
      insert_redundant_use);
}

}  // namespace metamorphic
