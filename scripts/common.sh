# shellcheck shell=bash
# What the scripts share: installing and building. All of it prints to stderr only.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
tools=$root/.tools
instrumented=$root/build-mcdc
cores=$(getconf _NPROCESSORS_ONLN)

# Debian's packages. PACKAGE:PROGRAM is not installed when PROGRAM is on PATH already.
build_packages=(g++ cmake:cmake ninja-build:ninja pkgconf:pkg-config npm:npm ca-certificates python3:python3
  libboost-dev libboost-graph-dev libcli11-dev libdtl-dev libfmt-dev libpugixml-dev libre2-dev libsqlite3-dev
  libssl-dev libtomlplusplus-dev libutf8proc-dev libyaml-dev nlohmann-json3-dev)
test_build_packages=(ccache:ccache libbenchmark-dev libgmock-dev libgtest-dev librapidcheck-dev mold:mold)
test_packages=("${test_build_packages[@]}" git:git chromium:chromium default-jdk-headless:javac pre-commit:pre-commit yq
  dpkg-dev file:file groff-base:groff fish:fish zsh:zsh)
mcdc_packages=(clang-19 libclang-rt-19-dev llvm-19)
conda_analyzers=(cppcheck=2.20.1 ruff=0.16.9 pylint=4.0.7 mypy=1.20.0 bandit=1.9.2)
# The test runners of mypy and Pylint need it.
conda_libraries=(pytest=9.1.1)
java_analyzers=(pmd=7.19.0 checkstyle=13.3.0)
npm_programs=(eslint oxlint terser tsc)

say() { printf '%s: %s\n' "${0##*/}" "$*" >&2; }
fail() {
  say "$@"
  exit 1
}
have() { command -v "$1" >/dev/null; }
is_configured() { [[ -f $1/build.ninja || -f $1/Makefile ]]; }

install_packages() {
  local entry missing=() as_root=()
  for entry in "$@"; do
    if [[ $entry == *:* ]] && have "${entry#*:}"; then continue; fi
    [[ $(dpkg-query -W -f '${db:Status-Status}' "${entry%:*}" 2>/dev/null) == installed* ]] || missing+=("${entry%:*}")
  done
  ((${#missing[@]} > 0)) || return 0
  if ! have apt-get; then
    is_configured "$root/build" ||
      say "there is no apt here, so nothing is installed. You need your system's equivalents of: ${missing[*]}"
    return 0
  fi
  if ((EUID != 0)); then
    have sudo || fail "there is no sudo here. As root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  say "installing with apt: ${missing[*]}"
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2
}

# install_conda_environment NAME PIN...
install_conda_environment() {
  local stamp=$tools/$1/pins wanted="$root ${*:2}"
  if [[ -f $stamp && $(<"$stamp") == "$wanted" ]]; then return 0; fi
  say "installing from conda-forge into .tools/: ${*:2}"
  rm -rf "${tools:?}/$1"
  micromamba create --quiet --yes --prefix "$tools/$1" --override-channels -c conda-forge "${@:2}" >&2
  printf '%s\n' "$wanted" >"$stamp"
}

# Only the analyzers go into .tools/bin, so that conda's Python, Java and libraries shadow nothing.
# The packages' own launchers break at a space in the path, and those for Java need an active environment.
install_conda_analyzers() {
  local pin
  install_conda_environment conda "${conda_analyzers[@]}" "${conda_libraries[@]}"
  install -m 755 /dev/stdin "$tools/conda/bin/mypy" <<'END'
#!/bin/sh
exec "$(dirname "$(realpath "$0")")/python" -P -m mypy "$@"
END
  for pin in "${conda_analyzers[@]}"; do ln -sf "../conda/bin/${pin%=*}" "$tools/bin/"; done

  install_conda_environment dotnet dotnet-sdk=10.0.401
  install -m 755 /dev/stdin "$tools/bin/dotnet" <<'END'
#!/bin/sh
prefix=$(dirname "$(dirname "$(realpath "$0")")")/dotnet
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
exec "$prefix/lib/dotnet/dotnet" "$@"
END

  # The gcc profile reads another kind of report from GCC 16 on.
  install_conda_environment gcc gxx_impl_linux-64=16.2.0
  ln -sf "../gcc/bin/x86_64-conda-linux-gnu-gcc" "$tools/bin/gcc-16"

  install_conda_environment java "${java_analyzers[@]}"
  install -m 755 /dev/stdin "$tools/bin/pmd" <<'END'
#!/bin/sh
prefix=$(dirname "$(dirname "$(realpath "$0")")")/java
PATH=$prefix/bin:$PATH exec "$prefix/libexec/pmd/bin/pmd" "$@"
END
  install -m 755 /dev/stdin "$tools/bin/checkstyle" <<'END'
#!/bin/sh
prefix=$(dirname "$(dirname "$(realpath "$0")")")/java
exec "$prefix/bin/java" -jar "$prefix/libexec/checkstyle/checkstyle.jar" "$@"
END
}

# install_npm_packages NAME FOLDER_OF_THE_LOCK_FILE
install_npm_packages() {
  local stamp=$tools/$1/pins
  if cmp -s "$root/$2/package-lock.json" "$stamp"; then return 0; fi
  say "installing from npm into .tools/: what $2/package.json lists"
  install -D -m 644 -t "$tools/$1" "$root/$2"/package{,-lock}.json
  npm ci --prefix "$tools/$1" --ignore-scripts --no-audit --no-fund --no-update-notifier --loglevel=error >&2
  cp "$root/$2/package-lock.json" "$stamp"
}

install_npm_analyzers() {
  local program
  install_npm_packages npm scripts/analyzers
  for program in "${npm_programs[@]}"; do ln -sf "../npm/node_modules/.bin/$program" "$tools/bin/"; done
}

# Debian starts a package's daemons unless policy-rc.d forbids it. The test starts its own.
install_slurm() (
  policy=/usr/sbin/policy-rc.d
  if [[ ! -e $policy ]]; then
    trap 'rm -f "$policy"' EXIT
    install -m 755 /dev/stdin "$policy" <<<$'#!/bin/sh\nexit 101'
  fi
  if "$policy" munge start; then
    say "Slurm is not installed, since $policy would let its daemons start"
  else
    install_packages munge slurm-client slurmctld slurmd
  fi
)

# Installs the libraries and analyzers that the tests need, and puts the analyzers first on PATH.
install_for_tests() {
  local program
  install_packages "${build_packages[@]}" "${test_packages[@]}" "${mcdc_packages[@]}" cppcheck clang-tidy-19
  # Slurm adds users and services, which nobody wants on their own machine for the sake of one test.
  if [[ -n ${CI:-} ]] && ((EUID == 0)) && have apt-get; then install_slurm; fi
  mkdir -p "$tools/bin"
  if have clang-tidy-19; then ln -sf "$(command -v clang-tidy-19)" "$tools/bin/clang-tidy"; fi
  # The tests start thousands of Pythons, and a version manager's launcher takes longer than Python does.
  ln -sf "$(python3 -c 'import os, sys; print(os.path.realpath(sys.executable))')" "$tools/bin/python3"
  PATH=$tools/bin:$PATH
  install_npm_analyzers
  install_npm_packages page tests/page
  if have micromamba; then
    install_conda_analyzers
  else
    install_packages pylint mypy bandit
    for program in ruff pmd checkstyle dotnet; do
      have "$program" || say "the tests of $program will be skipped: it is not on PATH, and there is no micromamba"
    done
  fi
}

# configure FOLDER [CMAKE OPTION]...
# CMake reads these variables only for a new folder, so one that was configured by hand keeps its choices.
configure() (
  export CMAKE_GENERATOR=Ninja
  if have ccache; then export CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_CXX_COMPILER_LAUNCHER=ccache; fi
  if have mold; then export LDFLAGS="-fuse-ld=mold ${LDFLAGS:-}"; fi
  cmake -S "$root" -B "$1" --log-level=WARNING "${@:2}" >&2
)

# One build serves MC/DC and the sanitizers, since building takes longer than their tests do.
# The grammars are compiled as in build/, so that ccache has them.
configure_instrumented() {
  CXX=clang++-19 configure "$instrumented" -DMETAMORPHIC_TESTS=ON -DMETAMORPHIC_MCDC=ON -DCMAKE_BUILD_TYPE=Debug \
    -DMETAMORPHIC_SANITIZE=address,undefined -DCMAKE_CXX_FLAGS_DEBUG=-O0 "-DCMAKE_C_FLAGS_DEBUG=-O3 -DNDEBUG"
}

# build FOLDER [CMAKE --build OPTION]...
# Prints nothing when all is up to date. The two variables let clones in different places share ccache's results.
build() {
  CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1 cmake --build "$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}" "${@:2}" |
    sed -u -e '/Re-checking globbed directories/d' -e '/^ninja: no work to do/d' -e '/Built target /d' >&2
}
