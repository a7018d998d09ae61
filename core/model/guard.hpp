#pragma once

#include <string_view>

namespace metamorphic {

/// A named precondition of a transform. Refusals are counted under its name, and docs/notes/ argues from it.
struct Guard {
  std::string_view name;
  /// The case that it refuses.
  std::string_view refuses;
};

/// The guards that the model applies for every language.
namespace guards {

inline constexpr Guard not_understood{"not-understood",
                                      "the function did not parse, or holds a construct outside the model"};
inline constexpr Guard reflection{"reflection", "the seed can look at its own variables"};

inline constexpr Guard outward_name{"outward-name", "other files may use the name"};
inline constexpr Guard fixed_name{"fixed-name", "the language or a convention gives the name a meaning"};
inline constexpr Guard hidden_use{"hidden-use",
                                  "a macro, an attribute, a string or unparsed text may use the name"};
inline constexpr Guard spelling_observed{"spelling-observed", "the program can print its spelling"};
inline constexpr Guard named_by_caller{"named-by-caller", "a caller may pass the parameter by name"};
inline constexpr Guard ambiguous_binding{"ambiguous-binding", "a use may mean this binding or another"};
inline constexpr Guard reserved_name{"reserved-name", "the new name is not free for this kind of binding"};

inline constexpr Guard data_dependence{"data-dependence",
                                       "one statement writes what the other reads or writes"};
inline constexpr Guard declaration{"declaration", "one statement declares a name that the other mentions"};
inline constexpr Guard jump{"jump", "a statement jumps out of itself, or never ends"};
inline constexpr Guard entry_point{"entry-point",
                                   "a statement holds a label or case that is reached from outside"};
inline constexpr Guard two_effects{"two-effects",
                                   "both statements may fault or have effects that the model cannot see"};
inline constexpr Guard shared_state{
    "shared-state", "one statement has unseen effects, and they can reach a variable of the other"};
inline constexpr Guard handler{"handler", "a handler or finalizer can tell which statement ran first"};
inline constexpr Guard fixed_position{"fixed-position",
                                      "a statement means something because of where it stands"};

inline constexpr Guard in_macro{"in-macro", "a macro may read the text, or give it another structure"};
inline constexpr Guard fixed_form{"fixed-form", "the language requires this very form here"};

}  // namespace guards
}  // namespace metamorphic
