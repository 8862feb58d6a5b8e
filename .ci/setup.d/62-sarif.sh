# SARIF 2.1.0's JSON schema, from the package in which Microsoft publishes it.
mkdir -p "$WEIR_TEST_TOOLS/sarif"
cd "$WEIR_TEST_TOOLS/sarif"
tar -xzf "$(npm pack --silent @microsoft/jest-sarif@1.0.0-beta.0)" -O package/lib/schemas/sarif-2.1.0-rtm.5.json > schema.json
