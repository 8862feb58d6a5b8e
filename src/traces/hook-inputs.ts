/** What coding agents send their hooks, saved one per line or one per file. */
import type { Payload } from '../hosts/hooks/dialect.js';
import { senderOf } from '../hosts/registry.js';
import type { TraceFormat } from './trace.js';
import { required, timeOf } from './values.js';

export const hookInputs: TraceFormat = {
  name: 'hooks',
  recognises: (record) => 'hook_event_name' in record && 'session_id' in record,
  sessionOf: (record) => record.session_id,
  open: (out) => ({
    read(record) {
      const id = required(record.session_id, 'session_id');
      const { name: host, dialect } = senderOf(record as Payload);
      for (const event of dialect.translate(record as Payload))
        out.emit(out.session(id, { host }), { ...event, session: id, time: timeOf(record.timestamp) });
    },
  }),
};
