# shellcheck shell=bash
# The Debian and Ubuntu packages that Pathscope needs, and the installing of them. Sourced by ./run and in .ci.

cache_dir=${XDG_CACHE_HOME:-$HOME/.cache}/pathscope

common_packages=(make cmake fonts-inter fonts-jetbrains-mono fonts-font-awesome fonts-wqy-microhei
  nlohmann-json3-dev libfmt-dev libexpected-dev libstb-dev libutfcpp-dev)
# shellcheck disable=SC2034
build_packages=("${common_packages[@]}" g++ pkg-config libcli11-dev libdeflate-dev libgif-dev
  libpugixml-dev libyaml-dev libcairo2-dev libfreetype-dev libunibreak-dev libimgui-dev libglfw3-dev libgl1
  libgl1-mesa-dri libminizip-dev python3-glad)
# shellcheck disable=SC2034
web_packages=("${common_packages[@]}" dpkg-dev)
# shellcheck disable=SC2034
windows_packages=("${web_packages[@]}" g++-mingw-w64-x86-64-posix libcli11-dev python3-glad)
# shellcheck disable=SC2034
deb_packages=(dpkg-dev file)
# shellcheck disable=SC2034
test_packages=(libgtest-dev libgmock-dev libxtst-dev xvfb x11-xkb-utils poppler-utils)
# shellcheck disable=SC2034
bench_packages=(libboost-graph-dev)
# shellcheck disable=SC2034
lint_packages=(clang-format-19 clang-tidy-19 shellcheck git)

# Fails if apt offers one of the named packages only in a version that is too old, and says which.
check_versions() {
  local -A oldest=([g++]=4:12 [cmake]=3.22 [libfmt-dev]=9 [libimgui-dev]=1.86 [python3-glad]=2)
  local package offered old=()
  for package in "$@"; do
    [[ -n ${oldest[$package]-} ]] || continue
    offered=$(LC_ALL=C apt-cache policy "$package" | sed -n 's/^ *Candidate: \([0-9].*\)/\1/p')
    [[ -z $offered ]] || dpkg --compare-versions "$offered" ge "${oldest[$package]}" ||
      old+=("$package ${oldest[$package]#*:} (this system has ${offered#*:})")
  done
  ((${#old[@]} > 0)) || return 0
  printf 'Pathscope needs %s\n' "${old[@]}" >&2
  echo "The oldest releases that have all it needs are Debian 12 and Ubuntu 24.04. On an older one, install those" \
    "yourself and build with CMake, as docs/installing.md says." >&2
  return 1
}

# Installs those of the named packages that are missing. Without apt it does nothing: CMake will say what it lacks.
install_missing() {
  command -v apt-get >/dev/null || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Pathscope needs these packages, and there is no sudo to install them with: ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  # One unreachable source in the user's list should not stop the rest from being used.
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
  check_versions "$@" || return 1
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Sets conda_prefix to a folder in the cache, named by the first argument, that holds the others from conda-forge.
use_conda_packages() {
  conda_prefix=$cache_dir/$1
  [[ ! -e $conda_prefix/.complete ]] || return 0
  command -v micromamba >/dev/null || return 1
  echo "Installing ${*:2} in $conda_prefix" >&2
  rm -rf "$conda_prefix"
  micromamba create --yes --quiet --prefix "$conda_prefix" --override-channels --channel conda-forge "${@:2}" \
    >&2 </dev/null && touch "$conda_prefix/.complete"
}
