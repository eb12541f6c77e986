# shellcheck shell=bash
# Sourced by the scripts that need packages or a build. All output goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

is_debian() { command -v dpkg-query >/dev/null && command -v apt-get >/dev/null; }

# Debian 12's default Boost is older than 1.81.
boost=libboost-dev
if grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release; then boost=libboost1.81-dev; fi

build_packages=(g++ cmake ninja-build pkgconf python3 "$boost" libyaml-dev libxxhash-dev libfmt-dev libcli11-dev libgtest-dev
  libjemalloc-dev librapidcheck-dev libbenchmark-dev)
# shellcheck disable=SC2034 # read by the scripts that source this one
test_packages=(python3-jsonschema) lint_packages=(git clang-19 clang-format-19 clang-tidy-19 shellcheck python3-venv)

# Installs those of these Debian packages that are missing.
need_packages() {
  is_debian || return 0
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing with apt-get: ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}"
} >&2 </dev/null

# Keeps build/python-tools a virtual environment with what .ci/python-tools.txt lists.
need_python_tools() {
  local tools=$root/build/python-tools wanted=$root/.ci/python-tools.txt
  cmp -s "$wanted" "$tools/installed.txt" && return
  need_packages python3-venv
  python3 -m venv "$tools"
  "$tools/bin/pip" install --quiet --disable-pip-version-check -r "$wanted"
  cp "$wanted" "$tools/installed.txt"
} >&2 </dev/null

# Configures build/release, with any further arguments for cmake.
configure() {
  cmake -S "$root" --preset release "$@" && return
  echo "podfit needs what Debian calls: ${build_packages[*]}"
  return 2
} >&2 </dev/null

# Brings these targets of build/release up to date. Two runs in one pipeline take turns.
build() {
  mkdir -p "$root/build"
  {
    if command -v flock >/dev/null; then flock 9; fi
    need_packages "${build_packages[@]}"
    [[ -f $root/build/release/build.ninja ]] || configure --log-level=WARNING
    cmake --build "$root/build/release" --target "$@" || return 2
  } 9>"$root/build/.lock"
} >&2 </dev/null
