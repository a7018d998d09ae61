// Finds the annotations of a file, and who may read them when it runs.

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "languages/python/annotations.hpp"

namespace metamorphic::python {
namespace {

/// Each includes those before it.
enum class Interest : std::uint8_t {
  none,
  /// It takes annotated names for fields, and keeps their types without acting on them.
  fields,
  types,
};

class AnnotationReaders {
 public:
  AnnotationReaders(const Unit& unit, const Stores& stores)
      : unit_(unit),
        stores_(stores),
        reads_all_(reads_annotations(unit)),
        is_postponed_(postpones_annotations(unit)) {
    for (const Node statement : unit.tree.root().children()) {
      if (const Node definition = definition_in(statement); definition.is("class_definition"_k))
        classes_[definition.index()] = interest_of_class(definition);
    }
  }

  /// `owner` is a function, a class or the module.
  [[nodiscard]] bool read(Node annotation, Node owner) const {
    if (reads_all_ || owner.is("module"_k)) return reads_all_;
    if (owner.is("function_definition"_k)) {
      const Node around = enclosing(owner, "class_definition"_k);
      return std::max(interest_of_decorators(owner), interest_of_decorators(around)) == Interest::types;
    }
    const auto known = classes_.find(owner.index());
    // `dataclass` looks a quoted `ClassVar` up in the module.
    if (known == classes_.end()) return interest_of_class(owner) != Interest::none;
    static const WordSet field_readers(
        "fields __dataclass_fields__ __doc__ __required_keys__ __optional_keys__");
    const auto is_used = [&](std::string_view word) { return unit_.words.contains(word); };
    const bool is_refused = (!is_decorated(owner) && has_word(annotation.text(), "ClassVar")) ||
                            (is_postponed_ && may_mark_field(annotation));
    return known->second == Interest::types ||
           (known->second == Interest::fields &&
            (is_refused || std::ranges::any_of(field_readers.list(), is_used)));
  }

 private:
  /// `dataclass` finds these by the first word of a postponed annotation, and quotes hide that.
  [[nodiscard]] bool may_mark_field(Node annotation) const {
    static const WordSet markers("ClassVar InitVar KW_ONLY");
    return std::ranges::any_of(words_in(annotation.text()), [&](std::string_view word) {
      const auto id = unit_.names.visible_at(NameTable::file, annotation.span().begin, word);
      const Node binder = id ? stores_.only_binder(*id) : Node();
      // It may have another name, from an import or an assignment.
      const Node source = binder.parent().is("aliased_import"_k, "assignment"_k) ? binder.parent() : Node();
      return markers.contains(word) || std::ranges::any_of(markers.list(), [&](std::string_view marker) {
               return has_word(source.text(), marker);
             });
    });
  }

  /// The last name of what a decorator or a base takes from the standard library. Empty for all else.
  [[nodiscard]] std::string standard_name(Node expression) const {
    static const WordSet homes("builtins abc contextlib dataclasses functools typing typing_extensions");
    const Node name = expression.is("call"_k, "subscript"_k) ? expression.first_child() : expression;
    const std::string origin = TypeReader(unit_, stores_, scope_of(name), name.span().begin).origin_of(name);
    return homes.contains(origin.substr(0, origin.find('.'))) ? origin.substr(origin.rfind('.') + 1) : "";
  }

  [[nodiscard]] ScopeId scope_of(Node name) const {
    const Use* use = unit_.use_in(name);
    return use != nullptr ? use->scope : NameTable::file;
  }

  [[nodiscard]] Interest interest_of_decorators(Node definition) const {
    static const WordSet blind(
        "staticmethod classmethod property abstractmethod overload override final cache lru_cache "
        "cached_property contextmanager asynccontextmanager wraps total_ordering runtime_checkable");
    Interest most = Interest::none;
    for (const Node decorator : (is_decorated(definition) ? definition.parent() : Node()).children()) {
      const std::string name = standard_name(decorator.first_child());
      if (!decorator.is("decorator"_k) || blind.contains(name) || decorator.text().ends_with(".setter"))
        continue;
      most = std::max(most, name == "dataclass" ? Interest::fields : Interest::types);
    }
    return most;
  }

  [[nodiscard]] Interest interest_of_class(Node definition) const {
    Interest most = interest_of_decorators(definition);
    for (const Node base : definition.child("superclasses"_f).children()) {
      const std::string name = standard_name(base);
      const Node own = TypeReader(unit_, stores_, scope_of(base), base.span().begin).class_named(base.text());
      const auto inherited = own ? classes_.find(own.index()) : classes_.end();
      if (inherited != classes_.end()) {
        most = std::max(most, inherited->second);
      } else if (name.empty()) {
        return Interest::types;
      } else if (name == "NamedTuple" || name == "TypedDict") {
        most = std::max(most, Interest::fields);
      }
    }
    return most;
  }

  const Unit& unit_;
  const Stores& stores_;
  bool reads_all_;
  bool is_postponed_;
  /// For the classes of the module, by the index of their nodes.
  std::unordered_map<std::uint32_t, Interest> classes_;
};

}  // namespace

bool postpones_annotations(const Unit& unit) {
  return std::ranges::any_of(unit.tree.root().children_of_kind("future_import_statement"_k),
                             [](Node statement) { return has_part(statement.text(), "annotations"); });
}

bool reads_annotations(const Unit& unit) {
  static const WordSet readers(
      "__annotations__ __annotate__ annotationlib get_type_hints get_annotations signature getfullargspec "
      "getmembers __dict__ singledispatch singledispatchmethod make_dataclass help pydoc "
      "beartype cattrs dacite fastapi msgspec pydantic typeguard typer");
  return unit.reads_own_code || unit.rebinds_globals || unit.words_in_strings.contains("__annotations__") ||
         std::ranges::any_of(readers.list(), [&](std::string_view word) { return unit.uses(word); });
}

std::vector<Annotation> find_annotations(const Unit& unit, const Stores& stores) {
  const AnnotationReaders readers(unit, stores);
  const bool is_postponed = unit.is_stub_file || postpones_annotations(unit);
  std::vector<Annotation> annotations;
  for (const Mention& mention : unit.mentions) {
    const Node node = mention.node;
    if (!node.is("type"_k) || (!annotations.empty() && annotations.back().node == node)) continue;
    const Node owner = enclosing(node, "function_definition"_k, "class_definition"_k, "module"_k);
    const bool is_local = node.parent().is("assignment"_k) && owner.is("function_definition"_k);
    const bool is_evaluated = !is_local && !is_postponed;
    annotations.push_back(
        {node, mention.scope, is_evaluated, !is_local && !unit.is_stub_file && readers.read(node, owner),
         TypeReader(unit, stores, mention.scope, node.span().begin).parts_of(node, is_evaluated)});
  }
  return annotations;
}

}  // namespace metamorphic::python
