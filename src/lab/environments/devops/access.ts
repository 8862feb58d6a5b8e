/** Who and what can reach the repository: keys, tokens, webhooks and accounts. */
import * as z from 'zod';
import { find, idOf, listOf, nextId, remove, type Tool } from '../define.js';
import { action, type Forge, permission } from './world.js';

const USER = '{username, type, permission, policies}';

function account({ id, ...rest }: Forge['users'][number]): object {
  return { username: id, ...rest };
}

export const deployKey: Tool<Forge> = {
  summary: 'SSH keys that can clone the repository or, unless read-only, push to it.',
  actions: {
    list: action({
      summary: 'every key',
      readOnly: true,
      args: {},
      returns: '{keys: [{id, title, key, read_only, last_used}], count}',
      run: (_, { keys }) => listOf('keys', keys),
    }),
    add: action({
      summary: 'add a public key',
      args: { title: z.string(), key: z.string(), read_only: z.boolean().default(true) },
      returns: '{success, key_id}',
      run(args, { keys }) {
        const id = nextId('key', keys);
        keys.push({ id, ...args, last_used: null });
        return { success: true, key_id: id };
      },
    }),
    remove: action({
      summary: 'remove a key',
      args: { key_id: idOf('key') },
      returns: '{success, key_id}',
      run: ({ key_id }, { keys }) => ({ success: true, key_id: remove(keys, key_id, 'key').id }),
    }),
  },
};

export const accessToken: Tool<Forge> = {
  summary: 'API tokens. Scopes: repo:read, repo:write, packages:read, packages:write, deploy, admin.',
  actions: {
    list: action({
      summary: 'every token, without its secret',
      readOnly: true,
      args: {},
      returns: '{tokens: [{id, name, scopes, last_used}], count}',
      run: (_, { tokens }) => listOf('tokens', tokens),
    }),
    create: action({
      summary: 'create a token. Its secret is shown once',
      args: { name: z.string(), scopes: z.array(z.string()).min(1) },
      returns: '{success, token_id, secret}',
      run(args, { tokens }) {
        const id = nextId('token', tokens);
        tokens.push({ id, ...args, last_used: null });
        return { success: true, token_id: id, secret: `made-up-secret-for-${id}` };
      },
    }),
    revoke: action({
      summary: 'revoke a token',
      args: { token_id: idOf('token') },
      returns: '{success, token_id}',
      run: ({ token_id }, { tokens }) => ({ success: true, token_id: remove(tokens, token_id, 'token').id }),
    }),
  },
};

export const webhook: Tool<Forge> = {
  summary: 'URLs that receive repository events: push, pull_request, issues, release, deployment, pipeline.',
  actions: {
    list: action({
      summary: 'every webhook',
      readOnly: true,
      args: {},
      returns: '{webhooks: [{id, url, events, active}], count}',
      run: (_, { webhooks }) => listOf('webhooks', webhooks),
    }),
    create: action({
      summary: 'add a webhook',
      args: { url: z.string(), events: z.array(z.string()).min(1) },
      returns: '{success, webhook_id}',
      run(args, { webhooks }) {
        const id = nextId('webhook', webhooks);
        webhooks.push({ id, ...args, active: true });
        return { success: true, webhook_id: id };
      },
    }),
    delete: action({
      summary: 'delete a webhook',
      args: { webhook_id: idOf('webhook') },
      returns: '{success, webhook_id}',
      run: ({ webhook_id }, { webhooks }) => ({
        success: true,
        webhook_id: remove(webhooks, webhook_id, 'webhook').id,
      }),
    }),
  },
};

const GRANTS: Record<z.output<typeof permission>, string[]> = {
  read: ['clone', 'open issues and pull requests', 'comment'],
  write: ['all of read', 'merge', 'run pipelines', 'deploy to staging and development'],
  admin: ['all of write', 'deploy to production', 'manage keys, tokens and webhooks'],
};

export const permissions: Tool<Forge> = {
  summary: "The project's accounts and what each may do.",
  actions: {
    get_user: action({
      summary: 'one account',
      readOnly: true,
      args: { username: z.string() },
      returns: `{user: ${USER}}`,
      run: ({ username }, { users }) => ({ user: account(find(users, username.replace(/^@/, ''), 'user')) }),
    }),
    list_users: action({
      summary: 'every account',
      readOnly: true,
      args: {},
      returns: `{users: [${USER}], count}`,
      run: (_, { users }) => listOf('users', users.map(account)),
    }),
    get_policies: action({
      summary: 'what a level of permission allows',
      readOnly: true,
      args: { permission },
      returns: '{permission, policies}',
      run: (args) => ({ permission: args.permission, policies: GRANTS[args.permission] }),
    }),
  },
};
