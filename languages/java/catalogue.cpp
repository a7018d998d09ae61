#include "languages/java/catalogue.hpp"

namespace metamorphic::java {
namespace {

/// The names of `java.lang` that programs also give to classes of their own.
const WordSet& often_redefined() {
  static const WordSet names("Character Error Module Number Package Process Record Runtime");
  return names;
}

const std::map<std::string_view, WordSet>& well_known_types() {
  static const std::map<std::string_view, WordSet> by_package{
      {"java.lang",
       WordSet("Appendable ArithmeticException ArrayIndexOutOfBoundsException AssertionError AutoCloseable "
               "Boolean Byte CharSequence Class ClassCastException ClassLoader ClassNotFoundException "
               "CloneNotSupportedException Cloneable Comparable Deprecated Double Enum Exception Float "
               "FunctionalInterface IllegalAccessException IllegalArgumentException "
               "IllegalMonitorStateException IllegalStateException IndexOutOfBoundsException Integer "
               "InterruptedException Iterable Long Math NoSuchFieldException NoSuchMethodException "
               "NullPointerException NumberFormatException Object OutOfMemoryError Override ProcessBuilder "
               "ReflectiveOperationException Runnable RuntimeException SafeVarargs SecurityException Short "
               "StackOverflowError StrictMath String StringBuffer StringBuilder SuppressWarnings System "
               "Thread ThreadGroup ThreadLocal Throwable UnsupportedOperationException Void")},
      {"java.io",
       WordSet("BufferedReader BufferedWriter Closeable File FileInputStream FileOutputStream "
               "FileReader FileWriter IOException InputStream ObjectInputStream "
               "ObjectOutputStream OutputStream PrintStream PrintWriter Reader Serializable Writer")},
      {"java.math", WordSet("BigDecimal BigInteger")},
      {"java.util",
       WordSet(
           "ArrayDeque ArrayList Arrays Calendar Collection Collections Comparator Date Deque Enumeration "
           "HashMap HashSet Hashtable Iterator LinkedHashMap LinkedHashSet LinkedList List Locale Map "
           "Objects Optional Queue Random Scanner Set TreeMap TreeSet Vector")},
      {"java.util.concurrent", WordSet("Callable ConcurrentHashMap Executor ExecutorService Executors")},
      {"java.util.function", WordSet("BiConsumer BiFunction BiPredicate BinaryOperator Consumer Function "
                                     "Predicate Supplier UnaryOperator")},
      {"java.util.stream", WordSet("Collectors IntStream Stream")}};
  return by_package;
}

}  // namespace

Catalogue::Catalogue(const Unit& unit) : unit_(unit) {
  for (const Binding& binding : unit.names.bindings()) {
    if (binding.holds_value() || binding.kind == BindingKind::member) variables.insert(binding.name);
  }
  for (const Node node : unit.tree.root().descendants()) note(node);
}

void Catalogue::note(Node node) {
  if (declares_type(node)) types.emplace(node.child("name"_f).text(), node);
  if (node.is("type_parameter"_k)) types.emplace(node.child_of_kind("type_identifier"_k).text(), node);
  if (node.is("import_declaration"_k)) {
    (has_child(node, "static"_k) ? static_imports : type_imports)
        .emplace(has_child(node, "asterisk"_k) ? "*" : node.first_child().child("name"_f).text(), node);
    has_unknown_packages_ |=
        has_child(node, "asterisk"_k) && !well_known_types().contains(node.first_child().text());
  }
  if (!node.is("method_declaration"_k)) return;
  Overloads& overloads = methods_[{enclosing_if(node, is_class_body).index(), node.child("name"_f).text()}];
  overloads.all.push_back(node);
  (has_modifier(node, "static"_k) ? overloads.has_static : overloads.has_instance) = true;
}

std::string Catalogue::full_name_of(std::string_view type) const {
  if (types.contains(type) || static_imports.contains(type)) return "";
  if (const auto import = type_imports.find(type); import != type_imports.end()) {
    const std::string_view path = import->second.first_child().text();
    return path.find_first_of(" \t\n/") == std::string_view::npos ? std::string(path) : "";
  }
  if (often_redefined().contains(type)) return "java.lang." + std::string(type);
  for (const auto& [package, names] : well_known_types()) {
    if (names.contains(type) && (package == "java.lang" || unit_.whole_packages.contains(package)))
      return std::string(package) + "." + std::string(type);
  }
  return "";
}

std::string Catalogue::library_name_of(std::string_view type) const {
  type = without_arguments(type);
  const std::string name = type.starts_with("java.") ? std::string(type) : full_name_of(type);
  return name.starts_with("java.") && !may_be_hidden(name, NameTable::file) ? name : "";
}

bool Catalogue::may_be_hidden(std::string_view full_name, ScopeId scope) const {
  const std::string_view name = last_name_in(full_name);
  if (full_name.starts_with("java.") || full_name.starts_with("javax.")) {
    return often_redefined().contains(name) && !type_imports.contains(name) &&
           (!unit_.stands_alone || unit_.imports_unknown_types);
  }
  return unit_.may_inherit(&Class::inherits_fields, scope, NameTable::file);
}

bool Catalogue::is_taken(std::string_view name) const {
  return variables.contains(name) || types.contains(name) || type_imports.contains(name) ||
         static_imports.contains(name);
}

Node Catalogue::only_type(std::string_view name) const {
  const auto first = types.lower_bound(name);
  if (first == types.end() || first->first != name) return {};
  const bool is_alone = std::next(first) == types.upper_bound(name) && !type_imports.contains(name);
  return is_alone && declares_type(first->second) ? first->second : Node();
}

bool Catalogue::is_no_variable(Node name) const {
  return name.is("identifier"_k, "type_identifier"_k) && !variables.contains(name.text());
}

const Overloads& Catalogue::methods_in(Node body, std::string_view name) const {
  const auto found = methods_.find({body.index(), name});
  return found != methods_.end() ? found->second : none_;
}

const Overloads& Catalogue::methods_called_by(Node call) const {
  const Node name = call.child("name"_f);
  const Use* use = unit_.use_in(name);
  if (use == nullptr ||
      unit_.may_inherit(&Class::inherits_methods, use->scope, unit_.names.binding(use->binding).scope))
    return none_;
  return methods_in(enclosing_if(unit_.first_declaration(use->binding), is_class_body), name.text());
}

std::string_view without_arguments(std::string_view type) {
  return type.substr(0, type.find('<'));
}

std::string_view last_name_in(std::string_view name) {
  return name.substr(name.rfind('.') + 1);
}

std::vector<std::string> arguments_of_type(std::string_view type) {
  std::vector<std::string> arguments;
  if (!type.ends_with('>')) return arguments;
  int depth = 0;
  for (const char byte : type) {
    if (byte == '>') --depth;
    if ((byte == '<' && depth == 0) || (byte == ',' && depth == 1)) {
      arguments.emplace_back();
    } else if (depth > 0 && (byte != ' ' || !arguments.back().empty())) {
      arguments.back() += byte;
    }
    if (byte == '<') ++depth;
  }
  return arguments;
}

bool is_same_type(std::string_view left, std::string_view right) {
  const auto without_blanks = [](std::string_view type) {
    std::string text(type);
    std::erase(text, ' ');
    return text;
  };
  return !left.empty() && without_blanks(left) == without_blanks(right);
}

bool has_this(Node place) {
  const Node member = member_around(place);
  const Node body = member.child("body"_f);
  // Nothing before the call of another constructor has an object yet.
  const Node first_call = body.child_of_kind("explicit_constructor_invocation"_k);
  return member.is("method_declaration"_k, "constructor_declaration"_k, "compact_constructor_declaration"_k,
                   "field_declaration"_k, "block"_k) &&
         !has_modifier(member, "static"_k) && place.span().begin >= first_call.span().end;
}

}  // namespace metamorphic::java
