// The members are the keys of a description in the configuration. docs/facts.md gives the reasons.

#include <vector>

#include "languages/facts/language.hpp"

namespace metamorphic::facts {
namespace {

std::vector<FactsDescription::Set> ownir_sets() {
  return {
      // A record without a name gets one from its position.
      {.paths = {"components|functions"}, .required = "name"},
      {.paths = {"components/*/subscriptions"}, .is_divisible = true},
      {.paths = {"services|protocols", "effects/*/bindings"}, .unique = "name"},
      {.paths = {"services/*/root_resolve_sites|scope_cache_sites"}, .unique = "type"},
      {.paths = {"effects|protocol_functions", "services/*/deps|weak_deps|root_resolves|scope_cached",
                 "effects/*/deps", "effects/*/bindings/*/refs", "protocols/*/barriers|allow",
                 "protocols/*/barriers|allow/*/args", "protocols/*/opens|closes/args",
                 "protocols/*/scope/methods"}},
  };
}

std::vector<FactsDescription::Names> ownir_names() {
  // What is reserved is what the checker calls a thing that has no name, and its built-in callees.
  return {
      {.name = "types",
       .declared = {"components|services/*/name"},
       .used = {"components/*/subscriptions/*/source_type", "services/*/ctor_type",
                "services/*/deps|weak_deps|root_resolves|scope_cached/*",
                "services/*/root_resolve_sites|scope_cache_sites/*/type"},
       .reserved = Pattern(R"(^(\?|Component\d+)$)")},
      {.name = "functions",
       .declared = {"functions/*/name"},
       .used = {"functions/*/body/**/callee"},
       .prefixes = {"global::"},
       .reserved = Pattern(R"(^(\$|Fn\d+$))")},
      {.name = "locals",
       .scopes = {"functions/*"},
       .declared = {"params/*/name", "body/**[op=acquire|alias_join]/var", "body/**/result"},
       .used = {"body/**/var|src", "body/**/args/*"},
       .reserved = Pattern(R"(^(\?|None|True|False)$)"),
       .is_closed = true},
      {.name = "bindings",
       .scopes = {"effects/*"},
       .declared = {"bindings/*/name"},
       .used = {"deps/*", "bindings/*/refs/*"},
       .reserved = Pattern(R"(^\?$)")},
      {.name = "protocols", .declared = {"protocols/*/name"}},
      {.name = "protocol-methods",
       .declared = {"protocol_functions/*/name"},
       .used = {"protocols/*/scope/methods/*"},
       .separator = "."},
      {.name = "protocol-words",
       .declared = {"protocol_functions/*/events/**/target|callee|arg"},
       .used = {"protocols/*/opens|closes|barriers|allow/**/target|callee",
                "protocols/*/opens|closes|barriers|allow/**/args/*"}},
  };
}

std::vector<FactsDescription::Inert> ownir_inert_records() {
  return {
      {{"components"}, {R"({"name": "{fresh}", "file": "{fresh}.cs", "subscriptions": []})"}},
      {{"components/*/subscriptions"},
       {R"({"event": "{fresh}", "handler": "{fresh}", "line": 1, "released": true})"}},
      {{"services"},
       {R"({"name": "{fresh}", "lifetime": "singleton", "deps": []})",
        R"({"name": "{fresh}", "lifetime": "scoped", "deps": []})"}},
      {{"functions"},
       {R"({"name": "{fresh}", "body": []})",
        R"({"name": "{fresh}", "body": [{"op": "acquire", "var": "{fresh}"}, {"op": "release", "var": "{fresh}"}]})"}},
      {{"effects"}, {R"({"component": "{fresh}", "io": true, "deps": [], "bindings": []})"}},
      {{"effects/*/bindings"}, {R"({"name": "{fresh}", "init": "object", "refs": []})"}},
      {{"protocols/*/barriers|allow"}, {R"({"kind": "call", "callee": "{fresh}"})"}},
      {{"protocol_functions"}, {R"({"name": "{fresh}", "events": []})"}},
  };
}

}  // namespace

FactsDescription describe_ownir() {
  return {.name = "ownir",
          .endings = {".facts.json", ".ownir.json"},
          .marker = "ownir_version",
          .functions = {"components|services|functions|effects|protocols|protocol_functions/*"},
          // The checker's own handles.
          .words = {"loc_0", "loc_1", "parg_0", "sub_0", "cap_0"},
          .sets = ownir_sets(),
          .names = ownir_names(),
          .conditionals = {{.paths = {"functions/*/body/**[op=if]", "protocol_functions/*/events/**[ev=if]"},
                            .arms = {"then", "else"},
                            .are_arms_optional = true}},
          .inert = ownir_inert_records(),
          .twins = {{{"functions/*"}, {"name"}},
                    {{"services/*"}, {"name"}},
                    {{"effects/*"}, {"component", "file", "line"}}}};
}

}  // namespace metamorphic::facts
