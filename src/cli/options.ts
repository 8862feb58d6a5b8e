import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Context, Mode } from '../core/model/events.js';

/** The options that every command takes. */
export interface SharedOptions {
  home?: string;
  policy?: string;
  mode?: Mode;
}

export function withSharedOptions(command: Command): Command {
  return command
    .option('--home <dir>', 'where state is kept (default: WEIR_HOME, else ~/.weir)')
    .option('--policy <file>', 'the policy (default: policy.yaml in the home, else weir:coding)')
    .addOption(
      new Option('--mode <mode>', "override the policy's mode").choices(['interactive', 'autonomous', 'observe']),
    );
}

/** An option parser for whole numbers from `least` up. */
export function wholeNumber(least: number, most = Number.POSITIVE_INFINITY): (text: string) => number {
  return (text) => {
    if (Number(text) > most) throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
    if (!/^\d+$/.test(text) || Number(text) < least)
      throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
    return Number(text);
  };
}

/** An option parser for flags that may be repeated. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** An option parser for `KEY=VALUE`, which may be repeated. */
export function contextPair(text: string, earlier: Context = {}): Context {
  const [, key, value] = /^\s*([^=]*[^=\s])\s*=\s*(.*\S)\s*$/s.exec(text) ?? [];
  if (key === undefined || value === undefined) throw new InvalidArgumentError('Give KEY=VALUE, such as customer=c1.');
  if (Object.hasOwn(earlier, key)) throw new InvalidArgumentError('Give each key once.');
  return { ...earlier, [key]: value };
}
