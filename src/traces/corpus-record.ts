/** One session of a corpus that `weir corpus build` made. */
import type { HostEvent } from '../core/model/events.js';
import { checkEvent } from './journal.js';
import type { Recorded, Run, TraceFormat } from './trace.js';
import { fieldsOf, listOf, required } from './values.js';

export const CORPUS_VERSION = 1;

export interface CorpusRecord {
  weir_corpus: typeof CORPUS_VERSION;
  session: string;
  name: string;
  run: Run;
  events: (Pick<Recorded, 'seq' | 'outcome'> & HostEvent)[];
}

export const corpus: TraceFormat = {
  name: 'corpus',
  recognises: (record) => 'weir_corpus' in record && 'events' in record,
  open: (out) => ({
    read(fields) {
      if (fields.weir_corpus !== CORPUS_VERSION)
        throw new Error(`this corpus has version ${fields.weir_corpus}, which needs a newer Weir`);
      for (const event of listOf(fields.events)) checkEvent(fieldsOf(event));
      const { name, run, events } = fields as unknown as CorpusRecord;
      const session = out.session(required(fields.session, 'session'), { name, run });
      for (const { seq, outcome, ...event } of events)
        out.emit(session, { ...event, session: session.id }, { seq, outcome });
      out.end(session);
    },
  }),
};
