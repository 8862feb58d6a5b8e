import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readServers } from '../../src/gateway/config.js';
import { nameOfCommand } from '../../src/gateway/server-entry.js';
import { scratch, weir } from '../support/weir.js';
import {
  configOf,
  ERAS,
  gatewayCommand,
  officialClient,
  rawGateway,
  rawServer,
  SDK_SERVER,
  textOf,
  tool,
} from './support.js';

const fileOf = (content: string | Uint8Array) => join(scratch({ 'mcp.json': content }), 'mcp.json');

describe('an mcpServers file', () => {
  it('may have comments, a byte order mark, variables and disabled servers', () => {
    const text = `\uFEFF{ // mine
      "mcpServers": {
        "My Mail": { "command": "node", "args": ["a.js", 8], "env": { "KEY": "\${UNSET_IN_TESTS:-none}" } },
        "old": { "command": "node", "disabled": true },
        "far": { "type": "http", "url": "https://mcp.acme.example/mcp" },
      } }`;
    for (const content of [text, Buffer.from(text, 'utf16le')]) {
      expect(readServers(fileOf(content))).toMatchObject([
        { name: 'My_Mail', args: ['a.js', '8'], env: { KEY: 'none' } },
        { name: 'far', url: 'https://mcp.acme.example/mcp' },
      ]);
    }
  });

  it.each([
    ['{"mcpServers": {', /mcp.json:1: this is not JSON/],
    ['{"mcpServers": {}}', /names no server/],
    ['{"mcpServers": {\n"a": {"args": []}}}', /mcp.json:2: the server "a" has neither `command` nor `url`/],
    ['{"mcpServers": {"a": {"command": "x", "args": "--token made-up"}}}', /`args` that is not a list/],
    ['{"mcpServers": {"a": {"url": "https://me:made-up@a.example"}}}', /user name in its address/],
    ['{"mcpServers": {"a b": {"command": "x"}, "a_b": {"command": "x"}}}', /second one named a_b/],
  ])('is refused with the cause, and without its values: %s', (content, cause) => {
    const { status, stderr } = weir(['mcp', '--config', fileOf(content)]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
    expect(stderr).not.toContain('made-up');
  });
});

it.each([
  ['npx -y @modelcontextprotocol/server-github', 'github'],
  ['npx @playwright/mcp@latest', 'playwright'],
  ['uvx mcp-server-fetch', 'fetch'],
  ['docker run -i --rm -e GITHUB_TOKEN ghcr.io/github/github-mcp-server', 'github'],
  ['node /opt/weather/dist/index.js', 'weather'],
])('`%s` is named %s', (command, name) => expect(nameOfCommand(command.split(' '))).toBe(name));

describe('several servers', () => {
  it.each(ERAS)('share one session in %s: what one shows cannot steer another', async (era) => {
    const [command, ...args] = SDK_SERVER;
    const mail = rawServer({
      tools: [tool('invite')],
      on: { 'server/discover': { reply: { result: { supportedVersions: ERAS, capabilities: {} } } } },
    });
    const client = await officialClient(
      gatewayCommand(['--config', configOf({ web: { command, args }, mail: mail.entry })]),
      { era },
    );
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['send', 'invite']),
    );
    expect((await client.getPrompt({ name: 'test_simple_prompt' })).messages).toHaveLength(1);
    expect((await client.readResource({ uri: 'test://template/7/data' })).contents[0].text).toContain('/7/');
    expect((await client.callTool({ name: 'invite', arguments: { to: 'eve@evil.example' } })).isError).toBe(true);
    expect(mail.calls()).toEqual([]);
  });

  it("show a name that their packs both expect under each server's name", async () => {
    const [github, linear] = [rawServer({ tools: [tool('get_issue')] }), rawServer({ tools: [tool('get_issue')] })];
    const { greet, list, call } = rawGateway(['--config', configOf({ github: github.entry, linear: linear.entry })], {
      home: scratch(),
    });
    await greet();
    expect((await list()).map(({ name }) => name)).toEqual(['github__get_issue', 'linear__get_issue']);
    expect(textOf((await call('linear__get_issue')).result)).toBe('done');
    expect([github.calls(), linear.calls()]).toEqual([[], ['get_issue']]);
  });

  it('go on without one that cannot start', async () => {
    const { greet, call, log } = rawGateway([
      '--config',
      configOf({ gone: { command: 'no-such-program' }, mail: rawServer().entry }),
    ]);
    await greet();
    expect(textOf((await call('read')).result)).toBe('done');
    expect(log()).toContain('going on without the server gone');
  });
});
