#include "tests/properties/python_programs.hpp"

#include <fmt/format.h>

#include "tests/properties/program_writer.hpp"

namespace metamorphic::testing {
namespace {

/// A function binds all its locals before anything else, so no name is ever unbound. Lists keep their length,
/// and numbers are cut down as they are stored.
class PythonWriter : ProgramWriter {
 public:
  PythonWriter() : ProgramWriter([this] { return operand(); }) {}

  std::string program() {
    line("total = 5");
    line("a = 1");
    line("b = [2, 3, 4]");
    scope() = {{"a", NameKind::constant}, {"b", NameKind::sequence}, {"total", NameKind::constant}};
    function("step", 16);
    function("work", 52);
    line("print([work(n, b) for n in range(3)], total, a, b)");
    return text();
  }

 private:
  void function(const std::string& name, std::size_t last_line) {
    // What an enclosing function may assign, this one may only read, unless it says `nonlocal`.
    std::vector<std::string> outer = visible({NameKind::number});
    open_scope();
    for (const std::string& number : outer) scope()[number] = NameKind::constant;
    open_scope();
    std::erase(outer, "total");
    const bool is_closure = depth() > 0;
    const std::string shared = is_closure ? one_of(outer) : "total";
    if (is_closure || one_in(2)) scope()[shared] = NameKind::number;
    const std::string number = declare(NameKind::number);
    const std::string list = declare(NameKind::sequence);

    nest(fmt::format("def {}({}, {}):", name, number, list), [&] {
      if (scope().contains(shared)) line((is_closure ? "nonlocal " : "global ") + shared);
      for (std::size_t count = is_closure ? below(2) : 2 + below(2); count > 0; --count) {
        const std::string local = declare(NameKind::number);
        line(fmt::format("{} = {}", local, 1 + below(9)));
      }
      if (one_in(2)) line(fmt::format("{} = {}", declare(NameKind::sequence), list));
      if (name == "work" && !one_in(3)) function("inner", line_count() + 7);
      while (line_count() < last_line) statement();
      line(fmt::format("print({})", fmt::join(own_names({NameKind::number, NameKind::sequence}), ", ")));
      line(fmt::format("return ({}) % 97", expression()));
    });
    close_scope();
    close_scope();
    scope()[name] = NameKind::function;
  }

  std::vector<std::string> own_names(std::initializer_list<NameKind> kinds) {
    std::vector<std::string> names = visible(kinds);
    std::erase_if(names, [&](const std::string& name) { return !scope().contains(name); });
    return names;
  }

  std::string any_number() { return one_of(visible({NameKind::number, NameKind::constant})); }
  std::string own_number() { return one_of(visible({NameKind::number})); }
  std::string any_list() { return one_of(visible({NameKind::sequence})); }

  std::string element() {
    const std::string list = any_list();
    return fmt::format("{}[{} % 3]", list, any_number());
  }

  std::string operand() {
    if (!visible({NameKind::sequence}).empty() && one_in(12)) return element();
    return one_in(2) ? any_number() : std::to_string(1 + below(9));
  }

  /// An expression in which `name` is bound anew, as in a comprehension or a lambda.
  std::string expression_over(const std::string& name) {
    open_scope();
    scope()[name] = NameKind::constant;
    std::string text = name + " + " + operand();
    close_scope();
    return text;
  }

  void assign(const std::string& target, const std::string& value) {
    line(fmt::format("{} {} {}", target, one_of({"=", "=", "+="}), value));
  }

  /// Literals and copies cannot raise, so they are the statements that can be independent.
  void assignment() {
    const std::string target = one_in(8) ? element() : own_number();
    assign(target, one_in(2) ? fmt::format("({}) % 97", expression()) : operand());
  }

  void scoped_expression() {
    const std::string name = pool_name();
    const std::string body = expression_over(name);
    const std::string list = any_list();
    if (one_in(3)) {
      const std::string target = one_of(own_names({NameKind::sequence}));
      line(fmt::format("{} = [({}) % 97 for {} in {}]", target, body, name, list));
      return;
    }
    const std::string value = one_in(2) ? fmt::format("sum({} for {} in {}) % 97", body, name, list)
                                        : fmt::format("(lambda {}: {})({}) % 97", name, body, operand());
    assign(own_number(), value);
  }

  void call() {
    const std::string callee = one_of(visible({NameKind::function}));
    const std::string argument = expression();
    const std::string value = fmt::format("{}({}, {})", callee, argument, any_list());
    assign(own_number(), value);
  }

  void block(const std::string& header) {
    nest(header, [&] {
      for (std::size_t count = 1 + below(3); count > 0; --count) statement();
    });
  }

  /// The handler, and all that follows it, can tell which of the assignments ran.
  void guarded_division() {
    nest("try:", [&] {
      assignment();
      const std::string quotient = fmt::format("60 // ({} % 2)", any_number());
      assign(own_number(), quotient);
      assignment();
    });
    block("except ZeroDivisionError:");
  }

  void compound_statement() {
    switch (below(6)) {
      case 0:
      case 1:
        block(fmt::format("if {}:", condition()));
        if (one_in(3)) block("else:");
        break;
      case 2:
        guarded_division();
        break;
      case 3:
        nest(fmt::format("match ({}) % 3:", expression()), [&] {
          block("case 0:");
          block(fmt::format("case {}:", one_in(2) ? own_number() : "_"));
        });
        break;
      default:
        ++loops_;
        block(fmt::format("for {} in range(3):", own_number()));
        --loops_;
    }
  }

  void statement() {
    const std::size_t choice = below(20);
    if (choice == 10 || choice == 11) {
      scoped_expression();
    } else if ((choice == 12 || choice == 13) && !visible({NameKind::function}).empty()) {
      call();
    } else if (choice == 14) {
      const std::string target = one_of(own_names({NameKind::sequence}));
      line(fmt::format("{} = {}", target, any_list()));
    } else if (choice >= 18 && loops_ > 0) {
      nest(fmt::format("if {}:", condition()), [&] { line(choice == 18 ? "break" : "continue"); });
    } else if (choice >= 15 && depth() < 3) {
      compound_statement();
    } else {
      assignment();
    }
  }

  int loops_ = 0;
};

}  // namespace

rc::Gen<std::string> python_program() {
  return programs_from([] { return PythonWriter().program(); });
}

}  // namespace metamorphic::testing
