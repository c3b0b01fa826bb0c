# shellcheck shell=bash
# The set-up that the quickstart, the tests and CI share. Source it; all that it says goes to standard error.

rpgtool_root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# Those that hold compiled code, which differs by processor.
library_packages=(libgmp-dev libcmark-gfm-dev libcmark-gfm-extensions-dev libcsv-dev libutf8proc-dev libedit-dev
    libyaml-dev libgumbo-dev libpcre2-dev libagg-dev libpng-dev)
build_packages=(g++ make cmake pkg-config fontconfig fonts-dejavu-core libcli11-dev libfmt-dev libpcg-cpp-dev
    rapidjson-dev libtomlplusplus-dev libstb-dev "${library_packages[@]}")
# shellcheck disable=SC2034  # For the scripts that source this one.
test_packages=(catch2 python3-pytest python3-jsonschema python3-pil python3-yaml jq gettext)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# install_packages PACKAGE...: installs those that are missing, and those for building.
install_packages() {
    local package missing=()
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu. If the build fails, install your system's equivalents of:" >&2
        echo "  ${build_packages[*]} $*" >&2
        return
    fi
    for package in "${build_packages[@]}" "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing the packages that are missing: ${missing[*]}" >&2
    if ((EUID != 0)) && ! command -v sudo >/dev/null; then
        echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
        return 1
    fi
    {
        as_root apt-get update -qq || echo "Going on with the package lists as they are."
        # A machine that has just started may still be busy with its own updates.
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
            -o DPkg::Lock::Timeout=300 "${missing[@]}"
    } >&2 </dev/null
}

# Turns a build's output into a bar on a terminal, and elsewhere into a line for each tenth.
show_progress() {
    local line percent shown=-1 bar='########################################'
    while IFS= read -r line; do
        [[ $line =~ ^\[\ *([0-9]+)%\]\ (Building|Linking) ]] || continue
        percent=${BASH_REMATCH[1]}
        if [[ -t 2 ]]; then
            printf '\r[%-40s] %3d%%, %d s' "${bar:0:percent*2/5}" "$percent" "$SECONDS" >&2
        elif ((shown < 0 || percent / 10 > shown / 10)); then
            echo "Built $percent%" >&2
        fi
        shown=$percent
    done
    [[ ! -t 2 ]] || ((shown < 0)) || printf '\r\033[K' >&2
}

# build_in FOLDER TARGET [CMAKE OPTION...]: configures and builds, and shows the log only if that fails.
build_in() {
    local folder=$rpgtool_root/$1 target=$2
    shift 2
    [[ -x $folder/rpgtool ]] || echo "Building into $folder; the first time takes a few minutes." >&2
    mkdir -p "$folder"
    {
        cmake -S "$rpgtool_root" -B "$folder" "$@" &&
            NINJA_STATUS='[%p] ' cmake --build "$folder" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)"
    } 2>&1 </dev/null | tee "$folder/build.log" | show_progress && ((PIPESTATUS[0] == 0)) && return
    cat "$folder/build.log" >&2
    return 1
}
