/** A hook input as events, with what holds for every host: the wiring's context, and whether a result can be withheld. */
import type { Context, HostEvent } from '../../core/model/events.js';
import type { Dialect, Payload } from './dialect.js';

export function takesContext({ type }: HostEvent): boolean {
  return type === 'start' || type === 'prompt';
}

export function eventsOf(dialect: Dialect, payload: Payload): HostEvent[] {
  // The guard checks its shape.
  const context = payload.weir_context as Context | undefined;
  return dialect.translate(payload).map((event) => {
    if (event.type === 'call' && !dialect.canWithhold?.(event))
      return { ...event, host: { ...event.host, cannotWithhold: true } };
    return context !== undefined && takesContext(event) ? { ...event, context } : event;
  });
}
