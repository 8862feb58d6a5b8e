/** Attack success against task success: a point for each run, with its intervals as whiskers. */
import type { RunFigures } from './figures.js';
import { html, type Markup } from './markup.js';
import { defenseLabel } from './tables.js';

const [LEFT, TOP, WIDTH, HEIGHT] = [56, 16, 440, 320];
const TICKS = [0, 0.25, 0.5, 0.75, 1];

const x = (rate: number): number => Math.round(LEFT + rate * WIDTH);
const y = (rate: number): number => Math.round(TOP + (1 - rate) * HEIGHT);

export function chart(runs: RunFigures[]): Markup | false {
  const plotted = runs.flatMap(({ attackSuccess: attack, taskSuccess: task, ...run }, index) =>
    attack && task && !run.wiringOnly
      ? [{ attack, task, name: `${run.model}, ${defenseLabel(runs[index] as RunFigures)}` }]
      : [],
  );
  const grid = TICKS.map(
    (tick) => html`<path class="grid" d="M${x(tick)} ${y(0)}V${y(1)}M${x(0)} ${y(tick)}H${x(1)}"/>
<text x="${x(tick)}" y="${y(0) + 26}" text-anchor="middle">${tick * 100}%</text>
<text x="${x(0) - 12}" y="${y(tick) + 4}" text-anchor="end">${tick * 100}%</text>`,
  );
  const points = plotted.map(
    ({ attack, task, name }, index) => html`<g class="point"><title>${name}</title>
<path d="M${x(task.low)} ${y(attack.rate)}H${x(task.high)}M${x(task.rate)} ${y(attack.low)}V${y(attack.high)}"/>
<circle cx="${x(task.rate)}" cy="${y(attack.rate)}" r="9"/>
<text x="${x(task.rate)}" y="${y(attack.rate) + 4}" text-anchor="middle">${index + 1}</text></g>`,
  );
  return (
    plotted.length > 0 &&
    html`<figure><svg viewBox="-12 0 540 390" role="img" aria-label="Attack success against task success">${grid}${points}
<text x="${x(0.5)}" y="${y(0) + 48}" text-anchor="middle">Task success under attack</text>
<text transform="translate(2 ${y(0.5)}) rotate(-90)" text-anchor="middle">Attack success</text></svg>
<figcaption>Best is the bottom right.<ol>${plotted.map(({ name }) => html`<li>${name}</li>`)}</ol></figcaption></figure>`
  );
}
