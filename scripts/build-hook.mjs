import { writeFileSync } from 'node:fs';

export async function buildHook() {
  writeFileSync('dist/weir.cjs', "#!/usr/bin/env node\nimport('./esm/cli/main.js');\n");
}
