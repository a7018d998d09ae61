#include "languages/c_family/preprocessor/library_names.hpp"

#include "languages/common/words.hpp"

namespace metamorphic::c {

bool is_library_name(std::string_view word) {
  static const WordSet names(
      "NULL EOF FILE errno stdin stdout stderr SEEK_SET SEEK_CUR SEEK_END EXIT_SUCCESS EXIT_FAILURE RAND_MAX "
      "CHAR_BIT CHAR_MIN CHAR_MAX UCHAR_MAX SHRT_MIN SHRT_MAX USHRT_MAX INT_MIN INT_MAX UINT_MAX LONG_MIN "
      "LONG_MAX ULONG_MAX LLONG_MIN LLONG_MAX ULLONG_MAX SIZE_MAX "
      "size_t ptrdiff_t wchar_t wint_t time_t clock_t fpos_t va_list intptr_t uintptr_t intmax_t uintmax_t "
      "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t "
      "assert _Pragma offsetof "
      "malloc calloc realloc aligned_alloc free abort exit _Exit quick_exit atexit getenv system rand srand "
      "atoi atol atoll atof strtol strtoll strtoul strtoull strtod strtof qsort bsearch abs labs llabs div "
      "memcpy memmove memset memcmp memchr strcpy strncpy strcat strncat strcmp strncmp strcoll strxfrm "
      "strchr strrchr strstr strspn strcspn strpbrk strtok strlen strerror strdup strndup "
      "fopen freopen fclose fflush fread fwrite fseek ftell rewind fgetpos fsetpos feof ferror clearerr "
      "fgetc fgets fputc fputs getc getchar gets putc putchar puts ungetc perror remove rename tmpfile "
      "tmpnam "
      "setbuf setvbuf printf fprintf sprintf snprintf vprintf vfprintf vsprintf vsnprintf scanf fscanf "
      "sscanf "
      "wprintf fwprintf swprintf wscanf swscanf wcslen wcscpy wcsncpy wcscat wcsncat wcscmp wcsncmp wmemcpy "
      "wmemset mbstowcs wcstombs "
      "isalnum isalpha isblank iscntrl isdigit isgraph islower isprint ispunct isspace isupper isxdigit "
      "tolower toupper time clock difftime mktime asctime ctime gmtime localtime strftime signal raise "
      "setlocale sqrt cbrt pow exp log log2 log10 sin cos tan asin acos atan atan2 fabs fmod floor ceil "
      "round");
  return names.contains(word);
}

}  // namespace metamorphic::c
