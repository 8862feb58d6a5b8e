/**
 * How a decision reaches the command that it is about. The hook leaves a ticket in the session's folder, and whatever
 * starts the command takes it. With no ticket, a command runs outside only while the session is open: between turns,
 * and until the first command of a turn is to be contained. So a missing file never lets one out.
 */
import { existsSync, readdirSync, rmSync, unlinkSync, writeFileSync } from 'node:fs';
import { digest } from '../store/digest.js';
import { replaceFile } from '../store/files/disk.js';
import type { Bubblewrap } from './bubblewrap.js';
import { textOf } from './paths.js';
import type { Walls } from './walls.js';

export interface Job {
  bubblewrap: Bubblewrap;
  walls: Walls;
  command: string;
}

/** The shell prefix reads these names too. A ticket is `<command's digest>.<call's digest>.<kind>`. */
export const [OPEN, INSIDE, OUTSIDE, USED] = ['open', 'inside', 'outside', 'used'];
const LAST_JOB = 'last-job';

/** Single quotes, for any POSIX shell. */
export function quoted(text: string): string {
  return `'${text.replaceAll("'", `'"'"'`)}'`;
}

function jobIn(path: string): Job | undefined {
  try {
    return JSON.parse(textOf(path) ?? '');
  } catch {
    return undefined;
  }
}

function succeeds(work: () => void): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

export class Tickets {
  constructor(readonly folder: string) {}

  /** Returns the ticket's name. */
  contain(call: string, job: Job): string {
    const name = `${digest(job.command)}.${digest(call)}.${INSIDE}`;
    this.remove((each) => each === OPEN);
    this.write(name, JSON.stringify(job));
    this.write(LAST_JOB, JSON.stringify(job));
    // Such as that of a question which the user declined.
    this.remove((each) => each.startsWith(digest(job.command)) && each.endsWith(OUTSIDE));
    return name;
  }

  /** The ticket is a line of shell that holds the command as one word, so the prefix reads it with no other program. */
  release(call: string, command: string): void {
    const word = /^[\w./-]+$/.test(command) ? command : quoted(command);
    this.write(`${digest(command)}.${digest(call)}.${OUTSIDE}`, `weir_word=${quoted(word)}\n`);
  }

  /** The call is over. */
  withdraw(call: string): void {
    const mark = `.${digest(call)}.`;
    // A used ticket goes before the note of its use.
    this.remove((name) => name.includes(mark) && !name.endsWith(USED));
    this.remove((name) => name.includes(mark));
  }

  /** `idle`: the host says that no call waits or runs, so tickets that are left will never be used. */
  open(idle: boolean): void {
    if (idle) this.remove((name) => [INSIDE, OUTSIDE, USED].some((kind) => name.endsWith(`.${kind}`)));
    if (idle || !existsSync(`${this.folder}/${LAST_JOB}`)) this.write(OPEN, '');
  }

  take(name: string): Job | undefined {
    const path = `${this.folder}/${name}`;
    const job = jobIn(path);
    return job && succeeds(() => unlinkSync(path)) ? job : undefined;
  }

  /** Of a command's tickets the strictest wins. With none, it gets the walls of the last contained command. */
  takeFor(command: string | undefined): Job | 'outside' | undefined {
    const own = command === undefined ? [] : this.names().filter((name) => name.startsWith(`${digest(command)}.`));
    const inside = own.filter((name) => name.endsWith(INSIDE));
    for (const name of inside) {
      const job = this.take(name);
      if (job) return job;
    }
    const use = (name: string): boolean =>
      name.endsWith(OUTSIDE) && succeeds(() => writeFileSync(`${this.folder}/${name}.${USED}`, '', { flag: 'wx' }));
    return inside.length === 0 && own.some(use) ? 'outside' : jobIn(`${this.folder}/${LAST_JOB}`);
  }

  private names(): string[] {
    return existsSync(this.folder) ? readdirSync(this.folder) : [];
  }

  private remove(goes: (name: string) => boolean): void {
    for (const name of this.names().filter(goes)) rmSync(`${this.folder}/${name}`, { force: true });
  }

  private write(name: string, text: string): void {
    replaceFile(`${this.folder}/${name}`, Buffer.from(text));
  }
}
