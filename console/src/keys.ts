export const PAGES = {
  questions: 'Questions',
  sessions: 'Sessions',
  alerts: 'Alerts',
  rules: 'Rules',
  standing: 'Standing',
  overview: 'Overview',
};

function moveFocus(step: number): void {
  const items = [...document.querySelectorAll<HTMLElement>('main [data-item]')];
  const at = items.findIndex((item) => item.contains(document.activeElement));
  items[at < 0 ? 0 : at + step]?.focus();
}

/** Digits choose a page, j and k an item, and buttons and fields name their own keys. */
export function onKey(event: KeyboardEvent): void {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const item = document.activeElement?.closest<HTMLElement>('[data-item]');
  if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) {
    if (key === 'Escape' || (key === 'Enter' && item)) (item ?? document.querySelector('h1'))?.focus();
    return;
  }
  const page = Object.keys(PAGES)[Number(key) - 1];
  if (page) location.hash = `#/${page}`;
  else if (key === 'j' || key === 'k') moveFocus(key === 'j' ? 1 : -1);
  else if (key === 'Enter' && target === item) item?.querySelector<HTMLElement>('[data-open]')?.click();
  else if (/^[a-z/]$/.test(key) && !event.repeat) {
    const control = (key === '/' ? document : item)?.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`);
    if (!control) return;
    event.preventDefault();
    if (control instanceof HTMLInputElement) control.focus();
    else control.click();
  }
}
