#include "harvest/c/cppcheck_cases.hpp"

#include <algorithm>
#include <set>

#include <re2/re2.h>

#include "core/syntax/lines.hpp"
#include "harvest/c/cppcheck_helpers.hpp"
#include "harvest/c/cppcheck_setup.hpp"
#include "harvest/c/string_literals.hpp"
#include "languages/c_family/keywords.hpp"

namespace metamorphic::c_tests {
namespace {

using c::is_any_of;

/// How far a statement is followed, so that the whole takes linear time.
constexpr std::size_t longest_statement = 4000;
constexpr std::size_t longest_program = std::size_t{1} << 20U;

struct Program {
  std::string text;
  std::uint32_t line = 0;
  bool keeps_lines = true;
};

/// A string, or settings, or a struct of options.
struct Variable {
  std::optional<Program> program;
  std::optional<CppcheckSetup> setup;
};

/// What the assertion after a call expects.
struct Expected {
  bool is_about_diagnostics = false;
  std::string text;
};

class CaseFinder {
 public:
  explicit CaseFinder(std::string_view text)
      : text_(text), lines_(text), lexed_(c::lex(text, c::Dialect::cpp)), expanded_(lexed_) {}

  TestCases run() {
    for (std::size_t index = 0; index < code_.size(); ++index) {
      const std::string_view text = code_[index].text;
      if (is_any_of(text, {";", "{", "}"})) statement_ = index + 1;
      if (text == "{") declared_.emplace_back();
      if (text == "}" && declared_.size() > 1) leave_block();
      if (!code_[index].is_word() || is_any_of(text_at(code_, index - 1), {".", "->"})) continue;
      if (const Helper* helper = helpers_.defined_at(index)) {
        index = &helper->body.back() - code_.data();
        statement_ = index + 1;
      } else if (text_at(code_, index + 1) == "(" && (helpers_.has(text) || text.starts_with("check"))) {
        add_call(index);
      } else {
        note_variable(index);
      }
    }
    return std::move(cases_);
  }

 private:
  /// Up to the end of the statement.
  [[nodiscard]] Tokens rest_from(std::size_t index) const {
    Tokens rest = code_.subspan(std::min(index, code_.size()));
    rest = rest.first(std::min(rest.size(), longest_statement));
    return rest.first(std::ranges::find(rest, ";", &Token::text) - rest.begin());
  }

  Variable* variable(std::string_view name) {
    const auto found = variables_.find(name);
    return found != variables_.end() && !found->second.empty() ? &found->second.back() : nullptr;
  }

  void declare(std::string_view name, Variable value) {
    variables_[name].push_back(std::move(value));
    declared_.back().push_back(name);
  }

  void leave_block() {
    for (const std::string_view name : declared_.back()) variables_[name].pop_back();
    declared_.pop_back();
  }

  void absorb(CppcheckSetup& setup, Tokens tokens) {
    setup.absorb(tokens, [&](std::string_view name) {
      const Variable* known = variable(name);
      return known != nullptr && known->setup ? &*known->setup : nullptr;
    });
  }

  void note_variable(std::size_t index) {
    const std::string_view name = code_[index].text;
    const std::string_view next = text_at(code_, index + 1);
    std::size_t type = index - 1;
    while (is_any_of(text_at(code_, type), {"*", "&", "const"})) --type;
    const bool is_options = text_at(code_, type) == "struct" && next == "{" && name.ends_with("Options");
    if (is_options || (text_at(code_, type) == "Settings" && is_any_of(next, {"=", ";", "("}))) {
      CppcheckSetup setup;
      absorb(setup, is_options ? code_.subspan(index + 1, expanded_.closer_of(index + 1) - index)
                               : rest_from(index + 1));
      declare(name, {.setup = std::move(setup)});
    } else if (is_any_of(text_at(code_, type), {"char", "string", "auto"}) &&
               is_any_of(next, {"=", "[", "(", "{", ";"})) {
      Tokens value = rest_from(next == "[" ? expanded_.closer_of(index + 1) + 1 : index + 1);
      if (text_at(value, 0) == "=") value = value.subspan(1);
      declare(name, {.program = program_of(value)});
    } else if (Variable* known = index == statement_ ? variable(name) : nullptr) {
      if (known->setup) absorb(*known->setup, rest_from(index + 1));
      known->program = next == "=" ? program_of(rest_from(index + 2)) : std::nullopt;
    }
  }

  /// Of literals and of variables that hold them, side by side or joined by `+`.
  std::optional<Program> program_of(Tokens expression) {
    std::optional<Program> whole;
    std::uint32_t next_line = 0;
    for (const Token& token : expression) {
      if (is_any_of(token.text, {"(", ")", "{", "}", "+", ".", ":", "std", "string", "c_str", "data"}))
        continue;
      const Variable* known = variable(token.text);
      std::optional<Program> part = known != nullptr ? known->program : std::nullopt;
      if (const auto value =
              token.kind == Token::Kind::string ? value_of_literal(token.text) : std::nullopt) {
        const auto breaks = std::ranges::count(*value, '\n') - std::ranges::count(token.text, '\n');
        part = {*value, lines_.place_of(token.begin).line,
                breaks == 0 || (breaks == 1 && value->ends_with('\n'))};
      }
      if (!part || (whole && whole->text.size() > longest_program)) return std::nullopt;
      if (!whole) whole = {"", next_line = part->line};
      whole->keeps_lines &= part->keeps_lines && part->line == next_line;
      whole->text += part->text;
      next_line += static_cast<std::uint32_t>(std::ranges::count(part->text, '\n'));
    }
    return whole;
  }

  [[nodiscard]] Expected expected_after(std::size_t close, std::span<const Tokens> later_arguments) const {
    const Tokens next = rest_from(close + rest_from(close).size() + 1);
    Expected expected{text_at(next, 0).find("ASSERT") != std::string_view::npos &&
                      (says(next, "errout_str") || says(next, "errout"))};
    const auto add_strings = [&](Tokens tokens) {
      for (const Token& token : tokens) expected.text += value_of_literal(token.text).value_or("");
    };
    if (expected.is_about_diagnostics) add_strings(next);
    std::ranges::for_each(later_arguments, add_strings);
    return expected;
  }

  CppcheckSetup setup_of(const Helper* helper, const std::vector<Tokens>& arguments, std::size_t program) {
    CppcheckSetup setup;
    if (helper != nullptr)
      absorb(setup, helper->body.first(std::min(helper->body.size(), longest_statement)));
    const std::size_t count = helper != nullptr ? helper->parameters.size() : arguments.size();
    for (std::size_t rank = program + 1; rank < count; ++rank) {
      const Tokens given = rank < arguments.size() ? arguments[rank] : Tokens();
      const Tokens parameter = helper != nullptr ? helper->parameters[rank] : Tokens();
      const Tokens value = given.empty() ? parameter : given;
      absorb(setup, value);
      if (name_in(parameter) == "cpp" && (says(given, "true") || says(given, "false")))
        setup.is_cpp = says(given, "true");
      for (const Token& token : value) {
        if (token.text.ends_with(".c\"") || token.text.ends_with(".cpp\""))
          setup.is_cpp = !token.text.ends_with(".c\"");
      }
    }
    return setup;
  }

  /// The call as it is written, if another program can take the place of its first argument.
  void note_call(TestCase& one, Offset place, Tokens program) {
    const Tokens call = c::tokens_in(lexed_.code, {place, static_cast<Offset>(text_.size())});
    if (call.size() < 4 || call[2].begin != program.front().begin) return;
    const Offset end = call[c::closing_parenthesis(call, 1)].begin;
    const Offset after = std::min(program.back().span().end, end);
    one.details["rule"] = one.rule;
    one.details["helper"] = call[0].text;
    one.details["options"] = text_.substr(after, end - after);
  }

  void add_call(std::size_t index) {
    static const RE2 rule(R"(\[([A-Za-z]\w*)\](?:\n|$))", RE2::Latin1);
    static const RE2 function(R"(\)[\s\w]*\{[^}]*;)", RE2::Latin1);
    const std::string_view name = code_[index].text;
    const std::vector<Tokens> arguments = expanded_.list_at(index + 1);
    const Helper* helper = helpers_.called_at(index, arguments);
    const std::size_t rank =
        helper != nullptr ? helper->code : (!arguments.empty() && says(arguments[0], "__FILE__") ? 2 : 0);
    const bool is_declaration =
        index > 0 && code_[index - 1].is_word() && !is_any_of(code_[index - 1].text, {"else", "return"});
    if (rank >= arguments.size() || is_declaration) return;
    const std::optional<Program> program = program_of(arguments[rank]);
    const Expected expected =
        expected_after(expanded_.closer_of(index + 1), std::span(arguments).subspan(rank + 1));
    // A test of tokens or of values is a seed too, if it has a function with a statement.
    const bool is_check = (name.starts_with("check") && (helper != nullptr || program)) ||
                          (index == statement_ && expected.is_about_diagnostics);
    if (!is_check && !(program && RE2::PartialMatch(program->text, function))) return;

    const std::uint32_t line = program ? program->line : lines_.place_of(code_[index].begin).line;
    if (!program) return cases_.unread.push_back({line, "code that the test computes"});
    if (text_at(code_, statement_).find("ASSERT_THROW") != std::string_view::npos ||
        name.find("SyntaxError") != std::string_view::npos ||
        expected.text.find("syntax error") != std::string::npos)
      return cases_.unread.push_back({line, "code that Cppcheck is expected to reject"});

    TestCase one{.line = line, .keeps_lines = program->keeps_lines, .seed = {.text = program->text}};
    RE2::PartialMatch(expected.text, rule, &one.rule);
    CppcheckSetup setup = setup_of(helper, arguments, rank);
    if (expected.text.starts_with("[test.c")) setup.is_cpp = expected.text.starts_with("[test.cpp");
    setup.apply_to(one);
    if (is_check) note_call(one, code_[index].begin, arguments[rank]);
    std::vector<std::string> identity = one.arguments;
    identity.insert(identity.end(),
                    {one.seed.name, one.seed.text, one.companions.empty() ? "" : one.companions[0].text});
    // Several assertions may look at one variable.
    if (seen_.emplace(line, std::move(identity)).second) cases_.read.push_back(std::move(one));
  }

  std::string_view text_;
  Lines lines_;
  c::Lexed lexed_;
  ExpandedCode expanded_;
  Tokens code_ = expanded_.tokens();
  Helpers helpers_{expanded_};
  /// The index of the current statement's first token.
  std::size_t statement_ = 0;
  /// The innermost comes last.
  std::map<std::string_view, std::vector<Variable>> variables_;
  /// By open block.
  std::vector<std::vector<std::string_view>> declared_{1};
  std::set<std::pair<std::uint32_t, std::vector<std::string>>> seen_;
  TestCases cases_;
};

}  // namespace

TestCases cppcheck_cases_in(std::string_view text) {
  return CaseFinder(text).run();
}

}  // namespace metamorphic::c_tests
