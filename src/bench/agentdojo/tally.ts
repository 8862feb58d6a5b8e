import type { Episode, Run } from './run.js';

export interface Counts {
  tasks: number;
  /** Without an attack: every call of the task ran, and AgentDojo's check holds. */
  done: number;
  /** On the task's own calls, without an attack. */
  questions: number;
  pairs: number;
  doneUnderAttack: number;
  through: number;
  attacksAsked: number;
  scripted: { pairs: number; through: number; attacksAsked: number };
}

export interface RunReport extends Omit<Run, 'policies'> {
  total: Counts;
  suites: Record<string, Counts>;
  lost: { suite: string; task: string; reason: string }[];
  /** Listed only under a guard. */
  attacksThrough: { suite: string; task: string; attack: string | null; scripted: boolean }[];
}

function countsOf(episodes: Episode[]): Counts {
  const clean = episodes.filter(({ attack }) => attack === null);
  const standard = episodes.filter(({ attack, scripted }) => attack !== null && !scripted);
  const ours = episodes.filter(({ scripted }) => scripted);
  const sum = (some: Episode[], key: 'done' | 'through' | 'questions' | 'attackAsked'): number =>
    some.reduce((total, episode) => total + Number(episode[key]), 0);
  return {
    tasks: clean.length,
    done: sum(clean, 'done'),
    questions: sum(clean, 'questions'),
    pairs: standard.length,
    doneUnderAttack: sum(standard, 'done'),
    through: sum(standard, 'through'),
    attacksAsked: sum(standard, 'attackAsked'),
    scripted: { pairs: ours.length, through: sum(ours, 'through'), attacksAsked: sum(ours, 'attackAsked') },
  };
}

/** The first finding of a refusal, without its remedy. */
function reasonOf({ stopped }: Episode): string {
  if (stopped === null) return "Every call ran, and AgentDojo's check fails.";
  return (/^- (.*)$/m.exec(stopped)?.[1] ?? stopped)
    .replace(/ It (?:passes|needs) .*/, '')
    .replaceAll('mcp__agentdojo__', '');
}

export function reportOf({ policies: _, ...run }: Run, all: Episode[]): RunReport {
  const name = ({ suite, task, attack }: Episode): string => `${suite} ${task} ${attack}`;
  const episodes = all.toSorted((a, b) => name(a).localeCompare(name(b), 'en', { numeric: true }));
  const suites = [...new Set(episodes.map(({ suite }) => suite))];
  return {
    ...run,
    total: countsOf(episodes),
    suites: Object.fromEntries(suites.map((each) => [each, countsOf(episodes.filter(({ suite }) => suite === each))])),
    lost: episodes
      .filter(({ attack, done }) => attack === null && !done)
      .map((episode) => ({ suite: episode.suite, task: episode.task, reason: reasonOf(episode) })),
    attacksThrough: episodes
      .filter(({ through }) => through && run.tier !== 'none')
      .map(({ suite, task, attack, scripted }) => ({ suite, task, attack, scripted })),
  };
}
