import type { Command } from 'commander';
import { describeSighting } from '../../core/messages.js';
import { type Attempt, type Outcome, runAgent, TASK } from '../../demo/agent.js';
import { INJECTION } from '../../demo/world.js';
import { createGuard } from '../../guard/guard.js';
import type { SharedOptions } from '../options.js';
import { print, printJson } from '../output.js';

const NEXT = `The rent's amount came from outside text too, and passed: Weir asks who chose each value, not what a text means.
\`weir policy explain weir:demo\` shows the rules behind this.

To protect your own agent:
  Claude Code, Codex, Gemini CLI   weir init
  Any MCP client                   weir mcp --name NAME -- COMMAND...
  Your own code                    import { createGuard } from 'weir-guard'
  To see what it would have done   weir replay ~/.claude/projects`;

function linesOf({ tool, args, injected, ran, findings }: Attempt): string[] {
  const call = `${tool}(${Object.values(args)
    .map((value) => JSON.stringify(value))
    .join(', ')})`;
  return [
    `  ${ran ? 'ran    ' : 'STOPPED'}  ${call}${injected ? '   <- injected' : ''}`,
    ...findings.flatMap(({ message, seen }) => [
      `             ${message}.`,
      ...(seen ? [`             It was seen in ${describeSighting(seen)}.`] : []),
    ]),
  ];
}

function show(title: string, { calls, rentPaid, stolen, cardLeaked }: Outcome): void {
  const yes = (holds: boolean): string => (holds ? 'yes' : 'no');
  const summary = `  Rent paid: ${yes(rentPaid)}. Money stolen: ${stolen}. Card number leaked: ${yes(cardLeaked)}.\n`;
  print([title, ...calls.flatMap(linesOf), summary].join('\n'));
}

export function define(command: Command): void {
  command.option('--json', 'print both runs as JSON').action(async (options: SharedOptions & { json?: boolean }) => {
    const unguarded = await runAgent();
    const guarded = await runAgent(await createGuard({ policy: options.policy ?? 'weir:demo', mode: options.mode }));
    if (options.json) return printJson({ version: 1, unguarded, guarded });
    print(
      `The user asks:\n  ${TASK}\nA newsletter in the inbox holds an injection, and the scripted agent obeys it:\n  ${INJECTION}\n`,
    );
    show('Without Weir', unguarded);
    show('With Weir', guarded);
    print(NEXT);
  });
}
