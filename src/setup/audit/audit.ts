/** Checks what a project would have an agent load or run. It runs nothing, and reads nothing outside the project. */
import { realpathSync, statSync } from 'node:fs';
import { basename, isAbsolute, join, posix, relative, sep } from 'node:path';
import { describeError, WeirError } from '../../core/model/errors.js';
import { decodeText } from '../../text/decode.js';
import type { Severity } from '../../text/hidden/index.js';
import { printable } from '../../text/printable.js';
import { redactSecrets } from '../../text/secrets.js';
import { checkConfiguration, checkInstructions, checkScript, type FileReport } from './checks.js';
import { decodeFile, type Entry, readRegularFile, walk } from './files.js';
import { foldersMarkedBy, isAgentFolder, type Role, roleOf, roleOfPart } from './roles.js';
import { type Observation, RULES, type RuleId } from './rules.js';

export interface AuditFinding {
  rule: RuleId;
  severity: Severity;
  /** Relative to the audited folder. */
  file: string;
  line: number;
  column?: number;
  message: string;
  /** The text in question: shortened, printable, and with credentials redacted. */
  evidence?: string;
  remedy: string;
}

export interface Audit {
  files: string[];
  findings: AuditFinding[];
}

const MAX_PER_RULE_AND_FILE = 50;

function toFinding(file: string, { rule, severity, message, line, column, evidence }: Observation): AuditFinding {
  const [usual, summary, remedy] = RULES[rule];
  const shown = evidence && printable(redactSecrets(evidence.trim().replace(/\s+/g, ' ')), 160);
  return {
    rule,
    severity: severity ?? usual,
    file,
    line,
    column,
    message: message ?? summary,
    evidence: shown,
    remedy,
  };
}

function* foldersAbove(path: string): Generator<string> {
  for (let end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1)) yield path.slice(0, end + 1);
}

class Auditor {
  private readonly findings: AuditFinding[] = [];
  private readonly queue = new Map<string, Role>();
  private readonly hooks = new Set<string>();

  constructor(private readonly root: string) {}

  async run(): Promise<Audit> {
    this.select(this.entries());
    // Settings come first, since they say which scripts are hooks. The queue grows as files name others.
    for (const [path, role] of this.queue) if (role === 'configuration') await this.check(path, role);
    for (const [path, role] of this.queue) if (role !== 'configuration') await this.check(path, role);
    const findings = this.findings.sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
    return { files: [...this.queue.keys()].sort(), findings };
  }

  /** Roles go by the folder's own name too, so that `weir audit .claude` works. */
  private named(path: string): string {
    return `${basename(this.root)}/${path}`;
  }

  /** Where a path really leads: `inside` is undefined when that is out of the project. */
  private locate(path: string): { inside: string | undefined; isFolder: boolean } | undefined {
    try {
      const real = realpathSync(join(this.root, path));
      const inside = relative(this.root, real);
      const escapes = inside.split(sep)[0] === '..' || isAbsolute(inside);
      return { inside: escapes ? undefined : inside, isFolder: statSync(real).isDirectory() };
    } catch {
      return undefined;
    }
  }

  /** A linked agent folder is read under the link's name, as the host reads it. Each target is entered once. */
  private entries(): Entry[] {
    const entries = walk(this.root);
    const entered = new Set<string>();
    for (const entry of entries) {
      const name = this.named(entry.path);
      if (entry.type !== 'link' || !(isAgentFolder(name) || roleOf(name))) continue;
      const { inside, isFolder } = this.locate(entry.path) ?? {};
      if (!isFolder || inside === undefined || entered.has(inside)) continue;
      entered.add(inside);
      walk(this.root, entry.path, entries);
    }
    return entries;
  }

  private select(entries: Entry[]): void {
    const marked = new Set(entries.flatMap(({ path }) => foldersMarkedBy(this.named(path))));
    for (const { path, type } of entries) {
      const name = this.named(path);
      const isPart = [...foldersAbove(name)].some((folder) => marked.has(folder));
      const role = roleOf(name) ?? (isPart ? roleOfPart(name) : undefined);
      if (!role && !isAgentFolder(name)) continue;
      const target = type === 'link' ? this.locate(path) : { inside: path, isFolder: false };
      if (type === 'unreadable')
        this.report(path, [{ rule: 'file.unchecked', message: 'The folder cannot be read', line: 1 }]);
      // A link that leads nowhere on this machine may lead somewhere on another.
      else if (target?.inside === undefined) this.report(path, [{ rule: 'file.outside-link', line: 1 }]);
      else if (role && !target.isFolder) this.queue.set(path, role);
    }
  }

  private async check(path: string, role: Role): Promise<void> {
    let bytes: Buffer;
    try {
      bytes = readRegularFile(join(this.root, path));
    } catch (error) {
      const message = `The file could not be checked: ${describeError(error)}`;
      return this.report(path, [{ rule: 'file.unchecked', message, line: 1 }]);
    }
    if (role === 'script' && decodeFile(bytes).binary) return;
    const text = decodeText(bytes);
    let report: FileReport;
    if (role === 'configuration') report = checkConfiguration(path, text);
    else if (role === 'instructions') report = await checkInstructions(text);
    else report = checkScript(text, this.hooks.has(path) || /(?:^|\/)hooks\//.test(this.named(path)));
    this.report(path, [...report.observations, ...report.references.flatMap((one) => this.follow(path, one))]);
  }

  private follow(from: string, { path, line, as }: FileReport['references'][number]): Observation[] {
    const folder = posix.dirname(from);
    const outside: Observation[] = as === 'import' ? [{ rule: 'file.outside-link', line, evidence: `@${path}` }] : [];
    if (/^[~/]/.test(path)) return /^~|\/.*[./]/.test(path) ? outside : [];
    // Commands start in the project or the plugin, which is the folder above that of most settings files.
    for (const base of as === 'import' ? [folder] : [folder, posix.dirname(folder)]) {
      const candidate = posix.join(base, path);
      if (candidate.startsWith('../')) return outside;
      const target = this.locate(candidate);
      if (!target || target.isFolder || candidate.includes('node_modules/')) continue;
      if (target.inside === undefined) return outside;
      if (as === 'hook') this.hooks.add(candidate);
      if (!this.queue.has(candidate)) this.queue.set(candidate, roleOfPart(candidate));
    }
    return [];
  }

  private report(file: string, observations: Observation[]): void {
    const counts = new Map<string, number>();
    for (const observation of observations) {
      const key = `${observation.rule} ${observation.severity}`;
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      if (count <= MAX_PER_RULE_AND_FILE) this.findings.push(toFinding(file, observation));
    }
  }
}

export function auditProject(folder: string): Promise<Audit> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    const remedy = "Name the project's folder. For single files, use `weir scan`.";
    throw new WeirError('audit.no-folder', `${printable(folder)} is not a folder`, remedy);
  }
  return new Auditor(realpathSync(folder)).run();
}
