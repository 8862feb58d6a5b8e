/** Programs whose arguments are a language of their own. A reader adds to what the roles have said. */
import type { ReaderName } from '../commands.js';
import type { Invocation } from '../invocation.js';
import { readCompressor, readDd, readTar } from './archives.js';
import { readFind } from './find.js';
import {
  readCheckout,
  readClone,
  readFetch,
  readGhApi,
  readGhSearch,
  readGitConfig,
  readGitRm,
  readPush,
} from './git.js';
import { readCloud, readKubectl, readNetcat, readScp, readSsh } from './network.js';
import { readCreate, readGoPackage } from './packages.js';
import { readDate, readMktemp, readPath, readPrintenv } from './printers.js';
import { readKill, readOpen, readPs } from './processes.js';
import { readAwk, readJq, readPerl, readSed } from './text-tools.js';
import { readEnv, readXargs } from './wrappers.js';

export const READ_BY: Record<ReaderName, (call: Invocation) => void> = {
  awk: readAwk,
  cloud: readCloud,
  compressor: readCompressor,
  create: readCreate,
  date: readDate,
  dd: readDd,
  env: readEnv,
  find: readFind,
  'gh-api': readGhApi,
  'gh-search': readGhSearch,
  'git-checkout': readCheckout,
  'git-clone': readClone,
  'git-config': readGitConfig,
  'git-fetch': readFetch,
  'git-push': readPush,
  'git-rm': readGitRm,
  'go-package': readGoPackage,
  jq: readJq,
  kill: readKill,
  kubectl: readKubectl,
  mktemp: readMktemp,
  netcat: readNetcat,
  open: readOpen,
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
