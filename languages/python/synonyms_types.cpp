// `Optional[T]`, `Union[T, None]` and `T | None`; `List[T]` and `list[T]`.
//
// The typing specification makes each group one type. The objects that they give differ, so nobody may look
// at those, and both spellings must evaluate without an error: only classes and `None` surely have a `|`.

#include <algorithm>
#include <array>
#include <utility>

#include "languages/python/synonyms.hpp"

namespace metamorphic::python {
namespace {

constexpr auto builtin_generics =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"List", "list"},
                                                                  {"Dict", "dict"},
                                                                  {"Set", "set"},
                                                                  {"FrozenSet", "frozenset"},
                                                                  {"Tuple", "tuple"},
                                                                  {"Type", "type"}});

class TypeSpeller {
 public:
  TypeSpeller(SynonymFinder& finder, const Annotation& annotation, const TypePart& part)
      : finder_(finder), annotation_(annotation), part_(part) {}

  void offer_all() {
    const bool is_optional = part_.origin == "typing.Optional";
    if (!is_optional && part_.origin != "typing.Union" && part_.origin != "|") return offer_generic();
    const std::vector<Node>& members = part_.members;
    if (members.empty()) return;
    const bool has_bars = part_.origin == "|";
    if (part_.origin != "typing.Union")
      offer_union("union", from_typing("Union"), members, ", ", is_optional ? ", None]" : "]");
    if (members.size() > 1 && members.back().is("none"_k) && (has_bars || members.size() == 2)) {
      // What is left of `A | B | None` keeps its bars.
      offer_union("optional", from_typing("Optional"), {members.begin(), members.end() - 1}, " | ", "]");
    }
    if (has_bars || part_.is_in_union) return;
    const bool joins = part_.members_join && !(is_optional && members.front().is("none"_k));
    ImportChange change = plain("");
    if (!joins) change.objection = &guards::unknown_type;
    offer_union("bar", std::move(change), members, " | ", is_optional ? " | None" : "");
  }

 private:
  ImportChange from_typing(std::string_view name) {
    return finder_.reach("typing", std::string(name), part_.node.span().begin);
  }

  /// A spelling that needs no import, but Python 3.10.
  [[nodiscard]] ImportChange plain(std::string_view spelling) const {
    return {.spelling = std::string(spelling),
            .objection = first_objection(
                {{annotation_.is_evaluated && finder_.minds_versions, guards::language_version}})};
  }

  void offer_generic() {
    for (const auto& [alias, builtin] : builtin_generics) {
      ImportChange change;
      if (part_.origin == "typing." + std::string(alias)) {
        // Type checkers take a bare `Type` for a generic, and a bare `type` for a class.
        if (alias == "Type" && part_.head == part_.node) continue;
        change = plain(builtin);
        if (!finder_.reader_at(annotation_.scope, part_.node).is_builtin(builtin))
          change.objection = &guards::other_meaning;
      } else if (part_.origin == "builtins." + std::string(builtin) && part_.head != part_.node) {
        change = from_typing(alias);
      } else {
        continue;
      }
      const Text head = change.spelling;
      offer(part_.origin.starts_with("typing") ? "builtin" : "typing", std::move(change),
            {{part_.head.span(), head}});
    }
  }

  /// The members stay where they are.
  void offer_union(std::string argument, ImportChange change, const std::vector<Node>& members,
                   std::string_view separator, std::string_view closing) {
    const Span whole = part_.node.span();
    std::vector<std::pair<Span, Text>> edits;
    edits.reserve(members.size() + 1);
    Offset done = whole.begin;
    for (const Node member : members) {
      const std::string opening = change.spelling.empty() ? "" : change.spelling + "[";
      edits.emplace_back(Span{done, member.span().begin}, edits.empty() ? Text(opening) : Text(separator));
      done = member.span().end;
    }
    edits.emplace_back(Span{done, whole.end}, closing);
    if (has_part(part_.node.text(), "\n")) change.objection = &guards::layout;
    offer(std::move(argument), std::move(change), std::move(edits));
  }

  void offer(std::string argument, ImportChange change, std::vector<std::pair<Span, Text>> edits) {
    const Import* old = part_.head ? finder_.imports.used_by(part_.head) : nullptr;
    if (old != nullptr && old->uses.size() == 1 && old->objection == nullptr &&
        old->binder != change.borrowed)
      finder_.drop(*old, change);
    const Guard* objection = annotation_.is_read ? &guards::annotations_read : change.objection;
    if (objection == nullptr && change.borrowed && change.is_contested &&
        !finder_.admits_another_with(change.borrowed.text()))
      return;
    finder_.vouch(part_.node,
                  {SynonymKind::type_spelling, std::move(argument), "spell the type $1 in another way",
                   objection, [change = std::move(change), edits = std::move(edits)](Pen& pen) {
                     change.write(pen);
                     for (const auto& [target, text] : edits) pen.replace(target, text);
                   }});
  }

  SynonymFinder& finder_;
  const Annotation& annotation_;
  const TypePart& part_;
};

/// An alias is evaluated. In a function, a type checker takes `A = int` for a variable, and a type variable
/// would make the alias generic.
bool may_get_alias(const SynonymFinder& finder, const Annotation& annotation) {
  const std::vector<TypePart> parts =
      finder.reader_at(annotation.scope, annotation.node).parts_of(annotation.node, true);
  return !parts.empty() && !parts.front().members.empty() && !finder.minds_versions &&
         std::ranges::all_of(parts, [](const TypePart& part) {
           return part.sort >= Sort::none && part.origin != "typing.Self";
         });
}

}  // namespace

void find_type_spellings(SynonymFinder& finder) {
  for (const Annotation& annotation : finder.annotations) {
    for (const TypePart& part : annotation.parts) TypeSpeller(finder, annotation, part).offer_all();
    if (annotation.parts.empty()) continue;
    Construct& holder = *finder.site_of(annotation.parts.front().node).parent;
    if (holder.part == Part::type) holder.set(Trait::aliasable, may_get_alias(finder, annotation));
  }
}

}  // namespace metamorphic::python
