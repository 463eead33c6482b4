#!/usr/bin/env bash
# Builds and tests the Windows installer of the last commit, under Wine. docs/contributing.md says what it needs.
#   wine.sh build FOLDER               makes FOLDER, and the installer in it
#   wine.sh test FOLDER                installs, plays, upgrades and removes that
#   wine.sh pytest FOLDER [ARGUMENT]   runs the test suite there
set -euo pipefail
checkout=$(realpath "$(dirname "$0")/../..") command=$1 work=$(realpath -m "$2")
shift 2
mkdir -p "$work/prefix"
export WINEPREFIX=$work/prefix WINEDEBUG=-all LANG=C.UTF-8 WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset PYTHONDONTWRITEBYTECODE
drive=$WINEPREFIX/drive_c
copy=$drive/Иван/wb
python='C:\Python311\python.exe'

# Python under Wine wants pipes for its streams, and its pip has no network.
win() { PIP_NO_INDEX=1 PIP_FIND_LINKS= timeout 3600 /usr/lib/wine/wine64 "$@" </dev/null 2>&1 | cat; }

start_wine() {
  Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 1366x768x24 3>"$work/display" &>/dev/null &
  screen=$!
  trap '/usr/lib/wine/wineserver -k; kill $screen' EXIT
  sleep 2
  DISPLAY=:$(cat "$work/display")
  export DISPLAY
  /usr/lib/wine/wineserver -p
  /usr/lib/wine/wine64 wineboot -i &>/dev/null
}

# Otherwise a program starts a desktop that inherits its pipes, and never ends.
keep_desktop() { win "$python" -c 'import ctypes, time; ctypes.windll.user32.GetDesktopWindow(); time.sleep(9999)' >/dev/null & sleep 3; }

prepare_windows() {
  /usr/lib/wine/wine64 winecfg -v win10 &>/dev/null
  # These links lead to the real home folder. Folders take their place, for without them Wine's file dialog crashes.
  find "$drive/users" -type l -delete -exec mkdir {} +
  # Qt links Windows' ICU, for legacy code pages only. Wine has none, so here no converter opens.
  {
    echo 'void *ucnv_open(const char *name, int *status) { *status = 4; return 0; }'
    printf 'void *%s(void) { return 0; }\n' UCNV_{FROM,TO}_U_CALLBACK_SUBSTITUTE \
      ucnv_{close,reset,getMaxCharSize,getName,getStandardName,getAvailableName,countAvailable} \
      ucnv_{get,set}{To,From}UCallBack ucnv_cb{To,From}UWriteUChars ucnv_{to,from}{Unicode,UCountPending}
  } | x86_64-w64-mingw32-gcc -shared -s -x c - -o "$drive/windows/system32/icuuc.dll"
  micromamba create -q -y -r "$work/mamba" -p "$drive/Python311" --platform win-64 -c conda-forge python=3.11 >/dev/null
  cd "$drive/Python311"
  # Laid out as python.org's is.
  cp Library/bin/{sqlite3,ffi-8,libexpat,libbz2,liblzma,libssl-3-x64,libcrypto-3-x64}.dll zlib.dll DLLs/
  mv LICENSE_PYTHON.txt LICENSE.txt
  rm -r conda-meta Library lib api-ms-win-*.dll ucrtbase.dll ./*.pdb "$work/mamba"
  # Wine reports a link that it never made. Windows refuses, outside Developer Mode.
  printf 'import os\ndef _no(*a, **k): raise OSError(22, "no right to make links", None, 1314)\nos.symlink = _no\n' >Lib/sitecustomize.py
}

build() {
  prepare_windows
  keep_desktop
  git clone -q "$checkout" "$copy"
  cd "$copy"
  win "$python" -m venv .venv
  # The host's pip is far quicker than Wine's. It reads markers as Linux, so they are settled here.
  sed -e /darwin/d -e "/>= '3.15'/d" -e 's/ ;.*//' requirements.txt >"$work/requirements.txt"
  rm -r .venv/Lib/site-packages/{setuptools*,pkg_resources,_distutils_hack,distutils-precedence.pth}
  python3 -m pip install -qq --target .venv/Lib/site-packages --platform win_amd64 --python-version 3.11 \
    --only-binary :all: --no-deps --no-compile -r "$work/requirements.txt"
  win "$python" packaging/build.py bundle
  if find dist/wyrdbook -iname 'icu*.dll' | grep . || grep -rl 'Wine builtin DLL' dist/wyrdbook; then
    echo "Those files are Wine's, and must not be shipped." >&2
    exit 1
  fi
  version=$(win dist/wyrdbook/wyrdbook-cli.exe --version | tr -dc '0-9.')
  makensis -V2 -INPUTCHARSET UTF8 -DVersion="$version" -DBundle="$PWD/dist/wyrdbook" \
    -DIcon="$PWD/build/stage/wyrdbook.ico" -DOut="$work/wyrdbook-$version-setup.exe" packaging/windows/wyrdbook.nsi
  echo "Built $work/wyrdbook-$version-setup.exe"
}

try_installer() {
  cd "$copy"
  win "$work"/wyrdbook-*-setup.exe /S
  installed=$(echo "$drive"/users/*/AppData/Local/Programs/Wyrdbook)
  cli="C:${installed#"$drive"}/wyrdbook-cli.exe"
  win .venv/Scripts/python.exe packaging/smoke.py --commands-only "$cli"
  win "$cli" play 'C:\Иван\Вечер.wyrd' tests/domain/storage/frozen/evening.jsonl >/dev/null

  echo "An upgrade waits for the app to close, and then leaves nothing old behind."
  touch "$installed/_internal/old"
  win "$installed/wyrdbook.exe" 'C:\Иван\Вечер.wyrd' &
  sleep 20
  import -window root "$work/window.png"
  if win "$work"/wyrdbook-*-setup.exe /S || [ ! -e "$installed/_internal/old" ]; then exit 1; fi
  win taskkill /f /im wyrdbook.exe
  sleep 2
  win "$work"/wyrdbook-*-setup.exe /S
  [ ! -e "$installed/_internal/old" ]

  echo "Uninstalling leaves campaigns."
  win "$installed/uninstall.exe" /S
  # It returns at once, and works from a copy of itself.
  for _ in $(seq 60); do [ -e "$installed" ] && sleep 1; done
  [ ! -e "$installed" ] && [ -s "$drive/Иван/Вечер.wyrd" ] && echo "The installer works."
}

# The tests read printed pages back with poppler.
run_tests() {
  [ -d "$drive/poppler" ] ||
    micromamba create -q -y -r "$work/mamba" -p "$drive/poppler" --platform win-64 -c conda-forge poppler >/dev/null
  cd "$copy"
  WINEPATH='C:\poppler\Library\bin' win "$python" packaging/launch.py test -q "$@"
}

start_wine
case $command in
  build) build ;;
  test) keep_desktop; try_installer ;;
  pytest) keep_desktop; run_tests "$@" ;;
  *) echo "Say build, test or pytest." >&2; exit 2 ;;
esac
