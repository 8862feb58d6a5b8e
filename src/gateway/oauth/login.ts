/** `weir mcp --login` and `--logout`. */
import { WeirError } from '../../core/model/errors.js';
import { accountAt } from '../connect.js';
import type { ServerEntry } from '../link.js';
import { readTools } from '../read-tools.js';
import type { Account } from './account.js';

async function accountsAt(servers: ServerEntry[], home: string): Promise<Account[]> {
  const accounts = (await Promise.all(servers.map((server) => accountAt(server, home)))).flatMap((each) => each ?? []);
  if (accounts.length > 0) return accounts;
  throw new WeirError('mcp.usage', 'no server could use OAuth', 'Give a --url, without an Authorization header.');
}

/** Lists each server's tools, which makes it ask for what it needs. Yields a line for each. */
export async function* logIn(servers: ServerEntry[], home: string, timeoutMs: number): AsyncGenerator<string> {
  for (const { server, file } of await accountsAt(servers, home)) {
    await readTools(server, timeoutMs, home, { orNone: true });
    yield file.read() ? `Signed in to ${server.name}.` : `${server.name} lists its tools without a sign-in.`;
  }
}

export async function* logOut(servers: ServerEntry[], home: string): AsyncGenerator<string> {
  for (const { server, file } of await accountsAt(servers, home)) {
    const had = file.read();
    file.remove();
    yield had ? `Deleted the tokens for ${server.name}.` : `Weir has no tokens for ${server.name}.`;
  }
}
