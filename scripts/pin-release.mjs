// Has a release write test/release's fixtures and pins: node scripts/pin-release.mjs BUILT_CHECKOUT [AREA_PATTERN]
import { realpathSync } from 'node:fs';
import { startVitest } from 'vitest/node';

const [checkout, testNamePattern] = process.argv.slice(2);
if (!checkout) throw new Error('give the path of a built checkout of the release');
const env = { WEIR_RELEASE: realpathSync(checkout) };
await startVitest('test', [], { run: true, include: ['test/release/record.ts'], env, testNamePattern });
