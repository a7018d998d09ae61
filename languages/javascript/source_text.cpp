// Finds the functions and classes whose source text the seed may turn into a string.

#include <array>

#include "languages/javascript/value_routes.hpp"

namespace metamorphic::javascript {
namespace {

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

/// Follows each value that is turned into a string back to where it may come from.
class SourceTracer : ValueRoutes {
 public:
  explicit SourceTracer(Unit& unit)
      : ValueRoutes(unit), seen_(unit.tree.records().size()), traced_(unit.bindings.size()) {}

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

  std::vector<bool> seen_;
  std::vector<bool> traced_;
  std::vector<Node> pending_;
  std::vector<Node> bases_;
};

}  // namespace

void find_printed_source(Unit& unit) {
  const bool names_own_file = std::ranges::any_of(unit.tree.root().descendants(), is_own_path);
  unit.scopes[NameTable::file].printed = names_own_file && SourceTracer(unit).opens_own_file();
  SourceTracer(unit).mark_printed_scopes();
}

}  // namespace metamorphic::javascript
