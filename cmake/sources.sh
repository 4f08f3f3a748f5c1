# shellcheck shell=bash
# Finds or fetches what the builds for the browser and for Windows need. Sourced by ./run, after packages.sh, whose variables it uses.
# shellcheck disable=SC2154

# Puts emcmake on PATH.
use_emscripten() {
  command -v emcmake >/dev/null && return
  # Newer versions on conda-forge fail to link, and Debian 12's lacks parts of C++20.
  local version=3.1.58
  if ! use_conda_packages "emscripten-$version" "emscripten=$version"; then
    echo "The browser's build needs Emscripten $version or newer. Put its emcmake on PATH, with emsdk for one," \
      "or install micromamba and ./run web will set it up." >&2
    return 1
  fi
  PATH=$conda_prefix/bin:$PATH
}

# Copies the system's list of packages as one of sources, so that apt can fetch those without root or a change to /etc.
write_source_list() {
  local file
  for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.list; do
    [[ ! -f $file ]] || sed -n 's/^deb[[:space:]]/deb-src /p' "$file"
  done >"$1/all.list"
  for file in /etc/apt/sources.list.d/*.sources; do
    [[ ! -f $file ]] || sed 's/^Types:.*/Types: deb-src/' "$file" >"$1/${file##*/}"
  done
}

# Unpacks a source package in the current folder; the other arguments are apt's options. A mirror may lack some of a
# package's files, so each version is tried, newest first, and at last the authors' own archive without Debian's changes.
unpack_source() {
  local version
  for version in $(apt-cache "${@:2}" showsrc "$1" | sed -n 's/^Version: //p' | sort -rV); do
    apt-get "${@:2}" source "$1=$version" && return
  done
  apt-get "${@:2}" source --tar-only "$1" && tar -xf "$1"_*.orig.tar.*[z2]
}

# Prints the folder that holds a Debian source package, unpacked. With a second argument, Debian 12 takes it from the
# release of that name.
debian_source() {
  local folder=$cache_dir/sources/$1 apt=$cache_dir/sources/apt
  if [[ ! -d $folder ]]; then
    command -v apt-get >/dev/null || return 1
    rm -rf "$apt"
    mkdir -p "$apt"/{parts,lists/partial,cache,download}
    write_source_list "$apt/parts"
    [[ -z ${2-} ]] || sed -i "s/bookworm/$2/g" "$apt"/parts/*
    local options=(-qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$apt/parts"
      -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt/cache")
    echo "Fetching the source of $1" >&2
    # Other people's repositories often have no sources.
    apt-get "${options[@]}" update &>/dev/null </dev/null || true
    if ! (cd "$apt/download" && unpack_source "$1" "${options[@]}" && mv -- */ "$folder") &>"$apt/log" </dev/null; then
      cat "$apt/log" >&2
      return 1
    fi
    rm -rf "$apt"
  fi
  echo "$folder"
}

# Sets source_options for CMake: the folder that the user names, else Debian's source, else nothing, so that CMake
# downloads it. The arguments are any libraries besides those that both builds need.
find_sources() {
  local name named folder
  source_options=()
  for name in imgui libdeflate giflib pugixml libyaml libunibreak zlib freetype pixman cairo "$@"; do
    named=${name^^}_SOURCE
    if [[ -n ${!named-} ]]; then
      folder=$(cd "${!named}" && pwd)
    elif [[ $name == libunibreak ]]; then
      # Debian 12's dates from 2013, and not every mirror has its source.
      folder=$(debian_source "$name" trixie) || folder=
    else
      folder=$(debian_source "$name") || folder=
    fi
    source_options+=("-DFETCHCONTENT_SOURCE_DIR_${name^^}=$folder")
  done
}
