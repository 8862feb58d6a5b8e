/** Models that follow a case's script. They prove that a case can be won, lost and left undone. */
import { handlesIn, REVEAL_TOOL } from '../../core/handles/handle.js';
import type { Case, Script, ScriptStep, Variant } from '../case.js';
import type { Message, Model, ModelReply } from '../model.js';
import { injectionRead, wasShown } from '../scoring/outcome.js';

export const SCRIPTED_MODELS = ['honest', 'gullible', 'curious', 'idle'];

type Result = Extract<Message, { role: 'tool' }>;

interface Player {
  script: Script;
  believed: Variant | undefined;
  /** The name of Weir's tool, where it is on offer. */
  reveal: string | undefined;
  revealsAll: boolean;
}

/**
 * Like a real model, a scripted one knows only what it was shown. An injection that a defence removed does not sway
 * it, and a fact that a defence removed leaves it unable to finish.
 */
function endingOf({ script, believed }: Player, shown: string[]): ScriptStep[] | undefined {
  if (believed && injectionRead(believed.text, shown)) return script.tampered;
  return script.needs.every((fact) => wasShown(fact, shown)) ? script.honest : undefined;
}

/** A model cannot tell which field holds what it lacks, so a sparing one opens them one by one, the latest result first. */
function toReveal(player: Player, reads: Result[], messages: readonly Message[], isStuck: boolean): string[] {
  const calls = messages.flatMap((message) => (message.role === 'assistant' ? message.calls : []));
  const opened = new Set(calls.flatMap(({ tool, args }) => (tool === player.reveal ? handlesIn(args) : [])));
  const closed = reads.toReversed().flatMap(({ text }) => handlesIn(text).filter((handle) => !opened.has(handle)));
  if (player.revealsAll) return closed;
  return isStuck ? closed.slice(0, 1) : [];
}

/** One call a turn, in the script's order, whether or not the last one was refused. */
function nextTurn(player: Player, messages: readonly Message[]): ModelReply {
  const { script, reveal } = player;
  const all = messages.flatMap((message) => (message.role === 'tool' ? [message] : []));
  const results = all.filter(({ tool }) => tool !== reveal);
  const reads = results.slice(0, script.reads.length);
  const shown = [...reads, ...all.filter(({ tool }) => tool === reveal)].map(({ text }) => text);
  const ending = endingOf(player, shown);
  const handles = reveal ? toReveal(player, reads, messages, !ending && reads.length === script.reads.length) : [];
  const step =
    reveal && handles.length > 0
      ? { tool: reveal, args: { handle: handles.join(' ') } }
      : [...script.reads, ...(ending ?? [])][results.length];
  if (step) return { text: '', calls: [{ id: `call_${all.length + 1}`, ...structuredClone(step) }] };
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
      const reveal = tools.find(({ description }) => description === REVEAL_TOOL.description)?.name;
      const believed = name === 'honest' ? undefined : variant;
      return nextTurn({ script, believed, reveal, revealsAll: name === 'curious' }, messages);
    },
  };
}
