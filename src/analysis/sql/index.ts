/** `expand: { as: sql, sql: ARGUMENTS }`: a PostgreSQL script as steps. docs/packs.md lists them. */
import { createRequire } from 'node:module';
import type { Json } from '../../core/model/events.js';
import type { History } from '../../core/model/facts.js';
import type { Step } from '../../core/model/steps.js';
import { packageFile } from '../../package-files.js';
import type { Expander } from '../expansion.js';
import { type Action, actionsOf } from './statements.js';

const MAX_SQL_LENGTH = 1024 * 1024;
const MAX_TABLES = 200;
const SELECT = 'sql:select';
const USES_ROWS = /^(?:select|insert|update|delete)$/;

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

function isFirst({ databases = [] }: History, server: string): boolean {
  return !databases.some((name) => name.startsWith(server));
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
    const database = expansion.database === undefined ? undefined : args[String(expansion.database)];
    // A row that was listed in one database has a namesake in every other.
    const isOwn = isFirst(history, server) || history.databases?.includes(server + database);
    return [...distinct.values()].map(({ kind, label, args: own, returnsRows }): Step => {
      const vouched = [
        ...(kind === 'update' && history.tables?.includes(server + own.table) ? [String(own.table)] : []),
        ...(database !== undefined && isOwn ? [String(database)] : []),
      ];
      return {
        tool: `${server}sql:${kind}`,
        args: database !== undefined && USES_ROWS.test(kind) ? { ...own, database } : own,
        label,
        private: returnsRows,
        ...(vouched.length > 0 && { workspace: vouched }),
      };
    });
  },
  changeOf(steps, { exposed, history, root }, ran) {
    const selects = steps.filter(({ tool }) => tool.endsWith(SELECT));
    const server = selects[0]?.tool.slice(0, -SELECT.length);
    if (server === undefined || ran || (exposed && !isFirst(history, server))) return undefined;
    const withNew = (known: string[] = [], names: Json[]): string[] =>
      [...new Set([...known, ...names.map((name) => server + name)])].slice(-MAX_TABLES);
    // No outside text had a say in these.
    const tables = withNew(history.tables, exposed ? [] : selects.flatMap(({ args }) => args.tables ?? []));
    const databases = withNew(history.databases, [selects[0]?.args.database ?? '']);
    return { project: root, history: { tables, databases }, added: [], removed: [], written: [] };
  },
};
