#!/bin/sh
# The `handheld` command on an installed Pi. It works on the service's board and data.
# shellcheck source=/dev/null
. /etc/default/handheld
export HANDHELD_BOARD
export HANDHELD_HOME="${HANDHELD_HOME:-/var/lib/handheld}"
umask 002 # So that the service can change what we write there.
exec /opt/handheld/current/bin/handheld "$@"
