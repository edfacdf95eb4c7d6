# shellcheck shell=sh
# Shared by the other scripts: `prepare EXTRA` leaves .venv/ ready, with that extra installed.

root=$(CDPATH='' cd -P -- "${scripts:?}/.." && pwd)
venv=$root/.venv

prepare() {
    # An environment holds absolute paths, so moving the checkout outdates it too.
    stamp=$({ echo "$root"; cat "$root/pyproject.toml" "$root/scripts/pins.txt"; } | cksum)
    if [ -x "$venv/bin/python" ] && [ "$(cat "$venv/ready-$1" 2>/dev/null)" = "$stamp" ]; then
        return
    fi
    for python in "${PYTHON:-python3}" python python3.15 python3.14 python3.13 python3.12 python3.11; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$python" "$root/scripts/bootstrap.py" "$1" "$stamp" >&2 </dev/null
            return
        fi
    done
    echo "6x6 needs Python 3.11 or newer. Install it, or name it in PYTHON." >&2
    return 1
}
