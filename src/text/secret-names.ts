const SECRET =
  /(?:pass(?:word|wd|phrase|code)(?:_?(?:confirm(?:ation)?|again|\d))?|secret|(?:api|access|secret|private|signing|encryption)_?key|(?:^|_)(?:pass|pwd|pin|t?otp|cv[vc]|cookie|authorization|credential)|token)s?$/;
/** Every match of `SECRET` holds one of these, so that most hooks need not compile it. */
const STEMS = ['pass', 'secret', 'key', 'pwd', 'pin', 'otp', 'cv', 'cookie', 'authorization', 'credential', 'token'];
/** Tokens that say where a listing goes on, or how long a text is. */
const HARMLESS =
  /(?:page|next|cursor|continuation|sync|start|resume|progress)_?token$|(?<!(?:access|auth|api)_?)tokens$/;

/** Whether an argument or field of this name holds a secret: `password`, `api_key`, `clientSecret`, `X-Auth-Token`. */
export function isSecretName(name: string): boolean {
  const lower = name.slice(-60).toLowerCase();
  if (!STEMS.some((stem) => lower.includes(stem))) return false;
  const words = name
    .slice(-60)
    .replace(/(?<=[a-z])(?=[A-Z])|[-. ]/g, '_')
    .toLowerCase();
  return SECRET.test(words) && !HARMLESS.test(words);
}
