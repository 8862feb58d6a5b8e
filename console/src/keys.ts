export const PAGES = { questions: 'Questions', sessions: 'Sessions', alerts: 'Alerts', rules: 'Rules' };

function moveFocus(step: number): void {
  const items = [...document.querySelectorAll<HTMLElement>('main [data-item]')];
  const at = items.findIndex((item) => item.contains(document.activeElement));
  items[at < 0 ? 0 : at + step]?.focus();
}

/** Digits choose a page, j and k an item, and an item's buttons name their own keys. */
export function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLInputElement) return;
  const page = Object.keys(PAGES)[Number(event.key) - 1];
  if (page) location.hash = `#/${page}`;
  else if (event.key === 'j' || event.key === 'k') moveFocus(event.key === 'j' ? 1 : -1);
  else if (/^[a-z]$/.test(event.key) && !event.repeat) {
    const item = document.activeElement?.closest('[data-item]');
    item?.querySelector<HTMLElement>(`[aria-keyshortcuts="${event.key}"]`)?.click();
  }
}
