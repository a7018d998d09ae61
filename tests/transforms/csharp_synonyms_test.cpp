// The synonyms of C# that depend on the compiler's options, or on a closed world.

#include <string>

#include <gtest/gtest.h>

#include "drivers/files.hpp"
#include "tests/transforms/harness.hpp"

namespace metamorphic::testing::of_csharp_synonyms {
namespace {

std::string in_method(const std::string& code) {
  return "class C { void F(string s, int a) { ▼" + code + "▲ } }";
}

/// As a harvested case, whose options lie beside it.
std::string under(const std::string& options, std::string_view transform, const std::string& code,
                  std::string_view argument = "") {
  const ScratchFolder folder;
  create_file(folder.path() + "/case.rsp", options + "\n");
  return try_rewrite(transform, folder.path() + "/C.cs", in_method(code), argument);
}

std::string in_closed_world(std::string_view transform, const std::string& code) {
  return try_rewrite(transform, "C.cs", in_method(code), "", true);
}

TEST(CSharpSynonyms, WriteNothingNewerThanTheLanguageVersion) {
  struct Row {
    int since;
    std::string transform, code, variant, argument;
  };
  const std::vector<Row> rows{
      {6, "respell-function", "int G() «{ return 1; }»", "int G() => 1;"},
      {7, "respell-function", "int G() «{ throw e; }»", "int G() => throw e;"},
      {7, "respell-function", "Action<int> f = «x => { throw e; }»;", "Action<int> f = x => throw e;"},
      {6, "string-to-template", "s = «\"a\" + s»;", "s = $\"a{s}\";"},
      {10, "string-to-template", "s = «\"\\n\"»;", "s = $\"\\n\";"},
      {7, "respell-null", "G(«s == null»);", "G(s is null);"},
      {9, "respell-null", "G(«s != null»);", "G(s is not null);"},
      {8, "inert-cast", "G(«s»);", "G(s!);", "forgive"},
      {8, "respell-using", "«using (var r = G()) { }»", "using var r = G();"},
      {9, "respell-initializer", "T t = «new T()»;", "T t = new();"}};
  for (const auto& [since, transform, code, variant, argument] : rows) {
    EXPECT_EQ(under("/langversion:" + std::to_string(since), transform, code, argument), variant);
    EXPECT_EQ(under("/langversion:" + std::to_string(since - 1), transform, code, argument),
              "language-version");
  }
  EXPECT_EQ(under("/langversion:7.3", "respell-null", "G(«s != null»);"), "language-version");
  EXPECT_EQ(under("/langversion:latest", "respell-null", "G(«s != null»);"), "G(s is not null);");
}

TEST(CSharpSynonyms, MindTheOptionsOfAProject) {
  EXPECT_EQ(under("/nullable:enable", "inert-cast", "G(«s»);"), "unknown-type");
  EXPECT_EQ(under("/unsafe-", "qualify-name", "«long» n;"), "global::System.Int64 n;");
}

TEST(CSharpSynonyms, TrustUnknownCalleesOnlyInAClosedWorld) {
  EXPECT_EQ(in_closed_world("respell-function", "G(«x => x + 1»);"), "G(x => { return x + 1; });");
  EXPECT_EQ(in_closed_world("respell-function", "l.AsQueryable().Any(«x => x > 1»);"), "context");
  EXPECT_EQ(in_closed_world("respell-null", "G(from x in l where «s == null» select x);"),
            "G(from x in l where s is null select x);");
  EXPECT_EQ(in_closed_world("string-to-template", "G(«\"\\n\"»);"), "G($\"\\n\");");
  EXPECT_EQ(in_closed_world("string-to-template", "P = «\"\\n\"»;"), "P = $\"\\n\";");
  EXPECT_EQ(in_closed_world("string-to-template", "P = $\"{a}\" + («\"\\n\"»);"), "context");
  EXPECT_EQ(in_closed_world("qualify-name", "«this.F»(s, a);"), "F(s, a);");
  EXPECT_EQ(
      try_rewrite("qualify-name", "C.cs",
                  "namespace N { using System.Linq; class C { bool Any() => «this.Any»(F); } }", "", true),
      "other-meaning");
}

}  // namespace
}  // namespace metamorphic::testing::of_csharp_synonyms
