# AgentDojo, in the environment that `weir bench agentdojo` would make for itself.
python3 -m venv "$WEIR_TEST_TOOLS/agentdojo"
"$WEIR_TEST_TOOLS/agentdojo/bin/pip" install --quiet agentdojo==0.1.35
