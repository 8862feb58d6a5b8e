/** What loads, but is probably not what its author meant. */
import { isControl } from '../core/model/arguments.js';
import type { Path, Policy, RecordSet, ResultRules, ToolRules } from '../core/model/policy.js';
import { acts, declarationOf, serverOf } from '../core/model/tools.js';
import { packageFile } from '../package-files.js';
import { nameWords, wordSet } from '../text/name-words.js';
import { closest } from '../text/suggest.js';
import { stem } from '../text/words.js';
import { formatPath } from './field-path.js';

const SEARCH = wordSet('search find query lookup q keyword keywords term terms filter');
/** Last words of fields that cannot repeat what a session wrote. */
const NO_TEXT = wordSet('id ids number count total amount price date time at status state');
/** The origins whose kinds the policy itself must give. */
const NEEDS_A_KIND = /^(?:known|record|lookup|own|listed|found|delegated|site|under):/;
const MAX_NAMED = 3;

interface Tool {
  name: string;
  /** Of its own name and its action, without the server's. */
  words: string[];
  rules: ToolRules;
}

const inPack = (source: string): boolean => source.startsWith('weir:') || source.startsWith(packageFile('policies'));

function givenBy({ result }: ToolRules): string[] {
  const kinds = (origin: string, vouches: { kind: string }[] = []): string[] =>
    vouches.map(({ kind }) => `${origin}:${kind}`);
  return [
    ...(result.delegated?.types.map((type) => `delegated:${type}`) ?? []),
    ...result.sets.flatMap(({ rules, lookup, found }) => [
      ...rules.flatMap(({ vouch, own, listed }) => [
        ...kinds('record', vouch),
        ...kinds('own', own),
        ...kinds('listed', listed),
      ]),
      ...kinds('lookup', lookup?.vouch),
      ...kinds('found', found?.vouch),
    ]),
  ];
}

/** `site` and `under` build on a kind that has a strong origin. */
function isGiven(accepted: string, given: Set<string>): boolean {
  const kind = /^(?:site|under):(.*)/.exec(accepted)?.[1];
  if (kind === undefined) return given.has(accepted) || accepted.startsWith('known:');
  return kind === 'user' || ['known', 'record', 'lookup', 'own'].some((origin) => given.has(`${origin}:${kind}`));
}

function unmetKinds(rules: ToolRules, given: Set<string>): string[] {
  const kindOf = (accepted: string): string => accepted.split(':')[1] ?? '';
  const kinds = [...new Set([...given].map(kindOf))];
  return Object.entries(rules.args).flatMap(([name, { accept, acceptUntilPrivate, source }]) => {
    const accepted = [...accept, ...acceptUntilPrivate].filter((each) => NEEDS_A_KIND.test(each));
    const met = new Set(accepted.filter((each) => isGiven(each, given)).map(kindOf));
    return [...new Set(accepted.map(kindOf))].flatMap((kind) => {
      const near = kinds.includes(kind) ? undefined : closest(kind, kinds);
      const fix = near ? `did you mean \`${near}\`?` : 'add it to a result, or under `known`';
      return met.has(kind)
        ? []
        : [`${source}: \`${name}\` accepts \`${kind}\`, which nothing vouches for in that way: ${fix}`];
    });
  });
}

function untrustedUses(set: RecordSet, { sets: all, withholdUnless = [] }: ResultRules, source: string): string[] {
  const fromTop = ({ records }: RecordSet, path: Path): Path =>
    (path[0] === '$' ? path : [...records, ...path]).filter((step) => step !== '$');
  const trusted = all.flatMap((each) =>
    each.rules.flatMap((rules) => rules.trusted.map((path) => fromTop(each, path))),
  );
  const overlaps = (a: Path, b: Path): boolean =>
    a.every(
      (step, index) =>
        index >= b.length || step === b[index] || [step, b[index]].some((each) => each === '*' || each === '$key'),
    );
  const used = [
    ...set.rules.flatMap((rules) => [...rules.if, ...rules.vouch, ...rules.own]),
    ...(set === all[0] ? withholdUnless : []),
    ...(set.lookup?.vouch ?? []),
    ...(set.found?.vouch ?? []),
  ];
  return used
    .filter(({ path }) => path[0] !== '$args' && !trusted.some((each) => overlaps(each, fromTop(set, path))))
    .map(
      ({ path }) =>
        `${source}: \`${formatPath(path)}\` is not trusted, so it meets no condition and vouches for nothing: add it to \`trusted\``,
    );
}

/** Outside text can tell the model what to search for, and so which record vouches. */
function vouchingSearch({ name, words, rules }: Tool): string[] {
  const free = Object.keys(rules.args).filter((arg) => rules.args[arg] && !isControl(rules.args[arg]));
  const isSearch = (parts: string[]): boolean => parts.some((word) => SEARCH.has(word));
  const query = free.find((arg) => isSearch(nameWords(arg))) ?? (isSearch(words) ? free[0] : undefined);
  const outright = rules.result.sets.flatMap((set) => set.rules).filter((each) => each.if.length === 0);
  const [vouch] = outright.flatMap((each) => each.vouch);
  if (query === undefined || !vouch || acts(rules)) return [];
  return [
    `${rules.source}: ${name} vouches for \`${formatPath(vouch.path)}\` of every hit, and the model chooses \`${query}\`, so outside text can have it search for any value: use \`lookup\` or \`found\`, or put \`vouch\` under a \`when\``,
  ];
}

function shortCopies({ name, rules }: Tool): string[] {
  const original = Object.keys(rules.args).find((arg) => rules.args[arg]?.original && !isControl(rules.args[arg]));
  if (!rules.harmless || original === undefined) return [];
  return [
    `${rules.source}: ${name} is \`harmless\`, and \`original\` ignores text under 24 characters and any paraphrase, so outside text can still choose \`${original}\`: if that matters, give it a control role, or remove \`harmless\``,
  ];
}

/** Whoever types is the user or a caller, never both. */
function wrongSpeaker({ name, rules }: Tool, { prompts }: Policy): string[] {
  const [absent, fix] =
    prompts === 'caller'
      ? ['user', 'under `prompts: caller` nobody is the user: accept `caller` or `context:KEY`']
      : ['caller', "prompts are not a caller's: set `prompts: caller`"];
  const isAbsent = (accepted: string): boolean =>
    accepted
      .split(':')
      .slice(0, accepted.startsWith('site:') ? 2 : 1)
      .includes(absent);
  const named = Object.entries(rules.args).flatMap(([arg, { accept, acceptUntilPrivate, source }]) =>
    !inPack(source) && [...accept, ...acceptUntilPrivate].some(isAbsent)
      ? [`${source}: \`${arg}\` accepts \`${absent}\`, but ${fix}`]
      : [],
  );
  const searches = rules.result.delegated ?? rules.result.sets.find(({ lookup, found }) => lookup ?? found);
  return prompts === 'caller' && searches && !inPack(rules.source)
    ? [
        ...named,
        `${rules.source}: ${name} vouches for what the user named (\`lookup\`, \`found\` or \`delegated\`), but ${fix}`,
      ]
    : named;
}

function looseWords({ name, rules }: Tool): string[] {
  return Object.entries(rules.args).flatMap(([arg, { accept, acceptUntilPrivate, source }]) =>
    [...accept, ...acceptUntilPrivate].includes('user:words')
      ? [
          `${source}: \`${arg}\` of ${name} accepts \`user:words\`, which is weak, since outside text can choose among all the words of a prompt: accept \`user:phrase\`, or list the values under \`known\``,
        ]
      : [],
  );
}

/** Tools without `store` share their server's. Where their names have nothing in common, that is seldom meant. */
function sharedStores(tools: Tool[]): string[] {
  // A pack's tools share their server's store on purpose.
  const unplaced = tools.filter(({ rules }) => rules.store === undefined && !inPack(rules.source));
  // A value of the session's own context is trusted whoever has quoted it.
  const ofContext = tools
    .flatMap(({ rules }) => [...(rules.result.withholdUnless ?? []), ...rules.requires.flatMap(({ that }) => that)])
    .flatMap(({ path, test }) => (test.context === undefined ? [] : formatPath(path)));
  const trustsText = (path: Path): boolean =>
    !NO_TEXT.has(nameWords(path.at(-1) ?? '').at(-1) ?? '') && !ofContext.includes(formatPath(path));
  const readers = unplaced.filter(
    ({ rules }) =>
      !acts(rules) && rules.result.sets.some((set) => set.rules.some(({ trusted }) => trusted.some(trustsText))),
  );
  return unplaced.flatMap(({ name, words, rules }) => {
    if (!acts(rules) || rules.expand || !Object.values(rules.args).some(({ role }) => role === 'content')) return [];
    const stems = new Set(words.map(stem));
    const strangers = readers
      .filter((reader) => serverOf(reader.name) === serverOf(name) && !reader.words.some((w) => stems.has(stem(w))))
      .map((reader) => reader.name);
    if (strangers.length === 0) return [];
    const named = [...new Set(strangers)].slice(0, MAX_NAMED).join(', ');
    return [
      `${rules.source}: ${name} shares a store with ${named}, so trusted text that an exposed session quotes in it becomes outside text for every session: name each tool's \`store\`, the same one only where one reads what the other writes`,
    ];
  });
}

/** A misspelt name leaves the real tool without a limit. */
function idleBudgets(policy: Policy): string[] {
  const declared = Object.keys(policy.tools);
  return policy.budgets.flatMap(({ tools, source }) =>
    tools
      .filter((tool) => !tool.includes('*') && !declarationOf(policy, tool))
      .map((tool) => {
        const meant = declared.find((name) => name.endsWith(`__${tool}`)) ?? closest(tool, declared);
        return `${source}: a budget counts \`${tool}\`, which is not declared: ${meant ? `did you mean \`${meant}\`?` : 'give its name as under `tools`'}`;
      }),
  );
}

export function warningsOf(policy: Policy): string[] {
  const tools = Object.entries(policy.tools).flatMap(([name, declared]) =>
    [['', declared] as const, ...Object.entries(declared.actions?.rules ?? {})].map(([action, rules]) => ({
      name,
      words: nameWords(`${name.replace(/^mcp__.+?__/, '')} ${action}`),
      rules,
    })),
  );
  const given = new Set([
    ...tools.flatMap(({ rules }) => givenBy(rules)),
    ...Object.keys(policy.known).map((list) => `known:${list}`),
  ]);
  const warnings = tools.flatMap((tool) => {
    const { result, source } = tool.rules;
    return [
      ...unmetKinds(tool.rules, given),
      ...result.sets.flatMap((set) => untrustedUses(set, result, source)),
      ...vouchingSearch(tool),
      ...shortCopies(tool),
      ...looseWords(tool),
      ...wrongSpeaker(tool, policy),
    ];
  });
  return [...new Set([...warnings, ...sharedStores(tools), ...idleBudgets(policy)])];
}
