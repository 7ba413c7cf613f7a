# shellcheck shell=bash
# A throwaway Windows, made of Wine. Source this, call `start_wine FOLDER`, and end with `stop_wine`.

start_wine() {
  export WINEPREFIX=$1/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
  # Left out: what would download, wait at a dialog, or reach the Linux desktop and its browser.
  export WINEDLLOVERRIDES='mscoree,mshtml,wbemprox,winedbg.exe,winemenubuilder.exe,winebrowser.exe='
  # A Hebrew account name puts the program and its data in Hebrew-named folders.
  wine_account=(env -u DISPLAY -u WAYLAND_DISPLAY HOME="$1" USER=מרים)
  mkdir "$WINEPREFIX"
  # Wine's services inherit the output of whatever starts them, and would hold a pipe open.
  {
    "${wine_account[@]}" wineserver --persistent &&
      "${wine_account[@]}" timeout 180 wineboot --init &&
      "${wine_account[@]}" timeout 60 wine winecfg -v win10
  } </dev/null &>"$1/wine.log" || { cat "$1/wine.log" >&2; return 1; }

  # Wine 8 lacks the library from which Typst and the workbook reader take random numbers.
  printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$1/random.def"
  ld -m i386pep --shared -e 0 -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" "$1/random.def"
}

# in_wine SECONDS PROGRAM [ARGUMENTS]. Pipes, because Python dies there if it is given a Linux file.
in_wine() {
  local bounded=(timeout --foreground "$1") # cat too, as the program's children may outlive it
  : | "${wine_account[@]}" "${bounded[@]}" wine "${@:2}" 2>&1 | "${bounded[@]}" cat
}

# Only ever the Wine that start_wine started.
stop_wine() {
  [[ -v wine_account ]] || return 0
  wineserver --kill || true
  timeout 30 wineserver --wait
}
