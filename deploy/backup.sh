#!/bin/sh
# Backs DATA_DIR up into BACKUP_DIR, and keeps the latest KEEP_BACKUPS. A failure prunes nothing.
set -eu
umask 077
cli=$(realpath "$(dirname "$0")/../dist/cli.js")
[ "$KEEP_BACKUPS" -ge 1 ] || { echo "KEEP_BACKUPS must be 1 or more." >&2; exit 2; }
mkdir -p "$BACKUP_DIR"
cd "$BACKUP_DIR"

rm -rf in-progress
node "$cli" backup in-progress
mv -T in-progress "$(date -u +%FT%H%M%SZ)"
printf '%s\n' ????-??-??T??????Z | head -n "-$KEEP_BACKUPS" | xargs -r rm -r --
