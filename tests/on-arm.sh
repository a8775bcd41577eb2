#!/usr/bin/env bash
# Cross-compiles the hot modules, and runs the rules, engine and panel tests on ARM under qemu.
# usage: tests/on-arm.sh arm64|armhf [PYTEST_ARGUMENTS]
# On Debian, it needs qemu-user-static and gcc-aarch64-linux-gnu or gcc-arm-linux-gnueabihf.
set -euo pipefail
shopt -s nullglob
arch=${1:?give arm64 or armhf}
case $arch in
arm64) triplet=aarch64-linux-gnu qemu=(qemu-aarch64-static -cpu cortex-a53) ;;
armhf) triplet=arm-linux-gnueabihf qemu=(qemu-arm-static) ;;
*) echo "give arm64 or armhf" >&2; exit 1 ;;
esac
repo=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/root
mkdir -p "$root/usr/lib" "$work"/{lists,archives}/partial "$work/src"
touch "$work/status"

# Debian's packages for ARM, unpacked into a folder.
apt=(apt-get -qq -o APT::Architecture="$arch" -o APT::Architectures::="$arch" -o Debug::NoLocking=1
    -o Dir::State::lists="$work/lists" -o Dir::State::status="$work/status" -o Dir::Cache="$work"
    -o APT::Sandbox::User="$(id -un)")
"${apt[@]}" update
"${apt[@]}" install --download-only --no-install-recommends --yes \
    python3 libpython3-dev python3-pil python3-cbor2 python3-hypothesis python3-pytest
for package in "$work"/archives/*.deb; do
    dpkg-deb --extract "$package" "$root"
done
[[ -e $root/lib ]] || ln -s usr/lib "$root/lib"

python3 -m venv "$work/host"
"$work/host/bin/pip" install --quiet Cython setuptools
"$work/host/bin/pip" install --quiet --no-deps --target "$work/pure" \
    gpiozero colorzero luma.core luma.oled luma.lcd smbus2 platformdirs polib chardet tqdm Cython

git -C "$repo" ls-files -z --cached --others --exclude-standard |
    tar -C "$repo" -c --null --ignore-failed-read --files-from=- | tar -C "$work/src" -x
cd "$work/src"
"$work/host/bin/python" setup.py --version >/dev/null # Reading it is what runs Cython.
while read -r source; do
    module=${source#build/cython/}
    "$triplet-gcc" -shared -fPIC -O3 -fwrapv -I"$(echo "$root"/usr/include/python3.*)" \
        -idirafter "$root/usr/include" "$source" -o "${module%.c}.so"
done < <(find build/cython -name '*.c')

# Some tests start another Python, which must go through qemu too.
python=$root/usr/bin/python-under-qemu
cat >"$python" <<END
#!/bin/sh
exec ${qemu[*]} -L "$root" -0 "$python" "$root/usr/bin/python3" "\$@"
END
chmod +x "$python"

PYTHONPATH=$work/pure "$python" -m pytest -q -W default \
    tests/games/*/test_{rules,engine,autopilot,solver,routes}.py \
    tests/drivers/test_panels.py "${@:2}"
