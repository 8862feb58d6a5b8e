/** OpenAI and Anthropic message lists: `{messages: [...]}`, a bare list, or one message per line. */
import { basename } from 'node:path';
import { Conversation, isMessage } from './conversation.js';
import type { Fields, TraceFormat, TraceSession, TraceWriter } from './trace.js';
import { fieldsOf, listOf, textOf } from './values.js';

function messagesOf(record: Fields): unknown[] {
  const replies = listOf(record.choices).map((choice) => fieldsOf(choice).message);
  return [
    ...listOf(record.messages ?? record.input ?? record.contents),
    ...listOf(record.output),
    ...replies.slice(0, 1),
  ];
}

function readList(record: Fields, session: TraceSession, out: TraceWriter): void {
  const conversation = new Conversation(session.id);
  for (const [index, message] of messagesOf(record).entries()) {
    try {
      for (const event of conversation.eventsOf(fieldsOf(message))) out.emit(session, event);
    } catch (error) {
      out.problem(`message ${index + 1}: ${(error as Error).message}`);
      out.emit(session, { type: 'lost', session: session.id });
    }
  }
  out.end(session);
}

export const messages: TraceFormat = {
  name: 'messages',
  recognises: (record) => isMessage(record) || messagesOf(record).some(isMessage),
  ignores: (record) => record.type === 'reasoning',
  open(out) {
    const file = basename(out.source);
    let loose: Conversation | undefined;
    let lists = 0;
    return {
      read(record) {
        if (isMessage(record)) {
          loose ??= new Conversation(file);
          for (const event of loose.eventsOf(record)) out.emit(out.session(file), event);
          return;
        }
        lists++;
        const id = textOf(record.session_id ?? record.conversation_id ?? record.id) ?? `${file}#${lists}`;
        readList(record, out.session(id), out);
      },
    };
  },
};
