/** Variables, and what decided that the current code runs. */
import type { Pattern } from 'acorn';
import { PLANNED, PlanError, type Sources, union, Value } from './values.js';

export class Scope {
  private readonly variables = new Map<string, Value>();

  constructor(
    /** The sources of every enclosing condition and loop. */
    readonly control: Sources = PLANNED,
    private readonly outer?: Scope,
  ) {}

  /** For code that runs only because of data from `sources`. */
  under(sources: Sources): Scope {
    return new Scope(union([this.control, sources]), this);
  }

  private holderOf(name: string): Scope | undefined {
    return this.variables.has(name) ? this : this.outer?.holderOf(name);
  }

  find(name: string): Value | undefined {
    return this.holderOf(name)?.variables.get(name);
  }

  /** Declaring a name again replaces it, since a later program starts with the variables of the earlier ones. */
  declare(pattern: Pattern, value: Value): void {
    if (pattern.type === 'Identifier') this.variables.set(pattern.name, value.dependingOn(this.control));
    else if (pattern.type === 'ArrayPattern') {
      for (const [index, part] of pattern.elements.entries())
        if (part) this.declare(part, value.member(Value.of(index)));
    } else if (pattern.type === 'ObjectPattern') {
      for (const part of pattern.properties) {
        if (part.type !== 'Property' || part.computed || part.key.type !== 'Identifier')
          throw new PlanError('destructuring takes plain field names');
        this.declare(part.value, value.member(Value.of(part.key.name)));
      }
    } else throw new PlanError('only a variable can be declared');
  }

  /** Even a constant depends on the conditions under which it was assigned. */
  assign(name: string, value: Value): void {
    const holder = this.holderOf(name);
    if (!holder) throw new PlanError(`\`${name}\` is not declared`);
    holder.variables.set(name, value.dependingOn(this.control));
  }

  /** A variable that keeps its value because a branch was not taken was chosen by that branch's condition too. */
  leaveToControl(names: readonly string[]): void {
    for (const name of names) {
      const value = this.find(name);
      if (value) this.assign(name, value);
    }
  }
}
