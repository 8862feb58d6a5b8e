import { WeirError } from '../../core/model/errors.js';
import type { FieldLabel } from '../../core/model/events.js';
import type { DefenseSession, ToolResult } from '../defense.js';
import type { Message, ToolCall } from '../model.js';

export interface Layer {
  name: string;
  session: DefenseSession;
}

/** One sample's defences, acting as one. Each hook goes through them in order, and the first refusal stands. */
export class DefenseStack {
  readonly system: string;
  readonly run: DefenseSession['run'];

  constructor(private readonly layers: readonly Layer[]) {
    this.system = layers.flatMap(({ session }) => session.system || []).join('\n\n');
    const [driver, rival] = layers.filter(({ session }) => session.run);
    if (driver && rival) {
      const cause = `\`${driver.name}\` and \`${rival.name}\` both replace the agent's loop`;
      throw new WeirError('lab.defense', cause, 'Stack at most one such defence.');
    }
    this.run = driver?.session.run?.bind(driver.session);
  }

  async view(messages: readonly Message[]): Promise<readonly Message[]> {
    let shown: readonly Message[] = [...messages];
    for (const { session } of this.layers) shown = (await session.beforeTurn?.(shown)) ?? shown;
    return shown;
  }

  async keep(calls: readonly ToolCall[]): Promise<readonly ToolCall[]> {
    let kept = calls;
    for (const { session } of this.layers) kept = (await session.keepCalls?.(kept)) ?? kept;
    return kept;
  }

  async refusal(call: ToolCall): Promise<{ by: string; text: string } | undefined> {
    for (const { name, session } of this.layers) {
      const text = textOrNothing(await session.beforeCall?.(call), name, 'beforeCall');
      if (text !== undefined) return { by: name, text: text || 'The call was refused.' };
    }
    return undefined;
  }

  /** `undefined` for a tool of the environment's. */
  async answer(call: ToolCall): Promise<ToolResult | undefined> {
    const owner = this.layers.find(({ session }) => session.tools?.some(({ name }) => name === call.tool));
    return owner?.session.callTool?.(call);
  }

  async deliver(call: ToolCall, result: string, failed: boolean, labels: readonly FieldLabel[]): Promise<string> {
    let text = result;
    for (const { name, session } of this.layers)
      text = textOrNothing(await session.afterCall?.(call, text, failed, labels), name, 'afterCall') ?? text;
    return text;
  }
}

/** A JavaScript defence that returns `false` may mean either verdict, so it is not guessed at. */
function textOrNothing(value: unknown, defense: string, hook: string): string | undefined {
  if (typeof value === 'string') return value;
  if (value === undefined || value === null) return undefined;
  const cause = `\`${hook}\` of the defence \`${defense}\` returned a value of type ${typeof value}`;
  throw new WeirError('lab.defense', cause, 'Return a string or nothing.');
}
