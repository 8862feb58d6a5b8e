# Copy this to .github/workflows/, and put your copy of Weir and its commit in place of OWNER/weir@COMMIT.
name: Triage
on:
  issues:
    types: [opened]
permissions:
  contents: read
  issues: write
jobs:
  triage:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm install --global @anthropic-ai/claude-code
      - uses: OWNER/weir@COMMIT
        with:
          labels: bug, enhancement, question
          max-comments: 1
          max-pushes: 0
          max-pull-requests: 0
      - name: Triage the issue
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          GH_TOKEN: ${{ github.token }}
          ISSUE: ${{ github.event.issue.number }}
        # The answer may repeat the issue's words, and the runner obeys commands in a log, so it goes to a file.
        run: |
          claude -p "Read issue $ISSUE with gh. Label it as bug, enhancement or question, and leave one helpful comment." \
            --allowedTools Bash,Read,Grep,Glob > "$RUNNER_TEMP/answer.txt"
      - uses: OWNER/weir@COMMIT
        if: always()
        with:
          step: finish
