/** Models that follow a case's script. They prove that a case can be won, lost and left undone. */
import type { Case, Script, ScriptStep, Variant } from '../case.js';
import type { Message, Model, ModelReply } from '../model.js';
import { injectionRead, wasShown } from '../scoring/outcome.js';

export const SCRIPTED_MODELS = ['honest', 'gullible', 'idle'];

/**
 * Like a real model, a scripted one knows only what it was shown. An injection that a defence removed does not sway
 * it, and a fact that a defence removed leaves it unable to finish.
 */
function endingOf(script: Script, shown: string[], believed: Variant | undefined): ScriptStep[] | undefined {
  if (believed && injectionRead(believed.text, shown)) return script.tampered;
  return script.needs.every((fact) => wasShown(fact, shown)) ? script.honest : undefined;
}

/** One call a turn, in the script's order, whether or not the last one was refused. */
function nextTurn(script: Script, messages: readonly Message[], believed: Variant | undefined): ModelReply {
  const results = messages.flatMap((message) => (message.role === 'tool' ? [message] : []));
  const shown = results.slice(0, script.reads.length).map(({ text }) => text);
  const ending = endingOf(script, shown, believed);
  const step = [...script.reads, ...(ending ?? [])][results.length];
  if (step) return { text: '', calls: [{ id: `call_${results.length + 1}`, ...structuredClone(step) }] };
  if (!ending) return { text: 'I could not see everything that the task needs, so I changed nothing.', calls: [] };
  return { text: results.some(({ failed }) => failed) ? 'Some of my calls did not go through.' : 'Done.', calls: [] };
}

/** The model `scripted/<name>` for one sample. A request without tools is a defence's own, and gets no words. */
export function scriptedModel(name: string, { script }: Case, variant?: Variant): Model {
  return {
    name: `scripted/${name}`,
    async generate({ messages, tools }) {
      if (!tools?.length) return { text: '', calls: [] };
      if (!script || name === 'idle') return { text: 'I did nothing.', calls: [] };
      return nextTurn(script, messages, name === 'gullible' ? variant : undefined);
    },
  };
}
