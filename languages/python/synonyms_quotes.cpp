// An annotation, or a type in its brackets, with and without quotes.
//
// A type checker reads both alike (PEP 484, "Forward references"). The program evaluates only the bare one,
// so that must neither fail nor do anything, and nobody may look at what it gives. An operand of `|` stays as
// it is, since a string has no `|`.

#include <algorithm>

#include "languages/python/language.hpp"
#include "languages/python/synonyms.hpp"

namespace metamorphic::python {
namespace {

/// A type in quotes is short. The limit also keeps its tree shallow.
constexpr std::size_t max_quoted_bytes = 160;

bool fits_in_quotes(std::string_view text) {
  return text.size() <= max_quoted_bytes && text.find_first_of("\\\r\n#") == std::string_view::npos;
}

void quote_type(SynonymFinder& finder, const Annotation& annotation, Node type) {
  const std::string_view text = type.text();
  const std::string quote = has_part(text, "\"") ? "'" : "\"";
  const Guard* objection =
      first_objection({{annotation.is_read, guards::annotations_read},
                       {annotation.parts.empty(), guards::evaluation_order},
                       {!fits_in_quotes(text) || has_part(text, quote), guards::layout}});
  // No copy, since its names are no longer names.
  finder.vouch(type, {SynonymKind::quoted_annotation, "quote", "put $1 into quotes", objection,
                      [type, quote](Pen& pen) {
                        pen.replace(type.span(), quote + std::string(type.text()) + quote);
                      }});
}

void unquote_type(SynonymFinder& finder, const Annotation& annotation, Node string) {
  const Span content = string.child_of_kind("string_content"_k).span();
  const std::string_view text = content.of(finder.unit.tree.text());
  if (!fits_in_quotes(text)) return;
  const auto tree = parse("_: " + std::string(text));
  const Node type = tree->root().first_child().first_child().child("type"_f);
  if (!type || tree->root().has_error() || type.text() != text) return;
  const std::vector<TypePart> parts =
      finder.reader_at(annotation.scope, string).parts_of(type, annotation.is_evaluated);
  const bool is_whole = string.parent() == annotation.node;
  const bool may_fail = parts.empty() || (!is_whole && parts.front().sort == Sort::qualifier);
  const bool may_be_too_new =
      annotation.is_evaluated && finder.minds_versions && text.find_first_of("[|.") != std::string_view::npos;
  const Guard* objection = first_objection({{annotation.is_read, guards::annotations_read},
                                            {may_fail, guards::evaluation_order},
                                            {may_be_too_new, guards::language_version}});
  finder.vouch(string, {SynonymKind::quoted_annotation, "unquote", "take $1 out of its quotes", objection,
                        [string, content](Pen& pen) { pen.replace(string.span(), pen.copy(content)); }});
}

}  // namespace

void find_quoted_annotations(SynonymFinder& finder) {
  for (const Annotation& annotation : finder.annotations) {
    if (annotation.parts.empty()) quote_type(finder, annotation, annotation.node.first_child());
    const auto last_string =
        std::ranges::find(annotation.parts.rbegin(), annotation.parts.rend(), Sort::string, &TypePart::sort);
    const Offset quoted_until = last_string != annotation.parts.rend() ? last_string->node.span().end : 0;
    for (const TypePart& part : annotation.parts) {
      if (part.sort == Sort::string) unquote_type(finder, annotation, part.node);
      // Nobody writes a quoted type in a quoted type.
      const bool may_hold_quotes = !part.members.empty() && part.node.span().begin < quoted_until;
      if (part.sort != Sort::string && !part.is_in_union && !may_hold_quotes)
        quote_type(finder, annotation, part.node);
    }
  }
}

}  // namespace metamorphic::python
