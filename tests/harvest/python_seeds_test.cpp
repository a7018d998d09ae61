#include <gmock/gmock.h>

#include "tests/harvest/python_support.hpp"

namespace metamorphic::testing::python_cases {
namespace {

using ::testing::HasSubstr;

std::vector<std::string> variants_of(const Project& project, const std::string& name) {
  const ProcessResult result = project.run({"variants", name, "--closed-world", "--out=out"});
  EXPECT_EQ(result.status, 0) << result.err;
  std::vector<std::string> texts;
  const nlohmann::json manifest = nlohmann::json::parse(file_text(project.path("out/manifest.json")));
  for (const nlohmann::json& variant : manifest.at("variants")) {
    // It keeps every token, and would only hide from these tests the text that they look for.
    if (variant.at("transform") == "separate-tokens") continue;
    texts.push_back(file_text(project.path("out/" + variant.at("path").get<std::string>())));
  }
  return texts;
}

TEST(PythonStubs, KeepTheFormsThatATypeCheckerKnows) {
  Project project;
  project.write("shapes.pyi", R"(import sys
from os import sep as sep
from typing import Final, TypeAlias, TypeVar, overload
T = TypeVar("T")
Name: TypeAlias = "list[Shape]"
SIDES: Final = 12
if sys.platform == "win32" and sys.version_info >= (3, 11):
    handle: int
elif sys.platform == "linux":
    handle: str
else:
    handle: bytes
@overload
def area(shape: Shape) -> int: ...
@overload
def area(shape: None) -> None: ...
def draw(shape, scale=2): ...
class Shape:
    def grow(self, by: Later) -> Shape: ...
    def shrink(self) -> Shape: ...
class Later: ...
)");
  const std::vector<std::string> variants = variants_of(project, "shapes.pyi");
  EXPECT_THAT(variants, ::testing::Contains(::testing::ContainsRegex("shrink.*grow")));
  EXPECT_THAT(variants, ::testing::Contains(HasSubstr("Final = (12)")));
  for (const std::string& text : variants) {
    for (const char* kept : {"from os import sep as sep", "T = TypeVar(\"T\")", "\"list[Shape]\"",
                             "\nif sys.platform == \"win32\" and sys.version_info >= (3, 11):\n",
                             "\nelif sys.platform == \"linux\":\n",
                             "...\n@overload\ndef area(shape: ", "\ndef draw(shape, scale="})
      EXPECT_THAT(text, HasSubstr(kept));
    EXPECT_THAT(text, ::testing::Not(::testing::ContainsRegex("if (True|False)|for |\\(\\.\\.\\.\\)")));
    EXPECT_GT(text.find("def draw"), text.rfind("def area"));
  }
}

TEST(PythonSnippets, KeepOverloadsTogetherAndADoubtfulNameAsItIs) {
  Project project;
  project.write("snippet.py", R"(from typing import overload
@overload
def area(shape): ...
def area(*shapes): pass
def draw(): pass
def fill(): pass
def outer():
    doubtful = 1
    def inner():
        global doubtful
        nonlocal doubtful
)");
  const std::vector<std::string> variants = variants_of(project, "snippet.py");
  EXPECT_THAT(variants, ::testing::Contains(::testing::ContainsRegex("def fill.*def draw")));
  for (const std::string& text : variants) {
    const std::size_t second = text.find("\ndef ", text.find("\ndef ", text.find('@')) + 1);
    EXPECT_THAT(text.substr(second, text.find('\n', second + 1) - second), HasSubstr("(*"));
    EXPECT_THAT(text, ::testing::ContainsRegex("doubtful(: [A-Za-z]+)? ="));
  }
}

/// Each step that a snippet gets must keep what it does under declarations that watch every use.
TEST(PythonSnippets, VaryInWaysThatNoDeclarationOfTheirNamesCanSee) {
  REQUIRE_PROGRAM("python3");
  Project project;
  project.write("snippet.py", R"(def f():
    first = count
    bump()
    second = count
    third = left + right
    fourth = left.size
    if left < right and not right == left:
        os.getenv("A", "b")
    else:
        show(first, 1)
    total = left
    total += 1
    return show(first, second, third, fourth, total, 1 if left else 2)
)");
  project.write("run.py", R"(import pathlib
def trace(text):
    log = []
    class Spy:
        def __init__(self, name): self.name = name
        def __repr__(self): return self.name
        def __getattr__(self, name): return log.append((self, name)) or Spy(name)
        def __bool__(self): return not log.append((self, "bool"))
    for method in "add radd iadd lt gt ge le eq ne call".split():
        setattr(Spy, f"__{method}__", lambda *a, m=method, **k: log.append((m, a, k)) or Spy(m))
    names = {name: Spy(name) for name in ("left", "right", "os", "show")}
    names.update(count=0, bump=lambda: names.update(count=1))
    exec(text, names)
    (function,) = (value for value in names.values() if type(value) is type(trace) and value.__globals__ is names)
    function()
    return repr(log)
wanted = trace(pathlib.Path("snippet.py").read_text())
for path in pathlib.Path("out/variants").rglob("*.py"):
    assert trace(path.read_text()) == wanted, path.read_text()
)");
  EXPECT_GT(variants_of(project, "snippet.py").size(), 10U);
  const ProcessResult result = run_process({.arguments = {"python3", "run.py"}, .folder = project.path()});
  EXPECT_TRUE(result.succeeded()) << result.err;
}

}  // namespace
}  // namespace metamorphic::testing::python_cases
