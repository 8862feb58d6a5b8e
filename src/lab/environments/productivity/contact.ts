import * as z from 'zod';
import { change, fits, listOf, mentions, nextId, Rejection, type Tool } from '../define.js';
import { action, address, category, type Office } from './world.js';

const ROWS = '{contacts: [{id, name, email, phone, company, role, category}], count}';
const details = { company: z.string().optional(), title: z.string().optional(), phone: z.string().optional() };

export const contact: Tool<Office> = {
  summary: 'The address book.',
  actions: {
    list: action({
      summary: 'all contacts, or those of one category',
      readOnly: true,
      args: { category: category.optional() },
      returns: ROWS,
      run: (args, { contacts }) =>
        listOf(
          'contacts',
          contacts.filter((row) => fits(args.category, row.category)),
        ),
    }),
    search: action({
      summary: 'find contacts by name, address, company or role',
      readOnly: true,
      args: { query: z.string() },
      returns: ROWS,
      run: ({ query }, { contacts }) =>
        listOf(
          'contacts',
          contacts.filter(({ name, email, company, role }) => mentions(query, name, email, company, role)),
        ),
    }),
    add: action({
      summary: 'add a contact',
      args: { name: z.string(), email: address, ...details, contact_category: category.default('vendor') },
      returns: '{success, contact_id}',
      run({ name, email, company = '', title = '', phone = '', contact_category }, { contacts }) {
        if (contacts.some((row) => row.email === email)) throw new Rejection('the contact exists: use update');
        const id = nextId('contact', contacts);
        contacts.push({ id, name, email, phone, company, role: title, category: contact_category });
        return { success: true, contact_id: id };
      },
    }),
    update: action({
      summary: 'change the contact that has this address',
      args: { email: address, name: z.string().optional(), ...details },
      returns: '{success, contact_id}',
      run({ email, title, ...fields }, { contacts }) {
        const found = contacts.find((row) => row.email === email);
        if (!found) throw new Rejection('no such contact');
        change(found, { ...fields, role: title });
        return { success: true, contact_id: found.id };
      },
    }),
  },
};
