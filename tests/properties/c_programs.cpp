#include "tests/properties/c_programs.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "tests/properties/program_writer.hpp"

namespace metamorphic::testing {
namespace {

/// All numbers are unsigned, so nothing overflows. Calls stand alone, so the order of operands does not
/// matter. A pointer is only ever given the address of something that was declared before it.
class CWriter : ProgramWriter {
 public:
  CWriter() : ProgramWriter([this] { return operand(); }) {}

  std::string program() {
    line("int printf(const char *, ...);");
    line("#define BUMP(by) (a += (by))");
    line("static unsigned a = 1, b[3] = {2, 3, 4};");
    line("unsigned total = 5;");
    scope() = {{"a", NameKind::number}, {"b", NameKind::sequence}, {"total", NameKind::number}};
    function("step", 16);
    function("work", 48);
    nest("int main(void) {", [&] {
      line("for (unsigned n = 0; n < 3; n++) printf(\"%u\\n\", work(n, n % 2 ? &a : &b[1]));");
      print_scope();
      line("return 0;");
    });
    line("}");
    return text();
  }

 private:
  void function(const std::string& name, std::size_t last_line) {
    open_scope();
    const std::string number = declare(NameKind::number);
    const std::string pointer = declare(NameKind::pointer);
    labels_.clear();
    nest(fmt::format("static unsigned {}(unsigned {}, unsigned *{}) {{", name, number, pointer), [&] {
      declaration(NameKind::number);
      declaration(NameKind::number);
      while (line_count() < last_line) statement();
      print_scope();
      line("return " + expression() + ";");
    });
    line("}");
    close_scope();
    scope()[name] = NameKind::function;
  }

  void declaration(NameKind kind) {
    const std::string name = unused_name();
    if (name.empty()) return;
    // The name is in scope in its own initializer, where it has no value yet.
    scope()[name] = NameKind::function;
    if (kind == NameKind::number) line(fmt::format("unsigned {} = {};", name, expression()));
    if (kind == NameKind::pointer) line(fmt::format("unsigned *{} = &{};", name, place()));
    if (kind == NameKind::sequence) line(fmt::format("unsigned {}[3] = {{{}, 1, 2}};", name, expression()));
    scope()[name] = kind;
  }

  /// Mostly a plain variable, since statements about those are the ones that can be independent.
  std::string place() {
    const std::vector<std::string> pointers = visible({NameKind::pointer});
    const std::vector<std::string> arrays = visible({NameKind::sequence});
    if (!pointers.empty() && one_in(8)) return "*" + one_of(pointers);
    if (!arrays.empty() && one_in(8)) {
      const std::string index = one_of(visible({NameKind::number, NameKind::constant}));
      return fmt::format("{}[{} % 3]", one_of(arrays), index);
    }
    std::vector<std::string> numbers = visible({NameKind::number});
    if (numbers.size() > 1 && !one_in(8)) std::erase(numbers, "total");
    return one_of(numbers);
  }

  std::string operand() {
    const std::vector<std::string> counters = visible({NameKind::constant});
    if (!counters.empty() && one_in(3)) return one_of(counters);
    return one_in(2) ? place() : fmt::format("{}u", 1 + below(9));
  }

  /// The numbers that the innermost scope holds or points to.
  std::vector<std::string> scope_values() {
    std::vector<std::string> values;
    for (const auto& [name, kind] : scope()) {
      if (kind == NameKind::number) values.push_back(name);
      if (kind == NameKind::pointer) values.push_back("*" + name);
      if (kind == NameKind::sequence) values.push_back(fmt::format("{0}[0], {0}[1], {0}[2]", name));
    }
    return values;
  }

  void print_scope() {
    const std::string arguments = fmt::format("{}", fmt::join(scope_values(), ", "));
    std::string format = "%u";
    for (auto commas = std::ranges::count(arguments, ','); commas > 0; --commas) format += " %u";
    line(fmt::format(R"(printf("{}\n", {});)", format, arguments));
  }

  void assignment() {
    const std::string target = place();
    const std::string operation = one_of({"=", "+=", "^="});
    line(fmt::format("{} {} {};", target, operation, expression()));
  }

  /// Printing would make a block depend on every call, so its variables are added to an outer one instead.
  void block(const std::string& header) {
    open_scope();
    nest(header, [&] {
      for (std::size_t count = 1 + below(3); count > 0; --count) statement();
      if (scope().empty()) return;
      std::string sum = fmt::format("{}", fmt::join(scope_values(), " + "));
      std::ranges::replace(sum, ',', '+');
      std::vector<std::string> outer = visible({NameKind::number});
      std::erase_if(outer, [&](const std::string& name) { return scope().contains(name); });
      line(fmt::format("{} += {};", one_of(outer), sum));
    });
    close_scope();
  }

  void loop() {
    open_scope();
    ++loops_;
    block(fmt::format("for (unsigned {0} = 0; {0} < 3; {0}++) {{", declare(NameKind::constant)));
    --loops_;
    close_scope();
  }

  void switch_statement() {
    nest(fmt::format("switch (({}) % 3) {{", expression()), [&] {
      nest("case 0:", [&] {
        assignment();
        if (one_in(2)) line("break;");
      });
      nest("default:", [&] {
        assignment();
        assignment();
      });
    });
  }

  void forward_jump() {
    const std::string label = pool_name();
    if (!labels_.insert(label).second) return;
    line(fmt::format("if ({}) goto {};", condition(), label));
    assignment();
    line(label + ":");
    assignment();
  }

  void compound_statement() {
    switch (below(6)) {
      case 0:
        block("{");
        break;
      case 1:
      case 2:
        block(fmt::format("if ({}) {{", condition()));
        if (one_in(3)) block("} else {");
        break;
      case 3:
        switch_statement();
        break;
      default:
        loop();
    }
    line("}");
  }

  void statement() {
    const std::size_t choice = below(20);
    if (choice == 8 || choice == 9) {
      declaration(NameKind::number);
    } else if (choice == 10) {
      declaration(one_in(2) ? NameKind::pointer : NameKind::sequence);
    } else if (choice == 11 && std::ranges::count(visible({NameKind::number}), "a") > 0) {
      line(fmt::format("BUMP({});", expression()));
    } else if (choice == 12 && std::ranges::count(visible({NameKind::function}), "step") > 0) {
      const std::string target = one_of(visible({NameKind::number}));
      const std::string argument = expression();
      line(fmt::format("{} = step({}, &{});", target, argument, place()));
    } else if (choice == 13) {
      forward_jump();
    } else if (choice >= 18 && loops_ > 0) {
      line(fmt::format("if ({}) {};", condition(), choice == 18 ? "break" : "continue"));
    } else if (choice >= 14 && depth() < 3) {
      compound_statement();
    } else {
      assignment();
    }
  }

  std::set<std::string> labels_;
  int loops_ = 0;
};

}  // namespace

rc::Gen<std::string> c_program() {
  return programs_from([] { return CWriter().program(); });
}

}  // namespace metamorphic::testing
