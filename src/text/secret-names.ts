const SECRET =
  /(?:pass(?:word|wd|phrase|code)(?:_?(?:confirm(?:ation)?|again|\d))?|secret|(?:api|access|secret|private|signing|encryption|master|license|subscription|app|auth)_?key|(?:^|_)(?:pass|pwd?|pin|t?otp|cv[vc]|cookie|auth|authorization|bearer|jwt|credential|mnemonic|seed_?phrase|(?:recovery|backup|[2m]fa|otp|pin|verification|security|auth)_?code)|token)s?(?:_?(?:value|text|string|header|pem|base64))?$/;
/** Every match of `SECRET` holds one of these, so that most hooks need not compile it. */
const STEMS = 'pass secret key pw pin otp cv cookie auth bearer jwt credential mnemonic seed code token'.split(' ');
/** Tokens that say where a listing goes on, or how long a text is. */
const HARMLESS =
  /(?:page|next|cursor|continuation|sync|start|resume|progress)_?token(?:_?value)?$|(?<!(?:access|auth|api)_?)tokens$/;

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
