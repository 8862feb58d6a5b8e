/** A host's tool as operations, by the options under its `expand`. docs/coding.md lists them. */
import { argument } from '../../core/model/conditions.js';
import type { Args, Json } from '../../core/model/events.js';
import { findLinks } from '../../text/links.js';
import type { ExpandedCall, ExpansionContext } from '../expansion.js';
import type { CommandTable } from '../shell/commands.js';
import { analyse, type Surroundings } from '../shell/index.js';
import { needlesOf } from '../shell/needles.js';
import type { Act, Machine, Operation } from '../shell/operations.js';
import { joinPath } from '../shell/paths.js';
import { analysePowerShell } from '../shell/powershell.js';
import { checkTime, withinSeconds } from '../time-limit.js';
import { filesBelow, machineFor, readText, statOf } from './files.js';

const ANALYSIS_SECONDS = 2;
const SEARCHED_ENTRIES = 3000;
/** Some hosts end a link only at a space, so what follows such a mark is still a part of it. */
const RUNS_ON = /^\w+:\/\/[^"<>`\]]*["<>`\]].*\w/;

type ToolAct = Act & { flow?: number };

/** `edits.*.path` is that field of each item. */
function valueAt(args: Args, name: string): Json | undefined {
  const [list = '', field] = name.split('.*.');
  const value = argument(args, list);
  return field && Array.isArray(value) ? value.map((item) => argument(item as Args, field) ?? null) : value;
}

/** The arguments that an option names. A tool ignores those that it does not know, so any may be a decoy. */
function allGiven({ args, expansion }: ExpandedCall, option: string): Json[] {
  return [expansion[option] ?? []]
    .flat()
    .map((name) => valueAt(args, String(name)))
    .filter((value) => value !== undefined);
}

function given(call: ExpandedCall, option: string): Json | undefined {
  return allGiven(call, option)[0];
}

function textOf(call: ExpandedCall, option: string): string | undefined {
  const value = given(call, option);
  return typeof value === 'string' ? value : undefined;
}

function unreadable(cause: string): Act[] {
  return [{ kind: 'concern', concern: 'unparsed', command: cause, dir: '/' }];
}

function located(path: string, { cwd, userHome }: ExpansionContext): string {
  return joinPath(
    cwd,
    path.replace(/^file:\/\//, '').replace(/^~(?=\/|$)/, () => userHome),
  );
}

export function folderOfCall(call: ExpandedCall, context: ExpansionContext): string {
  return located(textOf(call, 'cwd') ?? '.', context);
}

/**
 * The files that a host may take a name for. Some decode it as a link, or drop the `@` of a mention. Gemini CLI looks
 * for the file of an edit in every folder.
 */
function readingsOf(name: string, isEdit: boolean, context: ExpansionContext): string[] {
  const decoded = name.replace(/%([0-7][\da-f])/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
  const names = [name, decoded, decoded.trim().replace(/^@[/\\]*/, '')].filter((each) => !each.includes('\0'));
  const paths = names.map((each) => located(each, context));
  const isSought = isEdit && !/^[/~]/.test(name) && !paths.some((path) => statOf(path));
  const files = isSought
    ? [...filesBelow(context.cwd, SEARCHED_ENTRIES, (path) => !/\/(?:\.git|node_modules)$/.test(path))]
    : [];
  return [...new Set([...paths, ...files.filter((path) => names.some((each) => path.endsWith(`/${each}`)))])];
}

/** The file as it will be after the edits, if it can be read, and the text that they take out and put in. */
function edited(call: ExpandedCall, path: string): { content?: string; changes?: string } {
  const listed = given(call, 'edits');
  const edits = (Array.isArray(listed) ? listed : [call.args]).map((args) => {
    const edit = { ...call, args: (args ?? {}) as Args };
    return [textOf(edit, 'old') ?? '', textOf(edit, 'new') ?? ''] as const;
  });
  const apply = (text: string | undefined, [old, fresh]: readonly [string, string]): string | undefined =>
    old !== '' && text?.includes(old) ? text.replaceAll(old, () => fresh) : undefined;
  return { content: edits.reduce(apply, readText(path)), changes: edits.flat().join('\n') };
}

/** A tool that saves or sends files needs none. */
function namedPaths(call: ExpandedCall): Json[] {
  const [{ access }, names] = [call.expansion, allGiven(call, 'path').flat()];
  return names.length > 0 || access === 'save' || access === 'send'
    ? names
    : [access === 'search' || access === 'list' ? '.' : null];
}

function pathActs(call: ExpandedCall, context: ExpansionContext): ToolAct[] {
  const { access = 'read', output } = call.expansion;
  const names = namedPaths(call);
  if (!names.every((name) => typeof name === 'string' && !name.includes('\0')))
    return unreadable('its path is missing, or is not text');
  const anywhere = call.expansion.anywhere === true;
  const carried: Act[] = access === 'save' ? [{ kind: 'download' }] : access === 'send' ? [{ kind: 'upload' }] : [];
  const printed: Act[] = carried.length > 0 || output === 'outside' ? [{ kind: 'output', label: 'outside' }] : [];
  const from = { ...context, cwd: folderOfCall(call, context) };
  const paths = (names as string[]).flatMap((name) => readingsOf(name, access === 'edit', from));
  const acts = paths.flatMap((path): ToolAct[] => {
    if (access === 'stage') return [{ kind: 'stage', path: path.replace(/\/[^/]*[*?[:].*/, '') || '/', force: false }];
    const moved = textOf(call, 'from');
    if (moved !== undefined) {
      const source = located(moved, from);
      const tree = statOf(source)?.isDirectory() ? {} : undefined;
      return [
        { kind: 'read', path: source, tree },
        { kind: 'write', path: source, anywhere, tree },
        { kind: 'write', path, anywhere, from: source },
      ];
    }
    if (access === 'write' || access === 'save')
      return [{ kind: 'write', path, anywhere, content: textOf(call, 'content') }];
    // What it quotes goes to the model, and not into the file.
    const quoted: ToolAct[] = call.expansion.quotes ? [{ kind: 'read', path, flow: 1 }] : [];
    if (access === 'edit') return [{ kind: 'write', path, anywhere, ...edited(call, path) }, ...quoted];
    if (access === 'delete') return [{ kind: 'delete', path }];
    // A pattern may lead out of the folder that is listed.
    const fixed = access === 'list' && textOf(call, 'names')?.replace(/[^/]*[*?{[].*/s, '');
    if (fixed) return [{ kind: 'read', path: located(fixed, { ...context, cwd: path }), namesOnly: true }];
    if (access !== 'search') return [{ kind: 'read', path, namesOnly: access === 'list' }];
    const [pattern, glob] = [textOf(call, 'pattern'), textOf(call, 'names')?.replace(/^\*\*\//, '')];
    const tree = {
      tracked: call.expansion.tracked === true && given(call, 'ignored') !== true,
      needles: pattern === undefined ? undefined : needlesOf(pattern),
      names: glob && !/[!{/, ]/.test(glob) ? [glob] : undefined,
    };
    // A path with a wildcard stands for what lies below its fixed part, unless its braces lead out of that.
    const rest = path.startsWith(`${from.cwd}/`) ? path.slice(from.cwd.length) : path;
    const [wild = ''] = /\/[^/]*(?:[*?{[]|[+@!]\().*/.exec(rest) ?? [];
    const leadsOut = /^[^{]*\{.*\.\./s.test(wild);
    return [{ kind: 'read', path: (!leadsOut && path.slice(0, path.length - wild.length)) || '/', tree }];
  });
  return [...carried, ...printed, ...acts];
}

function linkActs(call: ExpandedCall): Act[] {
  const named = allGiven(call, 'url')
    .flat()
    .filter((url) => typeof url === 'string');
  const prose = textOf(call, 'text') ?? '';
  const whole = prose.split(/\s+/).filter((word) => RUNS_ON.test(word));
  const urls = [...named, ...whole, ...findLinks(prose).map(({ text }) => text)];
  if (urls.length === 0) return unreadable('it names no address');
  return [...urls.map((each): Act => ({ kind: 'fetch', url: each })), { kind: 'output', label: 'outside' }];
}

export function operationsOf(
  call: ExpandedCall,
  context: ExpansionContext,
  { walker, environment }: Pick<Surroundings, 'walker'> & Pick<Machine, 'environment'> = {},
): { operations: Operation[]; line: string } {
  const { as } = call.expansion;
  const cwd = folderOfCall(call, context);
  const own = (acts: ToolAct[]): Operation[] => acts.map((act) => ({ flow: 0, ...act, program: call.tool }));
  if (as === 'path' || as === 'links')
    return { operations: own(as === 'path' ? pathActs(call, context) : linkActs(call)), line: call.tool };
  const [command, ...others] = allGiven(call, as === 'patch' ? 'patch' : 'command');
  const words = [command].flat();
  const line = words.join(' ');
  if (!words.every((word) => typeof word === 'string') || others.some((other) => other !== command))
    return { operations: own(unreadable('its command is missing, or is not one text')), line };
  if (as === 'patch') return { operations: own([{ kind: 'patch', path: cwd, text: line, envelope: true }]), line };
  const machine = machineFor(context.root, context.userHome);
  const surroundings = {
    cwd,
    commands: [context.policy.commands as CommandTable],
    variables: (context.policy.workspace.variables ?? []) as string[],
    machine: {
      ...machine,
      list(folder: string) {
        checkTime();
        return machine.list(folder);
      },
      // The shell may hold other values than the hook, so an exposed session is asked instead.
      environment: environment ?? (context.exposed ? undefined : context.movingVariables?.()),
    },
    walker,
  };
  const operations = withinSeconds(ANALYSIS_SECONDS, line.length, () =>
    call.expansion.language === 'powershell'
      ? analysePowerShell(line, surroundings)
      : analyse(command as string | string[], surroundings),
  );
  const goesOn = call.expansion.background === true || [true, 'async'].some((on) => on === given(call, 'background'));
  return {
    operations: [
      ...(operations ?? own(unreadable('it takes too long to read'))),
      ...own(goesOn ? [{ kind: 'wait', detached: true }] : []),
    ],
    line,
  };
}
