# shellcheck shell=bash
# The builds that the tests run in. Source this at the root of the checkout.

# Usage: set_up_build quick|slow|all|sanitize|fuzz
set_up_build() {
  # clang links its sanitizers into programs only, so libcarom has symbols left undefined.
  local sanitize=('-Db_sanitize=address,undefined' -Db_lundef=false -Doptimization=1)
  local clang=clang
  if command -v ccache >/dev/null; then
    clang="ccache $clang"
  fi

  case $1 in
  quick)
    build-aux/install-packages run test && build-aux/configure _build
    ;;
  slow | all)
    build-aux/install-packages run test slow && build-aux/configure _build
    ;;
  sanitize)
    build-aux/install-packages run test slow sanitize &&
      CC=$clang build-aux/configure _build-sanitize "${sanitize[@]}" -Dtest_locale=de_DE
    ;;
  fuzz)
    build-aux/install-packages run test sanitize &&
      CC=$clang build-aux/configure _build-fuzz "${sanitize[@]}" -Dfuzzer=true
    ;;
  esac
}
