/** Trusted fields of records that requirements speak of, kept until a call changes the record. */

import { type Labelled, trustedValues } from '../label/labels.js';
import { argument } from '../model/conditions.js';
import type { RecordReference, Scalar } from '../model/policy.js';
import { type ResolvedCall, serverOf } from '../model/tools.js';
import type { Note, SessionView } from './session.js';
import { scopeKey } from './vouchers.js';

type Fields = Record<string, Scalar[]>;

/** A change to all records of a kind starts a new generation, which leaves the old ones unreachable. */
function generationKey(call: ResolvedCall, kind: string): string {
  return `generation:${serverOf(call.tool)}:${kind}`;
}

function recordKey(view: SessionView, call: ResolvedCall, kind: string, id: Scalar[]): string {
  const generation = view.note(generationKey(call, kind)) ?? 0;
  return `fields:${kind}:${generation}:${scopeKey({ server: serverOf(call.tool), within: [] }, id)}`;
}

export function idIn({ args }: ResolvedCall, { id }: RecordReference): Scalar[] | undefined {
  const values = id.map((name) => argument(args, name));
  return values.every((value) => value !== undefined && typeof value !== 'object') ? (values as Scalar[]) : undefined;
}

/** The fields of the record that the call names, if it was read since it last changed. */
export function recordNamed(view: SessionView, call: ResolvedCall, reference: RecordReference): Fields | undefined {
  const id = idIn(call, reference);
  return id && (view.note(recordKey(view, call, reference.record, id)) as Fields | undefined);
}

/** Forgets the records that the call changes. */
export function staleNotes(view: SessionView, call: ResolvedCall): Note[] {
  return (call.rules?.changes ?? []).map((reference): Note => {
    const id = reference.id.length > 0 ? idIn(call, reference) : undefined;
    if (id) return [recordKey(view, call, reference.record, id), undefined];
    const key = generationKey(call, reference.record);
    return [key, Number(view.note(key) ?? 0) + 1];
  });
}

/** A read may have overlapped the change, so the result of a call forgets again before it remembers. */
export function recordNotes(view: SessionView, { call, records }: Labelled): Note[] {
  const notes = new Map(staleNotes(view, call).map(([key, value]) => [key, value]));
  const current = { ...view, note: (key: string) => (notes.has(key) ? notes.get(key) : view.note(key)) };
  for (const record of records) {
    const kept = record.set.record;
    const id = kept?.id.map((path) => trustedValues(record, path)?.[0]);
    if (!kept || !id || id.includes(undefined)) continue;
    const key = recordKey(current, call, kept.kind, id as Scalar[]);
    const fields = { ...(current.note(key) as Fields | undefined) };
    for (const { name, path } of kept.fields) {
      const values = trustedValues(record, path);
      if (values) fields[name] = values;
      // This tool would have shown the field, so an older value of it no longer stands.
      else if (
        record.set.rules.some(({ trusted }) => trusted.some((listed) => listed.length === 0 || listed[0] === path[0]))
      )
        delete fields[name];
    }
    notes.set(key, fields);
  }
  return [...notes];
}
