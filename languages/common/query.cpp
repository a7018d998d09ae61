#include "languages/common/query.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <utility>

#include <fmt/core.h>
#include <tree_sitter/api.h>

#include "core/support/errors.hpp"
#include "core/support/pattern.hpp"
#include "core/syntax/lines.hpp"

namespace metamorphic {
namespace {

/// tree-sitter only parses predicates, and leaves them to its caller.
struct Predicate {
  struct Operand {
    bool is_capture = false;
    std::string text;
  };

  bool is_negated = false;
  std::vector<Operand> operands;
  std::optional<Pattern> pattern;

  [[nodiscard]] bool holds_for(const Match& match, std::string_view text) const {
    const auto value_of = [&](const Operand& operand) -> std::string_view {
      if (!operand.is_capture) return operand.text;
      const auto capture = match.find(operand.text);
      return capture != match.end() ? capture->second.of(text) : "";
    };
    const std::string_view subject = value_of(operands.front());
    const bool fits = pattern ? pattern->found_in(subject)
                              : std::ranges::count(std::span(operands).subspan(1), subject, value_of) > 0;
    return fits != is_negated;
  }
};

Predicate predicate_of(std::vector<Predicate::Operand> words) {
  const std::string name = words.front().text;
  Predicate predicate{name.starts_with("not-"), {words.begin() + 1, words.end()}};
  const std::vector<std::string> known{"eq?", "match?", "any-of?", "not-eq?", "not-match?", "not-any-of?"};
  if (std::ranges::count(known, name) == 0) throw UsageError(unknown_name("predicate", name, known));
  if (predicate.operands.size() < 2)
    throw UsageError(fmt::format("#{} needs a capture and something to compare it with", name));
  if (name.ends_with("match?")) predicate.pattern.emplace(predicate.operands[1].text);
  return predicate;
}

class CompiledQuery {
 public:
  CompiledQuery(const TSLanguage* grammar, std::string_view source) : grammar_(grammar) {
    std::uint32_t offset = 0;
    TSQueryError error = TSQueryErrorNone;
    query_.reset(ts_query_new(grammar, source.data(), source.size(), &offset, &error), ts_query_delete);
    if (!query_) {
      const std::string_view rest = source.substr(offset);
      const char* problem =
          error == TSQueryErrorNodeType
              ? "no such kind of node"
              : (error == TSQueryErrorField ? "no such field" : "cannot be read, or cannot match,");
      throw UsageError(fmt::format("line {} of the query: {} at '{}'", Lines(source).place_of(offset).line,
                                   problem, rest.substr(0, rest.find_first_of(" )\r\n"))));
    }
    for (std::uint32_t id = 0; id < ts_query_capture_count(query_.get()); ++id)
      captures.push_back(text_by(ts_query_capture_name_for_id, id));
    for (std::uint32_t pattern = 0; pattern < ts_query_pattern_count(query_.get()); ++pattern)
      read_predicates(pattern);
  }

  std::vector<Match> operator()(std::string_view text) const {
    const std::shared_ptr<TSParser> parser(ts_parser_new(), ts_parser_delete);
    ts_parser_set_language(parser.get(), grammar_);
    const std::shared_ptr<TSTree> tree(
        ts_parser_parse_string(parser.get(), nullptr, text.data(), text.size()), ts_tree_delete);
    const std::shared_ptr<TSQueryCursor> cursor(ts_query_cursor_new(), ts_query_cursor_delete);
    ts_query_cursor_exec(cursor.get(), query_.get(), ts_tree_root_node(tree.get()));

    std::vector<Match> matches;
    for (TSQueryMatch found; ts_query_cursor_next_match(cursor.get(), &found);) {
      Match match;
      for (const TSQueryCapture& capture : std::span(found.captures, found.capture_count)) {
        // A repeated capture reaches from its first node to its last.
        match.try_emplace(captures[capture.index], Span{ts_node_start_byte(capture.node)}).first->second.end =
            ts_node_end_byte(capture.node);
      }
      if (std::ranges::all_of(predicates_[found.pattern_index],
                              [&](const Predicate& one) { return one.holds_for(match, text); }))
        matches.push_back(std::move(match));
    }
    return matches;
  }

  std::vector<std::string> captures;

 private:
  [[nodiscard]] std::string text_by(const char* (*look_up)(const TSQuery*, std::uint32_t, std::uint32_t*),
                                    std::uint32_t id) const {
    std::uint32_t size = 0;
    const char* text = look_up(query_.get(), id, &size);
    return {text, size};
  }

  void read_predicates(std::uint32_t pattern) {
    std::uint32_t count = 0;
    const TSQueryPredicateStep* steps = ts_query_predicates_for_pattern(query_.get(), pattern, &count);
    std::vector<Predicate>& predicates = predicates_.emplace_back();
    std::vector<Predicate::Operand> words;
    for (const TSQueryPredicateStep& step : std::span(steps, count)) {
      if (step.type == TSQueryPredicateStepTypeDone) {
        predicates.push_back(predicate_of(std::exchange(words, {})));
      } else {
        const bool is_capture = step.type == TSQueryPredicateStepTypeCapture;
        words.push_back({is_capture, is_capture ? captures[step.value_id]
                                                : text_by(ts_query_string_value_for_id, step.value_id)});
      }
    }
  }

  const TSLanguage* grammar_;
  std::shared_ptr<TSQuery> query_;
  std::vector<std::vector<Predicate>> predicates_;
};

}  // namespace

Query compile_query(const TSLanguage* grammar, std::string_view source) {
  CompiledQuery query(grammar, source);
  return {query.captures, query};
}

}  // namespace metamorphic
