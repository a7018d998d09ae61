#include "languages/python/library_names.hpp"

#include <array>
#include <unordered_map>

#include "languages/common/words.hpp"

namespace metamorphic::python {
namespace {

constexpr auto known_modules = std::to_array<LibraryModule>({
    {"abc", "ABC ABCMeta abstractmethod abstractproperty abstractclassmethod abstractstaticmethod"},
    {"argparse", "ArgumentParser Namespace"},
    {"ast", "literal_eval parse"},
    {"asyncio",
     "CancelledError Event Lock Queue Task TaskGroup TimeoutError create_task ensure_future gather "
     "get_event_loop get_running_loop run sleep timeout wait wait_for"},
    {"base64", "b64decode b64encode"},
    // `super` needs its bare name, and `locals` and its kin make a seed reflective.
    {"builtins",
     "abs all any bool bytearray bytes callable chr classmethod complex delattr dict divmod enumerate filter "
     "float format frozenset getattr hasattr hash id input int isinstance issubclass iter len list map max "
     "min "
     "next object open ord pow print property range repr reversed round set setattr slice sorted "
     "staticmethod "
     "str sum tuple type zip NotImplemented ArithmeticError AssertionError AttributeError BaseException "
     "Exception FileNotFoundError IOError ImportError IndexError KeyError KeyboardInterrupt LookupError "
     "NotImplementedError OSError RuntimeError StopIteration SystemExit TypeError ValueError "
     "ZeroDivisionError"},
    {"codecs", "decode encode open"},
    {"collections", "ChainMap Counter OrderedDict defaultdict deque namedtuple"},
    {"collections.abc",
     "AsyncGenerator AsyncIterable AsyncIterator Awaitable Callable Collection Container Coroutine Generator "
     "Hashable Iterable Iterator Mapping MutableMapping MutableSequence MutableSet Sequence Sized"},
    {"concurrent.futures", "Future ProcessPoolExecutor ThreadPoolExecutor as_completed"},
    {"contextlib",
     "ExitStack asynccontextmanager closing contextmanager nullcontext redirect_stdout suppress"},
    {"contextvars", "ContextVar"},
    {"copy", "copy deepcopy"},
    {"csv", "DictReader DictWriter reader writer"},
    {"dataclasses", "InitVar KW_ONLY asdict astuple dataclass field fields replace"},
    {"datetime", "UTC date datetime time timedelta timezone"},
    {"decimal", "Decimal"},
    {"enum", "Enum Flag IntEnum IntFlag StrEnum auto unique"},
    {"fractions", "Fraction"},
    {"ftplib", "FTP FTP_TLS"},
    {"functools",
     "cache cached_property lru_cache partial partialmethod reduce singledispatch "
     "singledispatchmethod total_ordering wraps"},
    {"gettext", "gettext ngettext"},
    {"glob", "glob iglob"},
    {"hashlib", "md5 new pbkdf2_hmac sha1 sha256 sha512"},
    {"http.client", "HTTPConnection HTTPSConnection"},
    {"io", "BytesIO StringIO TextIOWrapper open"},
    {"itertools", "batched chain count cycle groupby islice pairwise product repeat starmap tee zip_longest"},
    {"json", "JSONDecodeError dump dumps load loads"},
    {"logging",
     "CRITICAL DEBUG ERROR INFO WARN WARNING Logger basicConfig critical debug error exception "
     "getLogger info log warning"},
    {"logging.config", "dictConfig fileConfig listen"},
    {"marshal", "dump dumps load loads"},
    {"math", "ceil e floor inf isclose isinf isnan log log10 log2 nan pi pow sqrt tau"},
    {"multiprocessing", "Pool Process"},
    {"operator", "add attrgetter itemgetter mul"},
    {"os",
     "PathLike _exit abort chmod environ execl execv execvp getcwd getenv listdir makedirs mkdir open path "
     "popen putenv remove rename replace rmdir sep stat system umask unlink urandom walk"},
    {"os.path", "abspath basename dirname exists expanduser getsize isabs isdir isfile join splitext"},
    {"pathlib", "Path PurePath"},
    {"pickle", "Unpickler dump dumps load loads"},
    {"pprint", "pformat pprint"},
    {"queue", "Empty Queue"},
    {"random",
     "Random SystemRandom choice choices getrandbits randint random randrange sample seed shuffle uniform"},
    {"re",
     "DOTALL I IGNORECASE M MULTILINE Match Pattern S VERBOSE compile escape findall finditer fullmatch "
     "match search split sub subn"},
    {"secrets", "choice token_bytes token_hex token_urlsafe"},
    {"shelve", "open"},
    {"shlex", "quote split"},
    {"shutil", "copy copyfile move rmtree which"},
    {"socket", "AF_INET SOCK_STREAM create_connection error socket timeout"},
    {"sqlite3", "Connection Cursor connect"},
    {"ssl", "CERT_NONE SSLContext _create_unverified_context create_default_context"},
    {"stat", "S_IRWXG S_IRWXO S_IRWXU S_IWGRP S_IWOTH S_IXGRP S_IXOTH"},
    {"string", "Template ascii_letters ascii_lowercase digits"},
    {"struct", "pack unpack"},
    {"subprocess",
     "CalledProcessError DEVNULL PIPE Popen STDOUT call check_call check_output getoutput "
     "getstatusoutput run"},
    {"sys", "exc_info exit maxsize platform version version_info"},
    {"tarfile", "TarFile open"},
    {"tempfile", "NamedTemporaryFile TemporaryDirectory TemporaryFile gettempdir mkdtemp mkstemp mktemp"},
    {"textwrap", "dedent"},
    {"threading", "Condition Event Lock RLock Semaphore Thread"},
    {"time", "monotonic perf_counter sleep strftime time"},
    {"types", "MappingProxyType SimpleNamespace TracebackType"},
    {"typing",
     "IO TYPE_CHECKING Annotated Any AnyStr AsyncGenerator AsyncIterable AsyncIterator Awaitable BinaryIO "
     "Callable "
     "ClassVar Collection Concatenate Container Coroutine DefaultDict Deque Dict Final FrozenSet Generator "
     "Generic "
     "Hashable Iterable Iterator List Literal LiteralString Mapping MutableMapping MutableSequence "
     "MutableSet "
     "NamedTuple Never NewType NoReturn NotRequired Optional ParamSpec Protocol Required Self Sequence Set "
     "Sized "
     "Text TextIO Tuple Type TypeAlias TypeGuard TypeVar TypeVarTuple TypedDict Union Unpack assert_never "
     "assert_type cast final no_type_check overload override runtime_checkable"},
    {"unittest", "IsolatedAsyncioTestCase TestCase expectedFailure main skip skipIf"},
    {"unittest.mock", "MagicMock Mock patch"},
    {"urllib.parse", "quote urlencode urljoin urlparse"},
    {"urllib.request", "Request urlopen urlretrieve"},
    {"uuid", "UUID uuid1 uuid4"},
    {"warnings", "catch_warnings deprecated filterwarnings simplefilter warn"},
    {"xml.dom.minidom", "parse parseString"},
    {"xml.etree.ElementTree", "Element XMLParser fromstring iterparse parse"},
    {"zipfile", "ZipFile"},

    {"attr", "Factory attrib define field frozen ib s"},
    {"attrs", "Factory define field frozen"},
    {"flask", "Flask"},
    {"httpx", "AsyncClient Client get post"},
    {"jinja2", "Environment Template select_autoescape"},
    {"markupsafe", "Markup"},
    {"numpy", "array nan ndarray zeros"},
    {"pandas", "DataFrame Series merge read_csv read_pickle"},
    {"paramiko", "AutoAddPolicy SSHClient"},
    {"pydantic", "BaseModel Field"},
    {"pytest", "fail fixture mark param raises skip warns"},
    {"requests", "Session delete get head patch post put request"},
    {"typing_extensions",
     "Annotated Final Literal Never NoReturn ParamSpec Protocol Self TypeAlias TypeVar "
     "TypedDict assert_never deprecated final overload override"},
    {"yaml", "FullLoader Loader SafeLoader dump load load_all safe_load"},
});

const WordSet* members_of_module(std::string_view module) {
  static const auto table = [] {
    std::unordered_map<std::string_view, WordSet> members;
    for (const LibraryModule& known : known_modules) members.emplace(known.name, known.members);
    return members;
  }();
  const auto found = table.find(module);
  return found != table.end() ? &found->second : nullptr;
}

}  // namespace

std::span<const LibraryModule> library_modules() {
  return known_modules;
}

bool is_library_module(std::string_view module) {
  return members_of_module(module) != nullptr;
}

bool is_library_member(std::string_view module, std::string_view member) {
  const WordSet* members = members_of_module(module);
  return members != nullptr && members->contains(member);
}

bool is_recent_member(std::string_view member) {
  static const WordSet members(
      "Concatenate KW_ONLY LiteralString Never NotRequired ParamSpec Required Self StrEnum TaskGroup "
      "TypeAlias "
      "TypeGuard TypeVarTuple UTC Unpack assert_never assert_type batched deprecated override pairwise "
      "timeout");
  return members.contains(member);
}

}  // namespace metamorphic::python
