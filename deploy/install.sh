#!/usr/bin/env bash
# Installs, upgrades or removes Handheld on Raspberry Pi OS. docs/deploying.md describes it.
set -euo pipefail
umask 022

readonly USAGE="usage: sudo deploy/install.sh [--dry-run] (--board NAME_OR_FILE | --uninstall)"
SOURCE=$(cd "$(dirname "$0")/.." && pwd)
readonly SOURCE
readonly PREFIX=/opt/handheld
readonly DATA=/var/lib/handheld
readonly CONFIG=/boot/firmware/config.txt
readonly DEFAULTS=/etc/default/handheld
readonly OWN_BOARD=/etc/handheld/board.toml
readonly UNIT=/etc/systemd/system/handheld.service
readonly DROP_IN=$UNIT.d/bus.conf
readonly UDEV_RULES=/etc/udev/rules.d/99-handheld.rules
readonly POLKIT_RULES=/etc/polkit-1/rules.d/50-handheld.rules
readonly MODULES=/etc/modules-load.d/handheld.conf
readonly COMMAND=/usr/local/bin/handheld
readonly SYSTEM_FILES=("$DEFAULTS" "$UNIT" "$DROP_IN" "$UDEV_RULES" "$POLKIT_RULES" "$MODULES" "$COMMAND")
readonly BEGIN="# handheld: begin" END="# handheld: end"
# pip has no wheel of these for some Pis, so the environment borrows the system's.
readonly BORROWED=(python3-lgpio python3-spidev python3-pil python3-cbor2)
readonly PACKAGES=(python3-venv python3-dev gcc libc6-dev polkitd xfonts-wqy "${BORROWED[@]}")

board="" uninstall=false dry_run=false
release="" scratch="" bus_device="" was_enabled=false was_running=false has_changed_system=false

fail() {
    echo "install.sh: $1" >&2
    exit 1
}

# step DESCRIPTION COMMAND...: everything that changes the machine goes through here.
step() {
    echo "==> $1"
    $dry_run || "${@:2}"
}

# put PATH [MODE]: replaces the file with standard input in one move.
put() {
    mkdir -p "$(dirname "$1")"
    cat >"$1.new"
    [[ -z ${2-} ]] || chmod "$2" "$1.new"
    sync "$1.new"
    mv "$1.new" "$1"
}

read_arguments() {
    while (($#)); do
        case $1 in
        --board) (($# > 1)) || fail "$USAGE"; board=$2; shift ;;
        --board=*) board=${1#*=} ;;
        --uninstall) uninstall=true ;;
        --dry-run) dry_run=true ;;
        -h | --help) echo "$USAGE"; exit ;;
        *) fail "unknown argument '$1'; $USAGE" ;;
        esac
        shift
    done
    $dry_run || ((EUID == 0)) || fail "this changes the system; run it with sudo"
}

check_before_installing() {
    if [[ -z $board && -f $DEFAULTS ]]; then
        board=$(sed -n 's/^HANDHELD_BOARD=//p' "$DEFAULTS")
    fi
    local names
    names=$(cd "$SOURCE/drivers/boards" && basename -s .toml -- *.toml | xargs)
    [[ -n $board ]] || fail "give --board, with a board file or one of: $names"
    is_shipped_board || [[ -f $board ]] || fail "no board '$board'; give a board file or one of: $names"
    $dry_run || [[ -f $CONFIG ]] || fail "$CONFIG is missing; this needs Raspberry Pi OS Bookworm or Trixie"
}

is_shipped_board() {
    [[ $board != */* && -f $SOURCE/drivers/boards/$board.toml ]]
}

install_packages() {
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${PACKAGES[@]}"
}

# Each version gets an environment of its own, so the running one is never touched.
build_release() {
    mkdir -p "$PREFIX/releases"
    release=$(mktemp -d "$PREFIX/releases/$(date +%Y%m%d)-XXXX")
    chmod 755 "$release"
    mkdir "$scratch/source"
    tar -C "$SOURCE" -c --exclude='*.so' --exclude=__pycache__ \
        pyproject.toml setup.py README.md handheld drivers levels | tar -C "$scratch/source" -x
    /usr/bin/python3 -m venv --system-site-packages "$release"
    "$release/bin/python" - "$SOURCE/pyproject.toml" >"$scratch/requirements.txt" <<'PYTHON'
import pathlib, sys, tomllib
needed = tomllib.loads(pathlib.Path(sys.argv[1]).read_text())["project"]["dependencies"]
print(*(name for name in needed if not name.startswith("pygame")), sep="\n")
PYTHON
    local pip=(env TMPDIR="$scratch" "$release/bin/pip" install --quiet --no-cache-dir)
    "${pip[@]}" --requirement "$scratch/requirements.txt"
    "${pip[@]}" --no-deps "$scratch/source"
}

check_release() {
    bus_device=$("$release/bin/python" -I - "$board" <<'PYTHON'
import sys
from drivers.boards import load_board
from drivers.hal import UserError
from handheld.cli.doctor import check_compiled
try:
    check_compiled()
    print(load_board(sys.argv[1]).bus.device)
except UserError as error:
    sys.exit(f"install.sh: {error}")
PYTHON
    )
    env -u HANDHELD_HOME "$release/bin/handheld" replay - --board "$board" <<<"a a wait:500"
}

add_user() {
    local group
    for group in handheld gpio spi i2c; do
        groupadd --system --force "$group"
    done
    id handheld &>/dev/null ||
        useradd --system --gid handheld --home-dir "$DATA" --shell /usr/sbin/nologin handheld
    install -d -o handheld -g handheld -m 2770 "$DATA"
    if [[ ${SUDO_USER:-root} != root ]]; then
        usermod --append --groups handheld,gpio,spi,i2c "$SUDO_USER"
    fi
}

note_present_state() {
    systemctl --quiet is-enabled handheld 2>/dev/null && was_enabled=true
    systemctl --quiet is-active handheld && was_running=true
    local path
    mkdir "$scratch/before"
    for path in "${SYSTEM_FILES[@]}" "$OWN_BOARD" "$CONFIG" "$PREFIX/current"; do
        [[ ! -e $path ]] || cp --parents --no-dereference "$path" "$scratch/before"
    done
    has_changed_system=true
}

# rewrite_config [LINE...]: makes these the lines of our block in config.txt.
rewrite_config() {
    {
        # awk also ends a last line that has no newline. A block that was cut short stays.
        awk -v begin="$BEGIN" -v end="$END" '
            index($0, begin) == 1 { printf "%s", block; block = $0 "\n"; next }
            block && index($0, end) == 1 { block = ""; next }
            block { block = block $0 "\n"; next }
            { print }
            END { printf "%s", block }' "$CONFIG"
        (($# == 0)) || printf '%s\n' "$BEGIN" "[all]" "$@" "$END"
    } >"$scratch/config.txt"
    if ! cmp -s "$scratch/config.txt" "$CONFIG"; then
        cp --backup=numbered "$CONFIG" "$CONFIG.before-handheld"
        put "$CONFIG" <"$scratch/config.txt"
    fi
}

enable_bus() {
    note_present_state
    if [[ $bus_device == /dev/i2c-* ]]; then
        rewrite_config dtparam=i2c_arm=on dtparam=i2c_arm_baudrate=400000
        put "$MODULES" <<<i2c-dev
    else
        rewrite_config dtparam=spi=on
        rm -f "$MODULES"
    fi
}

install_system_files() {
    if ! is_shipped_board; then
        if ! cmp -s "$board" "$OWN_BOARD"; then
            install -D --backup=numbered -m 644 "$board" "$OWN_BOARD"
        fi
        board=$OWN_BOARD
    fi
    local bus_unit
    bus_unit=$(systemd-escape --path --suffix=device "$bus_device")
    put "$DEFAULTS" <<<"HANDHELD_BOARD=$board"
    put "$UNIT" <"$SOURCE/deploy/handheld.service"
    printf '[Unit]\nWants=%s\nAfter=%s\n' "$bus_unit" "$bus_unit" | put "$DROP_IN"
    put "$UDEV_RULES" <"$SOURCE/deploy/handheld.udev.rules"
    put "$POLKIT_RULES" <"$SOURCE/deploy/handheld.polkit.rules"
    put "$COMMAND" 755 <"$SOURCE/deploy/handheld.sh"
    udevadm control --reload
    udevadm trigger --settle --subsystem-match=spidev --subsystem-match=i2c-dev --subsystem-match=gpio
}

switch_to_release() {
    local previous
    previous=$(readlink "$PREFIX/current" || true)
    sync --file-system "$release"
    ln -sfn "$release" "$PREFIX/current.new"
    mv -T "$PREFIX/current.new" "$PREFIX/current"
    systemctl daemon-reload
    systemctl --quiet enable handheld
    if [[ ! -e $bus_device ]]; then
        echo "Installed. Reboot to turn $bus_device on and start the console."
    elif systemctl restart handheld; then
        echo "Installed, and running."
    elif $was_running; then
        fail "the new version did not start; 'journalctl -u handheld' says why"
    else # There is nothing better to go back to, and the doctor is what is needed now.
        echo "Installed, but it did not start. Run 'sudo systemctl stop handheld; sudo handheld doctor'."
    fi
    # The previous version stays: until a reboot, it may be the one that is running.
    find "$PREFIX/releases" -mindepth 1 -maxdepth 1 ! -path "$release" ! -path "${previous:-none}" \
        -exec rm -rf {} +
}

roll_back() {
    $was_enabled || systemctl --quiet disable --now handheld 2>/dev/null
    rm -f "${SYSTEM_FILES[@]}" "$OWN_BOARD" "$PREFIX/current"
    (cd "$scratch/before" && find . ! -type d -exec cp --parents --no-dereference -t / {} +)
    systemctl daemon-reload
    if $was_running; then
        systemctl restart handheld
    fi
}

finish() {
    local status=$?
    set +e
    if ((status != 0)) && ! $uninstall; then
        if $has_changed_system; then
            roll_back
        fi
        rm -rf "$release"
        echo "install.sh: failed, and left Handheld as it was" >&2
    fi
    rm -rf "$scratch"
}

remove_everything() {
    systemctl --quiet disable --now handheld 2>/dev/null || true
    rm -rf "${SYSTEM_FILES[@]}" "$PREFIX"
    [[ ! -d $UNIT.d ]] || rmdir --ignore-fail-on-non-empty "$UNIT.d"
    [[ ! -f $CONFIG ]] || rewrite_config
    systemctl daemon-reload
}

read_arguments "$@"
$uninstall || check_before_installing
if $dry_run; then
    echo "A dry run: these are the steps, and nothing is changed."
else
    scratch=$(mktemp -d /var/tmp/handheld.XXXXXX) # On Trixie, /tmp is in memory.
    trap finish EXIT
    trap 'exit 130' INT TERM HUP
fi

if $uninstall; then
    step "Remove the service, $PREFIX and our lines in $CONFIG; keep the saves in $DATA" remove_everything
else
    step "Install ${PACKAGES[*]}" install_packages
    step "Build this version in $PREFIX/releases" build_release
    step "Check its compiled modules, and that it plays on $board" check_release
    step "Add the handheld user and $DATA" add_user
    step "Enable the board's bus in $CONFIG, keeping a backup" enable_bus
    step "Install the unit, the udev and polkit rules, and $COMMAND" install_system_files
    step "Switch to this version and start it" switch_to_release
fi
