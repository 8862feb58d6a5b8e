/** The hook's part in containment: it finds the level in force, leaves tickets, and compares the project afterwards. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { realPath } from '../../analysis/workspace/files.js';
import { sandboxFiles, sessionFolder } from '../../contain/folders.js';
import { wallsMet } from '../../contain/met.js';
import { entryAt } from '../../contain/paths.js';
import { testedBubblewrap } from '../../contain/tested.js';
import { quoted, Tickets } from '../../contain/tickets.js';
import type { CallEvent, HostEvent, ResultEvent } from '../../core/model/events.js';
import type { Policy } from '../../core/model/policy.js';
import type { Reply } from '../../core/model/replies.js';
import type { SandboxLevel } from '../../core/model/sandbox.js';
import { packageFile } from '../../package-files.js';
import { isWithin } from '../../text/paths.js';
import { printable } from '../../text/printable.js';
import type { HookOutcome, Payload } from '../hooks/dialect.js';
import type { HostSandbox, ShellCall } from '../hooks/host.js';
import { ageOf, DAY_MS, removeMemos } from '../hooks/memos.js';
import { thisMachine } from '../settings/machine.js';
import { wallsFor } from './walls.js';
import { Watches } from './watches.js';

const KEPT_DAYS = 14;
const LEAVING = 'with the comment `# weir: outside` at its end';

export interface Setting {
  /** The level that the hook is wired with. */
  level: SandboxLevel;
  host: HostSandbox;
  home: string;
  policy: Policy;
  payload: Payload;
  session: string;
}

export class Sandboxing {
  private readonly machine = thisMachine();
  private readonly tickets: Tickets;
  private readonly watches: Watches;
  private readonly command: string | undefined;
  private readonly prefix: HostSandbox['prefix'];
  private inForce: SandboxLevel = 'off';
  private fault: string | undefined;

  constructor(private readonly setting: Setting) {
    const { level, host, home, policy, payload, session } = setting;
    const isHosts = (path: string): boolean => host.writesItself?.(path) ?? false;
    this.tickets = new Tickets(sessionFolder(home, session));
    this.watches = new Watches(join(this.tickets.folder, 'watches'), {
      policy,
      home,
      userHome: this.machine.userHome,
      isHosts,
    });
    this.command = host.commandOf(payload);
    this.prefix = level === 'weir' ? host.prefix : undefined;
  }

  /** The event as the guard is to get it. */
  async withLevel(given: CallEvent): Promise<CallEvent> {
    const { level, host, home, payload, policy } = this.setting;
    if (this.command === undefined) return given;
    const event = policy.mode === 'observe' ? given : { ...given, host: { ...given.host, compares: true } };
    if (level === 'off') return event;
    const call: ShellCall = { payload, command: this.command, home, machine: this.machine };
    if (level === 'host') this.fault = host.own ? host.own.faultOf(call) : 'this host has none';
    else if (!host.prefix && !host.rewrites) this.fault = "this host's commands cannot be brought into it";
    else this.fault = host.prefix?.faultOf(call) ?? (await testedBubblewrap(home)).fault;
    if (this.fault === undefined) this.inForce = level;
    return this.fault === undefined ? { ...event, host: { ...event.host, sandbox: level } } : event;
  }

  /** Carries a decision out. If this throws, the call is refused. */
  async afterCall(event: CallEvent, { decision, opaque }: Reply): Promise<HookOutcome> {
    const { policy, home, host } = this.setting;
    if (!decision) return {};
    const unheld = this.fault && decision.findings.some(({ grant }) => grant) && decision.message;
    if (unheld)
      decision.message += `\nNo sandbox would hold it: ${printable(this.fault ?? '', 400).replace(/\.$/, '')}.`;
    if (decision.outcome === 'deny') return { decision };
    const [call, command] = [this.nameOf(event), this.command];
    const heldBy = opaque?.held && this.inForce !== 'off' ? this.inForce : undefined;
    if (opaque?.held && !heldBy) throw new Error('the call was decided for a sandbox that is not in force');
    if (heldBy !== 'weir' && this.prefix && command !== undefined) this.tickets.release(call, command);
    const project = opaque && realPath(opaque.root);
    if (!opaque || !project || (!heldBy && isWithin(realPath(this.machine.userHome), project))) return { decision };
    const asked = decision.outcome === 'ask';
    const found = this.watches.begin(call, { project, heldBy, asked, leavesInPlace: opaque.usesGit });
    if (heldBy !== 'weir') return { decision };

    const { bubblewrap, fault } = await testedBubblewrap(home);
    if (!bubblewrap || command === undefined) throw new Error(fault);
    const walls = wallsFor(opaque, found, { policy, home, userHome: this.machine.userHome });
    const ticket = this.tickets.contain(call, { bubblewrap, walls, command });
    const marker = this.processMarker();
    if (marker) writeFileSync(marker, '');
    if (!host.rewrites) return { decision };
    // The line itself follows, and is never reached, so that the host's own rules and dialog still see it.
    const words = [process.execPath, packageFile('dist', 'contain.cjs'), home, this.tickets.folder, '--ticket', ticket];
    const line = `exec env WEIR_NODE_OPTIONS="$NODE_OPTIONS" NODE_OPTIONS= ${words.map(quoted).join(' ')}\n${command}`;
    return { decision: { ...decision, args: { ...event.args, [host.rewrites]: line } } };
  }

  /** Before the guard hears of any event: the files that opaque code has changed, and what to say of them. */
  review(event: HostEvent): { changed: string[]; notice?: string; context?: string } {
    const { host, payload } = this.setting;
    if (event.type === 'result') return this.reviewResult(event);
    const isOver = event.type === 'answer' && !event.agent && (host.isIdle?.(payload) ?? true);
    const isLookedAt = event.type === 'answer' || (event.type === 'call' && this.command !== undefined);
    return { changed: isLookedAt ? this.watches.changedMeanwhile(event.type === 'answer', isOver) : [] };
  }

  /** Between turns the user's own commands need no ticket. Also says whether settings that changed must not load. */
  onPayload(events: HostEvent[]): { refusal?: string } {
    const { host, payload, home } = this.setting;
    const [start, idle] = [events.find((event) => event.type === 'start'), host.isIdle?.(payload) === true];
    if (this.prefix && (start || idle) && !start?.agent) this.tickets.open(idle);
    const marker = this.processMarker();
    if (marker && (idle || start?.source === 'new')) rmSync(marker, { force: true });
    if (start) removeMemos(sandboxFiles(home).sessions, (path) => ageOf(path) > KEPT_DAYS * DAY_MS);
    const reloaded = host.reloads?.(payload);
    const isSuspect = reloaded !== undefined && this.watches.isSuspect(realPath(reloaded));
    return isSuspect ? { refusal: 'Weir kept these settings from loading: they changed while opaque code ran.' } : {};
  }

  private reviewResult(event: ResultEvent): ReturnType<Sandboxing['review']> {
    const { host, payload } = this.setting;
    if (this.command === undefined) return { changed: [] };
    const goesOn = host.goesOn?.(payload) ?? false;
    if (event.id !== undefined && !goesOn) this.tickets.withdraw(event.id);
    const {
      changed = [],
      moved = [],
      movedTo,
      heldBy,
      project = '/',
    } = this.watches.end(this.nameOf(event), goesOn) ?? {};
    const isUnseen = (path: string): boolean => !isWithin(path, project) && entryAt(path) !== undefined;
    const met = heldBy && wallsMet(event.text.join('\n'), heldBy === 'weir' ? isUnseen : undefined);
    const leaving = heldBy === 'host' ? host.own?.leaving : LEAVING;
    // Opaque code chose these names, so only the user is shown them.
    const names =
      moved
        .slice(0, 5)
        .map((name) => printable(name, 120))
        .join(', ') + (moved.length > 5 ? ' and more' : '');
    const context = [
      met &&
        `Weir: this command ran in a sandbox, and may have met a wall. ${met} If it must run outside, repeat it ${leaving}, and the user is asked.`,
      moved.length > 0 &&
        'Weir: this command made files that configure execution or instruct agents. They were moved out of the project. If they are wanted, write them with your file tool, and the user is asked.',
    ];
    return {
      changed,
      context: context.filter(Boolean).join('\n') || undefined,
      notice:
        moved.length > 0
          ? `Weir moved ${names} to ${movedTo}: code that it cannot see into made ${moved.length > 1 ? 'them' : 'it'}, after outside text was read.`
          : undefined,
    };
  }

  private nameOf({ id, args }: CallEvent | ResultEvent): string {
    return id ?? String(args[this.setting.host.rewrites ?? 'command']);
  }

  /** Present while a command of this process of the host's is to be contained, whatever its session is called by then. */
  private processMarker(): string | undefined {
    const id = this.prefix && this.machine.env[this.prefix.processVariable];
    if (!id || !/^\d+$/.test(id)) return undefined;
    const { sessions } = sandboxFiles(this.setting.home);
    mkdirSync(sessions, { recursive: true, mode: 0o700 });
    return join(sessions, `process-${id}`);
  }
}
