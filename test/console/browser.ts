import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { type Browser, type BrowserContext, chromium, type Locator } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { eventually } from '../server/service.js';

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find(existsSync);
export const CHROMIUM = { what: 'Chromium (.ci/setup.d/61-chromium.sh)', present: executablePath !== undefined };
/** With this folder set, the tests leave screenshots there. docs/console.png is `files-timeline.png`. */
const SCREENSHOTS = process.env.WEIR_SCREENSHOTS;
/** axe-core is slow, and no page's markup depends on the store. */
const ON_EVERY_STORE = ['questions', 'timeline', 'phone-questions'];
const PHONE = { width: 360, height: 700 };

function overflowAt(fontSize: string) {
  document.documentElement.style.fontSize = fontSize;
  return document.documentElement.scrollWidth - innerWidth;
}

export function says(where: Locator, ...texts: string[]) {
  return eventually(async () => {
    const shown = (await where.innerText()).replace(/\s+/g, ' ');
    for (const text of texts) expect(shown).toContain(text);
  });
}

/** Gives the function that opens a tab. A test fails if a script of its tab did, or broke the page's security policy. */
export function useBrowser() {
  let browser: Browser;
  let context: BrowserContext;
  const faults: string[] = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
    context = await browser.newContext({ viewport: { width: 1100, height: 840 } });
  });
  afterEach(async () => {
    for (const page of context.pages()) await page.close();
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());

  return async (url: string, prefix: string, { phone = false } = {}) => {
    const page = await context.newPage();
    if (phone) await Promise.all([page.setViewportSize(PHONE), page.emulateMedia({ colorScheme: 'dark' })]);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error' && !message.text().startsWith('Failed to load')) faults.push(message.text());
    });
    const response = await page.goto(url);
    return {
      page,
      main: page.locator('main'),
      items: page.locator('main [data-item]'),
      policy: response?.headers()['content-security-policy'],
      /** Nothing overflows sideways, on a phone not with large text either, and axe-core finds nothing serious. */
      async inspect(name: string) {
        if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${prefix}-${name}.png`), fullPage: true });
        for (const size of phone ? ['200%', ''] : [''])
          expect(await page.evaluate(overflowAt, size), `${name} ${size}`).toBeLessThanOrEqual(0);
        if (prefix !== 'files' && !ON_EVERY_STORE.includes(name)) return;
        if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
        const { violations } = await page.evaluate<axe.AxeResults>(
          'axe.run({ resultTypes: ["violations"], preload: false })',
        );
        const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
        expect(serious.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual(
          [],
        );
      },
    };
  };
}
