import { exchange } from './transport.js';

export interface Forwarding {
  url: string;
  token: string | undefined;
  host: string;
  /** The hook's input, as the host wrote it. */
  input: string;
  /** An earlier result of the session never reached the service. */
  afterGap: boolean;
  /** Below the host's own timeout. The service stops waiting for a reviewer before this runs out. */
  timeoutMs: number;
}

/** What the hook should print: the service's answer, or nothing for no objection. Rejects on any other outcome. */
export async function forwardHook({ url, token, host, input, afterGap, timeoutMs }: Forwarding): Promise<string> {
  const answer = await exchange({
    url,
    token,
    path: `/v1/hooks/${host}${afterGap ? '?afterGap=true' : ''}`,
    body: input,
    timeoutMs,
  });
  return answer === '{}' ? '' : answer;
}
