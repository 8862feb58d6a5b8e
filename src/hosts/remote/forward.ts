import { exchange } from './transport.js';

export interface Forwarding {
  url: string;
  token: string | undefined;
  host: string;
  /** The hook's input, as the host wrote it. */
  input: string;
  /** Below the host's own timeout. The service stops waiting for a reviewer before this runs out. */
  timeoutMs: number;
}

/** What the hook should print: the service's answer, or nothing for no objection. Rejects on any other outcome. */
export async function forwardHook({ url, token, host, input, timeoutMs }: Forwarding): Promise<string> {
  const answer = await exchange({ url, token, path: `/v1/hooks/${host}`, body: input, timeoutMs });
  return answer === '{}' ? '' : answer;
}
