// The diamond and its type arguments, an array's initialiser with or without `new`, and a string as a text
// block.
//
// A target without wildcards leaves the diamond one solution (JLS 15.9.3). `T[] a = {x}` is defined to make
// what `new T[] {x}` makes (JLS 10.6). A text block of one line without blanks at its ends has the same
// characters and escapes as a string, and is the same constant (JLS 3.10.6).

#include "languages/java/synonyms.hpp"

namespace metamorphic::java {
namespace {

constexpr std::string_view block_quotes = R"(""")";

/// Whether the class that is made has the type parameters of the target, in their order.
bool passes_parameters_on(const Catalogue& catalogue, std::string_view made, std::string_view target) {
  static const WordSet collections(
      "ArrayDeque ArrayList Collection ConcurrentHashMap ConcurrentMap CopyOnWriteArrayList Deque HashMap "
      "HashSet Hashtable Iterable LinkedHashMap LinkedHashSet LinkedList List Map PriorityQueue Queue Set "
      "SortedMap SortedSet Stack TreeMap TreeSet Vector");
  const auto is_collection = [&](std::string_view type) {
    return collections.contains(last_name_in(catalogue.library_name_of(type)));
  };
  return without_arguments(made) == without_arguments(target) ||
         (is_collection(made) && is_collection(target));
}

void respell_diamond(Voucher& voucher, Node creation) {
  const Node type = creation.child("type"_f);
  const std::string target = voucher.typing.target_of(creation);
  if (!type.is("generic_type"_k) || !target.ends_with('>') || has_child(creation, "."_k, "class_body"_k) ||
      creation.child("type_arguments"_f))
    return;
  const Node given = type.last_child();
  const std::string wanted = target.substr(target.find('<'));
  // With other arguments, inference takes part in the choice of a constructor.
  const bool is_of_library = !voucher.catalogue.library_name_of(type.text()).empty();
  const bool is_plain = std::ranges::all_of(creation.child("arguments"_f).children(), [&](Node argument) {
    const std::string& known = voucher.typing.type_of(argument);
    return is_of_library && (is_primitive(known) || known == "String" || known.ends_with(wanted));
  });
  const bool is_diamond = !given.first_child();
  const bool is_same = is_plain && !has_part(wanted, "?") && !has_part(wanted, ">.") &&
                       passes_parameters_on(voucher.catalogue, type.text(), target) &&
                       (is_diamond || is_same_type(given.text(), wanted));
  voucher.vouch(creation,
                {SynonymKind::initialiser, is_diamond ? "type-arguments" : "diamond",
                 is_diamond ? "write the type arguments of $1" : "leave the type arguments of $1 out",
                 first_objection({{!is_same, guards::unknown_type}}),
                 replacing(given.span(), is_diamond ? wanted : "<>")});
}

void respell_array(Voucher& voucher, Node value) {
  const std::string target = voucher.typing.target_of(value);
  const Offset begin = value.span().begin;
  if (value.is("array_initializer"_k)) {
    voucher.vouch(value, {SynonymKind::initialiser, "new", "write $1 with `new`",
                          first_objection({{target.empty(), guards::unknown_type}}),
                          replacing({begin, begin}, "new " + target + " ")});
  } else if (const Node elements = value.child("value"_f)) {
    const bool is_same = is_same_type(target, voucher.typing.type_of(value)) && !has_part(value.text(), "@");
    voucher.vouch(value, {SynonymKind::initialiser, "braces", "write $1 without `new`",
                          first_objection({{!is_same, guards::unknown_type}}),
                          replacing({begin, elements.span().begin}, "")});
  }
}

/// Whether a string and a text block give the same for this text between their quotes.
bool reads_alike(std::string_view content) {
  const auto is_visible = [](char byte) { return byte > ' ' && byte <= '~'; };
  return content.find_first_of("\"\r\n") == std::string_view::npos && !has_part(content, "\\u") &&
         (content.empty() || (is_visible(content.front()) && is_visible(content.back())));
}

void respell_string(Voucher& voucher, Node string) {
  const std::string_view text = string.text();
  if (text.starts_with(block_quotes)) {
    const std::string_view content = without_leading_blanks(text.substr(3, text.size() - 6));
    if (std::ranges::count(text, '\n') != 1 || !reads_alike(content)) return;
    return voucher.vouch(string, {SynonymKind::template_, "string", "write $1 as a string", nullptr,
                                  replacing(string.span(), "\"" + std::string(content) + "\"")});
  }
  const std::string_view content = text.substr(1, text.size() - 2);
  if (!reads_alike(content) || !voucher.wants_more(string, "text-block")) return;
  const Tree& tree = voucher.unit.tree;
  const std::string_view line =
      tree.lines().span_of(tree.lines().place_of(string.span().begin).line).of(tree.text());
  std::string block(block_quotes);
  block.append(line_end_of(tree)).append(line.substr(0, line.find_first_not_of(" \t"))).append("    ");
  voucher.vouch(string, {SynonymKind::template_, "text-block", "write $1 as a text block",
                         first_objection({{voucher.may_predate(15), guards::language_version}}),
                         replacing(string.span(), block.append(content).append(block_quotes))});
}

}  // namespace

void add_initialisers(Voucher& voucher) {
  for (const Node node : voucher.unit.tree.root().descendants()) {
    if (node.is("object_creation_expression"_k)) respell_diamond(voucher, node);
    if (node.is("array_initializer"_k, "array_creation_expression"_k) &&
        node.parent().is("variable_declarator"_k))
      respell_array(voucher, node);
  }
}

void add_text_blocks(Voucher& voucher) {
  for (const Node node : voucher.unit.tree.root().descendants()) {
    if (node.is("string_literal"_k) && !node.parent().is("template_expression"_k))
      respell_string(voucher, node);
  }
}

}  // namespace metamorphic::java
