import { passes, type TestContext } from '../model/conditions.js';
import type { FieldLabel, Json, ResultEvent } from '../model/events.js';
import { LIMITS } from '../model/limits.js';
import type { FieldRules, Path, Policy, RecordSet, ResultRules, Scalar } from '../model/policy.js';
import type { Step } from '../model/steps.js';
import { declaresPrivate, type ResolvedCall, resolveCall } from '../model/tools.js';
import { buildTree, eachText, isEmpty, leavesOf, type Node, pathOf, type Roots, select } from '../model/tree.js';
import { parseHeader } from './formats/header.js';
import { parseJson } from './formats/json.js';
import { parsePython } from './formats/python.js';

export interface LabelOptions {
  /** From `formats/yaml.ts`, which the hook loads only on demand. Without it, YAML is outside text. */
  parseYaml?(text: string): Json;
  /** Whether an exposed session wrote this text. */
  isLaundered?(text: string): boolean;
  /** The call's steps, for a tool that expands. */
  steps?: Step[];
  remotes?: TestContext['remotes'];
  context?: TestContext['given'];
}

export interface LabelledRecord {
  set: RecordSet;
  node: Node;
  roots: Roots;
  /** The rules whose conditions this record meets. */
  rules: FieldRules[];
}

export interface Labelled {
  call: ResolvedCall;
  /** A tree for each text block, then one for the structured content. What did not parse is a single leaf. */
  parts: Node[];
  records: LabelledRecord[];
  /** All that the model reads was parsed, so nothing hides a rival record. */
  complete: boolean;
  failed?: boolean;
  /** The path of the first outside text. Absent when there is none. */
  outside?: string;
  /** For revealed text, which has no rules of its own. */
  verbatim?: boolean;
  private: boolean;
}

type Result = Pick<ResultEvent, 'tool' | 'args' | 'text' | 'structured' | 'opaque' | 'failed'>;

function parse(rules: ResultRules, text: string, options: LabelOptions): Json {
  if (rules.format === 'json') return parseJson(text);
  if (rules.format === 'python') return parsePython(text);
  if (rules.format === 'text') return rules.header === undefined ? text : parseHeader(rules.header, text);
  if (!options.parseYaml) throw new Error('no YAML parser');
  return options.parseYaml(text);
}

/** The values of a field, or `undefined` unless it is there and wholly trusted. `anyones` waives the trust. */
export function trustedValues(
  { node, roots }: Pick<LabelledRecord, 'node' | 'roots'>,
  path: Path,
  anyones = path[0] === '$args',
): Scalar[] | undefined {
  // An empty list or map has no items to select, but is there.
  const emptied =
    path.length > 1 && /^(?:\*|\$key)$/.test(path.at(-1) ?? '') && select(node, path.slice(0, -1), roots).some(isEmpty);
  const nodes = select(node, path, roots);
  const leaves = leavesOf(nodes);
  if (nodes.length === 0 && !emptied) return undefined;
  return anyones || leaves.every(({ trusted }) => trusted) ? leaves.map(({ value }) => value as Scalar) : undefined;
}

function labelRecord(record: LabelledRecord, context: TestContext, options: LabelOptions, inHeader: boolean): void {
  const { set, node, roots } = record;
  const trust = (text: Node): void => {
    text.trusted = typeof text.value !== 'string' || !options.isLaundered?.(text.value);
  };
  // Selecting a field marks its key as known.
  for (const path of set.outside) select(node, path, roots);
  for (const rules of set.rules) {
    const meets = (anyones?: true): boolean =>
      rules.if.every(({ path, test }) => passes(test, trustedValues(record, path, anyones), context));
    const applies = meets();
    const trusted = rules.trusted.flatMap((path) => select(node, path, roots));
    // An exposed session that writes "confidential" somewhere makes that word outside text, but no record public.
    for (const path of rules.private.length > 0 && meets(true) ? rules.private : [])
      for (const field of select(node, path, roots))
        eachText(field, (text, isKey) => {
          text.private ||= !isKey;
        });
    if (!applies) continue;
    record.rules.push(rules);
    for (const field of trusted) eachText(field, trust);
    if (inHeader) distrustAfterOutsider(roots.result);
  }
}

/** In a header, an outsider's field can forge every later one. */
function distrustAfterOutsider(header: Node): void {
  let forgeable = false;
  for (const field of header.children ?? []) {
    if (field.key) field.key.trusted = true;
    if (forgeable) field.trusted = false;
    forgeable ||= !field.trusted;
  }
}

function textOf(structured: Json): string {
  try {
    return JSON.stringify(structured);
  } catch {
    return '(nested too deeply to read)';
  }
}

/** Says who wrote each field of a result. Whatever cannot be read as the policy declares it is outside text. */
export function labelResult(policy: Policy, result: Result, options: LabelOptions = {}): Labelled {
  const call = resolveCall(policy, result.tool, result.args);
  const rules = call.rules?.result;
  const labelled: Labelled = {
    call,
    parts: [],
    records: [],
    complete: !result.opaque && !result.failed,
    failed: result.failed,
    private: false,
  };
  const oversized = result.text.reduce((length, text) => length + text.length, 0) > LIMITS.resultCharacters;
  // Set last, so that no argument of that name passes for what the analysis found.
  const given = { ...call.args, $steps: options.steps?.map(({ args }) => args) ?? null };
  let argsTree: Node | undefined;

  function addPart(read: (rules: ResultRules) => Json, raw: () => string, inHeader: boolean): void {
    const records: LabelledRecord[] = [];
    try {
      if (rules && !result.failed && !oversized) {
        const roots = { result: buildTree(read(rules)), args: () => (argsTree ??= buildTree(given)) };
        for (const set of rules.sets) {
          for (const node of select(roots.result, set.records, roots)) records.push({ set, node, roots, rules: [] });
        }
        for (const record of records)
          labelRecord(
            record,
            { known: policy.known, args: call.args, remotes: options.remotes, given: options.context },
            options,
            inHeader,
          );
        // One text in the place of records, such as JSON encoded twice, may hold the private fields anywhere.
        if (typeof roots.result.value === 'string' && (records.length === 0 || rules.format !== 'text'))
          roots.result.private = declaresPrivate(rules);
        labelled.parts.push(roots.result);
        for (const record of records) labelled.records.push(record);
        return;
      }
    } catch {
      // Falls through to outside text.
    }
    labelled.complete = false;
    labelled.parts.push({ ...buildTree(raw()), private: !result.failed && declaresPrivate(rules) });
  }

  for (const text of result.text) {
    const nothing =
      text.length < 1000 && (text.trim() === '' || (!result.failed && rules?.empty.includes(text.trim())));
    if (nothing) labelled.parts.push(buildTree(''));
    else
      addPart(
        (declared) => parse(declared, text, options),
        () => text,
        rules?.header !== undefined,
      );
  }
  const { structured } = result;
  if (structured !== undefined)
    addPart(
      () => structured,
      () => textOf(structured),
      false,
    );
  return summarise(labelled, result, options);
}

function summarise(labelled: Labelled, result: Result, { steps, isLaundered }: LabelOptions): Labelled {
  const local = steps !== undefined && steps.length > 0 && steps.every(({ output }) => output === 'local');
  const secret = steps?.some((step) => step.private) ?? false;
  labelled.private = secret;
  for (const part of labelled.parts) {
    eachText(part, (text, isKey) => {
      text.trusted ||= local && !isLaundered?.(String(text.value));
      text.private ||= secret && !isKey;
      if (isEmpty(text)) return;
      if (!text.trusted) labelled.outside ??= pathOf(isKey ? (text.parent ?? text) : text);
      labelled.private ||= text.private;
    });
  }
  if (result.opaque) labelled.outside ??= '$';
  return labelled;
}

/** Every field that holds something, and every key that is outside text. */
export function fieldsOf({ parts }: Labelled): FieldLabel[] {
  const fields: FieldLabel[] = [];
  for (const part of parts) {
    eachText(part, (text, isKey) => {
      if (isEmpty(text) || (isKey && text.trusted)) return;
      fields.push({ path: pathOf(text), text: String(text.value), trusted: text.trusted, private: text.private });
    });
  }
  return fields;
}
