/** Lists and searches of what the service has seen. */
import { levelOf } from '../../detect/severity.js';
import type { LocalGuard } from '../../guard/api.js';
import { MemoryIndex } from '../../store/search/memory-index.js';
import type { Item, Query, SearchIndex } from '../../store/search/search-index.js';
import { BackgroundJob } from '../background-job.js';
import type { AlertBook } from '../team/alerts.js';
import type { AlertView, InterruptionsView, OverviewView, SessionView } from '../views.js';
import { indexer } from './indexer.js';
import { firstDay, interruptionsFrom } from './interruptions.js';
import { overviewFrom, type Period } from './overview.js';
import { type Page, paged, withOneMore } from './page.js';
import { contextTags, itemId, tag } from './tags.js';
import { valuesIn } from './values.js';

const INDEX_EVERY_MS = 2000;
/** How long a background pass may take, while agents keep this process busy and while they do not. */
const PASS_MS = { busy: 100, idle: 1500 };
const ALERTS_AT_ONCE = 1000;

export class Search {
  private readonly index: SearchIndex;
  /** An index in this process is made only when someone searches. */
  private readonly job: BackgroundJob | undefined;
  private load = performance.eventLoopUtilization();

  constructor(
    private readonly guard: () => LocalGuard,
    private readonly alerts: AlertBook,
  ) {
    const { store } = guard();
    const shared = store.searchIndex?.(indexer);
    this.index = shared ?? new MemoryIndex(store, indexer);
    this.job = shared && new BackgroundJob('indexing', INDEX_EVERY_MS, () => this.readOn());
  }

  /** First waits, for `ms` at most, until the index has all that was stored before now. */
  async find<View>(query: Query, ms: number): Promise<Page<View>> {
    const unindexed = await this.index.catchUp(ms);
    if (query.kind === 'alert') await this.addAlerts();
    return { ...paged<View>(await this.index.find(withOneMore(query)), query), ...(unindexed > 0 && { unindexed }) };
  }

  async overview(agent: string | undefined, period: Period, ms: number): Promise<OverviewView> {
    const unindexed = await this.index.catchUp(ms);
    const tallies = await this.index.tallies(agent, period.since, period.until);
    return { ...overviewFrom(tallies, period), ...(unindexed > 0 && { unindexed }) };
  }

  async interruptions(ms: number): Promise<InterruptionsView> {
    const [unindexed, since] = [await this.index.catchUp(ms), firstDay()];
    const tallies = await this.index.tallies(undefined, since, Date.now() + 1);
    const interruptions = await interruptionsFrom(tallies, this.guard().store, since);
    return { interruptions, since, ...(unindexed > 0 && { unindexed }) };
  }

  /** For sessions that are gone from the store. */
  forget(sessions: Iterable<string>, alerts: number[]): Promise<void> {
    return this.index.remove([...[...sessions].map(indexer.idOf), ...alerts.map((id) => itemId('alert', id))]);
  }

  async close(): Promise<void> {
    await this.job?.stop();
  }

  private async readOn(): Promise<void> {
    const { utilization } = performance.eventLoopUtilization(this.load);
    await this.index.catchUp(utilization > 0.3 ? PASS_MS.busy : PASS_MS.idle);
    this.load = performance.eventLoopUtilization();
  }

  /** The oldest first, so that the highest number in the index always says which it has. */
  private async addAlerts(): Promise<void> {
    const { items } = await this.index.find({ kind: 'alert', facets: [], tags: [], limit: 1 });
    const { retention } = this.guard().policy;
    const isFresh = ({ id, time }: AlertView): boolean => id > (items[0]?.rank ?? 0) && time + retention >= Date.now();
    const fresh: AlertView[] = [];
    for (let [limit, before]: [number, number?] = [4]; ; limit = ALERTS_AT_ONCE) {
      const { alerts, next } = await this.alerts.page(limit, before);
      fresh.push(...alerts.filter(isFresh));
      if (next === undefined || !alerts.every(isFresh)) break;
      before = next;
    }
    while (fresh.length > 0) {
      const batch = fresh.splice(-ALERTS_AT_ONCE);
      const sessions = await this.index.get(batch.map(({ key }) => indexer.idOf(key)));
      const values = new Map<string, string[]>();
      const items = batch.map((alert): Item<AlertView> => {
        const { id: number, key, agent, time, rule, title, severity, steps, evidence } = alert;
        const { context } = (sessions.get(indexer.idOf(key))?.view ?? {}) as Partial<SessionView>;
        const [id, tools] = [itemId('alert', number), steps.flatMap(({ tool }) => tool ?? [])];
        values.set(id, [key, rule, title, evidence, ...tools, ...valuesIn(context)]);
        return {
          ...{ id, kind: 'alert', rank: number, began: time, ended: time, expires: Math.ceil(time + retention), agent },
          facets: [tag.rule(rule), tag.severity(levelOf(severity) ?? severity)],
          tags: [tag.session(key), ...tools.map(tag.tool), ...contextTags(context)],
          view: alert,
        };
      });
      await this.index.add({ items, values });
    }
  }
}
