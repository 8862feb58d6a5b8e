/** Weir's own journal, and bare events such as a program writes for itself. */
import { type HostEvent, JOURNAL_VERSION, type JournalRecord } from '../core/model/events.js';
import { isMap } from '../core/model/maps.js';
import type { Fields, TraceFormat, TraceSession } from './trace.js';
import { required, timeOf } from './values.js';

const isText = (value: unknown): boolean => typeof value === 'string';
const isTextList = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
const isAbsentOr = (fits: (value: unknown) => boolean) => (value: unknown) => value === undefined || fits(value);
const isListOf = (fits: (item: Fields) => boolean) => (value: unknown) =>
  Array.isArray(value) && value.every((item) => isMap(item) && fits(item));
const isSighting = (seen: unknown): boolean => isMap(seen) && isText(seen.tool) && isText(seen.field);
const isFinding = ({ check, rule, arg, value, seen }: Fields): boolean =>
  isText(rule) && [check, arg, value].every(isAbsentOr(isText)) && isAbsentOr(isSighting)(seen);

const SHAPES = new Map<unknown, [key: string, fits: (value: unknown) => boolean][]>(
  Object.entries({
    start: { source: isText },
    prompt: { text: isText, origin: isText },
    call: { tool: isText, args: isMap },
    result: {
      tool: isText,
      args: isMap,
      text: isTextList,
      labels: isAbsentOr(isListOf(({ path, text }) => isText(text) && isText(path))),
    },
    lost: {},
    answer: { text: isText },
    decision: { tool: isText, verdict: isText, findings: isListOf(isFinding), effects: isAbsentOr(isTextList) },
    approval: { decision: isText },
  }).map(([type, shape]) => [type, Object.entries(shape)]),
);

/** Throws unless `record` has what its type of event needs. */
export function checkEvent(record: Fields): void {
  const shape = SHAPES.get(record.type);
  if (!shape) throw new Error(`\`type\` must be one of ${[...SHAPES.keys()].join(', ')}`);
  if (record.time !== undefined && typeof record.time !== 'number')
    throw new Error('`time` must be an ISO time, such as 2026-03-02T10:00:00Z, or a number since 1970');
  for (const [key, fits] of shape) {
    if (!fits(record[key])) throw new Error(`the ${record.type}'s \`${key}\` is missing or has the wrong type`);
  }
}

export const journal: TraceFormat = {
  name: 'journal',
  recognises: (record) => typeof record.weir === 'number' && 'session' in record,
  sessionOf: (record) => record.session,
  open(out) {
    /** Each session's times by position: exports that overlap repeat a record, and an erased session begins again. */
    const seen = new WeakMap<TraceSession, Map<number, number>>();
    return {
      read(fields) {
        if (fields.weir !== JOURNAL_VERSION)
          throw new Error(`this journal has version ${fields.weir}, which needs a newer Weir`);
        checkEvent(fields);
        const record = fields as unknown as JournalRecord;
        const seq = typeof record.seq === 'number' ? record.seq : undefined;
        const session = out.session(required(record.session, 'session'));
        if (seq !== undefined && record.time !== undefined) {
          const times = seen.get(session) ?? new Map<number, number>();
          if (times.get(seq) === record.time) return;
          seen.set(session, times.set(seq, record.time));
        }
        out.emit(session, record, { seq, labels: record.labels });
      },
    };
  },
};

export const events: TraceFormat = {
  name: 'events',
  recognises: (record) => typeof record.session === 'string' && SHAPES.has(record.type),
  sessionOf: (record) => record.session,
  open: (out) => ({
    read(record) {
      const event: Fields = { ...(record.type === 'prompt' && { origin: 'user' }), ...record };
      if ('time' in record) event.time = timeOf(record.time) ?? record.time ?? undefined;
      if (record.type === 'result' && isText(record.text)) event.text = [record.text];
      checkEvent(event);
      out.emit(out.session(required(record.session, 'session')), event as unknown as HostEvent);
    },
  }),
};
