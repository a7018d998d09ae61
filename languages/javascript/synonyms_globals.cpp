// `X` and `globalThis.X`, `parseInt` and `Number.parseInt`, `undefined` and `void 0`. A standard global is a
// property of the global object, so both spellings read one property, and none of these functions looks at
// its `this`. `eval` is left out, since only its bare name sees the local variables.

#include "languages/javascript/synonyms.hpp"
#include "languages/javascript/words.hpp"

namespace metamorphic::javascript {
namespace {

const WordSet& names_of_hosts() {
  static const WordSet names("console setTimeout setInterval clearTimeout clearInterval");
  return names;
}

/// Reading a missing global throws, where reading a missing property does not.
bool is_in_every_host(std::string_view name) {
  static const WordSet left_out(
      "globalThis undefined eval Iterator WeakRef AggregateError structuredClone Intl");
  return names_of_hosts().contains(name) || (standard_globals().contains(name) && !left_out.contains(name));
}

struct NumberTwin {
  std::string_view global;
  std::string_view member;
};

/// `isNaN` and `isFinite` are other functions than those of `Number`.
constexpr std::array<NumberTwin, 4> number_twins{{{"parseInt", "parseInt"},
                                                  {"parseFloat", "parseFloat"},
                                                  {"NaN", "NaN"},
                                                  {"Infinity", "POSITIVE_INFINITY"}}};

bool is_only_read(Node node) {
  return access_of(node) == Access::read && operator_of(wrapped(node).parent()) != "delete"_k;
}

class GlobalNames {
 public:
  explicit GlobalNames(const Voucher& file) : file_(file) {
    for (const Node node : file.unit.tree.root().descendants()) {
      if (node.is("member_expression"_k) && !is_only_read(node)) changed_.insert(last_name_of(node).text());
    }
  }

  void qualify(const Construct& site) const {
    const std::string name(site.node.text());
    const auto id = site.binding;
    if (!is_in_every_host(name) || !id || file_.unit.names.binding(*id).kind != BindingKind::external) return;
    respell(site, "qualify", name, "globalThis", "globalThis." + name);
    for (const auto& [global, member] : number_twins) {
      if (name == global) respell(site, "qualify-by-number", name, "Number", "Number." + std::string(member));
    }
  }

  void unqualify(const Construct& site) const {
    const std::string_view holder = site.node.child("object"_f).text();
    const std::string name(last_name_of(site.node).text());
    if (is_optional_chain(site.node)) return;
    if (holder == "globalThis" && is_in_every_host(name)) respell(site, "unqualify", name, holder, name);
    for (const auto& [global, member] : number_twins) {
      if (holder == "Number" && name == member)
        respell(site, "unqualify", global, holder, std::string(global));
    }
  }

 private:
  [[nodiscard]] bool is_untouched(std::string_view name) const {
    return file_.is_free(name) && !changed_.contains(name) && !file_.unit.strings.contains(name);
  }

  void respell(const Construct& site, std::string argument, std::string_view global, std::string_view holder,
               std::string text) const {
    // The checker knows a unique symbol by the form of the call that makes it.
    // It has a host's name on `globalThis` only if the host's types declare it with `var`.
    const bool needs_bare_name = global == "Symbol" || names_of_hosts().contains(global);
    const bool is_fixed = !is_only_read(site.node) || file_.may_be_folded(site.node) ||
                          (file_.unit.is_type_checked && needs_bare_name);
    const Guard* objection =
        first_objection({{is_fixed, guards::fixed_form},
                         {!is_untouched(global) || !is_untouched(holder), guards::other_meaning},
                         {file_.is_es5(), guards::language_version},
                         {file_.may_be_shown(site.node), guards::spelling_observed}});
    const std::string_view description =
        argument == "unqualify" ? "write $1 as a bare name" : "write $1 with the object that holds it";
    file_.outline.vouch(site, {SynonymKind::qualification, std::move(argument), description, objection,
                               [&site, text = std::move(text)](Pen& pen) { pen.replace(site.span, text); }});
  }

  const Voucher& file_;
  /// The properties that the file assigns or deletes.
  Words changed_;
};

/// The checker lets `let a = undefined` take any type later, and picks the member of a union by that word.
bool is_undefined_by_form(Node node) {
  const Node owner = with_parentheses(node).parent();
  return owner.is("pair"_k, "jsx_expression"_k) ||
         (owner.is("variable_declarator"_k) && !owner.child("type"_f));
}

}  // namespace

void add_global_names(const Voucher& file) {
  const GlobalNames names(file);
  for (const Construct& site : file.outline.constructs) {
    if (site.is(Form::name)) names.qualify(site);
    if (site.is(Form::member)) names.unqualify(site);
  }
}

void add_undefined_forms(const Voucher& file) {
  for (const Construct& site : file.outline.constructs) {
    const Node node = site.node;
    const bool is_word = node.is("undefined"_k);
    if (!is_word && (operator_of(node) != "void"_k || node.first_child().text() != "0")) continue;
    const bool is_fixed = !is_only_read(node) || (file.unit.is_type_checked && is_undefined_by_form(node));
    const Guard* objection = first_objection({{file.unit.hides_undefined, guards::other_meaning},
                                              {is_fixed, guards::fixed_form},
                                              {file.may_be_shown(node), guards::spelling_observed}});
    file.outline.vouch(site, {SynonymKind::null, is_word ? "void" : "undefined", "spell $1 in the other way",
                              objection, [&site, is_word](Pen& pen) {
                                pen.rewrite(site, is_word ? Written{"void 0", brace_precedence::unary}
                                                          : Written{"undefined"});
                              }});
  }
}

}  // namespace metamorphic::javascript
