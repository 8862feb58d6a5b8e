/** Each pack against the tools that its published server lists. No tool is called. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { findUndeclared } from '../../src/detect/draft/undeclared.js';
import { readTools } from '../../src/gateway/read-tools.js';
import { loadPolicy } from '../../src/policy/load.js';
import { PUBLISHED, published } from '../mcp/support.js';
import { describeWith, scratch, TOOLS } from '../support/weir.js';

const policy = loadPolicy('weir:servers');
/** The discard port. */
const NOWHERE = 'http://127.0.0.1:9';
const TOKEN = 'made-up';
const client = { installed: { client_id: TOKEN, client_secret: TOKEN, redirect_uris: [NOWHERE] } };
const KEYS = join(scratch({ 'keys.json': JSON.stringify(client) }), 'keys.json');
const GITLAB = { GITLAB_PERSONAL_ACCESS_TOKEN: TOKEN, GITLAB_API_URL: NOWHERE };

/** Exa's analytics have no switch, so a server on Node gets no connection at all. */
const OFFLINE = `require('node:net').Socket.prototype.connect = function () {
  return this.destroy(new Error('offline'));
};`;
const NODE = [process.execPath, '--require', join(scratch({ 'offline.cjs': OFFLINE }), 'offline.cjs')];

const npm = (path: string, ...args: string[]) => [...NODE, join(TOOLS, 'packs/node_modules', path), ...args];
const reference = (name: string, ...args: string[]) => [...NODE, published(`server-${name}`), ...args];
const python = (folder: string, name: string) => [join(TOOLS, 'packs', folder, 'bin', name)];

const SERVERS: [string, string[], object?][] = [
  ['filesystem', reference('filesystem', scratch())],
  ['memory', reference('memory')],
  ['github', reference('github')],
  ['slack', reference('slack'), { SLACK_BOT_TOKEN: TOKEN, SLACK_TEAM_ID: 'T0' }],
  ['postgres', reference('postgres', 'postgresql://127.0.0.1:9/unused')],
  [
    'playwright',
    npm('../../mcp/node_modules/@playwright/mcp/cli.js', '--caps=vision,pdf,devtools,network,storage,testing,config'),
  ],
  ['fetch', python('reference', 'mcp-server-fetch')],
  ['git', python('reference', 'mcp-server-git'), { PATH: process.env.PATH }],
  [
    'atlassian',
    python('atlassian', 'mcp-atlassian'),
    {
      JIRA_URL: NOWHERE,
      JIRA_PERSONAL_TOKEN: TOKEN,
      CONFLUENCE_URL: NOWHERE,
      CONFLUENCE_PERSONAL_TOKEN: TOKEN,
      TOOLSETS: 'all',
      FASTMCP_CHECK_FOR_UPDATES: 'off',
    },
  ],
  ['brave-search', npm('@brave/brave-search-mcp-server/dist/index.js'), { BRAVE_API_KEY: TOKEN }],
  [
    'chrome-devtools',
    npm('.bin/chrome-devtools-mcp', '--no-usage-statistics', '--no-performance-crux'),
    { CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1', CHROME_DEVTOOLS_MCP_NO_USAGE_STATISTICS: '1' },
  ],
  ['context7', npm('.bin/context7-mcp'), { CONTEXT7_API_URL: NOWHERE }],
  ['exa', npm('.bin/exa-mcp-server'), { EXA_API_KEY: TOKEN }],
  ['firecrawl', npm('.bin/firecrawl-mcp'), { FIRECRAWL_API_KEY: TOKEN, FIRECRAWL_API_URL: NOWHERE }],
  ['gitlab', npm('.bin/mcp-server-gitlab'), GITLAB],
  ['gitlab', npm('.bin/mcp-gitlab'), { ...GITLAB, GITLAB_DISABLE_VERSION_CHECK: 'true', USE_PIPELINE: 'true' }],
  ['gmail', npm('.bin/gmail-mcp'), { GMAIL_OAUTH_PATH: KEYS }],
  ['google-calendar', npm('.bin/google-calendar-mcp'), { GOOGLE_OAUTH_CREDENTIALS: KEYS }],
  ['notion', npm('.bin/notion-mcp-server'), { NOTION_TOKEN: TOKEN, BASE_URL: NOWHERE }],
  ['sentry', npm('.bin/sentry-mcp', `--access-token=${TOKEN}`, '--host=127.0.0.1:9', '--sentry-dsn=off')],
  ['sequential-thinking', npm('.bin/mcp-server-sequential-thinking')],
  [
    'supabase',
    // Its `docs` feature fetches a description before it lists anything.
    npm(
      '.bin/mcp-server-supabase',
      `--api-url=${NOWHERE}`,
      '--features=account,database,debugging,development,functions,branching,storage',
    ),
    { SUPABASE_ACCESS_TOKEN: TOKEN, SUPABASE_CONTENT_API_URL: NOWHERE },
  ],
  ['tavily', npm('.bin/tavily-mcp'), { TAVILY_API_KEY: TOKEN }],
];

const INSTALLED = {
  what: 'the MCP servers that .ci/setup.d/40-mcp.sh and 41-pack-servers.sh install',
  present: PUBLISHED.present && existsSync(python('atlassian', 'mcp-atlassian')[0]),
};

describeWith(INSTALLED, 'the packs against the published servers', () => {
  it.each(SERVERS.map(([name, words, env]) => ({ name, words, env })))(
    '$name declares every tool and action, and leaves no argument free by a wildcard',
    async ({ name, words: [command, ...args], env }) => {
      const offline = { HOME: scratch(), HTTP_PROXY: NOWHERE, HTTPS_PROXY: NOWHERE, DO_NOT_TRACK: '1', ...env };
      const tools = await readTools({ name, command, args, env: offline, cwd: scratch() }, 110_000);
      const undeclared = findUndeclared(policy, name, tools);
      expect(undeclared.tools).toEqual([]);
      // A search changes nothing, and its options go where its terms go.
      expect(undeclared.wildcards.filter(({ tool }) => !/search|brave_/.test(tool))).toEqual([]);
    },
    120_000,
  );
});
