#!/usr/bin/env bash
# Runs the installer's tests in a throw-away Debian root. Needs root, debootstrap and a network.
# usage: sudo tests/deploy/in-debian.sh bookworm|trixie
set -euo pipefail
suite=${1:?give a Debian release: bookworm or trixie}
repo=$(cd "$(dirname "$0")/../.." && pwd)
root=$(mktemp -d /var/tmp/handheld-root.XXXXXX)
trap 'rm -rf --one-file-system "$root"' EXIT
chmod 755 "$root"

debootstrap --variant=minbase --include=python3,systemd,ca-certificates "$suite" "$root" >/dev/null
# Reach the package servers as the host does.
cp /etc/hosts /etc/resolv.conf "$root/etc/"
cp /etc/ssl/certs/ca-certificates.crt "$root/etc/ssl/certs/"
mkdir "$root/src"
git -C "$repo" ls-files -z --cached --others --exclude-standard |
    tar -C "$repo" -c --null --ignore-failed-read --files-from=- | tar -C "$root/src" -x

# In namespaces of its own, nothing that it mounts or starts outlives it.
unshare --mount --pid --fork --mount-proc="$root/proc" \
    chroot "$root" env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin \
    HOME=/root LC_ALL=C.UTF-8 bash /src/tests/deploy/scenarios.sh
