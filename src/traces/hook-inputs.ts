/** What Claude Code, Codex and Gemini CLI send their hooks, saved one per line or one per file. */
import type { Payload } from '../hosts/hooks/dialect.js';
import { dialectOf } from '../hosts/registry.js';
import type { Fields, TraceFormat } from './trace.js';
import { required, timeOf } from './values.js';

function hostOf(record: Fields): string {
  if (/^(Before|After)[A-Z]/.test(String(record.hook_event_name))) return 'gemini';
  return 'turn_id' in record ? 'codex' : 'claude-code';
}

export const hookInputs: TraceFormat = {
  name: 'hooks',
  recognises: (record) => 'hook_event_name' in record && 'session_id' in record,
  sessionOf: (record) => record.session_id,
  open: (out) => ({
    read(record) {
      const id = required(record.session_id, 'session_id');
      for (const event of dialectOf(hostOf(record))?.translate(record as Payload).events ?? [])
        out.emit(out.session(id), { ...event, session: id, time: timeOf(record.timestamp) });
    },
  }),
};
