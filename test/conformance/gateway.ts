/** The official client in front of the built gateway. Each turn is a restart under one `--session`. */
import { gatewayCommand, officialClient, rawServer, textOf, tool } from '../mcp/support.js';
import { type Open, Script, TOOLS } from './host.js';

export const gateway: Open = (home) => {
  const server = rawServer({ tools: TOOLS.map((name) => tool(name)) });
  const script = new Script();
  const handlers = {
    'elicitation/create': ({ params }) => ({ action: 'accept', content: { approve: script.ask(params.message) } }),
  };
  return async (turn) => {
    script.begin(turn);
    const flags = ['--name', 'mail', '--session', 'chat', '--task', turn.prompt, '--', ...server.command];
    const client = await officialClient(gatewayCommand(flags, home), { handlers });
    for (let call = script.next(''), before = server.calls().length; call; before = server.calls().length) {
      const { result = 'done', error } = script.step;
      const reply = { result: { content: [{ type: 'text', text: error ?? result }], isError: error !== undefined } };
      const read = await client.callTool({ name: call.name, arguments: call.args, _meta: { do: { reply } } });
      if (server.calls().length > before) script.outcome.ran = server.received().at(-1).params.arguments;
      call = script.next(textOf(read));
    }
    return script.played;
  };
};
