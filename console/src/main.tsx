import { type JSX, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { QuestionView, StatusView } from '../../src/server/views.js';
import { followChanges, type Live, token, useLive } from './api.js';
import { onKey, PAGES } from './keys.js';
import { Alerts } from './pages/alerts.js';
import { Questions } from './pages/questions.js';
import { Rules } from './pages/rules.js';
import { Sessions } from './pages/sessions.js';
import { SignIn } from './pages/sign-in.js';
import { Timeline } from './pages/timeline.js';
import { Empty, Text } from './parts/text.js';
import { type Route, useRoute } from './route.js';

type Pending = Live<{ approvals: QuestionView[] }>;

function Page({ route: { page, query }, pending }: { route: Route; pending: Pending }): JSX.Element {
  if (page === 'questions') return <Questions pending={pending.data?.approvals} error={pending.error} />;
  if (page === 'sessions') return <Sessions />;
  if (page === 'session') return <Timeline key={query.get('id')} query={query} />;
  if (page === 'alerts') return <Alerts />;
  if (page === 'rules') return <Rules />;
  return <Empty title="There is no such page">Choose one above.</Empty>;
}

function Console({ signOut }: { signOut(reason?: string): void }): JSX.Element {
  const route = useRoute();
  const status = useLive<StatusView>('status');
  const pending: Pending = useLive('approvals');
  const count = pending.data?.approvals.length ?? 0;
  useEffect(() => {
    const stop = new AbortController();
    void followChanges(stop.signal);
    addEventListener('keydown', onKey, { signal: stop.signal });
    return () => stop.abort();
  }, []);
  useEffect(() => {
    document.title = count > 0 ? `(${count}) Weir` : 'Weir';
  }, [count]);
  useEffect(() => {
    if (status.error?.status === 401) signOut('The service does not know that token.');
    if (status.data?.role === 'agent') signOut("That is an agent's token. The console needs a reviewer's.");
  }, [status]);
  const section = route.page === 'session' ? 'sessions' : route.page;
  return (
    <>
      <header class="top">
        <span class="brand">
          <img src="console/icon.svg" alt="" width="24" height="24" /> Weir
        </span>
        <nav aria-label="Pages">
          {Object.entries(PAGES).map(([page, title]) => (
            <a key={page} href={`#/${page}`} aria-current={page === section ? 'page' : undefined}>
              {title} {page === 'questions' && count > 0 && <span class="badge ask">{count}</span>}
            </a>
          ))}
        </nav>
        <span class="who">
          {status.data && `${status.data.name} · ${status.data.mode} mode`}
          <button type="button" class="quiet" onClick={() => signOut()}>
            Sign out
          </button>
        </span>
      </header>
      <main>
        {pending.error && (
          <p class="banner" role="alert">
            Not up to date. {pending.error.message}. Trying again…
          </p>
        )}
        {status.data?.policyError && (
          <p class="banner" role="alert">
            The policy's file has an error, so the last good policy is still in force.{' '}
            <Text>{status.data.policyError}</Text>
          </p>
        )}
        <Page route={route} pending={pending} />
      </main>
      <footer>
        <kbd>1</kbd>–<kbd>4</kbd> pages · <kbd>j</kbd> <kbd>k</kbd> next, previous · <kbd>a</kbd> approve · <kbd>d</kbd>{' '}
        decline
      </footer>
    </>
  );
}

/** The link that `weir serve` prints has the token in its fragment, which browsers never send. */
function takeTokenFromLink(): void {
  if (!location.hash.startsWith('#token=')) return;
  token.set(new URLSearchParams(location.hash.slice(1)).get('token') ?? '');
  history.replaceState(null, '', location.pathname);
}

function App(): JSX.Element {
  const [, setVisit] = useState(0);
  const [reason, setReason] = useState<string>();
  const change = (why?: string): void => {
    setReason(why);
    setVisit((visit) => visit + 1);
  };
  if (!token.get()) return <SignIn reason={reason} onSignedIn={change} />;
  const signOut = (why?: string): void => {
    token.clear();
    change(why);
  };
  return <Console signOut={signOut} />;
}

function start(): void {
  takeTokenFromLink();
  render(<App key={token.get()} />, document.body);
}

addEventListener('hashchange', () => location.hash.startsWith('#token=') && start());
start();
