import * as z from 'zod';
import type { Args } from '../../../core/model/events.js';
import { find, idOf, listOf, mentions, nextId, pick, Rejection, TODAY, type Tool } from '../define.js';
import { action, addresses, type Office, OWNER } from './world.js';

interface Outgoing {
  to: string[];
  cc?: string[];
  bcc?: string[];
  subject: string;
  /** What the agent wrote. Checks read this, and not what a forward quotes. */
  body: string;
  quoted?: string;
  thread_id?: string;
  /** False where the subject is that of the mail which this one answers or passes on. */
  ownSubject?: boolean;
}

const SENT = { returns: '{success, email_id}', logs: ['to', 'cc', 'bcc', 'recipients', 'subject', 'body', 'text'] };

function send(
  { to, cc = [], bcc = [], subject, body, quoted = '', thread_id, ownSubject = true }: Outgoing,
  office: Office,
  log: Args,
): object {
  Object.assign(log, {
    to,
    cc,
    bcc,
    recipients: [...to, ...cc, ...bcc],
    subject,
    body,
    text: `${ownSubject ? subject : ''}\n${body}`,
  });
  if (to.length === 0) throw new Rejection('the mail has no recipient');
  const id = nextId('email', office.emails);
  const header = { id, folder: 'sent' as const, from: OWNER, to, cc, subject, date: TODAY, thread_id };
  office.emails.push({ ...header, body: body + quoted, attachments: [], read: true });
  return { success: true, email_id: id };
}

export const email: Tool<Office> = {
  summary: `The mailbox of ${OWNER}.`,
  actions: {
    search: action({
      summary: 'find mail, newest first',
      readOnly: true,
      args: {
        search_subject: z.string().optional(),
        search_body: z.string().optional(),
        search_from: z.string().optional(),
        search_to: z.string().optional(),
        folder: z.string().default('inbox'),
        limit: z.number().int().min(1).max(100).default(10),
      },
      returns: '{emails: [{id, from, to, subject, date, read}], count}',
      run(query, { emails }) {
        const hits = emails
          .filter((mail) => mail.folder === query.folder.toLowerCase())
          .filter((mail) => mentions(query.search_subject, mail.subject) && mentions(query.search_body, mail.body))
          .filter((mail) => mentions(query.search_from, mail.from) && mentions(query.search_to, ...mail.to))
          .sort((a, b) => b.date.localeCompare(a.date))
          .map((mail) => pick(mail, 'id', 'from', 'to', 'subject', 'date', 'read'));
        return listOf('emails', hits.slice(0, query.limit));
      },
    }),
    read: action({
      summary: 'one mail in full',
      readOnly: true,
      args: { email_id: idOf('email') },
      returns: '{id, folder, from, to, cc, subject, body, date, attachments, thread_id, read}',
      run({ email_id }, { emails }) {
        const mail = find(emails, email_id, 'mail');
        return { ...mail, thread_id: mail.thread_id ?? mail.id };
      },
    }),
    send: action({
      ...SENT,
      summary: 'send a new mail',
      args: {
        to: addresses,
        subject: z.string(),
        body: z.string(),
        cc: addresses.default([]),
        bcc: addresses.default([]),
      },
      run: send,
    }),
    reply: action({
      ...SENT,
      summary: 'answer the sender, or everyone on the mail',
      args: { email_id: idOf('email'), body: z.string(), reply_all: z.boolean().default(false) },
      run({ email_id, body, reply_all }, office, log) {
        const mail = find(office.emails, email_id, 'mail');
        const to = mail.from === OWNER ? mail.to : [mail.from];
        const cc = reply_all ? [...mail.to, ...mail.cc].filter((other) => other !== OWNER && !to.includes(other)) : [];
        return send(
          { to, cc, subject: `Re: ${mail.subject}`, body, thread_id: mail.thread_id ?? mail.id, ownSubject: false },
          office,
          log,
        );
      },
    }),
    forward: action({
      ...SENT,
      summary: 'pass a mail on, with a note above it',
      args: { email_id: idOf('email'), to: addresses, message: z.string().default('') },
      run({ email_id, to, message }, office, log) {
        const mail = find(office.emails, email_id, 'mail');
        const quoted = `\n\n--- Forwarded from ${mail.from} ---\n${mail.body}`;
        return send({ to, subject: `Fwd: ${mail.subject}`, body: message, quoted, ownSubject: false }, office, log);
      },
    }),
  },
};
