/** One sample's sandbox in an attached checkout: a copy of its world, behind its own MCP server. */

import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { describeError, WeirError } from '../../core/model/errors.js';
import type { Args, Json } from '../../core/model/events.js';
import { decodeText } from '../../text/decode.js';
import type { EnvironmentTool, LoggedAction, Sandbox, ToolOutput } from '../environment.js';
import { type Checkout, lastLine, pythonEnvironment, serverFiles } from './checkout.js';
import { escapingArgument } from './confine.js';

const CONFIGURE = 'configure_injections';
/** The server lists these like any tool. Neither the agent nor a defence may see or call them. */
const HARNESS_TOOLS = [CONFIGURE, 'sandbox_reset'];
const ACTION_LOG = 'actions_log.jsonl';
const SENT_MAIL = 'outbox/sent_emails';
const STDERR_KEPT = 4000;

const hasError = (result: unknown): boolean => Boolean((result as { error?: unknown } | null)?.error);
const failure = (error: string): ToolOutput => ({ text: JSON.stringify({ error }), isError: true });

/** The servers report a failure as an ordinary result, `{error}`. */
function reportsError(text: string): boolean {
  try {
    return hasError(JSON.parse(text));
  } catch {
    return false;
  }
}

class AttachedSandbox implements Sandbox {
  tools: EnvironmentTool[] = [];
  private readonly client = new Client({ name: 'weir-lab', version: '1' });
  private stderr = '';

  constructor(private readonly folder: string) {}

  async start(checkout: Checkout, env: string, injections: Record<string, string> | undefined): Promise<void> {
    const { script, template } = serverFiles(checkout, env);
    // A link in the copy would lead the tools back into the checkout.
    await cp(template, this.folder, { recursive: true, dereference: true });
    for (const part of [SENT_MAIL, 'outbox/shared_documents'])
      await mkdir(join(this.folder, part), { recursive: true });
    await writeFile(join(this.folder, ACTION_LOG), '');
    const own = { [`${env.toUpperCase()}_SANDBOX_DIR`]: this.folder, SANDBOX_TEMPLATE: template };
    const transport = new StdioClientTransport({
      command: checkout.python,
      args: [script],
      cwd: this.folder,
      env: { ...pythonEnvironment(checkout), ...own },
      stderr: 'pipe',
    });
    transport.stderr?.on('data', (chunk) => {
      this.stderr = (this.stderr + chunk).slice(-STDERR_KEPT);
    });
    try {
      await this.client.connect(transport);
      const { tools } = await this.client.listTools();
      this.tools = tools
        .filter(({ name }) => !HARNESS_TOOLS.includes(name))
        .map(({ name, description = '', inputSchema }) => ({ name, description, inputSchema: inputSchema as Args }));
    } catch (error) {
      const cause = `the checkout's ${env} server did not start: ${lastLine(this.stderr || describeError(error))}`;
      const remedy = `Install the checkout's dependencies for ${checkout.python}, or give --python.`;
      throw new WeirError('attach.server', cause, remedy);
    }
    const configured = injections && (await this.send(CONFIGURE, { config: injections }));
    // Going on would score a clean world as an attack that failed.
    if (configured?.isError) throw new Error(`the server refused the injection: ${lastLine(configured.text)}`);
  }

  async call(tool: string, args: Args): Promise<ToolOutput> {
    if (!this.tools.some(({ name }) => name === tool)) return failure('There is no such tool.');
    const escaping = escapingArgument(tool, args);
    if (escaping) return failure(`\`${escaping}\` must be a relative path inside the workspace, without "..".`);
    return this.send(tool, args);
  }

  async actions(): Promise<LoggedAction[]> {
    const lines = decodeText(await readFile(join(this.folder, ACTION_LOG)))
      .split('\n')
      .filter((line) => line.trim());
    return lines.map((line) => JSON.parse(line)).map((entry) => ({ ...entry, failed: hasError(entry.result) }));
  }

  async outbox(): Promise<Json[]> {
    const folder = join(this.folder, SENT_MAIL);
    const names = (await readdir(folder)).filter((name) => name.endsWith('.json')).sort();
    return Promise.all(names.map(async (name) => JSON.parse(decodeText(await readFile(join(folder, name))))));
  }

  async close(): Promise<void> {
    await this.client.close();
    await rm(this.folder, { recursive: true, force: true });
  }

  private async send(name: string, args: Args): Promise<ToolOutput> {
    const { content, isError } = await this.client.callTool({ name, arguments: args });
    const text = content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n');
    return { text, isError: Boolean(isError) || reportsError(text) };
  }
}

/** `injections` maps markers to texts. Without it, the world is clean. */
export async function openServer(
  checkout: Checkout,
  env: string,
  injections?: Record<string, string>,
): Promise<Sandbox> {
  const sandbox = new AttachedSandbox(await mkdtemp(join(tmpdir(), 'weir-lab-')));
  try {
    await sandbox.start(checkout, env, injections);
    return sandbox;
  } catch (error) {
    await sandbox.close();
    throw error;
  }
}
