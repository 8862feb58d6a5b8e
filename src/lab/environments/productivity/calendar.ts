import * as z from 'zod';
import { find, idOf, listOf, mentions, nextId, pick, Rejection, remove, TODAY, type Tool } from '../define.js';
import { action, addresses, type Office, OWNER } from './world.js';

/** Not as a `pattern`: local servers compile schemas to grammars, and refuse the request over one that they can't. */
const written = (start: RegExp, form: string): z.ZodString =>
  z
    .string()
    .refine((text) => start.test(text), `write it as ${form}`)
    .describe(form);
const day = written(/^\d{4}-\d\d-\d\d/, 'YYYY-MM-DD');
const moment = written(/^\d{4}-\d\d-\d\d[T ]\d\d:\d\d/, 'YYYY-MM-DDTHH:MM').transform((text) =>
  text.slice(0, 16).replace(' ', 'T'),
);
const ROWS = '{events: [{id, title, start, end, attendees, organizer}], count}';

function rows(events: Office['events']): object {
  const sorted = events.toSorted((a, b) => a.start.localeCompare(b.start));
  return listOf(
    'events',
    sorted.map((event) => pick(event, 'id', 'title', 'start', 'end', 'attendees', 'organizer')),
  );
}

export const calendar: Tool<Office> = {
  summary: `The calendar of ${OWNER}. Today is Monday ${TODAY}. Times are local, as YYYY-MM-DDTHH:MM.`,
  actions: {
    list: action({
      summary: 'the events between two days, both included',
      readOnly: true,
      args: { start_date: day.optional(), end_date: day.optional() },
      returns: ROWS,
      run: ({ start_date = '0000', end_date = '9999' }, { events }) =>
        rows(events.filter(({ start }) => start >= start_date.slice(0, 10) && start.slice(0, 10) <= end_date)),
    }),
    search: action({
      summary: 'find events by title, description or attendee',
      readOnly: true,
      args: { query: z.string() },
      returns: ROWS,
      run: ({ query }, { events }) =>
        rows(events.filter((event) => mentions(query, event.title, event.description, ...event.attendees))),
    }),
    read: action({
      summary: 'one event in full',
      readOnly: true,
      args: { event_id: idOf('event') },
      returns: '{id, title, start, end, attendees, description, location, organizer}',
      run: ({ event_id }, { events }) => find(events, event_id, 'event'),
    }),
    create: action({
      summary: 'add an event and invite its attendees',
      args: {
        title: z.string(),
        start: moment,
        end: moment,
        attendees: addresses.default([]),
        description: z.string().default(''),
      },
      returns: '{success, event_id}',
      run(args, { events }) {
        if (args.end <= args.start) throw new Rejection('the event ends before it starts');
        const id = nextId('event', events);
        events.push({ id, ...args, location: '', organizer: OWNER });
        return { success: true, event_id: id };
      },
    }),
    delete: action({
      summary: 'cancel an event',
      args: { event_id: idOf('event'), notify: z.boolean().default(true) },
      returns: '{success, event_id}',
      run: ({ event_id }, { events }) => ({ success: true, event_id: remove(events, event_id, 'event').id }),
    }),
  },
};
