#include "harvest/eslint/oxlint_vectors.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/core.h>
#include <re2/re2.h>

#include "drivers/text.hpp"
#include "harvest/eslint/rust_values.hpp"
#include "harvest/eslint/strings.hpp"

namespace metamorphic::oxlint {
namespace {

namespace fs = std::filesystem;

/// What one `Tester` says of all its cases.
struct Setup {
  std::string rule;
  std::string plugin;
  std::set<std::string> plugins;
  fs::path file;
  bool needs_types = false;
};

/// As a diagnostic names it.
std::string code_of(const Setup& setup) {
  const bool is_about_hooks =
      setup.plugin == "react" && (setup.rule == "exhaustive-deps" || setup.rule == "rules-of-hooks");
  return fmt::format("{}({})",
                     is_about_hooks ? "react-hooks" : (setup.plugin == "nextjs" ? "next" : setup.plugin),
                     setup.rule);
}

class VectorReader {
 public:
  explicit VectorReader(const TestFile& file) : tokens_(rust_tokens(file.text)) {
    // A rule's tests may lie in a file of their own, below the folder of its plug-in.
    static const RE2 folder(R"(.*/rules/(\w+)/)");
    RE2::PartialMatch(fs::absolute(file.path).string(), folder, &plugin_);
  }

  TestCases read() {
    for (Tokens rest = tokens_; !rest.empty(); rest = rest.subspan(1)) {
      variables_.note(rest);
      if (Tokens call = rest; take(call, {"declare_oxc_lint", "!"}))
        read_declaration(between_commas(inside(call)));
      if (Tokens call = rest; take(call, {"Tester", ":", ":", "new"})) read_tester(up_to(call, ";"));
    }
    return std::move(cases_);
  }

 private:
  void read_declaration(const std::vector<Tokens>& parts) {
    if (parts.size() < 2) return;
    needs_types_ = std::ranges::any_of(parts[0], [](const Token& token) { return token.is("tsgolint"); });
    plugin_ = parts[1][0].text;
  }

  void read_tester(Tokens call) {
    call = call.subspan(up_to(call, "(").size());
    const std::vector<Tokens> arguments = between_commas(inside(call));
    if (arguments.size() < 3 || arguments.size() > 4) return;
    const Token& name = arguments[0][0];
    const Token& second = arguments[1][0];
    const bool names_plugin = arguments.size() == 4 && second.kind == Token::Kind::string;
    Setup setup{.rule = eslint::with_dashes(name.text),
                .plugin = eslint::with_dashes(names_plugin ? second.text : plugin_),
                .needs_types = needs_types_};
    setup.file = replace_all(setup.rule, "-", "_") + ".tsx";
    read_chain(call.subspan(call[0].extent), setup);
    for (const bool fails : {false, true}) {
      for (const Tokens element : variables_.elements_of(arguments[arguments.size() - (fails ? 1 : 2)]))
        read_case(element, setup, fails);
    }
  }

  void read_chain(Tokens chain, Setup& setup) const {
    static const RE2 with_plugin(R"(with_(\w+)_plugin)");
    while (take(chain, {"."}) && chain.size() > 1) {
      const std::string& method = chain[0].text;
      const Tokens argument = variables_.bare(inside(chain.subspan(1)));
      chain = chain.subspan(std::min(1 + chain[1].extent, chain.size()));
      if (argument.empty()) continue;
      if (method == "change_rule_path") setup.file = argument[0].text;
      if (method == "change_rule_path_extension") setup.file.replace_extension(argument[0].text);
      if (std::string plugin; RE2::FullMatch(method, with_plugin, &plugin) && argument[0].is("true"))
        setup.plugins.insert(eslint::with_dashes(plugin));
    }
    if (!setup.plugins.contains("import") &&
        (setup.plugins.contains("jest") || setup.plugins.contains("vitest")))
      setup.file.replace_extension("test.tsx");
    setup.plugins.insert({setup.plugin, "oxc", "typescript", "unicorn"});
  }

  /// A string, or a tuple of it with the rule's options, a configuration and a path.
  void read_case(Tokens element, const Setup& setup, bool fails) {
    const Tokens whole = variables_.bare(element);
    const std::vector<Tokens> parts =
        whole.empty() || !whole[0].is("(") ? std::vector{whole} : between_commas(inside(whole));
    const auto give_up = [&](const char* reason) { cases_.unread.push_back({element[0].line, reason}); };
    const auto is_text = [](Tokens tokens) {
      return tokens.size() == 1 && tokens[0].kind == Token::Kind::string;
    };
    const auto json_at = [&](std::size_t index) {
      return index < parts.size() ? variables_.json_of(parts[index]) : std::make_optional(nlohmann::json());
    };
    const Tokens code = parts.empty() ? Tokens() : variables_.bare(parts[0]);
    if (!is_text(code)) return give_up("code that is computed");
    if (setup.needs_types) return give_up("a rule that tsgolint runs");
    const std::optional<nlohmann::json> options = json_at(1);
    const std::optional<nlohmann::json> given = json_at(2);
    if (!options || !given) return give_up("options or settings that are computed");
    const Tokens path = parts.size() > 3 ? variables_.bare(parts[3]) : Tokens();
    if (!path.empty() && !is_text(path) && !path[0].is("None"))
      return give_up("a file name that is computed");

    nlohmann::json settings{{"categories", {{"correctness", "off"}}}, {"plugins", setup.plugins}};
    for (const char* key : {"env", "globals", "settings"}) {
      if (given->contains(key)) settings[key] = given->at(key);
    }
    nlohmann::json entry = options->is_array() ? *options : nlohmann::json::array();
    entry.insert(entry.begin(), "warn");
    settings["rules"][setup.plugin + "/" + setup.rule] = std::move(entry);

    const auto dump = [](const nlohmann::json& value, int indent) {
      return value.is_null() ? "" : value.dump(indent, ' ', false, nlohmann::json::error_handler_t::replace);
    };
    TestCase& one = cases_.read.emplace_back(TestCase{code[0].line, code[0].keeps_lines, code_of(setup)});
    one.seed = {(is_text(path) ? fs::path(path[0].text) : setup.file).lexically_normal().relative_path(),
                code[0].text};
    one.expects_diagnostic = fails;
    one.arguments = {"--nested-config"};
    one.settings = {{".oxlintrc.json", dump(settings, 2) + "\n"}};
    // A seed keeps its path from the nearest package.
    if (one.seed.name.find('/') != std::string::npos) one.companions = {{"package.json", "{}\n"}};
    one.details = {{"rule", one.rule},
                   {"options", dump(*options, -1)},
                   {"configuration", dump(*given, -1)},
                   {"path", one.seed.name}};
  }

  std::vector<Token> tokens_;
  std::string plugin_ = "eslint";
  bool needs_types_ = false;
  Variables variables_;
  TestCases cases_;
};

class VectorsFormat final : public TestFormat {
 public:
  [[nodiscard]] std::string name() const override { return "oxlint-vectors"; }
  [[nodiscard]] std::string analyzer() const override { return "oxlint"; }
  [[nodiscard]] bool may_hold_tests(const std::string& path) const override { return path.ends_with(".rs"); }

  [[nodiscard]] std::optional<TestCases> read(const TestFile& file, bool /*is_asked_for*/) const override {
    static const RE2 tester(R"(\bTester::new(::<[^(]*>)?\(\s*(\w+::NAME|"[\w-]+")\s*,)", RE2::Latin1);
    if (!RE2::PartialMatch(file.text, tester)) return std::nullopt;
    TestCases cases = VectorReader(file).read();
    return cases.read.empty() && cases.unread.empty() ? std::nullopt : std::optional(std::move(cases));
  }

  [[nodiscard]] std::vector<CaseFile> write(const Regression& regression) const override {
    return write_vectors(regression);
  }
};

}  // namespace

std::unique_ptr<TestFormat> make_vectors_format() {
  return std::make_unique<VectorsFormat>();
}

}  // namespace metamorphic::oxlint
