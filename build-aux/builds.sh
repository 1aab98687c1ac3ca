# shellcheck shell=bash
# The builds that the tests run in. Source this at the root of the checkout.

# Usage: set_up_build plain|sanitize|fuzz
set_up_build() {
  # clang links its sanitizers into programs only, so libcarom has symbols left undefined.
  local sanitize=('-Db_sanitize=address,undefined' -Db_lundef=false -Doptimization=1)
  local clang=clang-14
  if command -v ccache >/dev/null; then
    clang="ccache $clang"
  fi

  case $1 in
  plain)
    build-aux/install-packages run test && build-aux/configure _build
    ;;
  sanitize)
    build-aux/install-packages run test sanitize &&
      CC=$clang build-aux/configure _build-sanitize "${sanitize[@]}" -Dtest_locale=de_DE
    ;;
  fuzz)
    build-aux/install-packages run test sanitize &&
      CC=$clang build-aux/configure _build-fuzz "${sanitize[@]}" -Dfuzzer=true
    ;;
  esac
}
