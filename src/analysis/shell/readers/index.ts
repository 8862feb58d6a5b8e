/** Programs whose arguments are a language of their own. A reader adds to what the roles have said. */
import type { ReaderName } from '../commands.js';
import type { Invocation } from '../invocation.js';
import { readDd, readTar } from './archives.js';
import { readFind } from './find.js';
import { readCheckout, readClone, readFetch, readGhApi, readGitConfig, readPush } from './git.js';
import { readCloud, readScp, readSsh } from './network.js';
import { readDate, readMktemp, readPath, readPrintenv } from './printers.js';
import { readKill, readPs } from './processes.js';
import { readAwk, readJq, readPerl, readSed } from './text-tools.js';
import { readEnv, readXargs } from './wrappers.js';

export const READ_BY: Record<ReaderName, (call: Invocation) => void> = {
  awk: readAwk,
  cloud: readCloud,
  date: readDate,
  dd: readDd,
  env: readEnv,
  find: readFind,
  'gh-api': readGhApi,
  'git-checkout': readCheckout,
  'git-clone': readClone,
  'git-config': readGitConfig,
  'git-fetch': readFetch,
  'git-push': readPush,
  jq: readJq,
  kill: readKill,
  mktemp: readMktemp,
  path: readPath,
  perl: readPerl,
  printenv: readPrintenv,
  ps: readPs,
  scp: readScp,
  sed: readSed,
  ssh: readSsh,
  tar: readTar,
  xargs: readXargs,
};
