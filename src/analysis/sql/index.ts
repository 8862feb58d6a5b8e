/** `expand: { as: sql, sql: ARGUMENTS }`: a PostgreSQL script as steps. docs/packs.md lists them. */
import { createRequire } from 'node:module';
import type { Json } from '../../core/model/events.js';
import type { Step } from '../../core/model/steps.js';
import { packageFile } from '../../package-files.js';
import type { Expander } from '../expansion.js';
import { type Action, actionsOf } from './statements.js';

const MAX_SQL_LENGTH = 1024 * 1024;

interface Parser {
  parse(sql: string): Promise<{ stmts?: { stmt: Json }[] }>;
}

/** PostgreSQL's own grammar, so quoting and comments read as they will on the server. WebAssembly cannot be bundled. */
function parser(): Parser {
  return createRequire(packageFile('package.json'))('libpg-query');
}

/** The actions of a script, or why it cannot be read. */
async function read(sql: Json | undefined): Promise<Action[] | string> {
  if (typeof sql !== 'string') return 'the SQL is not text';
  if (sql.length > MAX_SQL_LENGTH) return 'the SQL is longer than 1 MB';
  // The parser would stop there, and a server might not.
  if (sql.includes('\0')) return 'the SQL holds a NUL character';
  if (sql.trim() === '') return [];
  const { parse } = parser();
  try {
    return ((await parse(sql)).stmts ?? []).flatMap(({ stmt }) => actionsOf(stmt));
  } catch {
    return 'the SQL does not parse as PostgreSQL';
  }
}

export const expander: Expander = {
  async expand({ tool, args, expansion }) {
    const server = /^.*__/s.exec(tool)?.[0] ?? '';
    // Servers name the argument differently, and a call may give both: each is judged.
    const scripts = [expansion.sql ?? 'sql'].flat().flatMap((name) => args[String(name)] ?? []);
    const readings = await Promise.all(scripts.length > 0 ? scripts.map(read) : [read(undefined)]);
    const actions = readings.find((reading) => typeof reading === 'string') ?? (readings as Action[][]).flat();
    if (typeof actions === 'string')
      return [{ tool: `${server}sql:other`, args: { statement: 'unknown' }, unparsed: actions, private: true }];
    const distinct = new Map(actions.map((action) => [JSON.stringify(action), action]));
    return [...distinct.values()].map(
      ({ kind, label, args: stepArgs, returnsRows }): Step => ({
        tool: `${server}sql:${kind}`,
        args: stepArgs,
        label,
        private: returnsRows,
      }),
    );
  },
};
