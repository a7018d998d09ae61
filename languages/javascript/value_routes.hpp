#pragma once

#include "languages/javascript/unit.hpp"

namespace metamorphic::javascript {

/// Where the values of a file are stored, passed and returned. Properties and callees go by name alone.
class ValueRoutes {
 protected:
  using Lists = std::unordered_map<std::string_view, std::vector<Node>>;

  explicit ValueRoutes(Unit& unit);

  [[nodiscard]] static Node value_stored_in(Node target);
  /// What `all.push(f)` or `all[key] = f` puts into a container.
  [[nodiscard]] Node item_put_by(Node access) const;
  /// The name, member or string that a variable starts as a copy of, or else the expression itself.
  [[nodiscard]] Node original(Node node) const;
  /// The value of a string, or of a variable that starts as one.
  [[nodiscard]] std::string_view text_in(Node node) const;
  [[nodiscard]] std::string_view last_name(Node node) const;
  /// The name by which the seed calls a function, or nothing.
  [[nodiscard]] std::string_view name_of(Node function) const;

  Unit& unit_;
  /// Whether the file can reach the properties of an object without naming them.
  bool lists_values_;
  bool gets_accessors_;
  /// The properties of a function or a class that cannot be assigned.
  Words read_only_{"name", "length"};
  /// Values by the name of the property that holds them, or of the function that returns or is passed them.
  Lists stored_;
  Lists returned_;
  Lists passed_;
  std::vector<Node> forwarded_;
  std::vector<Node> thrown_;
  /// By the name of a function: what it puts into its parameters, what it calls them with, and the calls that
  /// it is an argument of.
  Lists inserted_;
  Lists called_back_;
  Lists handed_to_;
  /// What each function returns or yields, by its node.
  std::unordered_map<std::uint32_t, std::vector<Node>> results_;

 private:
  void note_accessor(Node method);
  void note_store(Node node);
  void note_result(Node function, Node value);
  void note_access(Node access);
  void note_call(Node call);
  [[nodiscard]] Node function_with_parameter(Node name) const;
};

}  // namespace metamorphic::javascript
