# The frameworks that the Python adapters are tested on. Apart from mypy, which would take a minute to read them.
folder="$WEIR_TEST_TOOLS/frameworks"
pinned=(pytest langchain==1.7.1 langchain-core==1.9.6 langgraph==1.3.6 langgraph-prebuilt==1.2.0
  openai-agents==0.28.0 openai==3.76.1 mcp==2.4.1 pydantic-ai-slim==2.82.0 pydantic==2.14.4)
python3 -m venv "$folder"
"$folder/bin/pip" install --quiet uv
# uv takes a twentieth of pip's time, but does not read pip's settings for an index.
"$folder/bin/uv" pip install --quiet --python "$folder/bin/python" "${pinned[@]}" ||
  "$folder/bin/pip" install --quiet --no-compile "${pinned[@]}"
# Compiles only the modules that are used, and once for all tests.
PYTHONPYCACHEPREFIX="$folder/compiled" "$folder/bin/python" -c 'import agents, langchain.agents, pydantic_ai, pytest'
