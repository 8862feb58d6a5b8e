#!/usr/bin/env node
/** The `weir` program. A hook runs on every tool call, so it takes a short way, through precompiled bundles. */
import { loadBundle } from './bundles.js';

const [command, ...flags] = process.argv.slice(2);
if (command !== 'hook' || !loadBundle<typeof import('./hook-entry.js')>('hook').tryHook(flags)) {
  const main = './esm/cli/main.js';
  void import(main);
}
