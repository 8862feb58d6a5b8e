# The ends of the SDKs' peer ranges that differ from the development versions. test/sdk/peers.test.ts runs against them.
peers() {
  mkdir -p "$WEIR_TEST_TOOLS/sdk-$1"
  npm install --prefix "$WEIR_TEST_TOOLS/sdk-$1" --no-audit --no-fund --ignore-scripts --save-exact --loglevel=error "${@:2}"
}
# The latest LangGraph needs a later core.
peers oldest ai@6.0.0 langchain@1.2.34 @langchain/core@1.1.33 zod@4.6.7 \
  @langchain/langgraph@1.1.2 @langchain/langgraph-checkpoint@1.0.0
peers newest ai@7.1.5 zod@4.6.7
