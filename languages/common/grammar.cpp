#include "languages/common/grammar.hpp"

#include <utility>

#include <fmt/core.h>
#include <tree_sitter/api.h>

#include "core/support/errors.hpp"

namespace metamorphic {
namespace {

template <auto Delete>
struct Deleter {
  void operator()(auto* pointer) const { Delete(pointer); }
};

class Cursor {
 public:
  explicit Cursor(TSNode root) : cursor_(ts_tree_cursor_new(root)) {}
  Cursor(const Cursor&) = delete;
  Cursor& operator=(const Cursor&) = delete;
  ~Cursor() { ts_tree_cursor_delete(&cursor_); }

  TSTreeCursor* get() { return &cursor_; }

 private:
  TSTreeCursor cursor_;
};

}  // namespace

Grammar::Grammar(const TSLanguage* language) : language_(language), fields_{Symbol::none} {
  for (std::uint32_t id = 0; id < ts_language_symbol_count(language); ++id) {
    kinds_.push_back(symbol(ts_language_symbol_name(language, static_cast<TSSymbol>(id))));
  }
  for (std::uint32_t id = 1; id <= ts_language_field_count(language); ++id) {
    fields_.push_back(symbol(ts_language_field_name_for_id(language, static_cast<TSFieldId>(id))));
  }
}

std::shared_ptr<const Tree> Grammar::parse(std::string text) const {
  const std::string disguise = text;
  return parse(std::move(text), disguise);
}

std::shared_ptr<const Tree> Grammar::parse(std::string text, std::string_view disguise) const {
  thread_local const std::unique_ptr<TSParser, Deleter<ts_parser_delete>> parser(ts_parser_new());
  if (ts_parser_language(parser.get()) != language_) ts_parser_set_language(parser.get(), language_);
  const std::unique_ptr<TSTree, Deleter<ts_tree_delete>> parsed(ts_parser_parse_string(
      parser.get(), nullptr, disguise.data(), static_cast<std::uint32_t>(disguise.size())));
  if (!parsed) throw std::logic_error("the grammar does not fit this version of tree-sitter");

  const TSNode root = ts_tree_root_node(parsed.get());
  std::vector<Tree::Record> records;
  records.reserve(ts_node_descendant_count(root));
  std::vector<Span> comments;
  std::vector<std::uint32_t> ancestors;
  Cursor cursor(root);
  while (true) {
    const TSNode node = ts_tree_cursor_current_node(cursor.get());
    const TSSymbol id = ts_node_symbol(node);
    const bool is_error = id >= kinds_.size();
    const auto index = static_cast<std::uint32_t>(records.size());
    const Tree::Record& record = records.emplace_back(Tree::Record{
        .kind = is_error ? "ERROR"_s : kinds_[id],
        .field = fields_[ts_tree_cursor_current_field_id(cursor.get())],
        .span = {ts_node_start_byte(node), ts_node_end_byte(node)},
        .parent = ancestors.empty() ? 0 : ancestors.back(),
        .subtree_end = index + 1,
        .named = ts_node_is_named(node),
        .extra = !is_error && ts_node_is_extra(node),
        .has_error = is_error || ts_node_has_error(node),
    });
    if (record.extra && std::string_view(ts_node_type(node)).ends_with("comment"))
      comments.push_back(record.span);

    if (!record.extra && ts_tree_cursor_goto_first_child(cursor.get())) {
      ancestors.push_back(index);
      if (ancestors.size() <= max_tree_depth) continue;
      throw Unverifiable("too-deep", fmt::format("line {} is nested deeper than the limit of {} levels",
                                                 ts_node_start_point(node).row + 1, max_tree_depth));
    }
    while (!ts_tree_cursor_goto_next_sibling(cursor.get())) {
      if (ancestors.empty()) {
        return std::make_shared<const Tree>(std::move(text), std::move(records), std::move(comments));
      }
      ts_tree_cursor_goto_parent(cursor.get());
      records[ancestors.back()].subtree_end = static_cast<std::uint32_t>(records.size());
      ancestors.pop_back();
    }
  }
}

}  // namespace metamorphic
