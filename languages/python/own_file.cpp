// Follows the path of the seed, to tell whether it reads its own text.

#include <unordered_map>
#include <vector>

#include "languages/python/unit.hpp"

namespace metamorphic::python {
namespace {

bool is_own_path(Node node) {
  static const WordSet names("__file__ co_filename getfile getsourcefile getabsfile");
  return node.is("identifier"_k) ? names.contains(node.text())
                                 : node.is("subscript"_k) && node.text().ends_with("argv[0]");
}

bool reads_file(std::string_view callee) {
  static const WordSet readers("FileIO FileInput input open_code getsize stat copy copy2 copyfile");
  return callee.ends_with("open") || callee.starts_with("read_") || readers.contains(callee);
}

bool keeps_path(std::string_view callee) {
  static const WordSet keepers(
      "str format join abspath realpath normpath relpath basename expanduser fspath fsencode fsdecode "
      "resolve absolute as_posix name");
  return callee.ends_with("Path") || keepers.contains(callee);
}

/// Follows the path forward. Variables, attributes and functions go by name alone, and each is taken once.
class PathTracer {
 public:
  explicit PathTracer(const Unit& unit) : unit_(unit), seen_(unit.tree.records().size()) {}

  bool reaches_reader() {
    for (const Node node : unit_.tree.root().descendants()) {
      if (is_own_path(node)) add(node);
    }
    if (pending_.empty()) return false;
    for (const Node node : unit_.tree.root().descendants()) {
      if (node.is("identifier"_k)) places_[node.text()].push_back(node);
      if (node.is("function_definition"_k))
        parameters_[node.child("name"_f).text()].push_back(node.child("parameters"_f));
    }
    while (!pending_.empty()) {
      const Node node = pending_.back();
      pending_.pop_back();
      const std::string_view user = user_of(node);
      if (reads_file(user)) return true;
      user.empty() ? pass_on(node) : pass_to(user, node.parent());
    }
    return false;
  }

 private:
  using Lists = std::unordered_map<std::string_view, std::vector<Node>>;

  /// The attribute that is taken of a value, or the function that gets these arguments.
  static std::string_view user_of(Node node) {
    if (node.field() == "object"_f) return node.parent().child("attribute"_f).text();
    if (node.field() != "arguments"_f) return {};
    return last_name_in(node.parent().child("function"_f));
  }

  void add(Node node) {
    if (!node || seen_[node.index()]) return;
    seen_[node.index()] = true;
    pending_.push_back(node);
  }

  void add_names_in(Node target) {
    if (!target) return;
    for (const Node name : target.descendants()) {
      const bool is_bound = name.field() != "object"_f && name.text() != "self";
      if (const auto places = is_bound ? places_.extract(name.text()) : Lists::node_type()) {
        for (const Node place : places.mapped()) add(place);
      }
    }
  }

  void pass_to(std::string_view user, Node use) {
    if (keeps_path(user)) add(use);
    if (const auto lists = parameters_.extract(user)) {
      for (const Node parameters : lists.mapped()) add_names_in(parameters);
    }
  }

  void pass_on(Node node) {
    const Node owner = node.parent();
    if (owner.is("assignment"_k, "for_statement"_k, "for_in_clause"_k, "named_expression"_k,
                 "default_parameter"_k, "typed_default_parameter"_k)) {
      if (node.field() == "right"_f || node.field() == "value"_f) add_names_in(owner.first_child());
    } else if (owner.is("return_statement"_k)) {
      return add_names_in(function_around(owner).child("name"_f));
    }
    if (!owner.is("block"_k, "comparison_operator"_k)) add(owner);
  }

  const Unit& unit_;
  std::vector<bool> seen_;
  std::vector<Node> pending_;
  Lists places_;
  Lists parameters_;
};

}  // namespace

bool opens_own_file(const Unit& unit) {
  return PathTracer(unit).reaches_reader();
}

}  // namespace metamorphic::python
