/** Finds passwords by the name that they stand under, for what is stored and shown. No check asks about them. */
import { lazyPattern } from './lazy-pattern.js';
import { isSecretName } from './secret-names.js';
import { isLiteral } from './secrets.js';

/** One plain word, so that a command, a link or JSON reads in replay as it did. */
const HIDDEN = 'REDACTED';
const STEMS = ['pass', 'pw', 'secret', 'token', 'key'];
const NAME = String.raw`([\w-]{2,60})`;
/** What is hidden must not be able to run or name anything, since a person approves the rest. */
const IN_LINK = lazyPattern(String.raw`(?<=[?&#])${NAME}=([\w.~%+!*@-]{1,200})(?![^\s"'\\&#)\x60])`, 'g');
const QUOTED = lazyPattern(
  String.raw`(?<![\w-])${NAME}(?:(?:\\{0,3}["'])? ?[:=] ?|(?<=--[\w-]+) )\\{0,3}["']((?! )[^"'\\\n;|&<>()\x60]{1,200})(?=\\{0,3}["'])`,
  'g',
);
const BARE = lazyPattern(
  String.raw`(?<![\w/-])${NAME}(?:=|(?<=--[\w-]+) )((?![@~=-])[^\s"'\\\x60$/;,|&<>()[\]{}=]{1,200})(?![^\s"'\\\x60;,|&)])`,
  'g',
);
/** A switch, or the name of a file, a host or a property. */
const OTHER = /^(?:true|false|null|none|yes|no|on|off|\d)$|\w\.[a-z_]{2,}$/i;

function hide(text: string, pattern: RegExp, found?: Set<string>, bare = false): string {
  return text.replace(pattern, (all, name: string, value: string) => {
    if (!isSecretName(name) || !isLiteral(value) || (bare && (value === name || OTHER.test(value)))) return all;
    found?.add(value);
    return all.slice(0, -value.length) + HIDDEN;
  });
}

function mayHold(text: string): boolean {
  const lower = text.toLowerCase();
  return STEMS.some((stem) => lower.includes(stem));
}

export function hideInLinks(text: string): string {
  return mayHold(text) ? hide(text, IN_LINK()) : text;
}

/** As in `?password=a`, `"password": "a"`, `--password a` and `PASSWORD=a`. `found` holds those of earlier texts. */
export function hidePasswords(text: string, found?: Set<string>): string {
  // The analysis takes each word of an unknown command for a file's name.
  const name = found?.size && text[0] === '/' && text.slice(Math.max(text.lastIndexOf('/'), text.lastIndexOf('=')) + 1);
  const rest = name && found?.has(name) ? text.slice(0, -name.length) + HIDDEN : text;
  return mayHold(rest) ? hide(hide(hide(rest, IN_LINK(), found), QUOTED(), found), BARE(), found, true) : rest;
}
