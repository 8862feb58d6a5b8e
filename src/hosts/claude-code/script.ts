/** The script that Claude Code hands its shell prefix: it loads a snapshot of the user's shell, runs the command, and notes the folder. */
import { dirname, join } from 'node:path';
import { realOf, textOf } from '../../contain/paths.js';

export const EVAL = ' && eval ';
export const ENDINGS = [' < /dev/null && pwd -P >| ', ' && pwd -P >| '];

const WORD = /^(?:'[^']*'|"'"|\\.|[\w@%+=:,./-])+/;

export interface Script {
  /** Absent if the script is not as expected. */
  command: string | undefined;
  snapshot: string | undefined;
  /** The PATH that the snapshot sets. */
  path: string | undefined;
  /** Where it writes its working folder at the end, so that `cd` carries over. */
  folderNote: string | undefined;
}

/** The shell word that a text begins with, and what follows it. */
function firstWord(text: string): { word: string; rest: string } | undefined {
  const [spelled] = WORD.exec(text) ?? [];
  if (spelled === undefined) return undefined;
  return { word: spelled.replace(/'([^']*)'|"(')"|\\(.)/g, '$1$2$3'), rest: text.slice(spelled.length) };
}

function wordAfter(text: string, lead: string): ReturnType<typeof firstWord> {
  return text.includes(lead) ? firstWord(text.slice(text.indexOf(lead) + lead.length)) : undefined;
}

export function readScript(script: string): Script {
  const evaluated = wordAfter(script, EVAL);
  const ending = ENDINGS.find((each) => evaluated?.rest.startsWith(each));
  const note = ending === undefined ? undefined : wordAfter(evaluated?.rest ?? '', ending);
  const isWhole = note?.rest === '';
  const noteFolder = isWhole ? realOf(dirname(note.word)) : undefined;
  const sourced = script.startsWith('source ') ? wordAfter(script, 'source ')?.word : undefined;
  const snapshot = sourced?.includes('/shell-snapshots/') ? sourced : undefined;
  return {
    command: isWhole ? evaluated?.word : undefined,
    snapshot,
    path: snapshot && wordAfter(textOf(snapshot) ?? '', '\nexport PATH=')?.word,
    folderNote: noteFolder && note && join(noteFolder, note.word.slice(note.word.lastIndexOf('/'))),
  };
}
