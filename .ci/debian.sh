# shellcheck shell=bash
# install_missing PACKAGE... Needs root only if one is missing.
install_missing() {
  local package missing=()
  for package; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  timeout 120 apt-get update -qq </dev/null
  DEBIAN_FRONTEND=noninteractive timeout 420 \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >/dev/null
}
