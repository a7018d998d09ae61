#include "languages/c_family/grammar_repairs.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "kinds/c.hpp"
#include "languages/c_family/keywords.hpp"

namespace metamorphic::c {
namespace {

using TreeRecords = std::vector<Tree::Record>;

bool is_postfix_of_prefix(const TreeRecords& records, std::uint32_t index) {
  const Symbol kind = records[index].kind;
  const bool is_postfix = kind == "update_expression"_k || kind == "subscript_expression"_k ||
                          kind == "field_expression"_k || kind == "call_expression"_k;
  if (!is_postfix || records[index].has_error) return false;
  const Symbol first = records[index + 1].kind;
  return first == "unary_expression"_k || first == "co_await_expression"_k;
}

/// Turns `postfix(prefix(sign, operand), rest)` into `prefix(sign, postfix(operand, rest))`, and returns the
/// new place of the postfix operation.
std::uint32_t move_postfix_inwards(TreeRecords& records, std::uint32_t outer) {
  std::uint32_t operand = outer + 2;
  while (!records[operand].named || records[operand].extra) ++operand;
  const std::uint32_t inner = operand - 1;
  std::rotate(records.begin() + outer, records.begin() + outer + 1, records.begin() + operand);
  Tree::Record& prefix = records[outer];
  Tree::Record& postfix = records[inner];
  prefix.parent = std::exchange(postfix.parent, outer);
  prefix.subtree_end = postfix.subtree_end;
  prefix.span.end = postfix.span.end;
  postfix.span.begin = records[operand].span.begin;
  postfix.field = std::exchange(records[operand].field, std::exchange(prefix.field, postfix.field));
  for (std::uint32_t sign = outer + 1; sign < inner; ++sign) {
    records[sign].parent = outer;
    records[sign].subtree_end = sign + 1;
  }
  for (std::uint32_t child = operand; child < postfix.subtree_end; child = records[child].subtree_end)
    records[child].parent = inner;
  return inner;
}

std::shared_ptr<const Tree> with_postfix_first(std::shared_ptr<const Tree> tree) {
  TreeRecords records;
  // From the inside out, so that each operation finds its operand in order.
  for (auto index = static_cast<std::uint32_t>(tree->records().size()); index-- > 0;) {
    if (records.empty() && is_postfix_of_prefix(tree->records(), index)) records = tree->records();
    for (std::uint32_t place = index; !records.empty() && is_postfix_of_prefix(records, place);)
      place = move_postfix_inwards(records, place);
  }
  if (records.empty()) return tree;
  return std::make_shared<const Tree>(tree->text(), std::move(records), tree->comments());
}

std::string with_plain_splices(std::string_view text, Tokens code) {
  std::string result(text);
  for (std::size_t at = text.find('\\'); at != std::string_view::npos; at = text.find('\\', at + 1)) {
    const std::size_t length = splice_at(text, at);
    if (length == 0) continue;
    const Tokens before = tokens_in(code, {0, static_cast<Offset>(at)});
    const bool is_in_literal = !before.empty() && before.back().span().end > at;
    result.replace(at, length,
                   is_in_literal ? std::string(length, '_') : std::string(length - 2, ' ') + "\\\n");
  }
  return result;
}

bool is_last_label(Tokens code, std::size_t index) {
  return text_at(code, index + 1) == ":" && text_at(code, index + 2) == "}" && code[index].is_word() &&
         is_any_of(text_at(code, index - 1), {";", "{", "}"}) &&
         !is_any_of(code[index].text, {"default", "public", "protected", "private"});
}

/// Makes labels again of what the grammar got as `label;`.
std::shared_ptr<const Tree> with_last_labels(std::shared_ptr<const Tree> tree) {
  TreeRecords records;
  for (std::uint32_t index = 0; index < tree->records().size(); ++index) {
    if (tree->records()[index].kind != ";"_k || Node(tree.get(), index).text() != ":") continue;
    if (records.empty()) records = tree->records();
    const std::uint32_t statement = records[index].parent;
    Tree::Record& label = records[statement + 1];
    if (records[statement].kind == "expression_statement"_k && label.kind == "identifier"_k) {
      records[statement].kind = "labeled_statement"_k;
      label.kind = "statement_identifier"_k;
      label.field = "label"_f;
      records[index].kind = ":"_k;
    } else {
      for (std::uint32_t outer = index; !records[outer].has_error; outer = records[outer].parent)
        records[outer].has_error = true;
    }
  }
  if (records.empty()) return tree;
  return std::make_shared<const Tree>(tree->text(), std::move(records), tree->comments());
}

}  // namespace

std::string repaired_text(std::string_view text, Tokens code) {
  std::string result = with_plain_splices(text, code);
  for (std::size_t index = 1; index < code.size(); ++index) {
    if (is_last_label(code, index - 1)) result[code[index].begin] = ';';
  }
  return result;
}

std::shared_ptr<const Tree> repaired(std::shared_ptr<const Tree> tree) {
  return with_postfix_first(with_last_labels(std::move(tree)));
}

}  // namespace metamorphic::c
