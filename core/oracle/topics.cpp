#include "core/oracle/topics.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "core/support/word_bytes.hpp"

namespace metamorphic {
namespace {

Topic topic(std::string_view name, const std::string& in_rule, const std::string& in_transform,
            Reach reach = Reach::line, std::optional<Kind> only = std::nullopt) {
  return {name, Pattern(in_rule), Pattern(fmt::format(R"(\b({})\b)", in_transform)), reach, only};
}

/// A word alone is rarely enough: there are too many arguments for a format, and an order of evaluation.
const std::vector<Topic>& all_topics() {
  static const std::vector<Topic> topics{
      topic("one name hiding another",
            R"(shadow|\bhid(es|den|ing)\b|redefin\w+ (built|outer|name)|same name)",
            "names|inline|import|reorder", Reach::file),
      topic("how a name is spelled",
            R"(naming|(camel|snake|pascal|lower|upper) ?case|capital|underscore|reserved (identifier|name)|)"
            R"(\b(name|identifier)s? (\w+ ){0,3}(pattern|convention|too short|too long|differ)|)"
            R"(\b(invalid|ambiguous|short|long|in) (variable )?name\b|\b(short|long) variable ;)",
            "names|inline"),
      topic("a secret, which it tells by a name", "password|secret|credential", "names"),
      topic("a shorthand for equal names", "shorthand|destructuring", "names"),
      topic("parentheses", R"(parenthes|\bparens?\b|clarify|precedence)", "parentheses|spelling"),
      topic("an assignment that parentheses would mark as meant",
            R"(\b(cond|inner|return) assign|assignment (\w+ ){0,2}(condition|truth value))", "parentheses"),
      topic("the length of a line", R"(\bline (is )?(too long|longer|length)|\bmax len)", R"(\w+)"),
      topic("layout",
            R"(indent|white ?space|spacing|\bspaces? (before|after|around)|semicolon|)"
            R"(\b(blank|empty|new|same|one|single|per|separate|previous|own) ?lines?\b)",
            "layout|size|order|reorder"),
      topic(
          "the size of code",
          R"(complexity|too complex|deeply nested|nest\w+ (\w+ )?depth|usage distance|)"
          R"((method|function|class|file) length|)"
          R"(\b(too many|max|maximum) (\w+ )?(statements|branches|lines|locals|variables|returns|blocks|depth)\b)",
          "size|layout", Reach::function),
      topic("braces and blocks",
            R"(\bbraces\b|curly|\b(nested|lone|redundant) blocks?\b|\bblock statements?\b)", "size"),
      topic("code that stands in a loop or a branch",
            R"(\b(in|inside|within) (\w+ )?loops?\b|\bconditional(ly)?\b)", "wrap", Reach::line,
            Kind::gained),
      topic("how many variables a declaration has",
            R"(declarator|\b(one|single) var\b|declare\w* (\w+ )?separately)", "declaration"),
      topic("a block that holds nothing", R"(\bempty (\w+ )?(block|body)|unnecessary (pass|placeholder))",
            "size", Reach::function),
      topic("how wide a variable's scope is", R"(\bscope (\w+ ){0,6}(reduced|narrow)|premature)", "size",
            Reach::function),
      topic(
          "statements that stand next to each other",
          R"(consecutive|adjacent|collaps(ible|ed)|\bnested if\b|\bcombine (this|if|with)\b|\bprevious (if|statement)|)"
          R"(\bbefore return\b|\bif (\w+ ){0,4}only statement|\belse then if\b)",
          "adjacency|order|size", Reach::function),
      topic(
          "the order of declarations",
          R"(\b(import|declaration|definition|member|method|field|type)s? (\w+ ){0,4}(order|sorted|position|top|start)\b|)"
          R"(\b(order|sort) (\w+ )?(import|declaration|member)|should be before)",
          "reorder|order|adjacency|layout", Reach::file),
      topic("two branches with the same text", R"(\b(duplicate|identical) branch|branch clone)",
            "names|order|parentheses|spelling|adjacency", Reach::function),
      topic("negations", R"(\bnegat(ed|ion)|inversion)", "negate|morgan|condition"),
      topic("a simpler way to write a condition", "simplif|instead of", "negate|morgan|condition|ternary",
            Reach::line, Kind::gained),
      topic("the side on which an operand stands", R"(yoda|\bbe on the (left|right)\b)", "swap|temporary"),
      topic("conditional expressions", R"(ternary|conditional (expression|operator)|inline conditional)",
            "ternary"),
      topic("an else after a jump", R"(\belse after\b|\bno else\b)", "negate|ternary|wrap"),
      topic("how an update is written", R"((compound|augmented|operator) assign|plusplus|postfix|increment)",
            "compound"),
      topic("values without a name", R"(\bmagic\b|named constant)", "variables|compound"),
      topic("a variable that could be saved", R"(can be inlined|assignment expr)",
            "variables|order|adjacency", Reach::function),
      topic("how a literal is spelled",
            R"(\bquotes?\b|hexadecimal|octal|numeric separator|\bescape sequence)", "literal"),
      topic(
          "how a name is qualified or imported",
          R"(qualifi(ed|er)|global this|static import|using (directive|declaration)|\b(duplicate|sort\w*) imports?\b)",
          "qualify", Reach::file),
      topic("whether an annotation is quoted",
            R"(\b(remove|add) quotes|quoted annotation|type checking block)", "quote", Reach::file),
      topic(
          "whether a type is written or inferred",
          R"(\b(missing|needless|unnecessary) (\w+ ){0,2}annotation|inferrable|(explicit|implicit) type|\buse (var|auto)\b)",
          "annotate|infer"),
      topic("how a type is spelled", R"(\barray (type|style)|typedef|\bpep ?(585|604))", "type"),
      topic("casts that are needless, or of some style",
            R"(\b(redundant|unnecessary|useless|style) (type )?cast|\b(type|non null) assertion)", "cast"),
      topic(
          "the form of a string",
          R"(\btemplate (literal|string)|prefer template|\bf string|interpolation|text block|string concat)",
          "template"),
      topic(
          "the form of a function",
          R"(\barrow\b|\blambda\b|method reference|anonymous|expression bod|trailing return|\bfunc (style|names))",
          "function", Reach::function),
      topic("a switch or a chain of ifs", R"(\bswitch\b|\bdefault (case|label|clause)|\bmatch statement)",
            "switch", Reach::function),
      topic("the kind of a loop", R"(\b(for|while|raw) loops?\b|\bfor ?each\b)", "while")};
  return topics;
}

/// A keyword in quotes is the rule's own word. An apostrophe inside a word opens nothing.
std::string without_quotations(std::string_view message) {
  static const Pattern keyword("^(if|else|return|for|while)$");
  std::string text;
  for (std::size_t at = 0; at < message.size(); ++at) {
    const char byte = message[at];
    const bool opens =
        (byte == '\'' || byte == '"' || byte == '`') && (at == 0 || !is_word_byte(message[at - 1]));
    if (!opens) {
      text += byte;
      continue;
    }
    const std::size_t end = std::min(message.find(byte, at + 1), message.size());
    const std::string_view quoted = message.substr(at + 1, end - at - 1);
    text += fmt::format(" {} ", keyword.found_in(quoted) ? quoted : "");
    at = end;
  }
  return text;
}

/// In lower case, with a space after each word, and a word at each hump of camelCase.
std::string plain_words(std::string_view text, const IsUsersWord& is_users_word) {
  const auto is_upper = [](char byte) { return byte >= 'A' && byte <= 'Z'; };
  std::string words;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, std::ranges::find_if_not(text, is_word_byte) - text.begin());
    text.remove_prefix(std::max<std::size_t>(word.size(), 1));
    if (word.empty() || (is_users_word && is_users_word(word))) continue;
    for (std::size_t at = 0; at < word.size(); ++at) {
      if (at > 0 && is_upper(word[at]) && !is_upper(word[at - 1]) && word[at - 1] != '_') words += ' ';
      words += word[at] == '_' ? ' ' : static_cast<char>(std::tolower(static_cast<unsigned char>(word[at])));
    }
    words += ' ';
  }
  return words;
}

/// A code may begin with a category, as `lint/complexity/noForEach` does, which is not the rule's own
/// subject.
std::string words_of(const Diagnostic& diagnostic, const IsUsersWord& is_users_word) {
  const std::string_view code = diagnostic.code;
  const std::size_t name = code.rfind('/') + 1;
  return fmt::format("{}; {}; {}", plain_words(code.substr(name), {}), plain_words(diagnostic.id, {}),
                     plain_words(without_quotations(diagnostic.message), is_users_word));
}

}  // namespace

bool Topic::is_changed_by(const TransformInfo& transform) const {
  return in_transform.found_in(fmt::format("{} {}", transform.name, fmt::join(transform.aspects, " ")));
}

bool speaks_of_behaviour(const Diagnostic& diagnostic) {
  static const Pattern behaviour(
      R"(unused|unread|\b(never|not) (used|read)|uninit|unassigned|undefined|undeclared|unbound|before assignment|)"
      R"(null ?(pointer|ptr|deref)|dereferenc|leak|\bbounds\b|overflow|\bby zero|\bfreed?\b|dealloc|lifetime|)"
      R"(unreachable|always (true|false)|same value|missing return|incompatible|has no (attribute|member)|)"
      R"(taint|injection)");
  return behaviour.found_in(words_of(diagnostic, {}));
}

std::vector<const Topic*> topics_of(const Difference& difference, const IsUsersWord& is_users_word) {
  // The one fact of behaviour that a step does change: a copy reads its original.
  static const std::vector<Topic> of_behaviour{
      topic("a value that nothing reads",
            R"(unused (\w+ )?(variable|value|assignment)|unread|\b(never|not) (used|read))", "dead-store",
            Reach::function, Kind::lost)};
  const std::string words = words_of(difference.diagnostic, is_users_word);
  std::vector<const Topic*> found;
  for (const Topic& one : speaks_of_behaviour(difference.diagnostic) ? of_behaviour : all_topics()) {
    if (one.only.value_or(difference.kind) == difference.kind && one.in_rule.found_in(words))
      found.push_back(&one);
  }
  // A rule of style that reacts to parentheses, a name or a literal without saying so mostly has a bug.
  static const Topic style{
      .name = "style",
      .in_rule = Pattern("(^|[/@])(style|stylistic|format)/"),
      .in_transform = Pattern(R"(\b(size|layout|reorder|compound|declaration|while|ternary)\b)"),
      .reach = Reach::function,
      .is_subject = false};
  if (!speaks_of_behaviour(difference.diagnostic) && style.in_rule.found_in(difference.diagnostic.code))
    found.push_back(&style);
  return found;
}

}  // namespace metamorphic
