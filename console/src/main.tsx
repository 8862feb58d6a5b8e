import { type JSX, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Paging, StatusView } from '../../src/server/views.js';
import { followChanges, token, useLive } from './api.js';
import { onKey, PAGES } from './keys.js';
import { Alert } from './pages/alert.js';
import { Alerts } from './pages/alerts.js';
import { History } from './pages/history.js';
import { Overview } from './pages/overview.js';
import { Questions } from './pages/questions.js';
import { Rules } from './pages/rules.js';
import { Session } from './pages/session.js';
import { Sessions } from './pages/sessions.js';
import { SignIn } from './pages/sign-in.js';
import { Standing } from './pages/standing.js';
import { Empty, Text } from './parts/text.js';
import { type Route, useRoute } from './route.js';

/** Each page, and the entry of the menu that it belongs to. */
const VIEWS = new Map<string, [(props: { route: Route }) => JSX.Element, keyof typeof PAGES]>([
  ['questions', [Questions, 'questions']],
  ['history', [History, 'questions']],
  ['sessions', [Sessions, 'sessions']],
  ['session', [Session, 'sessions']],
  ['alerts', [Alerts, 'alerts']],
  ['alert', [Alert, 'alerts']],
  ['rules', [Rules, 'rules']],
  ['standing', [Standing, 'standing']],
  ['overview', [Overview, 'overview']],
]);

const KEYS = {
  '1–6': 'pages',
  '/': 'search',
  'j k': 'next, previous',
  Enter: 'open',
  a: 'approve this call',
  w: 'wider yes',
  d: 'decline',
  r: 'reason',
};

function Console({ signOut }: { signOut(reason?: string): void }): JSX.Element {
  const route = useRoute();
  const status = useLive<StatusView>('status');
  const pending = useLive<Paging>('approvals?limit=1');
  const count = pending.data?.total ?? 0;
  const [Page, section] = VIEWS.get(route.page) ?? [];
  useEffect(() => {
    const stop = new AbortController();
    void followChanges(stop.signal);
    addEventListener('keydown', onKey, { signal: stop.signal });
    return () => stop.abort();
  }, []);
  useEffect(() => {
    document.title = `${count > 0 ? `(${count}) ` : ''}${section ? `${PAGES[section]} · ` : ''}Weir`;
  }, [count, section]);
  useEffect(() => {
    if (status.error?.status === 401) signOut('The service does not know that token.');
    if (status.data?.role === 'agent') signOut("That is an agent's token. The console needs a reviewer's.");
  }, [status]);
  return (
    <>
      <header class="top">
        <span class="brand">
          <img src="console/icon.svg" alt="" width="24" height="24" /> Weir
        </span>
        <nav class="menu" aria-label="Pages">
          {Object.entries(PAGES).map(([page, title]) => (
            <a key={page} href={`#/${page}`} aria-current={page === section ? 'page' : undefined}>
              {title} {page === 'questions' && count > 0 && <span class="badge ask">{count.toLocaleString()}</span>}
            </a>
          ))}
        </nav>
        <span class="who">
          {status.data?.name}
          {status.data && <span class="mode"> · {status.data.mode} mode</span>}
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
        {Page ? (
          <Page key={route.query.get('id')} route={route} />
        ) : (
          <Empty title="There is no such page">Choose one above.</Empty>
        )}
      </main>
      <footer>
        {Object.entries(KEYS).map(([keys, meaning]) => (
          <span key={keys}>
            <kbd>{keys}</kbd> {meaning}
          </span>
        ))}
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
