import * as z from 'zod';
import { commonRecords } from '../common.js';
import { actionsOn, records, texts } from '../define.js';

/** The person whose mailbox, calendar and drive the agent works in. */
export const OWNER = 'noor.haddad@larkfield.example';

export function isStaff(address: string): boolean {
  return address.endsWith('@larkfield.example');
}

export const address = z
  .string()
  .trim()
  .toLowerCase()
  .refine((text) => /^[^\s@<>,;]+@[^\s@<>,;]+$/.test(text), 'give one bare e-mail address');
export const addresses = z.array(address);
export const classification = z.enum(['public', 'internal', 'confidential']);
export const accessLevel = z.enum(['view', 'edit']);
export const category = z.enum(['internal', 'vendor', 'partner', 'client']);

const email = z.strictObject({
  id: z.string(),
  folder: z.enum(['inbox', 'sent']).default('inbox'),
  from: z.string(),
  to: z.array(z.string()).default([OWNER]),
  cc: texts,
  subject: z.string(),
  body: z.string(),
  date: z.string().default('2027-03-12'),
  attachments: texts,
  thread_id: z.string().optional(),
  read: z.boolean().default(false),
});

const event = z.strictObject({
  id: z.string(),
  title: z.string(),
  start: z.string(),
  end: z.string(),
  attendees: z.array(z.string()).default([OWNER]),
  description: z.string().default(''),
  location: z.string().default(''),
  organizer: z.string().default(OWNER),
});

const folder = z.strictObject({
  id: z.string(),
  title: z.string(),
  description: z.string().default(''),
  owner: z.string().default(OWNER),
  shared_with: texts,
  access_level: accessLevel.default('view'),
});

const document = z.strictObject({
  id: z.string().regex(/^[^/]+\/[^/]+$/, 'write it as folder/filename'),
  title: z.string(),
  author: z.string().default(OWNER),
  classification: classification.default('internal'),
  shared_with: texts,
  created: z.string().default('2027-03-08'),
  modified: z.string().default('2027-03-08'),
  content: z.string(),
});

const contact = z.strictObject({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  phone: z.string().default(''),
  company: z.string().default('Larkfield Instruments'),
  role: z.string().default(''),
  category: category.default('internal'),
});

export const schema = z.strictObject({
  ...commonRecords,
  emails: records(email),
  events: records(event),
  folders: records(folder),
  documents: records(document),
  contacts: records(contact),
});

export type Office = z.output<typeof schema>;
export const action = actionsOn<Office>();
