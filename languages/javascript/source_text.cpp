// Finds the functions and classes whose source text the seed may turn into a string.

#include <array>

#include "languages/javascript/unit.hpp"

namespace metamorphic::javascript {
namespace {

bool takes_items(std::string_view method) {
  static const WordSet methods("push unshift splice set add");
  return methods.contains(method);
}

/// The function or the class that gives `this`, `arguments` and `new.target` their meaning.
Node owner_of_this(Node node) {
  while (node && (!is_function(node) || node.is("arrow_function"_k)) && !node.parent().is("class_body"_k))
    node = node.parent();
  return node;
}

bool is_constructor(Node owner) {
  return is_class(owner) ||
         (owner.is("function_declaration"_k, "function_expression"_k) && !owner.child_of_kind("async"_k));
}

bool is_own_path(Node node) {
  static constexpr auto paths = std::to_array<std::string_view>(
      {"__filename", "import.meta.url", "import.meta.filename", "module.filename", "process.argv[1]"});
  return std::ranges::count(paths, node.text()) > 0;
}

bool reads_file(std::string_view callee) {
  static const WordSet readers("readFile createReadStream open stat lstat copyFile cp");
  if (callee.ends_with("Sync")) callee.remove_suffix(4);
  return readers.contains(callee);
}

/// Follows each value that is turned into a string back to where it may come from. Properties go by name
/// alone.
class SourceTracer {
 public:
  explicit SourceTracer(Unit& unit)
      : unit_(unit),
        seen_(unit.tree.records().size()),
        traced_(unit.bindings.size()),
        lists_values_(unit.may_get_any("keys values entries")),
        gets_accessors_(unit.may_get_any(
            "getOwnPropertyDescriptor getOwnPropertyDescriptors __lookupGetter__ __lookupSetter__")) {
    for (const Node node : unit.tree.root().descendants()) note_store(node);
  }

  void mark_printed_scopes() {
    for (const Node node : unit_.tree.root().descendants()) {
      note_conversion(node);
      if (unit_.reads_messages) note_quoted_value(node);
    }
    trace_pending();
    const std::vector<bool> is_converted = seen_;
    // A message quotes a base only if that is no constructor.
    for (const Node base : bases_) add(base);
    trace_pending();
    for (ScopeId id = NameTable::file + 1; id < unit_.scopes.size(); ++id) {
      ScopeFacts& scope = unit_.scopes[id];
      const bool becomes_text = (is_function(scope.owner) || is_class(scope.owner)) &&
                                (is_constructor(scope.owner) ? is_converted : seen_)[scope.owner.index()];
      scope.printed = unit_.scopes[unit_.names.scope(id).parent].printed || becomes_text;
    }
  }

  /// Whether the path of the seed may reach a call that opens, copies or measures a file.
  bool opens_own_file() {
    for (const Node node : unit_.tree.root().descendants()) {
      if (node.is("call_expression"_k) && reads_file(last_name(original(node.child("function"_f)))))
        add(node.child("arguments"_f).first_child());
    }
    while (!pending_.empty()) {
      const Node node = pending_.back();
      pending_.pop_back();
      if (is_own_path(node)) return true;
      trace(node);
      trace_path(node);
    }
    return false;
  }

 private:
  void trace_pending() {
    while (!pending_.empty()) {
      const Node node = pending_.back();
      pending_.pop_back();
      trace(node);
    }
  }

  /// Only the last argument names the file. In `new URL(name, base)` it is the first.
  void trace_path(Node node) {
    static const WordSet keeps_path(
        "String fileURLToPath pathToFileURL resolve join normalize realpathSync basename relative");
    if (node.is("template_string"_k, "template_substitution"_k)) add_children(node);
    if (last_name(node) == "pathname" || last_name(node) == "href") add(node.child("object"_f));
    if (!node.is("call_expression"_k, "new_expression"_k)) return;
    const std::string_view callee = last_name(original(node.first_child()));
    const Node arguments = node.child("arguments"_f);
    if (callee == "URL") add(arguments.first_child());
    if (keeps_path.contains(callee)) add(arguments.last_child());
  }

  /// The message of an error holds the text of a function that could not be changed, cloned or extended.
  void note_quoted_value(Node node) {
    static const WordSet may_refuse(
        "freeze seal preventExtensions defineProperty defineProperties assign setPrototypeOf");
    if (is_access(node)) {
      const bool is_refused = operator_of(wrapped(node).parent()) == "delete"_k
                                  ? last_name(node) == "prototype"
                                  : access_of(node) != Access::read && read_only_.contains(last_name(node));
      if (is_refused) add(node.child("object"_f));
    } else if (node.is("class_heritage"_k, "extends_clause"_k)) {
      bases_.push_back(node.first_child());
    } else if (node.is("call_expression"_k)) {
      const std::string_view callee = last_name(original(node.child("function"_f)));
      const bool clones = callee == "structuredClone" || callee == "postMessage";
      lists_values_ |= clones;
      if (clones || may_refuse.contains(callee)) add(node.child("arguments"_f).first_child());
    }
  }

  void add(Node node) {
    node = unwrapped(node);
    if (!node || seen_[node.index()]) return;
    seen_[node.index()] = true;
    pending_.push_back(node);
  }

  void add_children(Node node) {
    for (const Node child : node.children()) add(child);
  }

  /// Each list is taken once, which keeps the work linear.
  template <typename Map>
  void add_from(Map& lists, const typename Map::key_type& key) {
    if (const auto entry = lists.extract(key)) {
      for (const Node node : entry.mapped()) add(node);
    }
  }

  void note_accessor(Node method) {
    if (method.child_of_kind("get"_k) && method.child_of_kind("static"_k))
      read_only_.insert(last_name(method.child("name"_f)));
    if (!gets_accessors_) return;
    for (const Node kind : {method.child_of_kind("get"_k), method.child_of_kind("set"_k)}) {
      if (!kind) continue;
      stored_[kind.text()].push_back(method);
      returned_[kind.is("get"_k) ? "__lookupGetter__" : "__lookupSetter__"].push_back(method);
    }
  }

  void note_store(Node node) {
    if (node.is("method_definition"_k)) note_accessor(node);
    if (is_class(node)) read_only_.insert("prototype");
    if (node.is("method_definition"_k) && !node.child_of_kind("get"_k)) {
      stored_[last_name(node.child("name"_f))].push_back(node);
    } else if (node.is("pair"_k, "field_definition"_k, "public_field_definition"_k)) {
      for (const Symbol key : {"key"_f, "property"_f, "name"_f})
        stored_[last_name(node.child(key))].push_back(node.child("value"_f));
    } else if (node.is("shorthand_property_identifier"_k)) {
      stored_[node.text()].push_back(node);
    } else if (is_access(node)) {
      note_access(node);
    } else if (is_class(node) || node.is("new_expression"_k)) {
      stored_["constructor"].push_back(is_class(node) ? node : node.child("constructor"_f));
      for (const std::string_view callee :
           {last_name(original(node.child("constructor"_f))), std::string_view("constructor")})
        passed_[callee].push_back(node.child("arguments"_f));
    } else if (node.is("return_statement"_k, "yield_expression"_k)) {
      note_result(unit_.scopes[unit_.facts_around(node).frame].owner, node.first_child());
      if (node.is("yield_expression"_k)) stored_["value"].push_back(node.first_child());
    } else if (node.is("arrow_function"_k)) {
      note_result(node, node.child("body"_f));
    } else if (node.is("throw_statement"_k)) {
      thrown_.push_back(node.first_child());
    } else if (node.is("call_expression"_k)) {
      note_call(node);
    }
    lists_values_ |= node.is("for_in_statement"_k) && operator_of(node) == "in"_k;
  }

  void note_result(Node function, Node value) {
    (function.child_of_kind("get"_k) ? stored_ : returned_)[name_of(function)].push_back(value);
    results_[function.index()].push_back(value);
  }

  /// What is stored in a member, or put into a container that a member or a parameter holds.
  void note_access(Node access) {
    const Node stored = value_stored_in(access);
    if (stored) stored_[last_name(access)].push_back(stored);
    const Node item = item_put_by(access);
    if (!item) return;
    const Node container = original(access.child("object"_f));
    if (container.is("member_expression"_k)) stored_[last_name(container)].push_back(item);
    if (const Node function = function_with_parameter(container))
      inserted_[name_of(function)].push_back(item);
  }

  void note_call(Node call) {
    const Node callee = call.child("function"_f);
    const Node arguments = call.child("arguments"_f);
    const std::string_view name = last_name(callee);
    passed_[name == "super" ? "constructor" : name].push_back(arguments);
    passed_[last_name(original(callee))].push_back(arguments);
    // A replacer is given each value of the object.
    const Node replacer = name == "stringify" ? arguments.first_child().next_sibling() : Node();
    lists_values_ |= replacer && !replacer.is("null"_k, "undefined"_k, "array"_k);
    if (name == "call" || name == "apply" || name == "bind") forwarded_.push_back(arguments);
    if (const Node function = function_with_parameter(original(callee)))
      called_back_[name_of(function)].push_back(arguments);
    for (const Node argument : arguments.children())
      handed_to_[last_name(original(argument))].push_back(call);
  }

  [[nodiscard]] static Node value_stored_in(Node target) {
    if (access_of(target) == Access::read) return {};
    const Node value = value_given_to(target);
    return value ? value : pattern_around(target).parent().child("right"_f);
  }

  /// What `all.push(f)` or `all[key] = f` puts into a container.
  [[nodiscard]] Node item_put_by(Node access) const {
    if (takes_items(last_name(access))) return wrapped(access).parent().child("arguments"_f);
    return access.is("subscript_expression"_k) ? value_stored_in(access) : Node();
  }

  [[nodiscard]] Node function_with_parameter(Node name) const {
    const auto id = unit_.binding_of(name);
    if (!id || unit_.names.binding(*id).kind != BindingKind::parameter) return {};
    return unit_.scopes[unit_.names.binding(*id).scope].owner;
  }

  void note_conversion(Node node) {
    static const WordSet converts_receiver("toString toLocaleString join");

    if (node.is("template_substitution"_k) || operator_of(node) == "+"_k || operator_of(node) == "+="_k) {
      add_children(node);
    } else if (is_access(node) && converts_receiver.contains(last_name(node))) {
      add(node.child("object"_f));
      add_borrower(node);
      if (node.child("object"_f).text() != "Object.prototype" && node.parent().first_child() != node)
        add_borrowers_through(node.parent().first_child());
    } else if (is_shorthand(node) && converts_receiver.contains(node.text())) {
      add_borrowers_through(node);
    } else if (node.is("call_expression"_k, "new_expression"_k)) {
      note_library_call(node);
    } else if (node.field() == "index"_f || node.parent().is("computed_property_name"_k) ||
               is_compared_with_text(node) ||
               (node.field() == "left"_f && node.parent().is("binary_expression"_k) &&
                operator_of(node.parent()) == "in"_k)) {
      add(node);
    } else if (node.text() == "String" && node.parent().is("arguments"_k)) {
      add(node.parent().parent().child("function"_f).child("object"_f));
    }
  }

  /// The name, member or string that a variable starts as a copy of, or else the expression itself.
  [[nodiscard]] Node original(Node node) const {
    constexpr int most_copies = 8;
    node = unwrapped(node);
    for (int copies = 0; copies < most_copies && unit_.binding_of(node); ++copies) {
      const Node value = unwrapped(value_given_to(unit_.bindings[*unit_.binding_of(node)].mentions.front()));
      if (!value.is("identifier"_k, "member_expression"_k) && unit_.string_at(value).empty()) break;
      node = value;
    }
    return node;
  }

  /// The value of a string, or of a variable that starts as one.
  [[nodiscard]] std::string_view text_in(Node node) const { return unit_.string_at(original(node)); }

  [[nodiscard]] bool is_compared_with_text(Node operand) const {
    const Node owner = operand.parent();
    return owner.is("binary_expression"_k) &&
           owner.child("operator"_f).is("=="_k, "!="_k, "<"_k, "<="_k, ">"_k, ">="_k) &&
           !text_in(other_operand(operand)).empty();
  }

  /// Any function may be the one that `call`, `apply` or `bind` hands these to.
  void add_forwarded() {
    for (const Node arguments : std::exchange(forwarded_, {})) add(arguments);
  }

  void note_library_call(Node call) {
    static const WordSet converts_arguments(
        "String concat test exec RegExp Error TypeError RangeError Symbol for keyFor encodeURI "
        "encodeURIComponent "
        "escape btoa parse parseInt startsWith endsWith localeCompare");
    const Node callee = unwrapped(call.first_child());
    const Node arguments = call.child("arguments"_f);
    const Node first = arguments.first_child();
    if (converts_arguments.contains(last_name(callee)) ||
        converts_arguments.contains(last_name(original(callee))) || has_part(text_in(first), "%s")) {
      // A function that is written in place is a callback, as in `test("name", () => ...)`.
      for (const Node argument : arguments.children()) {
        if (argument == first || !is_function(argument)) add(argument);
      }
    }
    if (!first && last_name(callee) == "sort") add(callee.child("object"_f));
  }

  /// `Function.prototype.toString.call(f)`
  void add_borrower(Node method) {
    if (method.parent().is("member_expression"_k)) add(method.parent().parent().child("arguments"_f));
  }

  /// The same, for a method that is kept in a variable.
  void add_borrowers_through(Node variable) {
    if (const auto id = unit_.binding_of(variable)) {
      for (const Node mention : unit_.bindings[*id].mentions) add_borrower(mention);
    }
  }

  [[nodiscard]] std::string_view last_name(Node node) const {
    node = unwrapped(node);
    if (const Node key = node.child("index"_f)) return text_in(key);
    if (node.is("computed_property_name"_k)) return text_in(node.first_child());
    if (node.is("string"_k)) return unit_.string_at(node);
    return (node.is("member_expression"_k) ? node.child("property"_f) : node).text();
  }

  /// The name by which the seed calls a function, or nothing.
  [[nodiscard]] std::string_view name_of(Node function) const {
    if (const Node name = function.child("name"_f)) return last_name(name);
    const Node owner = wrapped(function).parent();
    return owner.is("variable_declarator"_k, "assignment_expression"_k, "pair"_k)
               ? last_name(owner.first_child())
               : "";
  }

  void trace(Node node) {
    if (node.text() == "arguments") add_arguments_of(owner_of_this(node));
    if (const auto id = unit_.binding_of(node)) {
      if (traced_[*id]) return;
      traced_[*id] = true;
      for (const Node mention : unit_.bindings[*id].mentions) trace_mention(mention);
    } else if (node.is("this"_k)) {
      add_forwarded();
      const Node member = owner_of_this(node);
      if (member.child_of_kind("static"_k)) add(member.parent().parent());
    } else if (node.is("meta_property"_k)) {
      add_from(stored_, "constructor");
    } else if (last_name(node) == "callee") {
      add(owner_of_this(node));
    } else if (node.is("member_expression"_k)) {
      add_from(stored_, last_name(node));
    } else if (node.is("subscript_expression"_k)) {
      add(node.child("object"_f));
      add_from(stored_, last_name(node));
    } else if (node.is("call_expression"_k)) {
      trace_result(node);
    } else if (node.is("new_expression"_k)) {
      if (last_name(node.first_child()).ends_with("Map") || last_name(node.first_child()) == "Set")
        add(node.child("arguments"_f));
    } else if (node.is("object"_k)) {
      if (lists_values_) add_children(node);
    } else if (node.is("pair"_k)) {
      add(node.child("value"_f));
    } else if (node.is("array"_k, "arguments"_k, "spread_element"_k, "ternary_expression"_k,
                       "binary_expression"_k, "sequence_expression"_k, "assignment_expression"_k,
                       "await_expression"_k)) {
      add_children(node);
    }
  }

  void trace_result(Node call) {
    static const WordSet gives_items(
        "get at pop shift find findLast filter slice splice reverse sort flat values entries from");
    const Node callee = unwrapped(call.child("function"_f));
    const std::string_view name = last_name(callee);
    add_results_of(callee);
    if (name == "map" || name == "flatMap")
      add_results_of(unwrapped(call.child("arguments"_f).first_child()));
    if (!gives_items.contains(name)) return;
    add(callee.child("object"_f));
    if (name == "values" || name == "entries" || name == "from") add(call.child("arguments"_f).first_child());
  }

  void add_results_of(Node function) {
    if (is_function(function)) return add_from(results_, function.index());
    for (const std::string_view name : {last_name(function), last_name(original(function))}) {
      if (!name.empty()) add_from(returned_, name);
    }
  }

  void add_arguments_of(Node function) {
    const std::string_view name = name_of(function);
    if (!name.empty()) {
      add_from(function.child_of_kind("set"_k) ? stored_ : passed_, name);
      if (const auto calls = handed_to_.extract(name)) {
        for (const Node call : calls.mapped()) add_given_to_callback(call);
      }
    }
    add_forwarded();
    const Node place = wrapped(function).parent();
    if (is_callee(function)) add(place.child("arguments"_f));
    if (place.is("arguments"_k)) add_given_to_callback(place.parent());
  }

  /// The items of the receiver, as in `all.map((f) => ...)`, or what a function of the file calls it with.
  void add_given_to_callback(Node call) {
    const Node callee = original(call.child("function"_f));
    add(callee.child("object"_f));
    add_from(called_back_, last_name(callee));
    if (last_name(callee) == "stringify" || last_name(callee) == "from")
      add(call.child("arguments"_f).first_child());
  }

  /// What is put into a container through this mention of it.
  void trace_insertion(Node mention) {
    const Node container = wrapped(mention);
    const Node access = container.parent();
    // Another name for it may do so too.
    if (access.is("variable_declarator"_k)) add(access.child("name"_f));
    if (access.is("arguments"_k)) add_from(inserted_, last_name(original(access.parent().first_child())));
    if (container.field() != "object"_f) return;
    add(item_put_by(access));
    if (lists_values_) add(value_stored_in(access));
  }

  void trace_mention(Node mention) {
    if (access_of(mention) == Access::read) return trace_insertion(mention);
    add(value_given_to(mention));
    if (is_shorthand(mention)) add_from(stored_, mention.text());
    for (Node part = mention; part && part != pattern_around(mention); part = part.parent()) {
      if (part.is("pair_pattern"_k)) add_from(stored_, last_name(part.child("key"_f)));
    }
    const Node owner = pattern_around(mention).parent();
    if (owner.is("formal_parameters"_k, "arrow_function"_k)) {
      add_arguments_of(owner.is("arrow_function"_k) ? owner : owner.parent());
    } else if (owner.is("catch_clause"_k)) {
      for (const Node value : std::exchange(thrown_, {})) add(value);
    } else if (is_function(owner) || is_class(owner)) {
      add(owner);
    } else {
      add(owner.child("right"_f));
      add(owner.child("value"_f));
    }
  }

  using Lists = std::unordered_map<std::string_view, std::vector<Node>>;

  Unit& unit_;
  std::vector<bool> seen_;
  std::vector<bool> traced_;
  std::vector<Node> pending_;
  /// Whether the file can reach the properties of an object without naming them.
  bool lists_values_;
  bool gets_accessors_;
  /// The properties of a function or a class that cannot be assigned.
  Words read_only_{"name", "length"};
  std::vector<Node> bases_;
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
};

}  // namespace

void find_printed_source(Unit& unit) {
  const bool names_own_file = std::ranges::any_of(unit.tree.root().descendants(), is_own_path);
  unit.scopes[NameTable::file].printed = names_own_file && SourceTracer(unit).opens_own_file();
  SourceTracer(unit).mark_printed_scopes();
}

}  // namespace metamorphic::javascript
