/** Trusted fields of records that requirements speak of, kept until a call changes the record. */

import { type Labelled, type LabelledRecord, trustedValues } from '../label/labels.js';
import { leavesOfCall } from '../model/arguments.js';
import { argument } from '../model/conditions.js';
import type { Path, RecordReference, Scalar } from '../model/policy.js';
import { type ResolvedCall, serverOf } from '../model/tools.js';
import { select } from '../model/tree.js';
import type { Notes } from './notes.js';
import type { State, View } from './state.js';
import { scopeKey } from './vouchers.js';

function recordKey(view: View, call: ResolvedCall, kind: string, id: Scalar[]): string {
  const server = serverOf(call.tool);
  return `${kind}:${view.note('generation', `${server}:${kind}`) ?? 0}:${scopeKey({ server, within: [] }, id)}`;
}

export function idIn({ args }: ResolvedCall, { id }: RecordReference): Scalar[] | undefined {
  const values = id.map((name) => argument(args, name));
  return values.every((value) => value !== undefined && typeof value !== 'object') ? (values as Scalar[]) : undefined;
}

/** The fields of the record that the call names, if it was read since it last changed. */
export function recordNamed(view: View, call: ResolvedCall, reference: RecordReference): Notes['record'] | undefined {
  const id = idIn(call, reference);
  return id && view.note('record', recordKey(view, call, reference.record, id));
}

/** Forgets the records that the call changes. */
export function forgetChanged(state: State, call: ResolvedCall): void {
  for (const reference of call.rules?.changes ?? []) {
    const [id, kind] = [
      reference.id.length > 0 ? idIn(call, reference) : undefined,
      `${serverOf(call.tool)}:${reference.record}`,
    ];
    if (id) state.set('record', recordKey(state, call, reference.record, id), undefined);
    else state.set('generation', kind, (state.note('generation', kind) ?? 0) + 1);
  }
}

function lists(rules: LabelledRecord['rules'], path: Path): boolean {
  return rules.some(({ trusted }) => trusted.some((listed) => listed.length === 0 || listed[0] === path[0]));
}

/** An id that a mail has quoted reads back as outside text. It still names the one record that the call asked for by it. */
function askedFor(call: ResolvedCall, { node, roots, rules }: LabelledRecord, path: Path): Scalar | undefined {
  const [field] = lists(rules, path) ? select(node, path, roots) : [];
  const named = leavesOfCall(call).filter(({ rules }) => rules.role === 'resource');
  return named.length === 1 && named[0]?.value === field?.value ? named[0]?.value : undefined;
}

/** A read may have overlapped the change, so the result of a call forgets again before it remembers. */
export function noteRecords(state: State, { call, records }: Labelled): void {
  forgetChanged(state, call);
  for (const record of records) {
    const kept = record.set.record;
    const id = kept?.id.map((path) => {
      const values = trustedValues(record, path);
      return values || records.length > 1 ? values?.[0] : askedFor(call, record, path);
    });
    if (!kept || !id || id.includes(undefined)) continue;
    const parts = (id as Scalar[]).flatMap((value): Scalar[] =>
      kept.split ? String(value).split(kept.split) : [value],
    );
    const key = recordKey(state, call, kept.kind, parts);
    const fields = { ...state.note('record', key) };
    for (const { name, path } of kept.fields) {
      const values = trustedValues(record, path);
      if (values) fields[name] = values;
      // This tool would have shown the field, so an older value of it no longer stands.
      else if (lists(record.set.rules, path)) delete fields[name];
    }
    state.set('record', key, fields);
  }
}
