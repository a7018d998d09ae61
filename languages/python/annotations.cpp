// Which annotations are types that evaluate without an error or an effect. Trees have a bounded depth.

#include "languages/python/annotations.hpp"

#include <algorithm>
#include <utility>

#include "languages/python/library_names.hpp"

namespace metamorphic::python {
namespace {

Node without_type_node(Node node) {
  return node.is("type"_k) ? node.first_child() : node;
}

bool is_union(Node node) {
  return node.is("union_type"_k) || (node.is("binary_operator"_k) && node.child("operator"_f).is("|"_k));
}

void add_operands(Node node, std::vector<Node>& operands) {
  if (!is_union(node)) return operands.push_back(node);
  for (const Node operand : node.children()) add_operands(without_type_node(operand), operands);
}

bool is_standard_type(std::string_view origin) {
  static const WordSet homes("builtins collections typing pathlib datetime decimal fractions uuid");
  static const WordSet classes(
      "bool bytearray bytes complex dict float frozenset int list object range set str tuple type date "
      "datetime "
      "time timedelta defaultdict deque BaseException Exception Counter OrderedDict Path Decimal Fraction "
      "UUID "
      "Any BinaryIO Callable Dict FrozenSet Hashable Iterable Iterator List Mapping Never NoReturn Self "
      "Sequence "
      "Set Sized Text TextIO Tuple Type");
  const std::string_view name = origin.substr(origin.rfind('.') + 1);
  return homes.contains(origin.substr(0, origin.find('.'))) &&
         (classes.contains(name) || name.ends_with("Error"));
}

/// `typing` checks the number of arguments, and type checkers do so for the builtins too.
bool takes_arguments(std::string_view name, std::size_t count) {
  static const WordSet one(
      "list set frozenset type deque AsyncIterable AsyncIterator Awaitable ClassVar Collection Container "
      "Counter "
      "Deque Final FrozenSet IO InitVar Iterable Iterator List Match MutableSequence MutableSet Optional "
      "Pattern "
      "Sequence Set Type TypeGuard");
  static const WordSet two(
      "dict defaultdict AsyncGenerator Callable DefaultDict Dict Mapping MutableMapping OrderedDict");
  static const WordSet three("Coroutine Generator");
  static const WordSet any("tuple Tuple Union");
  return any.contains(name) || (count == 1 && one.contains(name)) || (count == 2 && two.contains(name)) ||
         (count == 3 && three.contains(name));
}

bool is_constant_argument(Node node) {
  return is_literal(node) || (node.is("unary_operator"_k) && node.first_child().is("integer"_k));
}

/// `typing` compiles the text of a string that stands for a type.
bool is_quoted_path(Node string) {
  const std::string_view text = string.child_of_kind("string_content"_k).text();
  return !text.empty() && text.front() > '9' && text.back() != '.' &&
         std::ranges::all_of(text, [](char byte) { return is_word_byte(byte) || byte == '.'; });
}

}  // namespace

Node TypeReader::settled_binder(std::string_view name) const {
  const auto id = unit_.names.visible_at(scope_, offset_, name);
  return id && stores_.is_settled(*id, offset_) ? stores_.only_binder(*id) : Node();
}

bool TypeReader::is_builtin(std::string_view name) const {
  return is_library_member("builtins", name) && !unit_.names.visible_at(scope_, offset_, name) &&
         !unit_.has_star_import && !unit_.rebinds_globals && !stores_.is_replaced(name);
}

Node TypeReader::class_named(std::string_view name) const {
  const Node definition = settled_binder(name).parent();
  return definition.is("class_definition"_k) ? definition : Node();
}

std::string TypeReader::origin_of(Node name) const {
  if (name.is("attribute"_k)) {
    const std::string owner = origin_of(name.child("object"_f));
    const std::string_view member = last_name_in(name);
    if (owner.empty() || stores_.is_replaced(member)) return "";
    std::string path = owner + "." + std::string(member);
    if (!is_library_module(path) || is_library_member(owner, member)) return path;
    // A package has a module as an attribute only once that is imported.
    const std::string_view package = name.text().substr(0, name.text().find('.'));
    return settled_binder(package).parent().text() == path ? path : "";
  }
  if (!name.is("identifier"_k)) return "";
  if (is_builtin(name.text())) return "builtins." + std::string(name.text());
  const Node binder = settled_binder(name.text());
  return binder.parent().is("dotted_name"_k, "aliased_import"_k) ? imported_by(binder) : "";
}

std::vector<TypePart> TypeReader::parts_of(Node type, bool is_evaluated) const {
  Reading reading{.is_evaluated = is_evaluated};
  if (type.has_error() || read(type, reading) == Sort::doubtful) return {};
  return std::move(reading.parts);
}

Sort TypeReader::read(Node type, Reading& reading, bool is_in_union) const {
  const Node node = without_type_node(type);
  const std::size_t place = reading.parts.size();
  reading.parts.emplace_back();
  TypePart part{.node = node, .is_in_union = is_in_union};
  if (node.is("none"_k)) {
    part.sort = Sort::none;
  } else if (node.is("string"_k)) {
    if (!has_prefix(node, "bBfFtT") && (place == 0 || !reading.is_evaluated || is_quoted_path(node)))
      part.sort = Sort::string;
  } else if (is_union(node)) {
    part.origin = "|";
    add_operands(node, part.members);
    if (read_members(part, reading) == Sort::type && part.members_join) part.sort = Sort::type;
  } else if (node.is("identifier"_k, "attribute"_k, "generic_type"_k, "subscript"_k)) {
    part.head = node.is("identifier"_k, "attribute"_k) ? node : node.first_child();
    const bool is_path = std::ranges::all_of(
        part.head.descendants(), [](Node piece) { return piece.is("identifier"_k, "attribute"_k); });
    const std::string origin = origin_of(part.head);
    const std::size_t dot = origin.rfind('.');
    if (is_library_member(origin.substr(0, dot), origin.substr(dot + 1))) part.origin = origin;
    if (is_path && part.head != node) part.sort = read_subscript(part, reading);
    if (is_path && part.head == node) part.sort = reading.is_evaluated ? sort_of_name(part) : Sort::type;
  }
  reading.parts[place] = std::move(part);
  return reading.parts[place].sort;
}

Sort TypeReader::sort_of_name(const TypePart& name) const {
  static const WordSet special("Annotated ClassVar Final Generic Literal Optional Protocol Union");
  const std::string_view member = std::string_view(name.origin).substr(name.origin.rfind('.') + 1);
  if (special.contains(member)) return Sort::qualifier;
  if (!name.origin.empty()) return is_standard_type(name.origin) ? Sort::type : Sort::object;
  // A metaclass or a decorator may give a class another `|`.
  const Node definition = class_named(name.node.text());
  if (definition && !is_decorated(definition) && !unit_.keyword_arguments.contains("metaclass") &&
      !definition.child("superclasses"_f).first_child())
    return Sort::type;
  return settled_binder(name.node.text()) ? Sort::object : Sort::doubtful;
}

Sort TypeReader::read_members(TypePart& part, Reading& reading) const {
  // `None | None` fails.
  part.members_join =
      part.members.size() < 2 || !part.members[0].is("none"_k) || !part.members[1].is("none"_k);
  for (const Node member : part.members) {
    const Sort sort = read(member, reading, part.origin == "|");
    if (sort <= Sort::qualifier) return Sort::doubtful;
    part.members_join &= sort >= Sort::none;
  }
  return Sort::type;
}

Sort TypeReader::read_subscript(TypePart& part, Reading& reading) const {
  const Node node = part.node;
  std::vector<Node>& members = part.members;
  for (const Node argument :
       node.is("subscript"_k) ? node.children("subscript"_f) : node.last_child().children())
    members.push_back(without_type_node(argument));
  const std::string name = part.origin.substr(part.origin.rfind('.') + 1);
  // An unknown name may be an alias of `Literal`, so its arguments are left alone.
  if (name.empty() || name == "Literal") {
    const bool is_safe = !name.empty() && std::ranges::all_of(members, is_constant_argument);
    members.clear();
    return is_safe || !reading.is_evaluated ? Sort::type : Sort::doubtful;
  }
  if (name == "Annotated" && members.size() > 1) {
    if (!std::all_of(members.begin() + 1, members.end(), is_constant_argument)) return Sort::doubtful;
    members.resize(1);
  } else if (!takes_arguments(name, members.size()) || (members.size() == 1 && has_part(node.text(), ",]"))) {
    return Sort::doubtful;
  }
  if (name == "Callable") {
    const Node parameters = members.front();
    if (!parameters.is("list"_k, "ellipsis"_k)) return Sort::doubtful;
    members.erase(members.begin());
    for (const Node parameter : parameters.children()) members.insert(members.end() - 1, parameter);
  }
  if (members.size() == 2 && members[1].is("ellipsis"_k) && (name == "tuple" || name == "Tuple"))
    members.pop_back();
  const bool qualifies = name == "ClassVar" || name == "Final" || name == "InitVar";
  return std::min(read_members(part, reading), qualifies ? Sort::qualifier : Sort::type);
}

}  // namespace metamorphic::python
