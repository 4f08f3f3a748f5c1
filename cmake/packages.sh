# shellcheck shell=bash
# The Debian and Ubuntu packages that Pathscope needs, and the installing of them. Sourced by ./run and .ci/lint.

# shellcheck disable=SC2034
build_packages=(g++ make cmake pkg-config libimgui-dev libglfw3-dev libgl1-mesa-dri python3-glad
  fonts-inter fonts-jetbrains-mono fonts-font-awesome
  nlohmann-json3-dev libcli11-dev libfmt-dev libexpected-dev libstb-dev libcgif-dev)
# shellcheck disable=SC2034
test_packages=(libgtest-dev libgmock-dev libxtst-dev xvfb)
# shellcheck disable=SC2034
bench_packages=(libboost-graph-dev)
# shellcheck disable=SC2034
lint_packages=(clang-format-19 clang-tidy-19 shellcheck git)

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
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}
