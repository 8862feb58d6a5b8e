// Lets `npm start` and `npm test` work on a fresh clone: installs when needed, then builds.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// `npm ci` builds too, through the `prepare` script.
const command = existsSync('node_modules/esbuild') ? 'node scripts/build.mjs' : 'npm ci --include=dev';
execSync(command, { stdio: ['ignore', 2, 2] });
