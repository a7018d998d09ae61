// A type with or without its package, and a static member of another file with or without its type.
//
// An import only gives a second name to a declaration (JLS 7.5), so both spellings compile to the same code,
// unless something nearer has the simple name, or a variable or a type has the name of the package.

#include <cctype>

#include "languages/java/synonyms.hpp"

namespace metamorphic::java {
namespace {

constexpr std::uint32_t max_nodes_of_name = 32;

bool begins_with_capital(std::string_view name) {
  return std::isupper(static_cast<unsigned char>(name.front())) != 0;
}

bool is_in_capitals(std::string_view name) {
  return std::ranges::none_of(name, [](unsigned char byte) { return std::islower(byte) != 0; });
}

bool is_dotted(Node node) {
  return node.is("scoped_type_identifier"_k, "scoped_identifier"_k, "field_access"_k);
}

/// In `outer.new Inner()`, the name is looked up in the class of `outer`.
bool is_created_in_object(Node name) {
  const Node owner = outermost(name, "generic_type"_k).parent();
  return owner.is("object_creation_expression"_k) && has_child(owner, "."_k);
}

class ImportedNames {
 public:
  explicit ImportedNames(Voucher& voucher)
      : voucher_(voucher), unit_(voucher.unit), catalogue_(voucher.catalogue) {
    for (const Span comment : unit_.tree.comments()) {
      const std::string_view text = comment.of(unit_.tree.text());
      if (text.starts_with("/**")) add_words(documented_, text);
    }
    for (const Node part : unit_.tree.root().children()) {
      if (declares_type(part)) collect_names_in(part);
    }
  }

  void add() {
    for (const Node name : names_) {
      const Use& use = *unit_.use_in(name);
      const Node import = static_import_of(name, use);
      if (import) {
        qualify_member(name, use, import);
      } else if (unit_.names.binding(use.binding).space != NameSpace::method && !is_created_in_object(name)) {
        begins_with_capital(name.text()) ? respell_type(name, use) : unqualify_type(name, use);
      }
    }
  }

 private:
  /// What a step writes, and what it does to the imports.
  struct Change {
    Span target;
    std::string text;
    /// The name whose import has one use less.
    Node released;
    std::string new_import;
  };

  void collect_names_in(Node type) {
    for (const Node name : type.descendants()) {
      if (is_dotted(name) && name.subtree_size() < max_nodes_of_name) dotted_.insert(name.text());
      const Use* use = name.is("identifier"_k, "type_identifier"_k) ? unit_.use_in(name) : nullptr;
      if (use == nullptr) continue;
      mentions_[name.text()].push_back(name);
      if (unit_.names.binding(use->binding).kind == BindingKind::external && use->spelled)
        names_.push_back(name);
    }
  }

  /// The only static import that can give a name of a variable or a method its meaning.
  [[nodiscard]] Node static_import_of(Node name, const Use& use) const {
    const auto& imports = catalogue_.static_imports;
    const NameSpace space = unit_.names.binding(use.binding).space;
    if (space == NameSpace::tag || name.parent().is("switch_label"_k)) return {};
    const std::size_t named = imports.count(name.text());
    if (named == 1 && (space != NameSpace::method || !imports.contains("*")))
      return imports.find(name.text())->second;
    const bool may_be_type = space != NameSpace::method && name.parent().first_child() == name &&
                             name.parent().is("field_access"_k, "method_invocation"_k, "method_reference"_k);
    return named == 0 && !may_be_type && imports.count("*") == 1 ? imports.find("*")->second : Node();
  }

  [[nodiscard]] bool may_be_inherited(std::string_view member, bool is_method, ScopeId scope) const {
    return is_special_method(member) ||
           unit_.may_inherit(is_method ? &Class::inherits_methods : &Class::inherits_fields, scope,
                             NameTable::file);
  }

  [[nodiscard]] bool is_obscured(std::string_view full_name) const {
    return catalogue_.is_taken(full_name.substr(0, full_name.find('.')));
  }

  /// A file that has both spellings of a type which it does not import may mean a class of its own package.
  [[nodiscard]] bool may_have_namesake(std::string_view full_name) const {
    const std::string_view simple = last_name_in(full_name);
    return !unit_.stands_alone && !catalogue_.type_imports.contains(simple) && mentions_.contains(simple) &&
           dotted_.contains(full_name);
  }

  void qualify_member(Node name, const Use& use, Node import) {
    const Node path = import.first_child();
    const std::string_view owner = (has_child(import, "asterisk"_k) ? path : path.child("scope"_f)).text();
    const std::string_view simple = last_name_in(owner);
    const bool is_short = owner == "java.lang." + std::string(simple) &&
                          catalogue_.library_name_of(simple) == owner &&
                          !catalogue_.variables.contains(simple);
    const bool is_unsure = may_be_inherited(name.text(), name.field() == "name"_f, use.scope) ||
                           (!is_short && is_obscured(owner));
    offer(name, "qualify", "write $1 with its class", is_unsure,
          {name.span(), std::string(is_short ? simple : owner) + "." + std::string(name.text()), name});
  }

  void respell_type(Node name, const Use& use) {
    const std::string full_name = catalogue_.full_name_of(name.text());
    if (full_name.empty() || name.parent().is("switch_label"_k) || !catalogue_.is_no_variable(name)) return;
    const bool is_hidden = catalogue_.may_be_hidden(full_name, use.scope) || may_have_namesake(full_name);
    // An annotation of the type would have to move behind the package.
    const Node owner = outermost(name, "generic_type"_k, "array_type"_k, "scoped_type_identifier"_k).parent();
    const bool follows_annotation = name.is("type_identifier"_k) && may_annotate_type(owner);
    if (!follows_annotation) {
      offer(name, "qualify", "write $1 with its package", is_hidden || is_obscured(full_name),
            {name.span(), full_name, name});
    }
    if (name.field() == "object"_f) import_member(name, use, full_name, is_hidden);
  }

  /// Those of `java.lang` annotate declarations, and a method without a result has no type to write.
  [[nodiscard]] static bool may_annotate_type(Node owner) {
    static const WordSet of_declarations("Deprecated Override SafeVarargs SuppressWarnings");
    if (owner.is("catch_type"_k)) owner = owner.parent();
    const Node modifiers = owner.child_of_kind("modifiers"_k);
    const auto may_be_of_type = [](Node part) {
      return part.is("annotation"_k, "marker_annotation"_k) &&
             !of_declarations.contains(part.child("name"_f).text());
    };
    return std::ranges::any_of(modifiers.children(), may_be_of_type) ||
           std::ranges::any_of(owner.children(), may_be_of_type);
  }

  void import_member(Node type, const Use& use, const std::string& owner, bool is_hidden) {
    const Node access = type.parent();
    const bool is_method = access.is("method_invocation"_k);
    const Node member = access.child(is_method ? "name"_f : "field"_f);
    const std::string_view name = member.text();
    if (!member.is("identifier"_k) || access.child("type_arguments"_f) || has_child(access, "super"_k) ||
        name == "yield" || name == "class" || access.parent().is("switch_label"_k))
      return;
    // What is selected from may be an inner class, which is not static.
    const bool is_field = access.field() != "object"_f && !access.parent().is("method_reference"_k);
    if (!is_method && !is_field &&
        !(owner.starts_with("java.") && (is_in_capitals(name) || !begins_with_capital(name))))
      return;
    const bool is_unsure = is_hidden || mentions_.contains(name) || catalogue_.is_taken(name) ||
                           catalogue_.static_imports.contains("*") ||
                           may_be_inherited(name, is_method, use.scope);
    offer(access, "import", "import the member in $1", is_unsure,
          {{type.span().begin, member.span().end},
           std::string(name),
           type,
           "static " + owner + "." + std::string(name)});
  }

  void unqualify_type(Node head, const Use& use) {
    Node whole = head;
    while (is_dotted(whole.parent()) && whole.parent().first_child() == whole &&
           !begins_with_capital(last_name_in(whole.text())))
      whole = whole.parent();
    const std::string_view full_name = whole.text();
    const std::string_view simple = last_name_in(full_name);
    if (whole == head || !begins_with_capital(simple) || catalogue_.is_taken(head.text()) ||
        full_name.find_first_of(" \t\n/@") != std::string_view::npos || whole.parent().is("switch_label"_k))
      return;
    const bool is_known = catalogue_.full_name_of(simple) == full_name;
    // The head may be a class of the same package or, in an expression, a field of a supertype.
    if (!is_known && head.text() != "java" && head.text() != "javax" &&
        (whole.is("field_access"_k) || whole == head.parent()))
      return;
    const bool is_free = is_known ? !catalogue_.variables.contains(simple) && !may_have_namesake(full_name) &&
                                        !catalogue_.may_be_ambiguous(simple)
                                  : !mentions_.contains(simple) && !catalogue_.is_taken(simple) &&
                                        catalogue_.full_name_of(simple).empty();
    offer(whole, "unqualify", "write $1 without its package",
          !is_free || catalogue_.may_be_hidden(full_name, use.scope),
          {whole.span(), std::string(simple), {}, is_known ? "" : std::string(full_name)});
  }

  /// The import of a name that is mentioned nowhere else, and the code in which other steps may write it.
  [[nodiscard]] std::pair<const Construct*, const Construct*> spent_import(Node name) const {
    const auto& imports =
        catalogue_.type_imports.contains(name.text()) ? catalogue_.type_imports : catalogue_.static_imports;
    if (!name || imports.count(name.text()) != 1 || mentions_.at(name.text()).size() != 1 ||
        documented_.contains(name.text()))
      return {};
    const Node member = member_around(name);
    const bool is_inside =
        name.span().begin > member.child("name"_f).span().end && member.child("parameters"_f);
    const Construct& reach = voucher_.construct_at(is_inside ? member : (member ? member.parent() : name));
    if (reach.has(Trait::anchored)) return {};
    return {&voucher_.construct_at(imports.find(name.text())->second), &reach};
  }

  /// The text that adds an import, and where it goes.
  [[nodiscard]] std::pair<Offset, std::string> import_of(const std::string& path) const {
    const Node file = unit_.tree.root();
    const std::string line_end(line_end_of(unit_.tree));
    const std::string line = "import " + path + ";";
    if (const Node first = file.child_of_kind("import_declaration"_k))
      return {first.span().begin, line + line_end};
    if (const Node package = file.child_of_kind("package_declaration"_k))
      return {package.span().end, line_end + line_end + line};
    return {unit_.tree.text().starts_with("\xEF\xBB\xBF") ? 3 : 0, line + line_end + line_end};
  }

  void offer(Node site, std::string_view argument, std::string_view description, bool is_unsure,
             const Change& change) {
    if (!voucher_.wants_more(site, change.text)) return;
    const auto spent = spent_import(change.released);
    const bool is_simple = !has_part(change.text, ".");
    const auto write = [change, spent, is_simple, added = import_of(change.new_import)](Pen& pen) {
      if (is_simple) pen.involve_name(change.text);
      if (spent.first != nullptr) {
        pen.involve(*spent.first);
        pen.involve(*spent.second);
        const Span span = spent.first->span;
        const std::string_view file = spent.first->parent->node.text();
        const std::string_view rest = file.substr(span.end - spent.first->parent->span.begin);
        const Offset line_end = rest.starts_with("\r\n") ? 2 : static_cast<Offset>(rest.starts_with('\n'));
        change.new_import.empty() ? pen.replace({span.begin, span.end + line_end}, {})
                                  : pen.replace(span, Text("import " + change.new_import + ";").own());
      } else if (!change.new_import.empty()) {
        pen.replace({added.first, added.first}, Text(added.second).own());
      }
      pen.replace(change.target, change.text);
    };
    voucher_.vouch(site, {SynonymKind::qualification, std::string(argument), description,
                          first_objection({{is_unsure, guards::other_meaning}}), write});
  }

  Voucher& voucher_;
  const Unit& unit_;
  const Catalogue& catalogue_;
  /// The simple names that the file does not declare.
  std::vector<Node> names_;
  /// All simple names outside the imports.
  std::unordered_map<std::string_view, std::vector<Node>> mentions_;
  Words dotted_;
  Words documented_;
};

}  // namespace

void add_imported_names(Voucher& voucher) {
  ImportedNames(voucher).add();
}

}  // namespace metamorphic::java
