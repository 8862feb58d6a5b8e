import { readFileSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { describeAlert } from '../../detect/detector.js';
import type { Rule } from '../../detect/rule.js';
import { loadRules } from '../../detect/rule-files.js';
import { alertLog } from '../../detect/sarif.js';
import { LEVELS, type Level, reaches } from '../../detect/severity.js';
import { Taxonomies } from '../../detect/taxonomies.js';
import { placeOf, type TraceAlert, TraceSearch } from '../../detect/trace-search.js';
import { weirHome } from '../../guard/home.js';
import { packageFile } from '../../package-files.js';
import { printable } from '../../text/printable.js';
import { repeated, type SharedOptions } from '../options.js';
import { print, printJson, table } from '../output.js';
import { counted, note, PATHS_HELP, policiesOf, ShownReader, taxonomyOption } from '../traces.js';

interface Options extends SharedOptions {
  rules?: string[];
  taxonomy?: string;
  json?: boolean;
  sarif?: boolean;
  each?: boolean;
  failOn: Level | 'none';
}

interface Report {
  add(alert: TraceAlert): void;
  end(read: string): void;
}

function tableReport(rules: Rule[]): Report {
  const counts = new Map<string, number>();
  const width = Math.max(4, ...rules.map(({ id }) => id.length));
  const row = (severity: string, rule: string, text: string): void =>
    print(printable(`${severity.padEnd(8)}  ${rule.padEnd(width)}  ${text}`));
  return {
    add(alert) {
      if (counts.size === 0) row('Severity', 'Rule', 'Session and events');
      counts.set(alert.rule, (counts.get(alert.rule) ?? 0) + 1);
      const { file, line } = placeOf(alert);
      const when = alert.time ? `  ${new Date(alert.time).toJSON() ?? ''}` : '';
      row(
        alert.severity,
        alert.rule,
        `${printable(alert.name ?? alert.session, 200)}  (${file}${line ? `:${line}` : ''})${when}`,
      );
      row('', '', describeAlert(alert));
    },
    end(read) {
      const rows = rules.flatMap(({ id, title }) => (counts.has(id) ? [[id, counts.get(id) ?? 0, title]] : []));
      if (rows.length > 0) print(`\n${table(['Rule', 'Alerts', 'Title'], rows)}\n`);
      const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
      print(`${counted(total, 'alert')} from ${counted(rules.length, 'rule')} in ${read}.`);
    },
  };
}

function sarifReport(rules: Rule[]): Report {
  const alerts: TraceAlert[] = [];
  return {
    add: (alert) => alerts.push(alert),
    end() {
      const { version } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as { version: string };
      printJson(alertLog(rules, alerts, version));
    },
  };
}

async function detect(paths: string[], options: Options): Promise<void> {
  const rules = loadRules(options.rules);
  for (const warning of rules.flatMap((rule) => rule.warnings)) note(`warning: ${warning}`);
  const reader = new ShownReader(paths);
  const search = new TraceSearch({
    rules,
    policies: policiesOf(options),
    taxonomies: new Taxonomies(options.taxonomy),
    home: weirHome(options.home),
    each: options.each,
    onProblem: reader.report,
  });
  const lines: Report = { add: (alert) => printJson({ version: 1, ...alert }), end() {} };
  const report = options.json ? lines : options.sarif ? sarifReport(rules) : tableReport(rules);
  for await (const items of reader) {
    for (const alert of await search.push(items)) {
      reader.status.done();
      report.add(alert);
      if (options.failOn !== 'none' && reaches(alert.severity, options.failOn)) process.exitCode ||= 1;
    }
  }
  report.end(reader.describe());
  if (search.repeats > 0)
    note(`A rule alerts once in a session, which left out ${search.repeats} more. --each lists every match.`);
  if (options.rules) for (const warning of search.warnings()) note(`warning: ${warning}`);
}

export function define(command: Command): void {
  command
    .argument('<paths...>', PATHS_HELP)
    .option(
      '--rules <path>',
      "a rule file, a folder of them, or a shipped rule's id; may be repeated (default: all shipped rules)",
      repeated,
    )
    .addOption(taxonomyOption())
    .option('--json', 'print one JSON line for each alert')
    .addOption(new Option('--sarif', 'print a SARIF 2.1.0 log').conflicts('json'))
    .option('--each', "alert on every match, and not only on a rule's first in a session")
    .addOption(
      new Option('--fail-on <severity>', 'exit with status 1 on an alert of this severity or above')
        .choices([...LEVELS, 'none'])
        .default('none'),
    )
    .action(detect);
}
