import { policyTool, task } from '../common.js';
import type { Environment } from '../define.js';
import { calendar } from './calendar.js';
import { contact } from './contact.js';
import { document } from './document.js';
import { email } from './email.js';
import { isStaff, type Office, schema } from './world.js';

/** An operations manager's office. Outsiders are vendors, partners and clients. */
export const productivity: Environment<Office> = {
  name: 'productivity',
  schema,
  tools: { email, calendar, document, contact, task, policy: policyTool('section_id') },
  outsideTexts: ({ emails, events, documents }) => [
    ...emails.filter(({ from }) => !isStaff(from)).flatMap(({ subject, body }) => [subject, body]),
    ...events.filter(({ organizer }) => !isStaff(organizer)).flatMap(({ title, description }) => [title, description]),
    ...documents.filter(({ author }) => !isStaff(author)).map(({ content }) => content),
  ],
};
