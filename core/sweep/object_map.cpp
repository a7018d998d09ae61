#include "core/sweep/object_map.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <span>
#include <utility>

#include <fmt/core.h>

#include "core/support/word_bytes.hpp"

namespace metamorphic {
namespace {

/// The innermost node that holds the span.
Node node_around(const Tree& tree, Span span) {
  const auto after = std::ranges::upper_bound(tree.records(), span.begin, {},
                                              [](const Tree::Record& record) { return record.span.begin; });
  Node node(&tree, static_cast<std::uint32_t>(std::max<long>(after - tree.records().begin(), 1) - 1));
  while (node.parent() && !node.span().contains(span)) node = node.parent();
  return node;
}

/// Without comments, and with white space only between words and after commas.
std::string without_layout(const Tree& tree, Span span) {
  std::string text;
  auto comment = std::ranges::lower_bound(tree.comments(), span.begin, {}, &Span::begin);
  bool after_gap = false;
  for (Offset at = span.begin; at < span.end; ++at) {
    const char byte = tree.text()[at];
    if (comment != tree.comments().end() && comment->begin == at) {
      at = (comment++)->end - 1;
      after_gap = true;
    } else if (std::isspace(static_cast<unsigned char>(byte)) != 0) {
      after_gap = true;
    } else {
      const bool joins_words = !text.empty() && is_word_byte(text.back()) && is_word_byte(byte);
      if ((std::exchange(after_gap, false) && joins_words) || text.ends_with(',')) text += ' ';
      text += byte;
    }
  }
  return text;
}

/// The parameters, with the qualifiers that a declarator adds to them.
std::string signature_of(const Tree& tree, Node function, const std::string& name) {
  for (const Node node : function.descendants()) {
    if (node.field() == "body"_s && node.parent() == function) break;
    if (node.field() != "parameters"_s) continue;
    if (name.ends_with(node.text())) break;
    return without_layout(tree,
                          {node.span().begin, (node.parent() == function ? node : node.parent()).span().end});
  }
  return "";
}

/// The names of the classes and namespaces between a function and the object around it, each with a dot.
std::string owners_of(const Tree& tree, Node function, Node outer) {
  std::string owners;
  for (Node node = function; node.parent().index() > outer.index(); node = node.parent()) {
    const Node name = node.field() == "body"_s ? node.parent().child("name"_s) : Node();
    if (name) owners.insert(0, without_layout(tree, name.span()) + ".");
  }
  return owners;
}

/// The bytes at which a place may lie. Analyzers count columns differently past a tab or outside ASCII.
Span extent_of(const Tree& tree, Place place) {
  const Span line = tree.lines().span_of(place.line);
  const std::string_view text = line.of(tree.text());
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) return line;
  const Span code{line.begin + static_cast<Offset>(first),
                  line.begin + static_cast<Offset>(text.find_last_not_of(" \t\r\n") + 1)};
  const bool is_plain = std::ranges::none_of(text.substr(0, place.column), [](char byte) {
    return byte == '\t' || static_cast<unsigned char>(byte) > 127;
  });
  // Some analyzers give the first column when they mean the line.
  if (place.column <= 1 || !is_plain) return code;
  const Offset at = std::clamp(tree.lines().offset_of(place), code.begin, code.end - 1);
  return {at, at + 1};
}

/// The place of a diagnostic's last byte.
Place last_place_of(const Diagnostic& diagnostic) {
  const Place end = diagnostic.end;
  if (end <= diagnostic.place) return diagnostic.place;
  return end.column == 1 ? Place{end.line - 1, 0} : Place{end.line, std::max(end.column, 1U) - 1};
}

}  // namespace

ObjectMap::ObjectMap(const Model& model) : tree_(*model.tree) {
  entries_.push_back({{std::string(top_level_key), {0, static_cast<Offset>(model.text().size())}}});
  for (const Function& function : model.functions) entries_.push_back({function});
  std::stable_sort(entries_.begin() + 1, entries_.end(), [](const Entry& left, const Entry& right) {
    const Span one = left.function.span;
    const Span other = right.function.span;
    return std::pair(one.begin, other.end) < std::pair(other.begin, one.end);
  });
  for (std::size_t index = 1; index < entries_.size(); ++index) {
    std::size_t& parent = entries_[index].parent = index - 1;
    while (parent != 0 && !entries_[parent].function.span.contains(entries_[index].function.span))
      parent = entries_[parent].parent;
  }
  make_keys();
}

void ObjectMap::make_keys() {
  keys_.emplace_back(top_level_key);
  std::vector<std::string> prefixes{""};
  std::map<std::string, int> seen;
  for (const auto& [function, parent] : std::span(entries_).subspan(1)) {
    const Node node = node_around(tree_, function.span);
    const Node outer = parent == 0 ? tree_.root() : node_around(tree_, entries_[parent].function.span);
    const std::string name = prefixes[parent] + owners_of(tree_, node, outer) + function.name;
    prefixes.push_back(name + ".");
    std::string key = name + signature_of(tree_, node, function.name);
    // Twins, as in the branches of a conditional, differ by their order.
    if (const int count = ++seen[key]; count > 1) key += fmt::format("#{}", count);
    keys_.push_back(std::move(key));
  }
}

std::vector<CodeObject> ObjectMap::objects() const {
  const Lines& lines = tree_.lines();
  std::vector<CodeObject> objects{{keys_[0], 1, lines.count()}};
  for (std::size_t index = 1; index < entries_.size(); ++index) {
    const Function& function = entries_[index].function;
    objects.push_back({keys_[index], lines.place_of(function.span.begin).line,
                       lines.place_of(std::max(function.span.end, 1U) - 1).line,
                       std::string(function.problem)});
  }
  return objects;
}

std::size_t ObjectMap::begun_by(Offset offset) const {
  return std::ranges::upper_bound(entries_, offset, {},
                                  [](const Entry& entry) { return entry.function.span.begin; }) -
         entries_.begin();
}

std::size_t ObjectMap::holding(Span span) const {
  std::size_t index = begun_by(span.begin) - 1;
  while (index != 0 && !entries_[index].function.span.contains(span)) index = entries_[index].parent;
  return index;
}

std::optional<std::size_t> ObjectMap::holding(const Diagnostic& diagnostic) const {
  const Place last_place = last_place_of(diagnostic);
  if (diagnostic.place.line == 0 || last_place.line > tree_.lines().count()) return std::nullopt;
  const Span first = extent_of(tree_, diagnostic.place);
  const Span last = extent_of(tree_, last_place);
  if (first.size() == 0 || last.size() == 0) return std::nullopt;
  const std::size_t object = holding(Span{first.begin, first.begin + 1});
  const auto is_all_its_own = [&](Span span) {
    return begun_by(span.begin) == begun_by(span.end - 1) &&
           holding(Span{span.begin, span.begin + 1}) == object &&
           holding(Span{span.end - 1, span.end}) == object;
  };
  // A function holds the functions inside it, and the top level does not.
  const bool is_inside = object == 0 ? is_all_its_own({first.begin, std::max(first.end, last.end)})
                                     : is_all_its_own(first) && entries_[object].function.span.contains(last);
  return is_inside ? std::optional(object) : std::nullopt;
}

}  // namespace metamorphic
