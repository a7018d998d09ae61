// A verbatim string is the same constant as a plain one, and so is, since C# 10, an interpolated string
// without holes. One whose holes are strings is their concatenation. But an interpolated string also converts
// to `FormattableString` and to handlers, so its place must be known to take it as a `string`.

#include "languages/csharp/siblings.hpp"
#include "languages/csharp/synonyms.hpp"

namespace metamorphic::csharp {
namespace {

/// Exchanges each `from` for its `to`. None if another `escape` is left.
std::optional<std::string> respelled(
    std::string_view text, std::initializer_list<std::pair<std::string_view, std::string_view>> pairs,
    std::string_view escapes = "") {
  std::string result;
  while (!text.empty()) {
    const auto* pair =
        std::ranges::find_if(pairs, [&](const auto& one) { return text.starts_with(one.first); });
    const bool is_found = pair != pairs.end();
    if (!is_found && escapes.find(text.front()) != std::string_view::npos) return std::nullopt;
    result += is_found ? pair->second : text.substr(0, 1);
    text.remove_prefix(is_found ? pair->first.size() : 1);
  }
  return result;
}

/// What stands between the quotes.
std::string_view content_of(Node literal) {
  const std::size_t first = literal.text().find('"') + 1;
  return literal.text().substr(first, literal.text().size() - first - 1);
}

/// An escape by number may stand for a brace.
bool is_plain_text(Node literal) {
  const std::string_view text = literal.text();
  return text.ends_with('"') && !has_part(text, "\\u") && !has_part(text, "\\U") && !has_part(text, "\\x");
}

std::string with_doubled_braces(Node literal) {
  return respelled(content_of(literal), {{"{", "{{"}, {"}", "}}"}}).value_or("");
}

/// With `is_constant`, a method that takes a string or a handler takes the string.
bool is_taken_as_string(const Voucher& voucher, Node value, bool is_constant) {
  const Node parent = value.parent();
  if (voucher.is_in_tree()) return false;
  if (const Node target = without_question_mark(target_type_of(voucher, value));
      target.is("predefined_type"_k))
    return true;
  if (declared_type(parent).text() == "var") return true;
  if (voucher.sees_interpolation) return false;
  if (parent.is("binary_expression"_k))
    return sign_of(parent).is("=="_k, "!="_k) && !voucher.typing.type_of(parent).empty();
  if (!parent.is("argument"_k))
    return voucher.unit.closed_world && stands_alone(value) && !parent.is("parenthesized_expression"_k);

  static const WordSet take_handlers("Append AppendLine Create TryWrite WriteIf WriteLineIf");
  const Node call = parent.parent().parent();
  const Node callee = call.child("function"_f);
  if (take_handlers.contains(last_name_of(callee)) &&
      !(is_constant && parent.parent().children().count() == 1))
    return false;
  const Node object = callee.child("expression"_f);
  const std::string_view created = last_name_of(call.child("type"_f));
  return voucher.unit.closed_world || voucher.typing.is_library_class(object) ||
         is_library_object(voucher, object) || (created.ends_with("Exception") && !voucher.is_taken(created));
}

const Guard* objection_to_interpolation(const Voucher& voucher, Node value, bool is_constant) {
  return first_objection(
      {{!is_taken_as_string(voucher, value, is_constant), guards::context},
       {voucher.unit.siblings->language_version() < (is_constant ? 10 : 6), guards::language_version}});
}

void respell_plain(Node literal, Voucher& voucher) {
  const auto verbatim = respelled(content_of(literal), {{"\\\\", "\\"}, {"\\\"", "\"\""}}, "\\");
  if (verbatim) {
    voucher.vouch({SynonymKind::template_, "verbatim", "write $1 as a verbatim string", nullptr,
                   replacing(literal.span(), "@\"" + *verbatim + "\"")});
  }
  // The grammar misreads `$""`.
  if (!is_plain_text(literal) || content_of(literal).empty()) return;
  voucher.vouch({SynonymKind::template_, "template", "write $1 as an interpolated string",
                 objection_to_interpolation(voucher, literal, true),
                 replacing(literal.span(), "$\"" + with_doubled_braces(literal) + "\"")});
}

void respell_verbatim(Node literal, Voucher& voucher) {
  const auto plain = respelled(content_of(literal), {{"\\", "\\\\"}, {"\"\"", "\\\""}}, "\r\n\x85\xA8\xA9");
  if (!plain) return;
  voucher.vouch({SynonymKind::template_, "plain", "write $1 as a plain string", nullptr,
                 replacing(literal.span(), "\"" + *plain + "\"")});
}

bool is_string_variable(const Voucher& voucher, Node value) {
  return value.is("identifier"_k) && voucher.typing.type_of(value) == "string" &&
         !voucher.typing.may_be_constant(value);
}

void interpolate_sum(Node sum, Voucher& voucher) {
  std::vector<Node> parts;
  Node first = sum;
  for (; first.is("binary_expression"_k) && sign_of(first).is("+"_k); first = first.child("left"_f))
    parts.push_back(first.child("right"_f));
  parts.push_back(first);
  std::ranges::reverse(parts);
  const auto texts = std::ranges::count_if(
      parts, [](Node part) { return part.is("string_literal"_k) && is_plain_text(part); });
  const auto holes =
      std::ranges::count_if(parts, [&](Node part) { return is_string_variable(voucher, part); });
  if (texts == 0 || holes == 0 || texts + holes != std::ssize(parts)) return;
  voucher.vouch({SynonymKind::template_, "template", "write $1 as an interpolated string",
                 objection_to_interpolation(voucher, sum, false), [sum, parts](Pen& pen) {
                   // As one piece, since the editor would keep a quote apart from a letter.
                   std::string text = "$\"";
                   for (const Node part : parts) {
                     text += part.is("identifier"_k) ? "{" + std::string(part.text()) + "}"
                                                     : with_doubled_braces(part);
                   }
                   pen.replace(sum.code_span(), text + "\"");
                 }});
}

void respell_interpolated(Node literal, Voucher& voucher) {
  if (!literal.text().starts_with("$\"") || literal.text().starts_with("$\"\"") || !is_plain_text(literal))
    return;
  // The grammar may take a hole between escaped braces for text.
  if (has_part(literal.text(), "{{{") || has_part(literal.text(), "}}}")) return;
  std::string sum;
  bool has_text = false;
  const auto add = [&](std::string_view part) { sum.append(sum.empty() ? "" : " + ").append(part); };
  const auto add_text = [&](Span span) {
    if (span.size() == 0) return;
    has_text = true;
    add("\"" + respelled(span.of(voucher.unit.tree.text()), {{"{{", "{"}, {"}}", "}"}}).value_or("") + "\"");
  };
  Offset done = literal.span().begin + 2;
  for (const Node hole : literal.children_of_kind("interpolation"_k)) {
    const Node value = hole.first_child().next_sibling();
    if (!is_string_variable(voucher, value) || hole.span().size() != value.span().size() + 2) return;
    add_text({std::exchange(done, hole.span().end), hole.span().begin});
    add(value.text());
  }
  add_text({done, literal.span().end - 1});
  // `$"{s}"` is never null.
  if (!has_text || !stands_alone(literal)) return;
  const bool is_constant = !literal.child_of_kind("interpolation"_k);
  voucher.vouch({SynonymKind::template_, "plain", "write $1 without interpolation",
                 objection_to_interpolation(voucher, literal, is_constant), replacing(literal.span(), sum)});
}

}  // namespace

void find_string_forms(Node node, Voucher& voucher) {
  const bool is_sum = node.is("binary_expression"_k) && stands_alone(node);
  const bool is_text =
      node.is("string_literal"_k, "verbatim_string_literal"_k, "interpolated_string_expression"_k) &&
      node.text().ends_with('"');
  // What a hole may hold depends on the version, and on the string around it.
  if ((!is_sum && !is_text) || enclosing(node, "interpolation"_k)) return;
  if (is_sum) interpolate_sum(node, voucher);
  if (node.is("string_literal"_k)) respell_plain(node, voucher);
  if (node.is("verbatim_string_literal"_k)) respell_verbatim(node, voucher);
  if (node.is("interpolated_string_expression"_k)) respell_interpolated(node, voucher);
}

}  // namespace metamorphic::csharp
