#!/usr/bin/env bash
# The script of action.yml.
set -euo pipefail

# The runner empties this folder for each job.
home="$RUNNER_TEMP/weir"
weir() { node "$GITHUB_ACTION_PATH/dist/weir.cjs" "$@" --home "$home"; }

if [ ! -f "$GITHUB_ACTION_PATH/dist/weir.cjs" ]; then
  (cd "$GITHUB_ACTION_PATH" && npm ci --include=dev --ignore-scripts --no-audit --no-fund && node scripts/build.mjs --no-types)
fi

case "$STEP" in
  start)
    weir init --ci --yes "--host=$AGENT" \
      ${LABELS:+"--label=$LABELS"} \
      ${BRANCHES:+"--branch=$BRANCHES"} \
      ${MAX_COMMENTS:+"--max-comments=$MAX_COMMENTS"} \
      ${MAX_PUSHES:+"--max-pushes=$MAX_PUSHES"} \
      ${MAX_PULL_REQUESTS:+"--max-pull-requests=$MAX_PULL_REQUESTS"} \
      ${POLICY:+"--policy=$POLICY"}
    ;;
  finish)
    weir ci summary
    # A runner of one's own keeps its HOME for the next job.
    weir uninstall --yes
    if [ "$FAIL_ON_REFUSAL" = false ]; then weir ci check --allow-refusals; else weir ci check; fi
    ;;
  *)
    echo '::error title=Weir::The input "step" must be start or finish.'
    exit 2
    ;;
esac
