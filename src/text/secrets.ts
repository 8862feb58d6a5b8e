/**
 * Finds credentials by their shape. Time is linear: a pattern that can fail after an unbounded run never starts again
 * inside that run. No match holds a double quote or half an escape, so redacted JSON is still JSON.
 */

export interface Secret {
  /** Such as `github-token`, `private-key` or `assignment`. */
  kind: string;
  start: number;
  end: number;
}

interface Shape {
  kind: string;
  /** The secret is the last group that matched, which ends the match; without groups, the whole match. */
  pattern: RegExp;
  /** It is one of `TOKENS`. */
  listed?: boolean;
  accept(value: string, match: RegExpExecArray): boolean;
}

/** Every shape holds one of these, so that ordinary text costs a single pass. */
const CANDIDATE =
  /A[KSBC][IC]A|AIza|ya29\.|GOCSPX|gh[pousr]_|_pat_|gl[a-z]{2,4}[-_]|xox|xapp-|hooks|k_live|k_test|whsec_|sk-|npm_|pypi-|hf_|gsk_|xai-|SG\.|shp[acps]|_v1_|dapi|hv[sb]\.|lin_api|PMAK|eyJ|:AA|Q~|sig=|secret|token|pass|pwd|key|credential|auth|bearer|:\/\/[^\s/@:]*:|curl /i;

/** The start of a word, also behind an escaped line break or a percent-encoded separator. */
const START = String.raw`(?:(?<![\w-])|(?<=\\[nrt]|%[23][0-9A-Da-d]))`;

const TOKENS: Record<string, string> = {
  'aws-access-key': '(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}(?![A-Za-z0-9])',
  'google-key': String.raw`AIza[\w-]{35}|ya29\.[\w.-]{30,}|GOCSPX-[\w-]{24,}`,
  'azure-secret': String.raw`[\w~.]{3}\dQ~[\w~.-]{31,34}`,
  'slack-token': String.raw`xox[abeoprs]-\d[A-Za-z0-9-]{16,}|xapp-\d-[A-Za-z0-9-]{20,}`,
  'stripe-key': '[sr]k_(?:live|test)_[A-Za-z0-9]{20,}|whsec_[A-Za-z0-9+/]{30,}',
  'anthropic-key': String.raw`sk-ant-[a-z]{2,8}\d\d-[\w-]{20,}`,
  'openai-key': String.raw`sk-(?:proj|svcacct|admin|or-v1)-[\w-]{20,}|sk-[A-Za-z0-9]{32,}`,
  'model-key': '(?:hf_|gsk_|xai-)[A-Za-z0-9]{34,}',
  'npm-token': 'npm_[A-Za-z0-9]{36,}',
  'pypi-token': String.raw`pypi-AgE[\w-]{40,}`,
  'sendgrid-key': String.raw`SG\.[\w-]{22}\.[\w-]{43}`,
  'service-token': String.raw`shp(?:at|ca|pa|ss)_[a-f0-9]{32}|do[opr]_v1_[a-f0-9]{64}|dapi[a-f0-9]{32}|hv[sb]\.[\w-]{24,}|lin_api_\w{40}|PMAK-[a-f0-9-]{59}|dckr_pat_[\w-]{27,}|glsa_\w{41}|\d{8,10}:AA[\w-]{33}`,
  'gitlab-token': String.raw`gl(?:pat|dt|rt|ptt|cbt|oas|ft|soat)-[\w-]{20,}`,
  'private-key': 'AGE-SECRET-KEY-1[A-Z0-9]{58}',
};

const PLACEHOLDER =
  /example|placeholder|redacted|changeme|change[_-]me|replace[_-]?me|dummy|(?:^|[_-])(?:your|fake|sample|insert|todo)[_-]|[_-]here$|x{5}|\*{3}|\.{3}|…|0{10}/i;
/** `$TOKEN`, `${TOKEN}`, `{{ token }}`, `<token>`, `%TOKEN%`, a path, a link, a vault reference. */
const REFERENCE = /^(?:\$[A-Za-z_]\w*$|[<{[(]|%\w+%$|%[s(]|~?\.{0,2}\/[a-z._-]+\/|[a-z]+:\/\/|arn:)|[$#]\{|\$\(|\{\{/;
const UUID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
/** Names as programmers write them: `accessToken2`, `process.env.S3_TOKEN`, `db-password-v2`. */
const NAME_PART = /^(?:[A-Z]+|[A-Za-z][a-z]*(?:[A-Z][a-z]{2,}){0,8})?\d{0,4}(?:[A-Z][a-z]{2,}){0,8}$/;
const STOCK_PASSWORD = /^(?:pass(?:word|wd)?|pwd?|secret|token|user(?:name)?|admin|root|test|guest|postgres|mysql)$/i;
/** Tokens that name a place in a list, and keys that are public by design. */
const HARMLESS_NAME = /(?:page|next|continuation|cursor|sync|pagination|idempotency|public|publishable)[_-]?$/i;

export function isLiteral(value: string): boolean {
  return !PLACEHOLDER.test(value) && !REFERENCE.test(value) && !UUID.test(value);
}

function isName(value: string): boolean {
  return value.length < 100 && value.split(/[_./:-]/).every((part) => NAME_PART.test(part));
}

function looksRandom(value: string): boolean {
  if (value.length < 12 || !isLiteral(value) || isName(value)) return false;
  const mixed = /\d/.test(value) ? /[a-z]/i.test(value) : value.length >= 20 && /[a-z][A-Z]{2}/.test(value);
  return mixed && new Set(value.slice(0, 64)).size >= 7;
}

function isAssignedSecret(value: string, match: RegExpExecArray): boolean {
  if (HARMLESS_NAME.test(match.input.slice(Math.max(0, match.index - 14), match.index))) return false;
  const bare = match[3] !== undefined;
  // A bare word that a bracket follows is code: `token = b64decode(raw)`.
  if (bare && /[([]/.test(match.input.charAt(match.index + match[0].length))) return false;
  if (!/^(?:pass|pwd)/i.test(match[0])) return looksRandom(value);
  // People choose passwords, so a word with a digit counts, unless it may be a variable.
  if (isName(value) && (/[_./]/.test(value) || /pass|pwd/i.test(value))) return false;
  return value.length >= 8 && /[a-z]/i.test(value) && /\d/.test(value) && isLiteral(value);
}

function isPassword(value: string): boolean {
  return value.length >= 4 && isLiteral(value) && !STOCK_PASSWORD.test(value) && !/^[A-Z]+(?:_[A-Z]+)+$/.test(value);
}

function isBasicPair(value: string): boolean {
  try {
    const password = /^[ -9;-~]*:([ -~]*)$/.exec(atob(value))?.[1];
    return password !== undefined && (password === '' ? value.length >= 24 : isPassword(password));
  } catch {
    return false;
  }
}

const SECRET_NAME =
  '(?:secret(?:[_-]?key)?(?:[_-]base)?|token|pass(?:word|wd|phrase)?(?<![a-z]pass)|pwd|credentials?|auth|(?:api|access|account|private|signing|encryption|master|license|auth|app|client|subscription)[_-]?key|client-key-data)';
const QUOTE = String.raw`\\{0,3}["']`;
const KEY_EDGE = '[A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----';

function buildShapes(): Shape[] {
  const shape = (kind: string, source: string, accept: Shape['accept'], flags = 'g'): Shape => ({
    kind,
    pattern: new RegExp(source, flags),
    accept,
  });
  const isToken = (value: string): boolean => !PLACEHOLDER.test(value) && new Set(value.slice(-24)).size > 4;
  return [
    shape(
      'private-key',
      String.raw`-----BEGIN ${KEY_EDGE}(?:[\w+/=\s:,.]|\\{1,4}[nr/]|-(?!-)){0,20000}(?:-----END ${KEY_EDGE})?`,
      (block) => /[A-Za-z0-9+/]{40}/.test(block),
    ),
    shape('github-token', String.raw`gh[pousr]_[A-Za-z0-9]{36,}|github_pat_\w{50,}`, isToken),
    ...Object.entries(TOKENS).map(([kind, source]) => ({
      ...shape(kind, `${START}(?:${source})`, isToken),
      listed: true,
    })),
    shape('jwt', String.raw`${START}eyJ[\w-]{8,}\.eyJ[\w-]{2,}\.[\w-]{16,}`, isToken),
    shape(
      'webhook',
      String.raw`(?:hooks\.slack\.com/services/T\w{6,14}/B\w{6,14}|discord(?:app)?\.com/api/webhooks/\d{15,22})/([\w-]{20,})`,
      isToken,
    ),
    shape('bearer-token', String.raw`(?:bearer|authorization: ?token) {1,4}([\w.~+/-]{12,}=*)`, looksRandom, 'gi'),
    shape('basic-auth', String.raw`authorization[\\"' :=,]{1,10}basic ([a-z0-9+/]{8,}=*)`, isBasicPair, 'gi'),
    shape('url-password', String.raw`://[^\s/@:"'\\]{0,200}:([^\s/"'\\]{1,300})(?=@[\w[])`, isPassword),
    shape(
      'basic-auth',
      String.raw`curl [^\n|;]{0,200}?(?<= )(?:-u ?|--user[ =])'?[\w.@-]{1,80}:([^\s"'\\]+)`,
      isPassword,
    ),
    shape('signed-url', String.raw`[?&]sig=([\w%+/]{40,}=*)`, looksRandom),
    shape(
      'assignment',
      String.raw`${SECRET_NAME}(?:${QUOTE}\]?)?[ \t]{0,20}(?::=|=>|[=:]|(?<=--[\w-]{1,30} ))[ \t]{0,20}(?:\\{0,3}"([^\s"\\]{8,})|'([^\s"'\\]{8,})|([^\s"'\x60\\,;&()<>[\]{}]{8,}))`,
      isAssignedSecret,
      'gi',
    ),
  ];
}

let shapes: Shape[] | undefined;
/** Without `START`, which makes a pattern slow, one pass rules out all of `TOKENS`. */
let anyToken: RegExp | undefined;

/** The credentials in a text, in order and without overlaps. Where two shapes overlap, the earlier names the kind. */
export function findSecrets(text: string): Secret[] {
  if (text.length < 10 || !CANDIDATE.test(text)) return [];
  shapes ??= buildShapes();
  const found: Secret[] = [];
  anyToken ??= new RegExp(Object.values(TOKENS).join('|'));
  const mayHoldToken = anyToken.test(text);
  for (const { kind, pattern, accept, listed } of shapes) {
    if (listed && !mayHoldToken) continue;
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const value = match.findLast((group) => group !== undefined) ?? match[0];
      if (accept(value, match)) found.push({ kind, start: pattern.lastIndex - value.length, end: pattern.lastIndex });
    }
  }
  const merged: Secret[] = [];
  for (const secret of found.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && secret.start < last.end) last.end = Math.max(last.end, secret.end);
    else merged.push(secret);
  }
  return merged;
}

/** The text with each credential replaced by `[redacted KIND]`. */
export function redactSecrets(text: string): string {
  let redacted = '';
  let from = 0;
  for (const { kind, start, end } of findSecrets(text)) {
    redacted += `${text.slice(from, start)}[redacted ${kind}]`;
    from = end;
  }
  return redacted + text.slice(from);
}
