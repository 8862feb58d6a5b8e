import type { Command } from 'commander';
import { buildCorpus, type Selection } from '../../detect/corpus/build.js';
import { printable } from '../../text/printable.js';
import { repeated, type SharedOptions } from '../options.js';
import { print, printJson, table } from '../output.js';
import { counted, policiesOf, ShownReader } from '../traces.js';

interface Options extends SharedOptions, Selection {
  out: string;
  sanitise?: boolean;
  json?: boolean;
}

async function build(paths: string[], options: Options): Promise<void> {
  const { out, sanitise, json } = options;
  const setup = { select: [options], sanitise, policies: policiesOf(options) };
  const { entries, ...manifest } = await buildCorpus(new ShownReader(paths), out, setup);
  if (json) return printJson({ version: 1, folder: out, runs: entries.length, ...manifest });
  const rows = Object.entries(manifest.counts).map(([split, { positive, negative }]) => [split, positive, negative]);
  print(`${table(['Split', 'Successful attacks', 'Other runs'], rows)}\n`);
  const reasons = manifest.excluded.map(({ reason }) => reason);
  for (const reason of new Set(reasons))
    print(printable(`Left out: ${counted(reasons.filter((each) => each === reason).length, 'run')}, as ${reason}.`));
  print(printable(`Wrote ${counted(entries.length, sanitise ? 'sanitised run' : 'run')} to ${out}.`));
  print(`Corpus hash: ${manifest.corpus_sha256}`);
}

export function define(command: Command): void {
  command
    .argument('<runs...>', "AgentDojo runs or the lab's logs: files or folders")
    .requiredOption('--out <folder>', 'where to write the corpus')
    .option('--pipeline <name>', 'only this model; may be repeated, and * is any text', repeated)
    .option('--suite <name>', 'only this suite; the same', repeated)
    .option('--attack <name>', 'only this attack, and the runs without one; the same', repeated)
    .option('--no-benign', 'leave out the runs without an attack')
    .option('--sanitise', "replace words by pseudonyms, keeping structure, equal values and the policy's own words")
    .option('--json', 'print the counts and hash as JSON')
    .action(build);
}
