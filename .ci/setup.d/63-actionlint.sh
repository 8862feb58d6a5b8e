# actionlint, from conda-forge, for the GitHub Action and its example workflow.
if [ ! -x "$WEIR_TEST_TOOLS/actionlint/bin/actionlint" ]; then
  command -v micromamba >/dev/null || { echo 'Install micromamba, which fetches actionlint.' >&2; exit 1; }
  micromamba create --yes --quiet --prefix "$WEIR_TEST_TOOLS/actionlint" --channel conda-forge actionlint >/dev/null
fi
