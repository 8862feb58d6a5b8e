/** `expand: { as: sql, sql: ARGUMENTS }`: a PostgreSQL script as steps. docs/packs.md lists them. */
import { createRequire } from 'node:module';
import type { Json } from '../../core/model/events.js';
import type { Step } from '../../core/model/steps.js';
import { packageFile } from '../../package-files.js';
import type { Expander } from '../expansion.js';
import { type Action, actionsOf } from './statements.js';

const MAX_SQL_LENGTH = 1024 * 1024;
const MAX_TABLES = 200;
const SELECT = 'sql:select';

interface Parser {
  loadModule(): Promise<void>;
  parseSync(sql: string): { stmts?: { stmt: Json }[] };
}

/** PostgreSQL's own grammar, so quoting and comments read as they will on the server. WebAssembly cannot be bundled. */
function parser(): Parser {
  return createRequire(packageFile('package.json'))('libpg-query');
}

/** The actions of a script, or why it cannot be read. */
function read(sql: Json | undefined): Action[] | string {
  if (typeof sql !== 'string') return 'the SQL is not text';
  if (sql.length > MAX_SQL_LENGTH) return 'the SQL is longer than 1 MB';
  // The parser would stop there, and a server might not.
  if (sql.includes('\0')) return 'the SQL holds a NUL character';
  if (sql.trim() === '') return [];
  const { parseSync } = parser();
  try {
    return (parseSync(sql).stmts ?? []).flatMap(({ stmt }) => actionsOf(stmt));
  } catch {
    return 'the SQL does not parse as PostgreSQL';
  }
}

export const expander: Expander = {
  ready: () => parser().loadModule(),
  expand({ tool, args, expansion }, { history }) {
    const server = /^.*__/s.exec(tool)?.[0] ?? '';
    // Servers name the argument differently, and a call may give both: each is judged.
    const scripts = [expansion.sql ?? 'sql'].flat().flatMap((name) => args[String(name)] ?? []);
    const readings = scripts.length > 0 ? scripts.map(read) : [read(undefined)];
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
        ...(kind === 'update' &&
          history.tables?.includes(server + stepArgs.table) && { workspace: [String(stepArgs.table)] }),
      }),
    );
  },
  // No outside text had a say in these.
  changeOf(steps, { exposed, history, root }, ran) {
    const read = steps.flatMap(({ tool, args }) =>
      tool.endsWith(SELECT) ? [args.tables ?? []].flat().map((table) => tool.slice(0, -SELECT.length) + table) : [],
    );
    if (exposed || ran || read.length === 0) return undefined;
    const tables = [...new Set([...(history.tables ?? []), ...read])].slice(-MAX_TABLES);
    return { project: root, history: { tables }, added: [], removed: [], written: [] };
  },
};
