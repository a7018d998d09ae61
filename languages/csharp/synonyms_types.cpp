// A keyword such as `string` is an alias of a type in `System`. A well-known type of the library, whose
// namespace the file imports and whose name nothing else has, is that namespace's. So either may be written
// in full, or under a new alias, and a static method may be imported.

#include <map>

#include "languages/csharp/siblings.hpp"
#include "languages/csharp/synonyms.hpp"

namespace metamorphic::csharp {
namespace {

const std::map<std::string_view, std::string_view>& types_by_keyword() {
  static const std::map<std::string_view, std::string_view> types{
      {"bool", "Boolean"},  {"byte", "Byte"},    {"char", "Char"},     {"decimal", "Decimal"},
      {"double", "Double"}, {"float", "Single"}, {"int", "Int32"},     {"long", "Int64"},
      {"object", "Object"}, {"sbyte", "SByte"},  {"string", "String"}, {"short", "Int16"},
      {"uint", "UInt32"},   {"ulong", "UInt64"}, {"ushort", "UInt16"}};
  return types;
}

/// Empty for a name that is not known. No two of these namespaces have a type of one name and arity.
std::string_view namespace_of(Node name) {
  using Table = std::vector<std::pair<std::string_view, WordSet>>;
  static const Table plain{
      {"System",
       WordSet("Action Activator ArgumentException ArgumentNullException ArgumentOutOfRangeException Array "
               "Attribute Boolean Byte Char Console Convert DateTime DateTimeOffset Decimal Double Enum "
               "Environment EventArgs EventHandler Exception GC Guid IDisposable Int16 Int32 Int64 IntPtr "
               "InvalidOperationException Math NotImplementedException NotSupportedException "
               "NullReferenceException Object ObjectDisposedException Random SByte Single String "
               "StringComparer StringComparison TimeSpan Type UInt16 UInt32 UInt64 Uri")},
      {"System.Diagnostics", WordSet("Debug Process Stopwatch Trace")},
      {"System.Globalization", WordSet("CultureInfo")},
      {"System.IO", WordSet("Directory File FileMode FileStream IOException MemoryStream Path Stream "
                            "StreamReader StreamWriter StringReader StringWriter TextReader TextWriter")},
      {"System.Linq", WordSet("Enumerable")},
      {"System.Net.Http", WordSet("HttpClient")},
      {"System.Security.Cryptography", WordSet("Aes CipherMode DES MD5 RSA SHA1 SHA256 TripleDES")},
      {"System.Text", WordSet("Encoding StringBuilder")},
      {"System.Text.RegularExpressions", WordSet("Regex RegexOptions")},
      {"System.Threading",
       WordSet("CancellationToken CancellationTokenSource Interlocked Monitor SemaphoreSlim Thread")},
      {"System.Threading.Tasks", WordSet("Task ValueTask")}};
  static const Table generic{
      {"System", WordSet("Action EventHandler Func IComparable IEquatable Lazy ReadOnlySpan Span")},
      {"System.Collections.Generic",
       WordSet(
           "Dictionary HashSet ICollection IDictionary IEnumerable IList IReadOnlyList List Queue Stack")},
      {"System.Threading.Tasks", WordSet("Task TaskCompletionSource ValueTask")}};
  for (const auto& [space, names] : name.is("generic_name"_k) ? generic : plain) {
    if (names.contains(name_of(name))) return space;
  }
  return {};
}

bool is_receiver(Node name) {
  return name.field() == "expression"_f && name.parent().is("member_access_expression"_k);
}

/// Whether any name of a type may stand there, and be read as one.
bool takes_any_type_name(Node name) {
  const Node parent = name.parent();
  if (parent.is("cast_expression"_k)) return name.field() == "type"_f && !is_cast_by_spelling(name);
  if (parent.is("base_list"_k)) return !parent.parent().is("enum_declaration"_k);
  return is_receiver(name) || parent.is("type_argument_list"_k) || name.field() == "returns"_f ||
         (name.field() == "type"_f &&
          parent.is("variable_declaration"_k, "parameter"_k, "property_declaration"_k, "catch_declaration"_k,
                    "object_creation_expression"_k, "array_type"_k, "typeof_expression"_k,
                    "foreach_statement"_k, "local_function_statement"_k, "default_expression"_k));
}

/// Whether a type around it has a base class, or another part, whose members the file may not show.
bool may_inherit_namesake(const Unit& unit, Node name) {
  static const WordSet harmless("Attribute Exception");
  return static_cast<bool>(enclosing_if(name, [&](Node type) {
    if (!declares_type(type)) return false;
    const std::string_view base = last_name_of(type.child_of_kind("base_list"_k).first_child());
    return has_modifier(type, "partial") || (type.child_of_kind("base_list"_k) && !harmless.contains(base) &&
                                             !unit.plain_classes.contains(name_of(type.child("name"_f))));
  }));
}

void vouch_for_name(Node name, Voucher& voucher, Synonym synonym) {
  // A member that uses a type in one way many times gets one step for that.
  const std::string key =
      synonym.argument + " " + std::string(name.text()) + " " + std::to_string(name.parent().kind().hash);
  if (is_receiver(name) || voucher.is_first(member_around(name), key)) voucher.vouch(std::move(synonym));
}

void qualify_keyword(Node keyword, Voucher& voucher) {
  const auto type = types_by_keyword().find(keyword.text());
  if (type == types_by_keyword().end()) return;
  const std::string full = voucher.rooted("System." + std::string(type->second));
  vouch_for_name(keyword, voucher,
                 {SynonymKind::qualification, "qualify", "write $1 as the type in `System`",
                  objection_to_root(keyword, full), replacing(keyword.span(), full)});
}

void offer_keyword(Node whole, Node name, const Guard* objection, Voucher& voucher) {
  for (const auto& [keyword, type] : types_by_keyword()) {
    if (type != name.text()) continue;
    vouch_for_name(whole, voucher,
                   {SynonymKind::qualification, "keyword", "write $1 as a keyword", objection,
                    replacing(whole.span(), std::string(keyword))});
  }
}

void import_statically(Node name, const std::string& full, const Guard* objection, Voucher& voucher) {
  static const WordSet classes("Console Convert Debug Directory File GC Math Path");
  static const WordSet of_object("Equals GetHashCode GetType ReferenceEquals ToString");
  const Node callee = name.parent();
  const std::string method(callee.child("name"_f).text());
  if (!classes.contains(name.text()) || callee.field() != "function"_f ||
      !callee.child("name"_f).is("identifier"_k) || !voucher.is_first({}, std::string(callee.text())))
    return;
  const bool is_unclear =
      !voucher.imports_only_library || voucher.is_taken(method) || of_object.contains(method);
  voucher.vouch({SynonymKind::qualification, "static-import", "import the methods of $1",
                 is_unclear ? &guards::other_meaning : objection,
                 [=, last = voucher.construct_of(voucher.last_import)](Pen& pen) {
                   // Two classes may have methods of one name.
                   pen.involve_name("using static");
                   pen.insert_after(*last, Text("using static " + full + ";").own());
                   pen.replace(callee.span(), method);
                 }});
}

void qualify_type(Node type, Voucher& voucher) {
  const std::string_view space = namespace_of(type);
  const Node name = type.is("generic_name"_k) ? type.first_child() : type;
  // A pattern such as `{ Path.Length: 0 }` looks up no name.
  if (!voucher.imports.contains(space) || !voucher.unit.binding_at(name)) return;
  const std::string full = std::string(space) + "." + std::string(name.text());
  const bool is_unclear =
      voucher.is_taken(name.text()) || (is_receiver(type) && may_inherit_namesake(voucher.unit, type));
  const Guard* objection = first_objection({{is_unclear, guards::other_meaning}});
  vouch_for_name(type, voucher,
                 {SynonymKind::qualification, "qualify", "write $1 with its namespace",
                  is_unclear ? objection : objection_to_root(name, voucher.rooted(full)),
                  replacing(name.span(), voucher.rooted(full))});
  offer_keyword(type, type, objection, voucher);
  if (type != name) return;
  import_statically(name, full, objection, voucher);
  if (!voucher.is_first({}, full + (is_receiver(name) ? "." : ""))) return;
  if (voucher.rooted(full) == full) {
    voucher.vouch({SynonymKind::qualification, "global", "write $1 from `global::`",
                   is_unclear ? objection : objection_to_root(name, "global::"),
                   replacing(name.span(), "global::" + full)});
  }
  voucher.vouch({SynonymKind::qualification, "alias", "use an alias for $1", objection,
                 [=, last = voucher.construct_of(voucher.last_import)](Pen& pen) {
                   const std::string alias = pen.fresh_name(name.text());
                   pen.insert_after(*last, Text("using " + alias + " = " + full + ";").own());
                   pen.replace(name.span(), alias);
                 }});
}

void unqualify_type(Node whole, Voucher& voucher) {
  const Node type = whole.child("name"_f);
  const std::string_view space = namespace_of(type);
  if (space.empty() || whole.first_child().text() != space || voucher.is_taken("System")) return;
  offer_keyword(whole, type, nullptr, voucher);
  if (!voucher.imports.contains(space)) return;
  const Node name = type.is("generic_name"_k) ? type.first_child() : type;
  const bool is_unclear = !voucher.imports_only_library || voucher.is_taken(name.text()) ||
                          may_inherit_namesake(voucher.unit, whole);
  vouch_for_name(whole, voucher,
                 {SynonymKind::qualification, "unqualify", "write $1 without its namespace",
                  first_objection({{is_unclear, guards::other_meaning}}),
                  replacing({whole.span().begin, name.span().end}, std::string(name.text()))});
}

}  // namespace

void find_qualified_types(Node node, Voucher& voucher) {
  if (!takes_any_type_name(node)) return;
  if (node.is("predefined_type"_k)) qualify_keyword(node, voucher);
  if (node.is("identifier"_k, "generic_name"_k)) qualify_type(node, voucher);
  if (node.is("qualified_name"_k, "member_access_expression"_k)) unqualify_type(node, voucher);
}

}  // namespace metamorphic::csharp
