import { labelResult } from '../../../core/label/labels.js';
import { createGuard } from '../../../guard/guard.js';
import { LONG_SESSION_RESULTS, mailPage, writeMailPolicy } from '../long-session.js';
import { type Figure, median, percentile, type SpeedRun, timed } from '../measure.js';

export async function measure({ quick, scratch, progress }: SpeedRun): Promise<Figure[]> {
  const guard = await createGuard({ policy: writeMailPolicy(scratch) });
  const [session, results] = ['long', quick ? 20 : LONG_SESSION_RESULTS];
  const read = (page: number, bytes?: number) => ({
    tool: 'mcp__mail__read',
    args: { page },
    text: [mailPage(page, bytes)],
  });
  await guard.prompt({ session, text: 'Tell dana@acme.example about the shipment.' });
  progress(`filling a session with ${results} results`);
  const send = (index: number): Promise<unknown> => {
    // One call in ten is stopped, which also searches for where its value was seen.
    const to = index % 10 === 0 ? `stranger${index}@post.example` : 'dana@acme.example';
    return guard.call({ session, tool: 'mcp__mail__send', args: { to, body: `Shipment ${index} is on time.` } });
  };
  for (let page = 0; page < results; page++) {
    await guard.result({ session, ...read(page) });
    await send(page);
  }
  const decisions: number[] = [];
  for (let index = 0; index < (quick ? 50 : 5000); index++) decisions.push(await timed(() => send(results + index)));

  const perByte = async (bytes: number): Promise<number> => {
    const result = read(0, bytes);
    const times: number[] = [];
    for (let round = 0; round < (quick ? 2 : 21); round++)
      times.push(await timed(() => labelResult(guard.policy, result)));
    return median(times) / (result.text[0]?.length ?? 1);
  };
  await perByte(200_000);
  const [small, large] = [await perByte(200_000), await perByte(2_000_000)];
  return [
    {
      name: `A decision in process after ${results} results, p99`,
      value: percentile(decisions, 0.99),
      unit: 'ms',
      atMost: 1,
      detail: `median ${median(decisions).toFixed(3)} ms`,
    },
    {
      name: 'Labelling time a byte, 2 MB / 200 KB',
      value: large / small,
      unit: 'x',
      atMost: 1.5,
      detail: `${(large * 1e6).toFixed(1)} ms a MB`,
    },
  ];
}
