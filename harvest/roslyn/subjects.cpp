#include "harvest/roslyn/subjects.hpp"

#include <re2/re2.h>

#include "core/support/pattern.hpp"
#include "kinds/csharp.hpp"
#include "languages/csharp/syntax.hpp"

namespace metamorphic::roslyn {

using namespace csharp::kinds;

namespace {

/// The first argument of `CSharpAnalyzerVerifier<A, V>` and its kin. Empty for a type parameter.
std::string analyzer_in(std::string_view type) {
  static const RE2 generic(R"((\w*(?:Verifier|Test)\w*)\s*<\s*([\w.:]+))", RE2::Latin1);
  static const Pattern no_analyzer(R"(^T([A-Z][a-z]\w*)?$|^[a-z]+$)");
  static const Pattern other_kind("Basic|Refactoring|Generator");
  std::string verifier;
  std::string analyzer;
  if (!RE2::PartialMatch({type.data(), type.size()}, generic, &verifier, &analyzer)) return {};
  return no_analyzer.found_in(analyzer) || other_kind.found_in(verifier) ? "" : analyzer;
}

}  // namespace

Subjects::Subjects(const Tree& tree) {
  std::set<std::string_view> spaces;
  for (const Node node : tree.root().descendants()) {
    if (node.is("generic_name"_k)) analyzers_.insert(analyzer_in(node.text()));
    if (node.is("using_directive"_k) && node.child("name"_f)) {
      by_alias_[node.child("name"_f).text()] = analyzer_in(node.text());
    } else if (node.is("using_directive"_k) && !node.child_of_kind("static"_k)) {
      spaces.insert(csharp::last_operand(node).text());
    } else if (node.is("namespace_declaration"_k, "file_scoped_namespace_declaration"_k)) {
      for (Node name = node.child("name"_f); name; name = name.child("qualifier"_f))
        spaces.insert(name.text());
    }
  }
  analyzers_.erase("");
  // One type may be written with its namespace and without.
  for (const std::string& type : std::set(analyzers_)) {
    if (const std::size_t dot = type.rfind('.'); dot != std::string::npos)
      analyzers_.erase(type.substr(dot + 1));
  }
  for (const std::string_view space : spaces) imports_.append("using ").append(space).append(";\n");

  static const RE2 rule(R"re((?:\{\||\bDiagnostic(?:Result)?\("|\b(?:Task|void|class) )([A-Z]{2,}\d+))re",
                        RE2::Latin1);
  re2::StringPiece rest(tree.text());
  for (std::string id; RE2::FindAndConsume(&rest, rule, &id);) {
    if (!is_the_compilers(id)) rules_.insert(id);
  }
}

std::set<std::string> Subjects::analyzers_of(std::string_view verifier) const {
  const auto alias = by_alias_.find(verifier.substr(0, verifier.find('.')));
  if (alias != by_alias_.end())
    return alias->second.empty() ? std::set<std::string>() : std::set{alias->second};
  const std::string own = analyzer_in(verifier);
  return own.empty() ? analyzers_ : std::set{own};
}

bool tests_analyzers(std::string_view text) {
  static const Pattern verifier(
      R"(\bVerify\w*(Analyzer|CodeFix|CSharp|Diagnostic)\w*\(|\bVerifyCS\b|\bCSharp\w*(Test|Verifier)<|)"
      R"(\bMicrosoft\.CodeAnalysis\.(CSharp\.)?Testing\b)");
  static const Pattern test(R"(\[(\w+\.)*\w*(Fact|Theory|Test|TestMethod|TestCase)\b)");
  return verifier.found_in(text) && test.found_in(text);
}

bool is_no_analyzer(std::string_view type) {
  return type.ends_with("EmptyDiagnosticAnalyzer");
}

bool is_the_compilers(std::string_view id) {
  static const Pattern compilers(R"(^(CS|BC)\d+$)");
  return compilers.found_in(id);
}

}  // namespace metamorphic::roslyn
