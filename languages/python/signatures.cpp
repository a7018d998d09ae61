#include "languages/python/signatures.hpp"

#include <algorithm>
#include <array>

namespace metamorphic::python {
namespace {

constexpr auto known_functions = std::to_array<LibraryFunction>({
    {"ast.literal_eval", "node_or_string"},
    {"asyncio.create_task", "coro"},
    {"asyncio.sleep", "delay result"},
    {"builtins.compile", "source filename mode flags dont_inherit optimize"},
    {"builtins.enumerate", "iterable start"},
    {"builtins.open", "file mode buffering encoding errors newline"},
    {"builtins.pow", "base exp mod"},
    {"builtins.round", "number ndigits"},
    {"builtins.sum", "_ start"},
    {"codecs.open", "filename mode encoding errors"},
    {"copy.copy", "x"},
    {"copy.deepcopy", "x memo"},
    {"decimal.Decimal", "value context"},
    {"glob.glob", "pathname"},
    {"hashlib.new", "name"},
    {"io.open", "file mode buffering encoding errors newline"},
    {"json.dump", "obj fp"},
    {"json.dumps", "obj"},
    {"json.load", "fp"},
    {"json.loads", "s"},
    {"logging.debug", "msg"},
    {"logging.error", "msg"},
    {"logging.exception", "msg"},
    {"logging.getLogger", "name"},
    {"logging.info", "msg"},
    {"logging.warning", "msg"},
    {"os.chmod", "path mode"},
    {"os.getenv", "key default"},
    {"os.listdir", "path"},
    {"os.makedirs", "name mode exist_ok"},
    {"os.mkdir", "path mode"},
    {"os.open", "path flags mode"},
    {"os.popen", "cmd mode buffering"},
    {"os.remove", "path"},
    {"os.rename", "src dst"},
    {"os.replace", "src dst"},
    {"os.rmdir", "path"},
    {"os.stat", "path"},
    {"os.system", "command"},
    {"os.unlink", "path"},
    {"pickle.dump", "obj file protocol"},
    {"pickle.dumps", "obj protocol"},
    {"pickle.load", "file"},
    {"random.choice", "seq"},
    {"random.randint", "a b"},
    {"re.compile", "pattern flags"},
    {"re.findall", "pattern string flags"},
    {"re.finditer", "pattern string flags"},
    {"re.fullmatch", "pattern string flags"},
    {"re.match", "pattern string flags"},
    {"re.search", "pattern string flags"},
    // Since Python 3.13, their later parameters give a warning when passed by position.
    {"re.split", "pattern string"},
    {"re.sub", "pattern repl string"},
    {"re.subn", "pattern repl string"},
    {"shelve.open", "filename flag"},
    {"shutil.rmtree", "path ignore_errors"},
    {"subprocess.Popen", "args bufsize"},
    {"subprocess.call", "args"},
    {"subprocess.check_call", "args"},
    {"subprocess.check_output", "args"},
    {"subprocess.getoutput", "cmd"},
    {"subprocess.getstatusoutput", "cmd"},
    {"subprocess.run", "args"},
    {"tarfile.open", "name mode"},
    {"tempfile.NamedTemporaryFile", "mode buffering encoding"},
    {"tempfile.TemporaryDirectory", "suffix prefix dir"},
    {"tempfile.TemporaryFile", "mode buffering encoding"},
    {"tempfile.mkdtemp", "suffix prefix dir"},
    {"tempfile.mkstemp", "suffix prefix dir"},
    {"tempfile.mktemp", "suffix prefix dir"},
    {"urllib.request.urlopen", "url data timeout"},
    {"warnings.warn", "message category stacklevel"},
    {"xml.etree.ElementTree.fromstring", "text parser"},
    {"xml.etree.ElementTree.parse", "source parser"},
    {"yaml.load", "stream Loader"},
    {"yaml.safe_load", "stream"},
});

struct Parameter {
  std::string_view name;
  bool by_position = true;
  bool by_keyword = true;
  bool is_required = false;
};

struct Signature {
  std::vector<Parameter> parameters;
  bool takes_other_keywords = false;
};

Signature signature_of(const LibraryFunction& function) {
  Signature signature{.takes_other_keywords = true};
  for (const std::string_view name : words_in(function.parameters))
    signature.parameters.push_back({.name = name, .by_keyword = name != "_"});
  return signature;
}

Signature signature_of(Node definition) {
  Signature signature;
  bool by_position = true;
  for (const Node parameter : definition.child("parameters"_f).children()) {
    const Node name = parameter.is("identifier"_k) ? parameter : parameter.first_child();
    const auto is = [&](Symbol kind) { return parameter.is(kind) || name.is(kind); };
    if (is("dictionary_splat_pattern"_k)) {
      signature.takes_other_keywords = true;
    } else if (is("list_splat_pattern"_k) || is("keyword_separator"_k)) {
      by_position = false;
    } else if (name) {
      // A class mangles the parameter, but not the keyword.
      if (!name.is("identifier"_k) || is_private(name.text()) || normalized(name.text()) != name.text())
        return {};
      signature.parameters.push_back(
          {name.text(), by_position, takes_keyword(name), !parameter.child("value"_f)});
    }
  }
  return signature;
}

Signature signature_called(const Unit& unit, const Stores& stores, Node callee) {
  if (const LibraryFunction* function = find_library_function(stores.origin_of(callee)))
    return signature_of(*function);
  const auto id = unit.binding_of(callee);
  if (!id) return {};
  const Binding& binding = unit.names.binding(*id);
  const Node definition = stores.only_binder(*id).parent();
  const bool is_plain = binding.kind == BindingKind::function && definition.is("function_definition"_k) &&
                        !definition.has_error() && !is_decorated(definition);
  const bool may_differ = may_be_builtin(binding.name) || binding.name.starts_with("__") ||
                          stores.is_replaced(binding.name) || unit.words.contains("__code__") ||
                          unit.words.contains("__defaults__");
  return is_plain && !may_differ ? signature_of(definition) : Signature();
}

}  // namespace

std::span<const LibraryFunction> library_functions() {
  return known_functions;
}

const LibraryFunction* find_library_function(std::string_view name) {
  const auto* found = std::ranges::find(known_functions, name, &LibraryFunction::name);
  return found != known_functions.end() ? found : nullptr;
}

bool is_quiet_module(std::string_view name) {
  static const WordSet modules(
      "abc argparse ast base64 bisect codecs collections contextlib copy csv dataclasses datetime decimal "
      "enum errno fnmatch fractions functools glob hashlib heapq io itertools json math operator os pathlib "
      "pickle random re shelve shlex shutil socket stat string struct subprocess sys tarfile tempfile "
      "textwrap time types typing warnings");
  return modules.contains(name);
}

std::vector<std::string_view> keywords_of(const Unit& unit, const Stores& stores, Node call) {
  const Signature signature = signature_called(unit, stores, call.child("function"_f));
  const std::vector<Parameter>& parameters = signature.parameters;
  std::vector<bool> is_given(parameters.size());
  std::vector<std::string_view> keywords;
  for (const Node argument : call.child("arguments"_f).children()) {
    if (argument.text().starts_with('*')) return {};
    const std::size_t position = keywords.size();
    std::size_t taker = position;
    if (argument.is("keyword_argument"_k)) {
      const auto is_named = [&](const Parameter& parameter) {
        return parameter.by_keyword && parameter.name == argument.child("name"_f).text();
      };
      taker = static_cast<std::size_t>(std::ranges::find_if(parameters, is_named) - parameters.begin());
      if (taker == parameters.size() && !signature.takes_other_keywords) return {};
    } else if (position >= parameters.size() || !parameters[position].by_position) {
      return {};
    }
    const bool is_known = taker < parameters.size();
    if (is_known && is_given[taker]) return {};
    if (is_known) is_given[taker] = true;
    const bool goes_both_ways =
        is_known && taker == position && parameters[taker].by_position && parameters[taker].by_keyword;
    keywords.push_back(goes_both_ways ? parameters[taker].name : "");
  }
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    if (parameters[index].is_required && !is_given[index]) return {};
  }
  return keywords;
}

}  // namespace metamorphic::python
