#include "harvest/roslyn/snippets.hpp"

#include <algorithm>

#include "core/support/pattern.hpp"
#include "kinds/csharp.hpp"
#include "languages/csharp/syntax.hpp"

namespace metamorphic::roslyn {

using namespace csharp::kinds;

namespace {

using Row = std::vector<Node>;

bool mentions(Node node, std::string_view part) {
  return node.text().find(part) != std::string_view::npos;
}

bool looks_like_program(const Value& value) {
  static const Pattern start(
      R"((?i)\b(class|struct|interface|enum|record|namespace|module|delegate)\s|\b(using|imports)\s|\[assembly:)");
  return value.is_string() && start.found_in(value.text);
}

bool looks_like_configuration(const Value& value) {
  static const Pattern key(R"((?m)^\s*(dotnet_|csharp_|build_property\.|is_global|root)[\w.]*\s*=)");
  return value.is_string() && key.found_in(value.text);
}

class Collector {
 public:
  explicit Collector(const Tree& tree) : interpreter_(tree) {}

  void add_test(Node method) {
    static const Pattern marks_test("(Fact|Theory|TestMethod|^Test|^TestCase|^TestCaseSource)(Attribute)?$");
    std::vector<Row> rows;
    bool is_test = false;
    for (const Node list : method.children()) {
      for (const Node attribute : list.children()) {
        if (!attribute.is("attribute"_k)) continue;
        is_test = is_test || marks_test.found_in(csharp::last_name_of(attribute.child("name"_f)));
        add_rows(attribute, method, rows);
      }
    }
    if (!is_test) return;
    if (rows.empty()) rows.emplace_back();
    for (const Row& row : rows) run_test(method, row);
  }

  std::vector<Snippet> snippets;

 private:
  void add_rows(Node attribute, Node method, std::vector<Row>& rows) {
    const std::string_view name = csharp::last_name_of(attribute.child("name"_f));
    Row arguments = arguments_in(attribute);
    // Such as `Skip = "..."`.
    std::erase_if(arguments, [](Node one) {
      return one.child_of_kind("="_k) || one.first_child().is("assignment_expression"_k);
    });
    if (name == "InlineData" || name == "DataRow" || name == "TestCase") return rows.push_back(arguments);
    if (arguments.size() != 1 || (name != "MemberData" && name != "DynamicData" && name != "TestCaseSource"))
      return;
    const Node table = interpreter_.member_named(interpreter_.evaluate(expression_in(arguments[0]), {}).text);
    const std::size_t width = method.child("parameters"_f).children().to_vector().size();
    const bool is_plain_list = width == 1 && mentions(csharp::member_around(table), "TheoryData");
    for (const Node node : table.descendants()) {
      if (!node.is("initializer_expression"_k, "collection_expression"_k)) continue;
      const Row cells = node.children().to_vector();
      if (is_plain_list) {
        for (const Node cell : cells) rows.push_back({cell});
      } else if (cells.size() == width && std::ranges::none_of(cells, [](Node cell) {
                   return expression_in(cell).is("initializer_expression"_k, "collection_expression"_k) ||
                          cell.child_of_kind("initializer_expression"_k);
                 })) {
        rows.push_back(cells);
      }
    }
  }

  void run_test(Node method, const Row& row) {
    test_ = site_ = method;
    first_ = snippets.size();
    Frame frame = interpreter_.bind(method, row, {method});
    interpreter_.run(frame, visitor_);
    const auto own = snippets.begin() + static_cast<std::ptrdiff_t>(first_);
    snippets.erase(
        std::remove_if(own, snippets.end(), [](const Snippet& one) { return one.sources.empty(); }),
        snippets.end());
    if (snippets.size() == first_) snippets.push_back({method, method.child("name"_f)});
  }

  Snippet& begin(std::string_view verifier) { return snippets.emplace_back(Snippet{test_, site_, verifier}); }
  /// Statements set up the test object that was made last.
  Snippet& current() { return snippets.size() > first_ ? snippets.back() : begin(""); }

  bool visit(Node node, Frame& frame) {
    static const Pattern test_type(R"((?s)Test(<.*>)?$)");
    if (node.parent() == test_.child("body"_f)) site_ = node;
    if (node.is("object_creation_expression"_k) && test_type.found_in(node.child("type"_f).text())) {
      begin(node.child("type"_f).text());
      take_arguments(node, frame);
    }
    if (node.is("implicit_object_creation_expression"_k) && node.parent().is("variable_declarator"_k) &&
        test_type.found_in(node.parent().parent().child("type"_f).text()))
      begin(node.parent().parent().child("type"_f).text());
    if (node.is("assignment_expression"_k)) return set(node.child("left"_f), node.child("right"_f), frame);
    return !node.is("invocation_expression"_k) || call(node, frame);
  }

  bool set(Node target, Node value, const Frame& frame) {
    if (mentions(target, "Fixed")) return false;
    const std::string_view name = csharp::last_name_of(target);
    if (name == "TestCode" || name == "Sources") add_files(current().sources, value, frame);
    if (name == "AnalyzerConfigFiles" || name == "EditorConfig")
      add_files(current().configurations, value, frame);
    if (name == "LanguageVersion") current().language_version = interpreter_.evaluate(value, frame).text;
    if (name == "OutputKind") current().output_kind = interpreter_.evaluate(value, frame).text;
    if (name == "CompilerDiagnostics") current().checks_warnings = !mentions(value, "Errors");
    if (name != "AdditionalProjects") return true;
    current().has_other_projects = true;
    return false;
  }

  void add_files(std::vector<Snippet::Source>& files, Node list, const Frame& frame) {
    const bool is_list = list.is("initializer_expression"_k, "collection_expression"_k);
    for (const Node element : is_list ? list.children().to_vector() : Row{list}) {
      const Node file =
          expression_in(element.is("initializer_expression"_k) ? csharp::last_operand(element) : element);
      const bool is_named = file.is("tuple_expression"_k);
      Value text = interpreter_.evaluate(is_named ? expression_in(csharp::last_operand(file)) : file, frame);
      if (text.kind == Value::Kind::null) continue;
      files.push_back({is_named ? interpreter_.evaluate(expression_in(file.first_child()), frame).text : "",
                       std::move(text)});
    }
  }

  bool call(Node node, Frame& frame) {
    static const Pattern verifies("Verify|Test|Run|Check|Diagnostic|Analy");
    const Node callee = node.child("function"_f);
    const std::string_view name = csharp::last_name_of(callee);
    const Row arguments = arguments_in(node);
    if (arguments.size() == 1 && name == "Add" && !callee.child("expression"_f).is("identifier"_k))
      return set(callee.child("expression"_f), arguments[0], frame);
    if (name == "Add" && mentions(callee, "AdditionalProjects")) current().has_other_projects = true;
    if (arguments.size() == 1 && name == "WithLanguageVersion")
      current().language_version = interpreter_.evaluate(expression_in(arguments[0]), frame).text;
    if (std::optional<Frame> helper = interpreter_.enter(node, frame)) {
      interpreter_.run(*helper, visitor_);
    } else if (!arguments.empty() && verifies.found_in(name)) {
      const auto is_program = [&](Node one) {
        return looks_like_program(interpreter_.evaluate(expression_in(one), frame));
      };
      if (!name.starts_with("Verify") &&
          (name == "Diagnostic" || std::ranges::none_of(arguments, is_program)))
        return true;
      begin(callee.text());
      take_arguments(node, frame);
      // As with top-level statements, or with code that is not known.
      if (current().sources.empty()) add_files(current().sources, arguments[0], frame);
    }
    return true;
  }

  /// The first program is the one to analyse. A further one is what a fix makes of it.
  void take_arguments(Node call, const Frame& frame) {
    static const Pattern version(R"(^(CSharp[\d_]+|Preview|Latest)$)");
    Snippet& snippet = current();
    bool may_be_source = true;
    for (const Node argument : arguments_in(call)) {
      Value value = interpreter_.evaluate(expression_in(argument), frame);
      if (!value.is_string() && version.found_in(value.text)) {
        snippet.language_version = value.text;
      } else if (looks_like_configuration(value)) {
        snippet.configurations.push_back({"", std::move(value)});
      } else if (!value.prints()) {
        may_be_source = may_be_source && !mentions(call.child("function"_f), "Fix");
      } else if (may_be_source && looks_like_program(value) && !mentions(argument.child("name"_f), "ixed")) {
        snippet.sources.push_back({"", std::move(value)});
        may_be_source = false;
      }
    }
  }

  Interpreter interpreter_;
  Interpreter::Visitor visitor_ = [this](Node node, Frame& frame) { return visit(node, frame); };
  Node test_;
  Node site_;
  std::size_t first_ = 0;
};

}  // namespace

std::vector<Snippet> snippets_in(const Tree& tree) {
  Collector collector(tree);
  for (const Node node : tree.root().descendants()) {
    if (node.is("method_declaration"_k)) collector.add_test(node);
  }
  return std::move(collector.snippets);
}

}  // namespace metamorphic::roslyn
