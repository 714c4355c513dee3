#!/usr/bin/env bash
# Builds the Windows bundle under Wine, and plays it there. Needs wine, micromamba, uv, Xvfb and xdotool.
# Its arguments go to the build. The Windows Python and Wine's own files are kept in $WINE_WORK.
# With --tests it runs the tests there instead, and the other arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=${WINE_WORK:-$PWD/build/wine}
python=$work/python
version=3.11

export WINEPREFIX=$work/prefix WINEDEBUG=-all LANG=C.UTF-8
# No offers to install Mono or Gecko, and no debugger. NumPy needs more of the C runtime than Wine 8 has.
export WINEDLLOVERRIDES="mscoree,mshtml=;winedbg.exe=d;ucrtbase=n,b"
# Python under Wine fails if a standard stream is a file.
piped() { true | wine "$@" 2>&1 | cat; }

mkdir -p "$work"
if [[ ! -f $work/ready ]]; then
    rm -rf "$python"
    micromamba create -q -y -p "$python" --platform win-64 -c conda-forge --override-channels "python=$version"
    wine wineboot --init
    piped winecfg -v win10
    wineserver --wait
    cp "$python/ucrtbase.dll" "$WINEPREFIX/drive_c/windows/system32"
    touch "$work/ready"
fi
group=bundle
[[ ${1:-} != --tests ]] || group=dev
uv export --quiet --locked --no-default-groups --group $group --no-emit-project --output-file "$work/locked.txt"
uv pip sync --quiet --python-platform x86_64-pc-windows-msvc --python-version "$version" \
    --target "$python/Lib/site-packages" "$work/locked.txt"

export WINEPATH="Z:$python/Library/bin"
if [[ $group == dev ]]; then
    uv pip install --quiet --no-deps --python-version "$version" --target "$python/Lib/site-packages" --editable .
    PYTHONPATH="Z:$PWD" PYTHONPYCACHEPREFIX="Z:$work/compiled" piped "$python/python.exe" -m pytest -n0 "${@:2}"
    exit
fi
piped "$python/python.exe" -m tools.bundle -o "Z:$work/dist" "$@"
BUNDLE=$work/dist/highground-$(uv version --short)-windows-x86_64 \
    uv run pytest -n0 --basetemp "$work/played" tests/packaging/bundled.py
echo "A picture of the window: $work/played/test_a_move0/window.png"
