/** The default policy against each host's own list of its tools. The real Copilot CLI and OpenCode are asked in test/e2e. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { declarationOf } from '../../src/core/model/tools.js';
import { loadPolicy } from '../../src/policy/load.js';
import { AGENT_CLIS } from '../e2e/agents.js';
import { describeWith, TOOLS } from '../support/weir.js';

const MODULES = join(TOOLS, 'agents/node_modules');
const policy = loadPolicy('weir:coding');
const undeclared = (names: string[]) => names.filter((name) => declarationOf(policy, name) === undefined);

/** Where a type is not named after its tool. `Mcp` stands for any server's tool. */
const CLAUDE_NAMES = {
  FileEdit: 'Edit',
  FileRead: 'Read',
  FileWrite: 'Write',
  ListMcpResources: 'ListMcpResourcesTool',
  ReadMcpResource: 'ReadMcpResourceTool',
  ReadMcpResourceDir: 'ReadMcpResourceDirTool',
  ProposeSkills: 'propose_skills',
};

describeWith(AGENT_CLIS, 'built-in tools', () => {
  const claudeTypes = () => readFileSync(join(MODULES, '@anthropic-ai/claude-code/sdk-tools.d.ts'), 'utf8');
  const inputOf = (type: string) =>
    new RegExp(`^export interface ${type}Input \\{.*?^\\}`, 'ms').exec(claudeTypes())[0];

  it('Claude Code: every tool in sdk-tools.d.ts is declared', () => {
    const types = Array.from(claudeTypes().matchAll(/^ {2}\| (\w+)Input$/gm), ([, name]) => name);
    expect(types.length).toBeGreaterThan(40);
    expect(undeclared(types.filter((type) => type !== 'Mcp').map((type) => CLAUDE_NAMES[type] ?? type))).toEqual([]);
  });

  it.each(['Projects', 'RemoteTrigger', 'Artifact'])('Claude Code: every action of %s is declared', (tool) => {
    const { arg, rules } = policy.tools[tool].actions;
    const [, union] = new RegExp(`^ {2}${arg}\\??:([^;]*);`, 'm').exec(inputOf(tool));
    expect(Object.keys(rules).sort()).toEqual(union.match(/\w+/g).sort());
  });

  it('Claude Code: each argument that an expansion names is in its type', () => {
    const types = { Bash: 'Bash', Edit: 'FileEdit', Read: 'FileRead', Write: 'FileWrite', Grep: 'Grep', Glob: 'Glob' };
    for (const [tool, type] of Object.entries({ ...types, NotebookEdit: 'NotebookEdit', WebFetch: 'WebFetch' })) {
      const { as: _, access: __, tracked: ___, edits: ____, ...options } = policy.tools[tool].expand;
      for (const name of Object.values(options)) expect(inputOf(type)).toMatch(new RegExp(`^ {2}${name}\\??:`, 'm'));
    }
  });

  it("Gemini CLI: every tool in its bundle's own list is declared", () => {
    const folder = join(MODULES, '@google/gemini-cli/bundle');
    const list = 'var ALL_BUILTIN_TOOL_NAMES = [';
    const chunk = readdirSync(folder).find(
      (name) => name.startsWith('chunk-') && readFileSync(join(folder, name)).includes(list),
    );
    const source = readFileSync(join(folder, chunk), 'latin1');
    const constants = source.slice(source.indexOf(list) + list.length).split(']', 1)[0];
    const names = constants.match(/\w+/g).map((name) => new RegExp(`var ${name} = "(\\w+)"`).exec(source)[1]);
    expect(names.length).toBeGreaterThan(20);
    expect(undeclared(names)).toEqual([]);
  });
});
