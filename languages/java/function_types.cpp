// Tells which functional interface a function is converted to.

#include "languages/java/function_types.hpp"

namespace metamorphic::java {
namespace {

using TypeArguments = std::map<std::string_view, std::string>;

constexpr int max_chain_length = 16;

/// By interface: its type parameters, then its method with the result first and the parameters last.
const std::map<std::string_view, std::pair<std::string_view, std::string_view>>& library_interfaces() {
  static const std::map<std::string_view, std::pair<std::string_view, std::string_view>> all{
      {"java.lang.Runnable", {"", "void run"}},
      {"java.util.Comparator", {"T", "int compare T T"}},
      {"java.util.concurrent.Callable", {"R", "R call"}},
      {"java.util.function.BiConsumer", {"T U", "void accept T U"}},
      {"java.util.function.BiFunction", {"T U R", "R apply T U"}},
      {"java.util.function.BiPredicate", {"T U", "boolean test T U"}},
      {"java.util.function.BinaryOperator", {"T", "T apply T T"}},
      {"java.util.function.BooleanSupplier", {"", "boolean getAsBoolean"}},
      {"java.util.function.Consumer", {"T", "void accept T"}},
      {"java.util.function.DoubleSupplier", {"", "double getAsDouble"}},
      {"java.util.function.Function", {"T R", "R apply T"}},
      {"java.util.function.IntBinaryOperator", {"", "int applyAsInt int int"}},
      {"java.util.function.IntConsumer", {"", "void accept int"}},
      {"java.util.function.IntFunction", {"R", "R apply int"}},
      {"java.util.function.IntPredicate", {"", "boolean test int"}},
      {"java.util.function.IntSupplier", {"", "int getAsInt"}},
      {"java.util.function.IntUnaryOperator", {"", "int applyAsInt int"}},
      {"java.util.function.LongSupplier", {"", "long getAsLong"}},
      {"java.util.function.Predicate", {"T", "boolean test T"}},
      {"java.util.function.Supplier", {"R", "R get"}},
      {"java.util.function.ToIntFunction", {"T", "int applyAsInt T"}},
      {"java.util.function.UnaryOperator", {"T", "T apply T"}}};
  return all;
}

/// By the name of a method of `java.util`, the interface of its last parameter. `$` is the receiver's
/// element. Streams of primitives take others, of the same shape.
std::string_view interface_taken_by(std::string_view method, bool is_map) {
  static const std::map<std::string_view, WordSet> takers{
      {"java.lang.Runnable", WordSet("execute runAsync thenRun")},
      {"java.util.Comparator<$>", WordSet("sort sorted max min")},
      {"java.util.function.Consumer<$>", WordSet("forEach forEachOrdered forEachRemaining ifPresent peek")},
      {"java.util.function.Function<$,?>",
       WordSet("map mapToInt mapToLong mapToDouble mapToObj computeIfAbsent")},
      {"java.util.function.Predicate<$>", WordSet("filter removeIf anyMatch allMatch noneMatch")},
      {"java.util.function.Supplier<?>", WordSet("orElseGet orElseThrow supplyAsync")}};
  if (is_map && method == "forEach") return "java.util.function.BiConsumer<?,?>";
  const auto found =
      std::ranges::find_if(takers, [&](const auto& each) { return each.second.contains(method); });
  return found != takers.end() ? found->first : "";
}

/// An object of `java.util`, or one of its classes.
struct LibraryReceiver {
  bool is_map = false;
  std::string element;
};

std::optional<LibraryReceiver> library_receiver(Voucher& voucher, Node object, int depth = 0) {
  static const WordSet keeping(
      "stream parallelStream filter sorted distinct limit skip peek findFirst findAny");
  static const WordSet changing(
      "map mapToInt mapToLong mapToDouble mapToObj flatMap boxed keySet values entrySet of ofNullable asList "
      "range rangeClosed");
  if (object.is("method_invocation"_k) && object.child("object"_f) && depth < max_chain_length) {
    const std::string_view method = object.child("name"_f).text();
    if (!keeping.contains(method) && !changing.contains(method)) return std::nullopt;
    // Without an argument, it gives an element of a queue or a stack.
    if (method == "peek" && !object.child("arguments"_f).first_child()) return std::nullopt;
    auto source = library_receiver(voucher, object.child("object"_f), depth + 1);
    if (!source) return std::nullopt;
    return LibraryReceiver{source->is_map && method == "of", keeping.contains(method) ? source->element : ""};
  }
  const std::string type =
      voucher.catalogue.is_no_variable(object) ? std::string(object.text()) : voucher.typing.type_of(object);
  const std::string name = voucher.catalogue.library_name_of(type);
  if (!name.starts_with("java.util.") && name != "java.lang.Iterable") return std::nullopt;
  return LibraryReceiver{name.ends_with("Map") || name.ends_with("Hashtable") || name.ends_with("Properties"),
                         element_of(voucher, type)};
}

FunctionTarget target_in_library(Voucher& voucher, Node call, Node function) {
  const Node arguments = call.child("arguments"_f);
  if (call.is("object_creation_expression"_k)) {
    if (voucher.catalogue.library_name_of(call.child("type"_f).text()) != "java.lang.Thread" ||
        function != arguments.first_child())
      return {};
    return {true, true, function_type_named(voucher, "java.lang.Runnable")};
  }
  const auto receiver = library_receiver(voucher, call.child("object"_f));
  static const WordSet with_more_arguments("computeIfAbsent max min sort");
  const std::string_view method = call.child("name"_f).text();
  if (!receiver || function != arguments.last_child() ||
      (function != arguments.first_child() && !with_more_arguments.contains(method)))
    return {};
  std::string type(interface_taken_by(method, receiver->is_map));
  if (type.empty()) return {};
  // `Collections.sort` and its kin take the elements from their first argument.
  const std::string element = function == arguments.first_child() || receiver->is_map
                                  ? receiver->element
                                  : element_of(voucher, voucher.typing.type_of(arguments.first_child()));
  if (const std::size_t hole = type.find('$'); hole != std::string::npos)
    type.replace(hole, 1, element.empty() ? "?" : element);
  return {true, true, function_type_named(voucher, type)};
}

FunctionTarget target_in_file(Voucher& voucher, Node call, Node function) {
  const Unit& unit = voucher.unit;
  const Overloads& overloads = voucher.catalogue.methods_called_by(call);
  if (overloads.all.size() != 1) return {};
  const Node method = overloads.all.front();
  const Class& owner = unit.classes.at(unit.class_scopes.at(enclosing_if(method, is_class_body).index()));
  if (owner.inherits_methods || method.child("type_parameters"_f) ||
      is_special_method(call.child("name"_f).text()))
    return {};
  Node parameter = method.child("parameters"_f).first_child();
  if (parameter.is("receiver_parameter"_k)) return {};
  for (Node argument = function.parent().first_child(); argument != function;
       argument = argument.next_sibling())
    parameter = parameter ? parameter.next_sibling() : parameter;
  return {true, false,
          function_type_named(voucher, voucher.typing.spelled(parameter.child("type"_f), function))};
}

/// Empty if it depends on a wildcard, or names a type of the file, which may not be in scope elsewhere.
std::string substituted(const Voucher& voucher, std::string_view type, const TypeArguments& arguments) {
  if (const auto found = arguments.find(type); found != arguments.end())
    return found->second.starts_with('?') ? "" : found->second;
  const auto is_own = [&](std::string_view word) { return voucher.catalogue.types.contains(word); };
  return has_part(type, "@") || std::ranges::any_of(words_in(type), is_own) ? "" : std::string(type);
}

/// Gives each type parameter its argument. Those of a raw type get a wildcard.
TypeArguments arguments_for(const std::vector<std::string_view>& parameters, std::string_view type) {
  const std::vector<std::string> given = arguments_of_type(type);
  TypeArguments arguments;
  for (std::size_t at = 0; at < parameters.size(); ++at)
    arguments[parameters[at]] = given.size() == parameters.size() ? given[at] : "?";
  return arguments;
}

std::optional<FunctionType> interface_of_file(const Voucher& voucher, Node declaration,
                                              std::string_view type) {
  if (!declaration.is("interface_declaration"_k) || has_child(declaration, "extends_interfaces"_k)) return {};
  std::vector<Node> methods =
      declaration.child("body"_f).children_of_kind("method_declaration"_k).to_vector();
  std::erase_if(methods, [](Node method) { return static_cast<bool>(method.child("body"_f)); });
  if (methods.size() != 1) return {};
  const Node method = methods.front();
  if (method.child("type_parameters"_f) || method.child("dimensions"_f) ||
      is_special_method(method.child("name"_f).text()))
    return {};
  std::vector<std::string_view> names;
  for (const Node parameter : declaration.child("type_parameters"_f).children())
    names.push_back(parameter.child_of_kind("type_identifier"_k).text());
  const TypeArguments arguments = arguments_for(names, type);
  const std::string_view throws = method.child_of_kind("throws"_k).text();
  FunctionType function{.name = std::string(type),
                        .method = std::string(method.child("name"_f).text()),
                        .result = substituted(voucher, method.child("type"_f).text(), arguments),
                        .throws = substituted(voucher, throws, arguments),
                        .body = declaration.child("body"_f)};
  if (function.throws != throws) function.name.clear();
  for (const Node parameter : method.child("parameters"_f).children()) {
    if (!parameter.is("formal_parameter"_k) || parameter.child("dimensions"_f)) return {};
    function.parameters.push_back(substituted(voucher, parameter.child("type"_f).text(), arguments));
  }
  return function;
}

std::optional<FunctionType> interface_of_library(const Voucher& voucher, std::string_view type) {
  const auto found = library_interfaces().find(voucher.catalogue.library_name_of(type));
  if (found == library_interfaces().end()) return {};
  const TypeArguments arguments = arguments_for(words_in(found->second.first), type);
  const std::vector<std::string_view> words = words_in(found->second.second);
  const std::string_view simple = last_name_in(found->first);
  const bool is_short = voucher.catalogue.library_name_of(simple) == found->first;
  FunctionType function{.name = std::string(is_short && simple == "Runnable" ? simple : type),
                        .method = std::string(words[1]),
                        .result = substituted(voucher, words[0], arguments)};
  if (function.name.starts_with("java.") && voucher.catalogue.is_taken("java")) function.name.clear();
  if (simple == "Callable")
    function.throws = voucher.catalogue.library_name_of("Exception").empty() ? "throws java.lang.Exception"
                                                                             : "throws Exception";
  for (std::size_t at = 2; at < words.size(); ++at)
    function.parameters.push_back(substituted(voucher, words[at], arguments));
  return function;
}

}  // namespace

std::optional<FunctionType> function_type_named(const Voucher& voucher, std::string_view type) {
  if (type.ends_with(']')) return std::nullopt;
  const Node declaration = voucher.catalogue.only_type(without_arguments(type));
  auto function =
      declaration ? interface_of_file(voucher, declaration, type) : interface_of_library(voucher, type);
  if (function && (function->result.empty() || has_part(type, "?") ||
                   std::ranges::any_of(function->parameters, &std::string::empty)))
    function->name.clear();
  return function;
}

FunctionTarget target_of_function(Voucher& voucher, Node function) {
  const Node parent = function.parent();
  if (parent.is("argument_list"_k)) {
    const Node call = parent.parent();
    const Node object = call.child("object"_f);
    const bool is_own = call.is("method_invocation"_k) && (!object || object.is("this"_k));
    return is_own ? target_in_file(voucher, call, function) : target_in_library(voucher, call, function);
  }
  const bool is_cast = parent.is("cast_expression"_k);
  const bool is_fixed =
      is_cast || parent.is("variable_declarator"_k, "assignment_expression"_k) ||
      (parent.is("return_statement"_k) && returner_around(parent).is("method_declaration"_k));
  return {is_fixed, false,
          function_type_named(voucher,
                              is_cast ? voucher.typing.type_of(parent) : voucher.typing.target_of(function))};
}

bool may_wait_for_its_class(Node function, const FunctionTarget& target) {
  const Node member = member_around(function);
  const bool is_static_field = member.is("constant_declaration"_k) ||
                               (member.is("field_declaration"_k) && has_modifier(member, "static"_k));
  return member.is("static_initializer"_k) || (is_static_field && target.is_library);
}

std::string element_of(const Voucher& voucher, std::string_view type) {
  static const WordSet holders(
      "ArrayDeque ArrayList Collection Deque HashSet Iterable Iterator LinkedHashSet LinkedList List "
      "Optional "
      "Queue Set SortedSet Stream TreeSet Vector");
  if (type.ends_with("[]")) return std::string(type.substr(0, type.size() - 2));
  const std::vector<std::string> arguments = arguments_of_type(type);
  const bool is_known = arguments.size() == 1 && !has_part(type, "?") &&
                        holders.contains(last_name_in(voucher.catalogue.library_name_of(type)));
  return is_known ? arguments.front() : "";
}

Node sole_expression_of(Node body) {
  if (!body.is("block"_k)) return body;
  const Node statement = body.first_child();
  if (statement != body.last_child()) return {};
  const bool is_simple = statement.is("return_statement"_k) || (statement.is("expression_statement"_k) &&
                                                                may_be_statement(statement.first_child()));
  return is_simple ? statement.first_child() : Node();
}

bool may_be_statement(Node expression) {
  return expression.is("assignment_expression"_k, "update_expression"_k, "method_invocation"_k,
                       "object_creation_expression"_k);
}

std::vector<Node> parameter_names_of(Node lambda) {
  const Node list = lambda.child("parameters"_f);
  if (list.is("identifier"_k)) return {list};
  std::vector<Node> names = list.children().to_vector();
  for (Node& name : names) name = name.is("identifier"_k) ? name : name.child("name"_f);
  return names;
}

}  // namespace metamorphic::java
