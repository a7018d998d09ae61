#include "languages/c/grammar_repairs.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace metamorphic::c {
namespace {

using TreeRecords = std::vector<Tree::Record>;

bool is_postfix_of_prefix(const TreeRecords& records, std::uint32_t index) {
  const Symbol kind = records[index].kind;
  const bool is_postfix = kind == "update_expression"_s || kind == "subscript_expression"_s ||
                          kind == "field_expression"_s || kind == "call_expression"_s;
  if (!is_postfix || records[index].has_error) return false;
  const Symbol first = records[index + 1].kind;
  return first == "unary_expression"_s || first == "co_await_expression"_s;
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

/// Whether the parser made up this semicolon for a label that ends its block.
bool ends_last_label(const Tree& tree, std::uint32_t index) {
  const Node semicolon(&tree, index);
  const Node statement = semicolon.parent();
  if (!semicolon.is(";"_s) || semicolon.span().size() > 0 || statement.subtree_size() != 2 ||
      !statement.parent().is("labeled_statement"_s))
    return false;
  const auto next = std::find_if(tree.records().begin() + index + 1, tree.records().end(),
                                 [](const Tree::Record& record) { return !record.extra; });
  return next != tree.records().end() && next->kind == "}"_s && !next->has_error;
}

bool has_child_with_error(const TreeRecords& records, std::uint32_t parent) {
  for (std::uint32_t child = parent + 1; child < records[parent].subtree_end;
       child = records[child].subtree_end) {
    if (records[child].has_error) return true;
  }
  return false;
}

std::shared_ptr<const Tree> with_last_labels(std::shared_ptr<const Tree> tree) {
  if (!tree->root().has_error()) return tree;
  TreeRecords records = tree->records();
  std::vector<bool> lost_an_error(records.size());
  // From the inside out, so that a node is judged after its children.
  for (auto index = static_cast<std::uint32_t>(records.size()); index-- > 0;) {
    Tree::Record& record = records[index];
    const bool is_mended = lost_an_error[index]
                               ? record.kind != "ERROR"_s && !has_child_with_error(records, index)
                               : record.has_error && ends_last_label(*tree, index);
    if (!is_mended) continue;
    record.has_error = false;
    lost_an_error[record.parent] = true;
  }
  return std::make_shared<const Tree>(tree->text(), std::move(records), tree->comments());
}

}  // namespace

std::string with_plain_splices(std::string_view text, std::span<const Token> code) {
  std::string result(text);
  for (std::size_t at = text.find('\\'); at != std::string_view::npos; at = text.find('\\', at + 1)) {
    const std::size_t length = splice_at(text, at);
    if (length == 0) continue;
    const std::span<const Token> before = tokens_in(code, {0, static_cast<Offset>(at)});
    const bool is_in_literal = !before.empty() && before.back().span().end > at;
    result.replace(at, length,
                   is_in_literal ? std::string(length, '_') : std::string(length - 2, ' ') + "\\\n");
  }
  return result;
}

std::shared_ptr<const Tree> repaired(std::shared_ptr<const Tree> tree) {
  return with_postfix_first(with_last_labels(std::move(tree)));
}

}  // namespace metamorphic::c
