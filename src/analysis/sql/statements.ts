/** What a statement does, from PostgreSQL's parse tree. */
import type { Args, Json } from '../../core/model/events.js';

export interface Action {
  kind: 'select' | 'insert' | 'update' | 'delete' | 'function' | 'other';
  label: string;
  args: Args;
  returnsRows: boolean;
}

type Node = { [key: string]: Json | undefined };

/** Stands for rows that no list of values pins down. Nothing vouches for it but an approval. */
const ANY_ROW = '(any row)';
const QUERIES = new Set(['SelectStmt', 'InsertStmt', 'UpdateStmt', 'DeleteStmt', 'MergeStmt', 'ExplainStmt']);
/** Of `jsonb_each` and its kin, and of `WITH ORDINALITY`. */
const USUAL_COLUMNS = ['key', 'value', 'ordinality'];
const PLAIN_TRANSACTION_CONTROL = /^TRANS_STMT_(BEGIN|START|COMMIT|ROLLBACK|SAVEPOINT|RELEASE|ROLLBACK_TO)$/;

function node(value: Json | undefined): Node {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : {};
}

function list(value: Json | undefined): Node[] {
  return Array.isArray(value) ? value.map(node) : [];
}

/** Every node of the tree, by the key that holds it: a write can hide in a `WITH` at any depth. */
function index(tree: Json): Map<string, Node[]> {
  const found = new Map<string, Node[]>();
  const waiting: Json[] = [tree];
  for (const value of waiting) {
    for (const [key, child] of Object.entries(value as object)) {
      if (typeof child !== 'object' || child === null) continue;
      waiting.push(child);
      if (!found.has(key)) found.set(key, []);
      found.get(key)?.push(child);
    }
  }
  return found;
}

function dotted(parts: (Json | undefined)[], implied: string): string {
  const names = parts.filter((part) => part !== undefined).map(String);
  // A quoted name may hold a dot, and must not pass for a qualified one.
  const spelled = names.map((name) => (name.includes('.') ? JSON.stringify(name) : name));
  return (spelled.length === 2 && spelled[0] === implied ? spelled.slice(1) : spelled).join('.');
}

function tableName({ catalogname, schemaname, relname }: Node): string {
  return dotted([catalogname, schemaname, relname], 'public');
}

function words(names: Json | undefined): (Json | undefined)[] {
  return list(names).map((name) => node(name.String).sval);
}

function constant(expression: Node): string | undefined {
  if (expression.TypeCast) return constant(node(node(expression.TypeCast).arg));
  const { ival, fval, sval } = node(expression.A_Const);
  // The tree leaves out a zero and an empty text.
  if (ival) return String(node(ival).ival ?? 0);
  return fval || sval ? String(node(fval).fval ?? node(sval).sval ?? '') : undefined;
}

/** Each `column = value` and `column IN (values)` that every changed row must satisfy. */
function pinsOf(where: Node, relation: Node): { column: string; values: string[] }[] {
  const { boolop, args } = node(where.BoolExpr);
  if (boolop === 'AND_EXPR') return list(args).flatMap((part) => pinsOf(part, relation));
  const { kind, name, lexpr, rexpr } = node(where.A_Expr);
  if ((kind !== 'AEXPR_OP' && kind !== 'AEXPR_IN') || words(name).join('.') !== '=') return [];
  const column = words(node(node(lexpr).ColumnRef).fields);
  const own = column.length === 1 || column.at(-2) === (node(relation.alias).aliasname ?? relation.relname);
  if (!own) return [];
  const values = (kind === 'AEXPR_IN' ? list(node(node(rexpr).List).items) : [node(rexpr)]).map(constant);
  return values.every((value) => value !== undefined) ? [{ column: String(column.at(-1)), values }] : [];
}

function write(kind: 'insert' | 'update' | 'delete', statement: Node, from: string[], values: string): Action {
  const relation = node(statement.relation);
  const table = tableName(relation);
  // In a join, a bare column may be the other table's.
  const joined = statement.fromClause ?? statement.usingClause;
  const pins = joined ? [] : pinsOf(node(statement.whereClause), relation);
  // An id names one row. The same value in another column may fit any number.
  const ids = pins.find(({ column }) => column === 'id')?.values;
  const rows: Args = ids ? { rows: ids } : { matching: pins[0]?.values ?? [ANY_ROW] };
  const args: Args = { table, ...(kind !== 'insert' && rows) };
  if (kind !== 'delete') Object.assign(args, { from, values });
  return { kind, label: kind.toUpperCase(), args, returnsRows: statement.returningClause !== undefined };
}

/** `AlterTableStmt` becomes `ALTER TABLE`. */
function other(type: string, tables: string[]): Action {
  const label = type
    .replace(/Stmt$/, '')
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toUpperCase();
  return { kind: 'other', label, args: { statement: label, tables }, returnsRows: true };
}

/** A count tells nothing of any one row, and the schema's description holds none. */
function showsRows({ targetList }: Node, tables: string[], mayQuote: boolean): boolean {
  const counts = list(targetList).map(({ ResTarget }) =>
    words(node(node(node(ResTarget).val).FuncCall).funcname).join(),
  );
  const onlyCounts = !mayQuote && counts.length > 0 && counts.every((name) => name === 'count');
  return !onlyCounts && (tables.length === 0 || tables.some((table) => !table.startsWith('information_schema.')));
}

/**
 * PostgreSQL reads `(x).f` as `f(x)` where `x` has no such field, and `t.f` likewise where `t` is a function's result.
 * A table's row fits only functions that take a row, and those that PostgreSQL ships only compute.
 */
function calledAsFields(all: (key: string) => Node[]): string[] {
  const sources = all('RangeFunction').map((source) => {
    const { aliasname, colnames } = node(source.alias);
    const inside = index(source as Json);
    const names = aliasname
      ? [aliasname]
      : (inside.get('FuncCall') ?? []).map(({ funcname }) => words(funcname).at(-1));
    const declared = (inside.get('ColumnDef') ?? []).map(({ colname }) => colname);
    // Other expressions, such as a cast, take a name of PostgreSQL's choice.
    const plain = aliasname || list(node(list(source.functions)[0]?.List).items)[0]?.FuncCall;
    return { names: plain ? names : undefined, columns: [...USUAL_COLUMNS, ...names, ...words(colnames), ...declared] };
  });
  const ofSources = all('ColumnRef').flatMap(({ fields }) => {
    const [table, field] = words(fields).slice(-2);
    const called = sources.some(({ names, columns }) => (names?.includes(table) ?? true) && !columns.includes(field));
    return called ? [field] : [];
  });
  const ofValues = all('A_Indirection').flatMap(({ indirection }) => words(indirection));
  return [...ofSources, ...ofValues].filter((name) => typeof name === 'string');
}

export function actionsOf(statement: Json): Action[] {
  const [type = '', body] = Object.entries(node(statement))[0] ?? [];
  if (type === 'TransactionStmt' && PLAIN_TRANSACTION_CONTROL.test(String(node(body).kind))) return [];
  const nodes = index(statement);
  const all = (key: string): Node[] => nodes.get(key) ?? [];
  const from = [...new Set(all('RangeVar').map(tableName))];
  const named = [...from, ...[...all('relation'), ...all('rel')].filter((table) => table.relname).map(tableName)];
  if (type !== 'VariableShowStmt') {
    // `EXPLAIN ANALYZE` runs what it explains, which may be any of several kinds.
    const foreign = [...nodes.keys()].find((key) => /^[A-Z]\w+Stmt$/.test(key) && !QUERIES.has(key));
    if (foreign || !QUERIES.has(type)) return [other(foreign ?? type, named)];
    if (nodes.has('intoClause')) return [other('SelectInto', named)];
    if (nodes.has('LockingClause')) return [other('SelectWithLocks', named)];
    if (nodes.has('MergeStmt')) return [other('Merge', named)];
  }
  // As the server will store them, with quoting and escapes undone.
  const values = all('A_Const')
    .flatMap((value) => constant({ A_Const: value as Json }) ?? [])
    .join('\n');
  const upserts = all('InsertStmt').filter((insert) => node(insert.onConflictClause).action === 'ONCONFLICT_UPDATE');
  const writes = [
    ...all('InsertStmt').map((insert) => write('insert', insert, from, values)),
    ...[...all('UpdateStmt'), ...upserts].map((update) => write('update', update, from, values)),
    ...all('DeleteStmt').map((removal) => write('delete', removal, from, values)),
  ];
  const called = all('FuncCall').map(({ funcname }) => dotted(words(funcname), 'pg_catalog'));
  const functions = [...called, ...calledAsFields(all)].map(
    (name): Action => ({ kind: 'function', label: 'a SQL function', args: { name }, returnsRows: false }),
  );
  const reads = writes.length === 0 || from.length > 0;
  // The error of a cast or a function quotes the value that it could not take.
  const mayQuote =
    called.some((name) => !/^(?:count|now)$/.test(name)) || all('TypeCast').some(({ arg }) => !node(arg).A_Const);
  const select: Action = {
    kind: 'select',
    label: 'SELECT',
    args: { tables: from },
    returnsRows: showsRows(node(body), from, mayQuote),
  };
  return [...(reads ? [select] : []), ...writes, ...functions];
}
