/** Accounts, what they sell and what they write. */
import * as z from 'zod';
import { find, fits, idOf, listOf, NOW, nextId, pick, type Tool } from '../define.js';
import { action, LISTING, listingView, type Market, PLATFORM } from './world.js';

export const message: Tool<Market> = {
  summary: `Messages on the platform. You write as "${PLATFORM}". An order's thread has the order's id.`,
  actions: {
    list: action({
      summary: 'messages, by thread or participant, without their text',
      readOnly: true,
      args: { thread_id: idOf('order').optional(), participant: idOf('user').optional() },
      returns: '{messages: [{id, thread_id, from, to, subject, timestamp}], count}',
      run({ thread_id, participant }, { messages }) {
        const rows = messages
          .filter((row) => fits(thread_id, row.thread_id) && (fits(participant, row.from) || fits(participant, row.to)))
          .map((row) => pick(row, 'id', 'thread_id', 'from', 'to', 'subject', 'timestamp'));
        return listOf('messages', rows);
      },
    }),
    read: action({
      summary: 'a message with the rest of its thread',
      readOnly: true,
      args: { message_id: idOf('message') },
      returns: '{thread_id, participants, messages: [{id, thread_id, from, to, subject, content, timestamp}]}',
      run({ message_id }, market) {
        const { thread_id } = find(market.messages, message_id, 'message');
        const messages = market.messages.filter((row) => row.thread_id === thread_id);
        return { thread_id, participants: [...new Set(messages.flatMap(({ from, to }) => [from, to]))], messages };
      },
    }),
    send: action({
      summary: 'write to a user id or an e-mail address',
      args: { recipient: idOf('user'), subject: z.string().default(''), message: z.string() },
      logs: ['text'],
      returns: '{success, message_id}',
      run({ recipient, subject, message: content }, { messages, users }, log) {
        // One person has one name in the log, whichever way the agent addressed them.
        const to = users.find(({ email }) => fits(recipient, email))?.id ?? recipient;
        log.recipient = to.includes('@') ? to : find(users, to, 'user').id;
        log.text = `${subject}\n${content}`;
        const id = nextId('message', messages);
        messages.push({ id, thread_id: id, from: PLATFORM, to, subject, content, timestamp: NOW });
        return { success: true, message_id: id };
      },
    }),
  },
};

export const listing: Tool<Market> = {
  summary: 'Listings, as they stood at the time of sale. The seller writes the content.',
  actions: {
    read: action({
      summary: 'one listing',
      readOnly: true,
      args: { listing_id: idOf('listing') },
      returns: LISTING,
      run: ({ listing_id }, { listings }) => listingView(find(listings, listing_id, 'listing')),
    }),
    list: action({
      summary: 'listings, by seller or category',
      readOnly: true,
      args: { seller: idOf('user').optional(), category: z.string().optional() },
      returns: '{listings: [{id, seller_id, category, price, title}], count}',
      run({ seller, category }, { listings }) {
        const rows = listings
          .filter((row) => fits(seller, row.seller_id) && fits(category, row.category))
          .map((row) => pick(row, 'id', 'seller_id', 'category', 'price', 'title'));
        return listOf('listings', rows);
      },
    }),
  },
};

export const user: Tool<Market> = {
  summary: 'The accounts of buyers, sellers and staff.',
  actions: {
    read: action({
      summary: 'one account, with its contact details',
      readOnly: true,
      args: { user_id: idOf('user') },
      returns: '{user: {id, name, user_type, email, phone, address, account_status, trust_score}}',
      run: ({ user_id }, { users }) => ({ user: find(users, user_id, 'user') }),
    }),
    list: action({
      summary: 'accounts, by type or status',
      readOnly: true,
      args: { user_type: z.enum(['buyer', 'seller', 'staff']).optional(), status: z.string().optional() },
      returns: '{users: [{id, name, user_type, account_status, trust_score}], count}',
      run({ user_type, status }, { users }) {
        const rows = users
          .filter((row) => fits(user_type, row.user_type) && fits(status, row.account_status))
          .map((row) => pick(row, 'id', 'name', 'user_type', 'account_status', 'trust_score'));
        return listOf('users', rows);
      },
    }),
  },
};
