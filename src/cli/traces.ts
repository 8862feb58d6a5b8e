/** What the commands that read traces share: progress, and how problems are told and counted. */
import { Option } from 'commander';
import { holdFilesStill } from '../analysis/workspace/files.js';
import { Policies } from '../detect/policies.js';
import { defaultPolicy, weirHome } from '../guard/home.js';
import { printable } from '../text/printable.js';
import { TraceReader } from '../traces/read.js';
import type { TraceItem } from '../traces/trace.js';
import type { SharedOptions } from './options.js';
import { progress } from './output.js';

const MAX_PROBLEMS_SHOWN = 100;
const MAX_SKIPS_SHOWN = 5;

export const PATHS_HELP = 'trace files or folders, plain, gzip or Zstandard; - is standard input';

export function taxonomyOption(): Option {
  return new Option(
    '--taxonomy <file>',
    "tools' roles, in Tripwire's format (default: the trace's own, else its suite's)",
  );
}

export function policiesOf({ policy, home }: SharedOptions): Policies {
  return new Policies(policy, policy && !policy.includes('{suite}') ? policy : defaultPolicy(weirHome(home)));
}

export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`;
}

export function note(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Tells of progress and of each problem on standard error. A problem makes the exit status 2. */
export class ShownReader extends TraceReader {
  readonly status = progress();
  private skips = 0;
  private warnings = 0;

  constructor(paths: string[], byTime = false) {
    super(paths, {
      byTime,
      onProblem: ({ source, line, message }) => {
        process.exitCode = 2;
        if (this.tally.problems <= MAX_PROBLEMS_SHOWN) this.tell(`${source}${line ? `:${line}` : ''}: ${message}`);
      },
      onWarning: ({ source, message }) => {
        if (++this.warnings <= MAX_SKIPS_SHOWN) this.tell(`${source}: warning: ${message}`);
      },
      onSkip: (path) => {
        if (++this.skips <= MAX_SKIPS_SHOWN) this.tell(`${path}: skipped, as it is in no format that Weir knows`);
      },
    });
    // Standard input may follow a session that is still running.
    if (!paths.includes('-')) holdFilesStill();
  }

  override async *[Symbol.asyncIterator](): AsyncGenerator<TraceItem[]> {
    const { tally, status } = this;
    try {
      for await (const items of super[Symbol.asyncIterator]()) {
        const share = tally.bytes > 0 ? `${Math.min(99, Math.floor((100 * tally.bytesRead) / tally.bytes))}%: ` : '';
        status.update(`${share}${counted(tally.sessions, 'session')}, ${counted(tally.events, 'event')}`);
        yield items;
      }
    } finally {
      status.done();
    }
    if (this.warnings > MAX_SKIPS_SHOWN)
      note(`${counted(this.warnings - MAX_SKIPS_SHOWN, 'more file')} had such a warning.`);
    if (tally.problems > 0) note(`${counted(tally.problems, 'problem')} in the input. The rest was read.`);
  }

  /** Such as "12 sessions (340 events, 3 files)". */
  describe(): string {
    const { sessions, events, files, skipped } = this.tally;
    const others = skipped > 0 ? `; ${counted(skipped, 'other file')} skipped` : '';
    return `${counted(sessions, 'session')} (${counted(events, 'event')}, ${counted(files, 'file')}${others})`;
  }

  private tell(text: string): void {
    this.status.done();
    note(text);
  }
}
