// The probes of the outline and its phrasebook.

#include <algorithm>
#include <map>

#include "core/model/outline.hpp"
#include "core/support/errors.hpp"
#include "drivers/text.hpp"
#include "tests/transforms/conformance_probes.hpp"

namespace metamorphic::testing::of_conformance {
namespace {

std::string filled(std::string_view phrase, std::string_view first, std::string_view second = "",
                   std::string_view third = "") {
  return replace_all(replace_all(replace_all(phrase, "$1", first), "$2", second), "$3", third);
}

/// Each phrase but that for imports, as statements. They use the variables `a` and `b`.
std::vector<std::string> statements_of(const Phrasebook& book, const std::string& statement) {
  std::vector<std::string> all;
  const auto add = [&](std::string_view phrase, const std::string& text) {
    if (!phrase.empty()) all.push_back(text);
  };
  const auto add_value = [&](std::string_view phrase, const std::string& value) {
    add(phrase, filled(book.temporary, book.integer_type, "one", value));
  };
  const std::string body = book.has_braces ? " {\n\t" + statement + "\n}" : "\n\t" + statement;
  add_value(book.temporary, "1");
  for (const OperatorSyntax& syntax : book.binary_operators)
    add_value(syntax.text, filled("a $1 b", syntax.text));
  for (const OperatorSyntax& syntax : book.unary_operators)
    add_value(syntax.text, filled("$1a", syntax.text));
  for (const auto& [type, zero] : book.zeros) add_value(zero, std::string(zero));
  for (const char quote : book.quotes) add_value(book.quotes, {quote, 'x', quote});
  add_value(book.continuation, filled("a$1\n\t+ b", book.continuation));
  add_value(book.conditional, filled(book.conditional, "a", "1", "2"));
  add_value(book.own_field, filled(book.own_field, "x"));
  add_value(book.keyword_argument, "g(" + filled(book.keyword_argument, "x", "1") + ")");
  add(book.terminator, "g()" + std::string(book.terminator));
  add(book.comment, filled(book.comment, "a ) remark") + (book.comment_ends_itself ? " " : "\n") + statement);
  add(book.false_, filled(book.if_head, book.false_) + body);
  add(book.if_else, filled(book.if_else, "a", statement, statement));
  for (const std::string_view head : {book.if_head, book.while_head, book.for_head})
    add(head, filled(head, "a") + body);
  add(book.type_alias, filled(book.type_alias, "Old", "New"));
  for (const NamedPhrase& filler : book.fillers) add(filler.text, filled(filler.text, "one", "two"));
  for (const Wrapper& wrapper : book.wrappers)
    add(wrapper.opening, filled("$1\n\t$2\n$3", filled(wrapper.opening, "one"), statement, wrapper.closing));
  for (const IdleUse& use : book.idle_uses) add(use.text, filled(use.text, "a", "one"));
  return all;
}

}  // namespace

std::string shape(const Sample& sample) {
  static const std::map<Form, std::string> forms{{Form::if_, "if"},
                                                 {Form::while_, "while"},
                                                 {Form::call, "call"},
                                                 {Form::binary, "binary"},
                                                 {Form::assignment, "assignment"},
                                                 {Form::return_, "return"},
                                                 {Form::declarator, "declarator"}};
  static const std::map<Part, std::string> parts{{Part::condition, "condition"}, {Part::body, "body"},
                                                 {Part::otherwise, "otherwise"}, {Part::callee, "callee"},
                                                 {Part::argument, "argument"},   {Part::left, "left"},
                                                 {Part::right, "right"},         {Part::value, "value"}};
  const Model model = understood(sample).model;
  const Construct& whole = construct_at(model, sample.marks.at(0));
  std::string answer =
      whole.part == Part::declarator && whole.parent->is(Form::declaration) ? "declaration of " : "";
  answer += (forms.contains(whole.form) ? forms.at(whole.form) : "other") + ":";
  for (std::size_t mark = 1; mark < sample.marks.size(); ++mark) {
    const auto child = std::ranges::find(whole.children, sample.marks[mark], &Construct::span);
    answer += child != whole.children.end() && parts.contains((*child)->part) ? " " + parts.at((*child)->part)
                                                                              : " ?";
  }
  for (const Construct* child : whole.children) {
    if (child->part != Part::callee && std::ranges::count(sample.marks, child->span) == 0) answer += " ?";
  }
  return answer;
}

std::string parentheses(const Sample& sample) {
  const Model model = understood(sample).model;
  return for_each_mark(sample, [&](Span mark) {
    const Construct& pair = construct_at(model, mark);
    if (!pair.is(Form::parentheses)) return "other";
    return pair.bare().precedence < pair.slot ? "needed" : "needless";
  });
}

std::string eagerness(const Sample& sample) {
  const Model model = understood(sample).model;
  return for_each_mark(sample,
                       [&](Span mark) { return construct_at(model, mark).is_eager ? "eager" : "lazy"; });
}

std::string lines(const Sample& sample) {
  const Model model = understood(sample).model;
  const auto covers = [&](Span span) { return span.contains(sample.marks.at(0)); };
  return std::ranges::any_of(model.outline->verbatim, covers) ? "verbatim" : "free";
}

std::string phrases(const Sample& sample) {
  const Seed seed = understood(sample);
  const Phrasebook& book = seed.model.outline->phrases;
  const std::size_t last = sample.marks.size() - 1;
  const Offset start = sample.marks.at(last).begin;
  const std::size_t line_end = sample.text.rfind('\n', start);
  const std::string new_line = sample.text.substr(line_end, start - line_end);
  const auto parses = [&](Span mark, const std::string& phrase) {
    const std::string laid_out = replace_all(replace_all(phrase, "\n", new_line), "\t", "    ");
    try {
      return is_understood(seed.reader->read(
          std::string(sample.text).replace(mark.begin, mark.size(), laid_out), Detail::without_outline));
    } catch (const Unverifiable&) {
      return false;
    }
  };
  const std::vector<std::string> statements = statements_of(book, text_at(sample, last));
  for (const std::string& statement : statements) {
    if (!parses(sample.marks[last], statement)) return statement;
  }
  std::string alias = filled(book.import_alias, text_at(sample, 0), "one");
  if (!alias.empty() && !parses(sample.marks[0], alias)) return alias;
  return statements.empty() ? "no phrases" : "all parse";
}

}  // namespace metamorphic::testing::of_conformance
