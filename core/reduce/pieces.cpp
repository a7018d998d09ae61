#include "core/reduce/pieces.hpp"

#include <algorithm>
#include <optional>

namespace metamorphic {
namespace {

bool is_blank(std::string_view text) {
  return text.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

/// The lines of a span, if nothing but a separator and a comment at the end share them.
std::optional<Span> own_lines(const Tree& tree, Span span) {
  if (span.size() == 0) return std::nullopt;
  const Lines& lines = tree.lines();
  const Span all{lines.span_of(lines.place_of(span.begin).line).begin,
                 lines.span_of(lines.place_of(span.end - 1).line).end};
  const auto comment = std::ranges::lower_bound(tree.comments(), span.end, {}, &Span::begin);
  const bool has_comment = comment != tree.comments().end() && comment->end <= all.end;
  const Span before{all.begin, span.begin};
  const Span after{span.end, has_comment ? comment->begin : all.end};
  const bool ends_line = after.of(tree.text()).find_first_not_of(" \t\r\n;,") == std::string_view::npos;
  return is_blank(before.of(tree.text())) && ends_line ? std::optional(all) : std::nullopt;
}

/// Text before a node that is in no token, as a macro that the grammar did not see, goes with the node.
std::optional<Span> own_lines(const Tree& tree, Node node) {
  if (!node) return std::nullopt;
  Span span = node.code_span();
  const Offset line_start = tree.lines().span_of(tree.lines().place_of(span.begin).line).begin;
  std::uint32_t before = node.index();
  while (before > 0 && tree.records()[before - 1].subtree_end != before) --before;
  if (before == 0 || tree.records()[before - 1].span.end <= line_start) span.begin = line_start;
  return own_lines(tree, span);
}

void collect(const Tree& tree, Node node, Span within, const std::vector<Offset>& keep,
             std::vector<Span>& pieces) {
  for (const Node child : node.children()) {
    if (!child.span().overlaps(within)) continue;
    const auto lines = own_lines(tree, child);
    const auto is_kept = [&](Offset offset) { return lines->contains(offset); };
    if (lines && within.contains(*lines) && *lines != within && std::ranges::none_of(keep, is_kept)) {
      pieces.push_back(*lines);
    } else {
      collect(tree, child, within, keep, pieces);
    }
  }
}

Offset indentation(const Tree& tree, Span line) {
  return static_cast<Offset>(
      std::min<std::size_t>(line.of(tree.text()).find_first_not_of(" \t"), line.size()));
}

std::vector<Span> unwrap(const Tree& tree, Span outer, Span inner) {
  std::vector<Span> cuts{{outer.begin, inner.begin}, {inner.end, outer.end}};
  const Offset extra =
      indentation(tree, inner) - std::min(indentation(tree, inner), indentation(tree, outer));
  const Lines& lines = tree.lines();
  for (std::uint32_t number = lines.place_of(inner.begin).line; number <= lines.place_of(inner.end - 1).line;
       ++number) {
    const Span line = lines.span_of(number);
    cuts.push_back({line.begin, line.begin + std::min(extra, indentation(tree, line))});
  }
  return cuts;
}

}  // namespace

std::vector<Span> pieces_in(const Tree& tree, Span within, const std::vector<Offset>& keep) {
  std::vector<Span> pieces;
  collect(tree, tree.root(), within, keep, pieces);
  return pieces;
}

std::vector<Span> without_needed(const NameTable& names, std::vector<Span> pieces) {
  std::ranges::sort(pieces);
  std::vector<bool> stays(pieces.size());
  const auto piece_of = [&](const Use& use) -> std::optional<std::size_t> {
    const auto after = std::ranges::upper_bound(pieces, use.span.begin, {}, &Span::begin);
    const auto index = static_cast<std::size_t>(after - pieces.begin()) - 1;
    return after != pieces.begin() && pieces[index].contains(use.span.begin) && !stays[index]
               ? std::optional(index)
               : std::nullopt;
  };

  std::vector<bool> declared(names.bindings().size());
  std::vector<const Use*> remaining;
  for (const Use& use : names.uses()) {
    if (piece_of(use)) continue;
    remaining.push_back(&use);
    if (use.declares) declared[use.binding] = true;
  }
  while (!remaining.empty()) {
    const BindingId id = remaining.back()->binding;
    remaining.pop_back();
    if (declared[id]) continue;
    declared[id] = true;
    const std::vector<std::uint32_t>& uses = names.binding(id).uses;
    const auto declaration =
        std::ranges::find_if(uses, [&](std::uint32_t use) { return names.uses()[use].declares; });
    const auto piece = declaration != uses.end() ? piece_of(names.uses()[*declaration]) : std::nullopt;
    if (!piece) continue;
    stays[*piece] = true;
    for (const Use& use : names.uses_in(pieces[*piece])) remaining.push_back(&use);
  }

  std::vector<Span> free;
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    if (!stays[index]) free.push_back(pieces[index]);
  }
  return free;
}

std::vector<Span> comments_and_blanks(const Tree& tree) {
  std::vector<Span> cuts;
  for (Span comment : tree.comments()) {
    const auto lines = own_lines(tree, comment);
    if (tree.text()[comment.end - 1] == '\r') --comment.end;
    while (!lines && comment.begin > 0 && is_blank(tree.text().substr(comment.begin - 1, 1)) &&
           tree.text()[comment.begin - 1] != '\n') {
      --comment.begin;
    }
    cuts.push_back(lines.value_or(comment));
  }
  for (std::uint32_t number = 1; number <= tree.lines().count(); ++number) {
    if (is_blank(tree.lines().span_of(number).of(tree.text()))) cuts.push_back(tree.lines().span_of(number));
  }
  return cuts;
}

std::vector<std::vector<Span>> unwrappings(const Tree& tree, Offset inside) {
  std::vector<std::vector<Span>> all;
  std::optional<Span> outer;
  for (Node node = tree.root(); node;) {
    Node next;
    std::optional<Span> siblings;
    for (const Node child : node.children()) {
      if (child.span().contains(inside)) next = child;
      const auto lines = own_lines(tree, child);
      if (lines) siblings = Span{siblings.value_or(*lines).begin, lines->end};
    }
    const auto lines = own_lines(tree, next);
    if (lines && outer && siblings->begin > outer->begin) all.push_back(unwrap(tree, *outer, *siblings));
    if (lines) outer = lines;
    node = next;
  }
  return all;
}

}  // namespace metamorphic
