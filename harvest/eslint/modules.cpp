// The folder's storage, and the files that it reads.

#include <filesystem>
#include <utility>

#include "core/support/errors.hpp"
#include "core/support/pattern.hpp"
#include "harvest/eslint/constant_folder.hpp"
#include "harvest/harvest.hpp"
#include "kinds/javascript.hpp"
#include "languages/javascript/language.hpp"

namespace metamorphic::eslint {

using namespace javascript::kinds;

namespace {

namespace fs = std::filesystem;

/// In nodes, elements and runs of 32 bytes.
constexpr std::size_t max_folding_work = 4'000'000;
constexpr int max_import_hops = 16;

std::optional<std::string> file_of(const Import& import) {
  if (!import.specifier.starts_with('.')) return std::nullopt;
  const fs::path target = (fs::path(import.folder) / import.specifier).lexically_normal();
  // TypeScript's imports name the file that the compiler will write.
  for (const fs::path& stem : {target, fs::path(target).replace_extension(), target / "index"}) {
    for (const char* ending : {".js", ".ts", ".mjs", ".cjs", ".mts", ".cts"}) {
      std::string path = stem.extension() == ending ? stem.string() : stem.string() + ending;
      if (std::error_code ignored; fs::is_regular_file(path, ignored)) return path;
    }
  }
  return std::nullopt;
}

bool looks_like_a_suite(Node node) {
  static const Pattern tester("(?i)tester");
  if (!node.is("call_expression"_k)) return false;
  const Node callee = node.child("function"_f);
  return callee.child("property"_f).text() == "run" && tester.found_in(callee.child("object"_f).text()) &&
         node.child("arguments"_f).children().to_vector().size() == 3;
}

}  // namespace

ConstantFolder::ConstantFolder(const TestFile& file) {
  const Tree& tree = *load(fs::absolute(file.path).lexically_normal(), file.text).tree;
  for (const Node node : tree.root().descendants()) {
    if (looks_like_a_suite(node) && !reached_.contains(node.index()))
      suites_.push_back({tree.lines().place_of(node.span().begin).line});
  }
}

void ConstantFolder::spend(std::size_t work) {
  work_ += work;
  if (work_ > max_folding_work) throw Unverifiable("too-large", "its constants take too long to work out");
}

Value ConstantFolder::make(std::string text) {
  spend(text.size() / 32);
  return {&std::as_const(texts_.emplace_back(std::move(text)))};
}

Value ConstantFolder::make(List list) {
  spend(list.size());
  return {&lists_.emplace_back(std::move(list))};
}

Value ConstantFolder::make(Object object) {
  return {&objects_.emplace_back(std::move(object))};
}

Value ConstantFolder::make(Import import) {
  spend(import.members.size() + import.specifier.size() / 32);
  return {&std::as_const(imports_.emplace_back(std::move(import)))};
}

Scope& ConstantFolder::scope_in(Scope& outer) {
  spend(1);
  return scopes_.emplace_back(Scope{&outer, outer.module});
}

const Module& ConstantFolder::load(const std::string& path, std::string text) {
  Module& module = modules_[path];
  if (test_file_ == nullptr) test_file_ = &module;
  const Value exports = make(Object());
  const Value handle = make(Object{{{"exports", exports}}});
  module = {path, javascript::parse(path, std::move(text)), handle.as<Object>()};
  Scope& scope = scopes_.emplace_back(Scope{nullptr, &module});
  scope.names = {
      {"module", handle}, {"exports", exports}, {"__dirname", make(fs::path(path).parent_path().string())}};
  // A module is loaded once, whatever code first needs it.
  const int doubt = std::exchange(doubt_, 0);
  const Frame frame = std::exchange(frame_, {});
  follow_block(module.tree->root(), scope);
  frame_ = frame;
  doubt_ = doubt;
  return module;
}

Value ConstantFolder::resolved(Value value) {
  for (int hop = 0; hop < max_import_hops; ++hop) {
    const Import* import = value.as<const Import>();
    const std::optional<std::string> path = import != nullptr ? file_of(*import) : std::nullopt;
    if (!path) return value;
    if (!modules_.contains(*path)) {
      std::optional<std::string> text = read_test_text(*path);
      if (!text) return {};
      spend(text->size() / 32);
      load(*path, std::move(*text));
    }
    Value found = modules_.at(*path).handle->members["exports"];
    for (const std::string& name : import->members) {
      const Value inner = member(found, name);
      // The default export of a CommonJS module is all of it.
      if (!inner.is<Undefined>() || name != "default") found = inner;
    }
    if (found.is<Undefined>()) return {};
    value.content = found.content;
  }
  return {};
}

Value ConstantFolder::import_of(Node specifier, Scope& scope) {
  const std::string* name = fold(specifier, scope).text();
  return name != nullptr ? make(Import{*name, fs::path(scope.module->path).parent_path()}) : Value();
}

void ConstantFolder::follow_import(Node statement, Scope& scope) {
  const Node older_form = statement.child_of_kind("import_require_clause"_k);
  const Value module = import_of((older_form ? older_form : statement).child("source"_f), scope);
  for (const Node node : statement.descendants()) {
    if (node.is("import_specifier"_k)) {
      const Node name = node.child("name"_f);
      const Node alias = node.child("alias"_f);
      scope.names[(alias ? alias : name).text()] = member(module, name.text());
    } else if (node.is("identifier"_k) && !node.parent().is("import_specifier"_k)) {
      scope.names[node.text()] = node.parent().is("import_clause"_k) ? member(module, "default") : module;
    }
  }
}

void ConstantFolder::follow_export(Node statement, Scope& scope) {
  Object* exports = scope.module->handle->members["exports"].as<Object>();
  if (exports == nullptr) return;
  const Node declaration = statement.child("declaration"_f);
  follow(declaration, scope);
  const bool is_default = static_cast<bool>(statement.child_of_kind("default"_k));
  const auto add_declared = [&](Node owner) {
    const std::string_view name = owner.child("name"_f).text();
    if (!name.empty()) exports->members[std::string(is_default ? "default" : name)] = scope.names[name];
  };
  add_declared(declaration);
  for (const Node declarator : declaration.children()) {
    if (declarator.is("variable_declarator"_k)) add_declared(declarator);
  }
  if (const Node value = statement.child("value"_f)) exports->members["default"] = fold(value, scope);
  const Node source = statement.child("source"_f);
  for (const Node specifier : statement.child_of_kind("export_clause"_k).children()) {
    const Node name = specifier.child("name"_f);
    const Node alias = specifier.child("alias"_f);
    exports->members[std::string((alias ? alias : name).text())] =
        source ? member(import_of(source, scope), name.text()) : fold(name, scope);
  }
}

}  // namespace metamorphic::eslint
