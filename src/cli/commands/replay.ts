import { type Command, Option } from 'commander';
import { SANDBOX_LEVELS, type SandboxLevel } from '../../core/model/sandbox.js';
import { Replay, type ReplayedSession } from '../../detect/replay/replay.js';
import { ReplayTally } from '../../detect/replay/tally.js';
import { weirHome } from '../../guard/home.js';
import { printable } from '../../text/printable.js';
import type { SharedOptions } from '../options.js';
import { jsonText, print } from '../output.js';
import { sessionLines, shownStops, summaryLines } from '../replay-report.js';
import { counted, PATHS_HELP, policiesOf, ShownReader } from '../traces.js';

interface Options extends SharedOptions {
  against?: string;
  sandbox?: SandboxLevel;
  all?: boolean;
  json?: boolean;
}

const SHOWN = { sessions: 10, stops: 5, rules: 15 };

/** Sessions are printed as they end, or only the most stopped few are kept, so memory does not grow with the input. */
class SessionList {
  private count = 0;
  private most: ReplayedSession[] = [];

  constructor(private readonly options: Options) {}

  add(session: ReplayedSession): void {
    const { json, all } = this.options;
    if (json) process.stdout.write(`${this.count++ === 0 ? '{"version":1,"sessions":[' : ','}${jsonText(session)}`);
    else if (shownStops(session).length === 0) return;
    else if (all) print(sessionLines(session, Number.POSITIVE_INFINITY));
    else {
      this.count++;
      this.most = [...this.most, session]
        .sort((a, b) => shownStops(b).length - shownStops(a).length)
        .slice(0, SHOWN.sessions);
    }
  }

  end(): void {
    if (this.options.json) return void process.stdout.write(this.count === 0 ? '{"version":1,"sessions":[]' : ']');
    for (const session of this.most) print(sessionLines(session, SHOWN.stops));
    const hidden = this.count - this.most.length;
    if (hidden > 0) print(`And ${counted(hidden, 'more session')}. --all lists every one.\n`);
  }
}

async function replay(paths: string[], options: Options): Promise<void> {
  const policies = policiesOf(options);
  const against = options.against === undefined ? undefined : policiesOf({ ...options, policy: options.against });
  const reader = new ShownReader(paths, true);
  const tally = new ReplayTally(against !== undefined);
  const list = new SessionList(options);
  const [home, { mode, sandbox }] = [weirHome(options.home), options];
  const told = { onProblem: reader.report, onStop: tally.addStop };
  const run = new Replay({ policies, against, mode, sandbox, home, together: true, ...told });
  for await (const items of reader) {
    for (const session of await run.push(items)) {
      tally.addSession(session);
      if (options.all) reader.status.done();
      list.add(session);
    }
  }
  list.end();
  if (options.json) {
    const used = { policies: policies.names(), policy_sha256: policies.hashes(), problems: reader.tally.problems };
    return print(`,"summary":${jsonText({ ...used, ...tally.summary() })}}`);
  }
  print(summaryLines(tally.summary(), options.all ? Number.POSITIVE_INFINITY : SHOWN.rules));
  print(
    printable(
      `Replayed ${reader.describe()} under ${policies.names().join(', ') || 'no policy'}. Nothing was changed.`,
    ),
  );
}

export function define(command: Command): void {
  command
    .argument('<paths...>', `${PATHS_HELP}; try ~/.claude/projects or ~/.codex/sessions`)
    .option('--against <policy>', 'show what this other policy would alter')
    .addOption(new Option('--sandbox <level>', 'as if this sandbox had been in force').choices(SANDBOX_LEVELS))
    .option('--all', 'list every session and every stop')
    .option('--json', 'print the report as JSON')
    .action(replay);
}
