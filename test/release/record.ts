/** Run by scripts/pin-release.mjs: the release writes its fixtures, and then its pins. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'vitest';
import { AREAS } from './areas.js';
import { writeFixtures } from './stored.js';
import { SURFACES } from './surface.js';

function save(name: string, pins: object) {
  writeFileSync(join(import.meta.dirname, `pins/${name}.json`), `${JSON.stringify(pins, null, 2)}\n`);
}

/** Plain SQL, without psql's own commands. */
function dump(url: string): string {
  const sql = execFileSync('pg_dump', ['--inserts', '--no-owner', url], { encoding: 'utf8' });
  return sql.replace(/^(--|\\|SET transaction_timeout).*\n/gm, '').replace(/\n{2,}/g, '\n');
}

it('fixtures', () => writeFixtures(dump));
it.each(Object.keys(AREAS))('%s', async (name) => save(name, await AREAS[name].observe([])));
it.each(Object.keys(SURFACES))('%s', async (name) => save(name, await SURFACES[name]()));
