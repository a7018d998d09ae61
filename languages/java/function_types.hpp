#pragma once

#include "languages/java/synonyms.hpp"

namespace metamorphic::java {

/// The one method of a functional interface. A type that is not known is empty.
struct FunctionType {
  /// The interface, as `new` could be given it here. Empty if it has a wildcard, or is not wholly known.
  std::string name;
  std::string method;
  std::vector<std::string> parameters;
  std::string result;
  std::string throws;
  /// The body of the interface, if the file declares it.
  Node body;
};

/// None unless the type is surely a functional interface.
std::optional<FunctionType> function_type_named(const Voucher& voucher, std::string_view type);

/// What takes a lambda, a method reference or an anonymous class.
struct FunctionTarget {
  /// No choice among overloads and no inference of its parameters depends on the form of the function.
  bool is_fixed = false;
  /// It is a method of the library, which only calls the function.
  bool is_library = false;
  std::optional<FunctionType> type;
};

FunctionTarget target_of_function(Voucher& voucher, Node function);
/// Whether another thread may call the function while its class is initialised. The body of a lambda is a
/// method of that class, so only a lambda would wait, and perhaps for ever.
bool may_wait_for_its_class(Node function, const FunctionTarget& target);

/// What a loop over an array or a collection of this type gets. Empty if that is not known.
std::string element_of(const Voucher& voucher, std::string_view type);
/// The body of a lambda, or the one expression that its block, or that of a method, returns or evaluates.
Node sole_expression_of(Node body);
bool may_be_statement(Node expression);
/// The names of a lambda's parameters.
std::vector<Node> parameter_names_of(Node lambda);

}  // namespace metamorphic::java
