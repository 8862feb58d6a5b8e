/** The gateway's own tool, which shows withheld text. It is listed only under a policy that leaves handles. */
import { makesHandles, REVEAL, revealName, revealTool } from '../core/handles/handle.js';
import { UNCHECKED } from '../core/messages.js';
import { describeError } from '../core/model/errors.js';
import { listingFor } from './listing.js';
import { complete, type Exchange, fields, type Message, type Reply, records, type Server } from './messages.js';
import { report } from './report.js';
import type { GuardedSession } from './session.js';

export function withReveal(server: Server, session: GuardedSession): Server {
  if (!makesHandles(session.guard.policy)) return server;
  /** Depends on the names that the servers use. */
  let name: string | undefined;

  async function list(message: Message, exchange: Exchange): Promise<Reply> {
    const reply = await server.request(message, exchange);
    if (reply.error) return reply;
    const tools = records(reply.result.tools);
    name = revealName(
      tools.map((tool) => String(tool.name)),
      session.servesCallers,
    );
    const own = {
      name,
      ...revealTool(session.servesCallers),
      annotations: { readOnlyHint: true, openWorldHint: false },
    };
    return { ...reply, result: { ...reply.result, tools: [...tools.filter((tool) => tool.name !== name), own] } };
  }

  async function reveal(message: Message): Promise<Reply> {
    const answer = (texts: string[], isError: boolean): Reply =>
      complete(message, { content: texts.map((text) => ({ type: 'text', text })), ...(isError && { isError }) });
    try {
      const call = session.newCall(REVEAL, fields(message.params?.arguments));
      const { replacement } = await session.label(call, { text: [] }, true);
      return answer(replacement?.text ?? [], replacement?.withheld ?? true);
    } catch (error) {
      report(`could not reveal: ${describeError(error)}`);
      if (session.servesCallers) return answer([UNCHECKED], true);
      return answer(["Weir could not record this, so it revealed nothing. The gateway's log says why."], true);
    }
  }

  return {
    async request(message, exchange) {
      if (message.method === 'tools/list') return list(message, exchange);
      const called = message.method === 'tools/call' ? String(message.params?.name) : '';
      if (!called.endsWith('reveal')) return server.request(message, exchange);
      // A client may call from a list that it cached before this gateway started.
      if (name === undefined) await list(listingFor('tools/list', message), exchange);
      return called === (name ?? 'reveal') ? reveal(message) : server.request(message, exchange);
    },
    notify: (message) => server.notify(message),
    close: () => server.close(),
  };
}
