# shellcheck shell=bash
# Sourced by the other scripts: the Debian packages that each job needs, and setting up a build.

# shellcheck disable=SC2034
{
    BUILD_PACKAGES=(gcc libc6-dev meson ninja-build pkg-config gettext libgtk-4-dev libadwaita-1-dev
        libgtksourceview-5-dev libacl1-dev libxlsxwriter-dev libarchive-dev libcsv-dev
        libcgif-dev libjson-glib-dev libseccomp-dev
        adwaita-icon-theme librsvg2-common fonts-dejavu-core shared-mime-info desktop-file-utils)
    TEST_PACKAGES=(python3 python3-gi python3-pil python3-tap xvfb x11-utils xdotool openbox dbus
        gir1.2-gtk-4.0 at-spi2-core libglib2.0-bin imagemagick poppler-utils xclip locales
        appstream bash-completion man-db python3-openpyxl xserver-xorg-video-dummy
        x11-xserver-utils chromium chromium-driver python3-selenium bubblewrap procps)
    LINT_PACKAGES=(clang-format clang-tidy shellcheck flake8 mypy yelp-tools appstream
        eslint node-typescript)
    DEB_PACKAGES=(dpkg-dev)
}

is_installed() {
    dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "There is no apt here. If this fails, install your system's equivalents of: $*" >&2
        return
    fi

    local package missing=() sudo=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing: ${missing[*]}" >&2
    if (($(id -u) != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. Ask an administrator to install them." >&2
            return 1
        fi
        sudo=(sudo)
    fi
    # One broken repository fails the update, though the packages may be there all the same.
    "${sudo[@]}" apt-get update -qq || true
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${missing[@]}" >&2
}

# configure SOURCE BUILD [OPTION...]: sets the build folder up, again if the options have changed.
configure() {
    local source=$1 build=$2 log
    shift 2
    [[ -f $build/build.ninja && $(cat "$build/options" 2>/dev/null) == "$*" ]] && return
    rm -rf "$build"
    if ! log=$(meson setup "$build" "$source" "$@" 2>&1); then
        echo "$log" >&2
        return 1
    fi
    echo "$*" >"$build/options"
}
