#include "languages/cpp/library.hpp"

#include "kinds/cpp.hpp"
#include "languages/cpp/keywords.hpp"

namespace metamorphic::cpp {
namespace {

bool is_library_container(std::string_view word) {
  static const WordSet words(
      "string wstring string_view vector deque list array set multiset map multimap unordered_set "
      "unordered_map");
  return words.contains(word);
}

}  // namespace

bool is_library_class_or_object(std::string_view word) {
  static const WordSet words(
      "pair tuple optional variant function span unique_ptr shared_ptr weak_ptr mutex lock_guard unique_lock "
      "scoped_lock thread atomic exception runtime_error logic_error invalid_argument out_of_range bad_alloc "
      "ifstream ofstream fstream istringstream ostringstream stringstream numeric_limits cin cout cerr endl");
  return is_library_container(word) || words.contains(word);
}

bool is_library_algorithm(std::string_view word) {
  static const WordSet words(
      "move forward make_unique make_shared make_pair to_string stoi min max find find_if count count_if "
      "sort "
      "copy fill remove remove_if unique reverse accumulate transform for_each lower_bound upper_bound");
  return words.contains(word);
}

bool is_plain_c_function(std::string_view word) {
  static const WordSet words(
      "malloc calloc realloc free abort exit getenv system rand srand atoi atol atof strtol strtoul strtod "
      "memcpy memmove memset memcmp strcpy strncpy strcat strncat strcmp strncmp strtok strlen fopen fclose "
      "fflush fread fwrite fseek ftell fgetc fgets fputc fputs getchar putchar puts printf fprintf sprintf "
      "snprintf scanf fscanf sscanf");
  return words.contains(word);
}

bool has_real_library(const Unit& unit, const NameTypes& types) {
  return !types.index().other_names.contains("std") && !types.index().tags.contains("std") &&
         !unit.macros.defines("std");
}

Node container_declarator(const Unit& unit, const NameTypes& types, const Construct& name) {
  if (!name.is(Form::name) || !name.binding || !unit.is_local(*name.binding) ||
      unit.names.binding(*name.binding).pin != nullptr || unit.undeclared.may_redeclare(*name.binding))
    return {};
  const std::vector<Node> declarators = types.declarators_of(*name.binding);
  if (declarators.size() != 1 || !has_real_library(unit, types)) return {};
  const Node type = declarators.front().parent().child("type"_f);
  const Node last = type.child("name"_f);
  const bool is_container =
      type.child("scope"_f).text() == "std" && !unit.has_macro(type.span()) &&
      is_library_container(last.is("template_type"_k) ? last.child("name"_f).text() : last.text());
  const Node whole =
      outermost(c::core_of(declarators.front()), "init_declarator"_k, "reference_declarator"_k);
  return is_container && whole == declarators.front() ? whole : Node();
}

c::Type type_of_measure(const Unit& unit, const NameTypes& types, const Construct& call) {
  const Construct& callee = *call.children.front();
  const std::string_view member = callee.node.child("field"_f).text();
  if (!callee.is(Form::member) || !is_any_of(member, {"empty", "size", "length"}) ||
      !container_declarator(unit, types, *callee.children.front()))
    return {};
  return member == "empty" ? c::Type{ValueType::boolean, c::Rank::small, "bool"}
                           : c::Type{ValueType::integer};
}

c::Type result_of_c_function(std::string_view word) {
  if (word == "strlen") return {ValueType::integer};
  if (is_any_of(word, {"strcmp", "memcmp"})) return c::int_type();
  if (is_any_of(word, {"malloc", "calloc", "realloc"}))
    return c::derived_from({.spelling = "void"}, ValueType::pointer);
  return {};
}

}  // namespace metamorphic::cpp
