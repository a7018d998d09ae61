// The whole of metamorphic, with one more language. Each line of a `.tally` file is `set NAME` or
// `print NAME`. Names give `alpha-rename`, and statements give `reorder`.

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/run.hpp"
#include "core/support/errors.hpp"
#include "core/support/pattern.hpp"

namespace {

using namespace metamorphic;

/// With a tree-sitter grammar, Grammar in languages/common/grammar.hpp does this.
std::shared_ptr<const Tree> parse(std::string text) {
  static const Pattern statement(R"(^(set|print) [a-z]+$)");
  std::vector<Tree::Record> records{
      {.kind = "file"_s, .span = {0, static_cast<Offset>(text.size())}, .named = true}};
  const Lines lines(text);
  for (std::uint32_t number = 1; number <= lines.count(); ++number) {
    Span line = lines.span_of(number);
    line.end = line.begin + line.of(text).find_last_not_of("\r\n") + 1;
    if (line.size() == 0) continue;
    if (!statement.found_in(line.of(text)))
      throw Unverifiable("syntax-error", "line " + std::to_string(number) + " is no statement");
    const auto space = static_cast<Offset>(text.find(' ', line.begin));
    const auto index = static_cast<std::uint32_t>(records.size());
    const Symbol kind = symbol(Span{line.begin, space}.of(text));
    records.push_back({.kind = kind, .span = line, .subtree_end = index + 2, .named = true});
    records.push_back({.kind = "name"_s,
                       .span = {space + 1, line.end},
                       .parent = index,
                       .subtree_end = index + 2,
                       .named = true});
  }
  records.front().subtree_end = records.size();
  return std::make_shared<const Tree>(std::move(text), std::move(records), std::vector<Span>());
}

class TallySpeller final : public Speller {
 public:
  [[nodiscard]] const Guard* objection_to_name(const NameTable& /*names*/, BindingId /*id*/,
                                               std::string_view /*name*/) const override {
    return nullptr;
  }
  [[nodiscard]] std::vector<WordList> vocabulary() const override {
    return {{"a command", {"set", "print"}}};
  }
};

class TallyReader final : public Reader {
 public:
  [[nodiscard]] Model read(std::string text, Detail /*detail*/) const override {
    const std::shared_ptr<const Tree> tree = parse(std::move(text));
    const Span all = tree->root().span();
    NameTable names(all.end);
    const ScopeId scope = names.add_scope(ScopeKind::function, NameTable::file, all);
    Block block;
    for (const Node line : tree->root().children()) {
      const Node name = line.first_child();
      const BindingId id = names.declare({.name = std::string(name.text()), .scope = scope});
      names.add_use({.span = name.span(), .binding = id, .scope = scope});
      // Output is an effect, so two `print` lines keep their order.
      const Effects effects =
          line.is("set"_s) ? Effects{.writes = {id}} : Effects{.reads = {id}, .opaque = true};
      block.statements.push_back({.node = line, .span = line.span(), .effects = effects});
    }
    names.seal();
    return {tree, std::move(names), {{"the file", all}}, {block}, std::make_shared<TallySpeller>()};
  }
};

class Tally final : public Language {
 public:
  [[nodiscard]] const LanguageInfo& info() const override { return info_; }
  [[nodiscard]] std::unique_ptr<Reader> reader(const Context& /*context*/) const override {
    return std::make_unique<TallyReader>();
  }

 private:
  LanguageInfo info_{"tally", {".tally"}};
};

}  // namespace

int main(int argc, char** argv) {
  return run_command_line({argv + 1, argv + argc}, {}, {[] { return std::make_unique<Tally>(); }});
}
