#include "tests/properties/program_writer.hpp"

#include <algorithm>

#include <rapidcheck.h>

namespace metamorphic::testing {
namespace {

std::vector<std::string> name_pool() {
  return {"a", "b", "c", "d", "e", "k", "n"};
}

std::size_t lines_in(const std::string& text) {
  return static_cast<std::size_t>(std::ranges::count(text, '\n'));
}

}  // namespace

std::size_t ProgramWriter::below(std::size_t bound) {
  // At the full size, so that the first programs of a short run are as varied as the last.
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, bound));
}

std::string ProgramWriter::pool_name() {
  return one_of(name_pool());
}

std::string ProgramWriter::unused_name() const {
  std::vector<std::string> names = name_pool();
  std::erase_if(names, [this](const std::string& name) { return scopes_.back().contains(name); });
  return names.empty() ? "" : one_of(names);
}

std::string ProgramWriter::declare(NameKind kind) {
  std::string name = unused_name();
  scope()[name] = kind;
  return name;
}

std::vector<std::string> ProgramWriter::visible(std::initializer_list<NameKind> kinds) const {
  Scope innermost;
  for (const Scope& scope : scopes_) {
    for (const auto& [name, kind] : scope) innermost[name] = kind;
  }
  std::vector<std::string> names;
  for (const auto& [name, kind] : innermost) {
    if (std::ranges::count(kinds, kind) > 0) names.push_back(name);
  }
  return names;
}

std::string ProgramWriter::expression() const {
  std::string text = operand_();
  if (one_in(3)) return text;
  text += one_of({" + ", " - ", " * ", " ^ "});
  return text + operand_();
}

std::string ProgramWriter::condition() const {
  const std::string left = operand_();
  return left + one_of({" % 2 == 0", " % 3 != 1", " > 4", " < 9"});
}

void ProgramWriter::line(const std::string& text) {
  text_ += std::string(depth_ * 4, ' ') + text + "\n";
}

void ProgramWriter::nest(const std::string& header, const std::function<void()>& body) {
  line(header);
  ++depth_;
  body();
  --depth_;
}

std::size_t ProgramWriter::line_count() const {
  return lines_in(text_);
}

rc::Gen<std::string> programs_from(std::string (*write)()) {
  return rc::gen::suchThat(rc::gen::exec([write] { return write(); }), [](const std::string& text) {
    return lines_in(text) >= 30 && lines_in(text) <= 80;
  });
}

}  // namespace metamorphic::testing
