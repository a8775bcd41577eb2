#!/usr/bin/env bash
# The installer's tests. They change the whole system, so only in-debian.sh should run them.
# shellcheck disable=SC2016,SC2034 # check() evaluates its quoted conditions.
set -euo pipefail
[[ $0 == /src/* && $$ == 1 ]] || { echo "run tests/deploy/in-debian.sh instead" >&2; exit 1; }
readonly FAKES=/src/tests/deploy/fakes CONFIG=/boot/firmware/config.txt

check() {
    if eval "$2"; then echo "ok   $1"; else echo "FAIL $1"; cat /tmp/output /tmp/journal; exit 1; fi
}
installer() { SUDO_USER=pi /src/deploy/install.sh "$@" >/tmp/output 2>&1; }
# Everything that the installer may touch, and which process is the service.
state() {
    find /boot /etc/default /etc/systemd /etc/udev /etc/polkit-1/rules.d /opt /usr/local/bin /run/fake \
        -maxdepth 3 ! -type d -printf '%p %l %s %m\n' 2>/dev/null | sort
    cat "$CONFIG" /etc/default/handheld 2>/dev/null || true
}
running_release() { tr '\0' '\n' <"/proc/$(cat /run/fake/pid)/cmdline" | head -n 1; }

# The parts that only a Pi has.
mkdir -p /boot/firmware /run/fake /tmp/lgpio/DEBIAN /usr/local/sbin
printf 'dtparam=audio=on\n[cm4]\notg_mode=1' >"$CONFIG"
cp "$CONFIG" /tmp/config.original
printf 'Package: python3-lgpio\nVersion: 99\nArchitecture: all\nMaintainer: none\nDescription: fake\n' \
    >/tmp/lgpio/DEBIAN/control
dpkg-deb --build /tmp/lgpio /tmp/lgpio.deb >/dev/null && dpkg -i /tmp/lgpio.deb >/dev/null
install "$FAKES/systemctl" /usr/local/sbin/systemctl
ln -s /bin/true /usr/local/sbin/udevadm
printf '#!/bin/sh\nexit 101\n' | install /dev/stdin /usr/sbin/policy-rc.d
useradd --create-home pi
touch /tmp/journal

before=$(state)
check "an unknown board is refused by name" '! installer --board pocket && grep -q gamepi20 /tmp/output'
check "a dry run lists its steps" 'installer --dry-run --board breadboard && grep -q "==> Build" /tmp/output'
check "neither changed anything" '[[ $(state) == "$before" ]]'

check "a first install asks for a reboot" 'installer --board breadboard && grep -q Reboot /tmp/output'
check "I2C is on for every model" '[[ $(tail -n 5 $CONFIG | xargs) == "# handheld: begin [all] dtparam=i2c_arm=on"* ]]'
check "config.txt is backed up" 'cmp $CONFIG.before-handheld /tmp/config.original'
check "the unit waits for the bus" 'grep -qF "After=dev-i2c\x2d1.device" /etc/systemd/system/handheld.service.d/bus.conf'
check "the unit is enabled and valid" '/usr/bin/systemctl --quiet is-enabled handheld && systemd-analyze verify --recursive-errors=no handheld.service'
check "its exposure is 2.5 or less" 'systemd-analyze security --offline=true --threshold=25 handheld.service | tail -n 1'
check "pygame is left out" '! /opt/handheld/current/bin/python -c "import pygame" 2>/dev/null'
check "Chinese has its font" '/opt/handheld/current/bin/python -I -c "from handheld.ui.chinese import chinese_fonts; chinese_fonts(large=True)"'

touch /dev/i2c-1 /dev/spidev0.0
check "after the reboot, it reports ready as its own user" 'systemctl restart handheld && [[ $(stat -c %U /proc/$(cat /run/fake/pid)) == handheld ]]'
check "a second run is told who has the hardware" '(runuser -u pi -- handheld run --board breadboard || true) 2>&1 | grep -q "the handheld service"'
runuser -u pi -- handheld replay - <<<"menu a a b b a right a"
check "commands use the service's data, and it can too" 'runuser -u handheld -- sh -c "grep -q sound /var/lib/handheld/settings.json && test -w /var/lib/handheld/settings.json -a -w /var/lib/handheld/player-1"'
saves=$(cat /var/lib/handheld/*.json) old=$(running_release) config=$(cat $CONFIG)

check "running it again upgrades" 'installer && [[ $(running_release) != "$old" ]]'
check "and leaves config.txt alone" '[[ $(cat $CONFIG) == "$config" && ! -e $CONFIG.before-handheld.~1~ ]]'

before=$(state) old=$(running_release)
check "with no compiler it fails" '! CC=/bin/false installer && grep -q "run interpreted" /tmp/output'
check "and the old version runs on" '[[ $(state) == "$before" && $(running_release) == "$old" ]]'

touch /run/fail-next-start
check "a version that won't start fails" '! installer --board gamepi20 && grep -q "did not start" /tmp/output'
check "and the old one is back, with its board" '[[ $(running_release) == "$old" && $(cat $CONFIG) == "$config" ]] && grep -q breadboard /etc/default/handheld'

sed 's/rotate = 2/rotate = 0/' /src/drivers/boards/gamepi20.toml >"/home/pi/my board.toml"
check "an owner's board file installs and runs" 'installer --board "/home/pi/my board.toml" && grep -q running /tmp/output'
check "SPI has taken I2C's place" 'grep -q spi=on $CONFIG && ! grep -q i2c $CONFIG'
check "two versions are kept" '[[ $(ls /opt/handheld/releases | wc -l) == 2 ]]'

check "uninstalling removes it" 'installer --uninstall && ! systemctl is-active handheld && [[ -z $(find /opt /etc /usr/local/bin -name "*handheld*" ! -path /etc/handheld) ]]'
check "config.txt has its own lines back" '[[ $(cat $CONFIG) == "$(cat /tmp/config.original)" ]]'
check "the saves came through it all" '[[ $(cat /var/lib/handheld/*.json) == "$saves" ]]'
