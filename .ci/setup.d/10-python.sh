# Python's linter, type checker and test runner.
python3 -m venv "$WEIR_TEST_TOOLS/python"
"$WEIR_TEST_TOOLS/python/bin/pip" install --quiet ruff mypy pytest
