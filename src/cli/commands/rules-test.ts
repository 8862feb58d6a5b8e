import { relative } from 'node:path';
import type { Command } from 'commander';
import { testRules } from '../../detect/fixtures.js';
import { loadRules } from '../../detect/rule-files.js';
import { printable } from '../../text/printable.js';
import { repeated, type SharedOptions } from '../options.js';
import { print, printJson } from '../output.js';
import { counted, note, taxonomyOption } from '../traces.js';

interface Options extends SharedOptions {
  rules?: string[];
  taxonomy?: string;
  json?: boolean;
}

async function test(paths: string[], options: Options): Promise<void> {
  const rules = loadRules([...paths, ...(options.rules ?? [])]);
  for (const warning of rules.flatMap((rule) => rule.warnings)) note(`warning: ${warning}`);
  const fixtures = await testRules(rules, options);
  const failures = fixtures.filter(({ passed }) => !passed);
  const [passed, failed] = [fixtures.length - failures.length, failures.length];
  if (failed > 0) process.exitCode = 1;
  if (options.json) return printJson({ version: 1, passed, failed, fixtures });
  for (const { id, title } of rules) {
    const own = failures.filter(({ rule }) => rule === id);
    print(printable(`${own.length > 0 ? 'FAIL' : 'ok  '} ${id}: ${title}`));
    for (const { fixture, fault } of own) print(printable(`       ${relative('', fixture)}: ${fault}`));
  }
  print(`${counted(rules.length, 'rule')}: ${counted(passed, 'fixture')} passed, ${failed} failed.`);
}

export function define(command: Command): void {
  command
    .argument('[rules...]', "rule files, folders, or shipped rules' ids (default: all shipped rules)")
    .option('--rules <path>', 'the same, as `weir detect` takes it', repeated)
    .addOption(taxonomyOption())
    .option('--json', 'print the report as JSON')
    .action(test);
}
