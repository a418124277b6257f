import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Packet } from '../../model/packet.js';
import { packageFile } from '../../package-files.js';
import { type Account, coverageSection, type Entry, isEmpty, type Section } from '../account.js';
import { escapeMarkup } from '../escape.js';
import { STATES, stateOf } from '../summary.js';
import { drawSvg } from '../svg.js';
import { LABELS, type Labels } from '../wording/labels.js';
import { card, inline } from './card.js';

/** Cards lie in the page as data and are laid out a page at a time, which keeps a report of any size quick. */
const PAGE_SIZE = 100;

interface Card {
  anchors: string[];
  chapters: string[];
  rule: string;
  state: string;
  /** Whether it is shown before any filter is set. */
  finding: boolean;
  html: string;
}

function sectionHtml({ title, table, list, note }: Section): string {
  const row = (tag: string, cells: readonly string[]) =>
    `<tr>${cells.map((cell) => `<${tag}>${inline(cell)}</${tag}>`).join('')}</tr>`;
  const rows = table?.rows.map((cells) => row('td', cells)).join('');
  return [
    `<section><h2>${escapeMarkup(title)}</h2>`,
    table && rows
      ? `<div class="scroll"><table><thead>${row('th', table.header)}</thead><tbody>${rows}</tbody></table></div>`
      : '',
    list?.length ? `<ul>${list.map((item) => `<li>${inline(item)}</li>`).join('')}</ul>` : '',
    note ? `<p>${inline(note)}</p>` : '',
    '</section>',
  ].join('');
}

async function cardsOf(account: Account): Promise<Card[]> {
  const cards: Card[] = [];
  const add = async (entry: Entry, finding: boolean, group?: string) => {
    const all = [entry, ...(entry.repeats ?? [])];
    const svg = finding && entry.picture ? await drawSvg(entry.picture) : undefined;
    cards.push({
      anchors: [...(entry.number ? [entry.number] : []), ...all.map(({ id }) => id)],
      chapters: [...new Set(all.map(({ doc }) => doc.path))],
      rule: entry.rule ?? '',
      state: entry.state,
      finding,
      html: card(entry, account, { group, svg }),
    });
  };
  for (const { title, entries } of account.findings) {
    for (const entry of entries) await add(entry, true, account.findings.length > 1 ? title : undefined);
  }
  const shown = new Set(cards.flatMap(({ anchors }) => anchors));
  for (const result of account.report.results) {
    if (!shown.has(result.id)) await add({ ...result, state: stateOf(result) }, false);
  }
  return cards;
}

function filters(cards: readonly Card[], { report }: Account, labels: Labels): string {
  const select = (name: string, label: string, options: string[][]) => {
    const list = options.map(
      ([value = '', text = value]) => `<option value="${escapeMarkup(value)}">${escapeMarkup(text)}</option>`,
    );
    return `<label>${label} <select name="${name}">${list.join('')}</select></label>`;
  };
  const all = ['', labels.page.all];
  const rules = [...new Set(cards.map(({ rule }) => rule))].filter(Boolean).sort();
  return [
    '<form id="filters" role="search">',
    select('state', labels.status, [
      ['findings', labels.findings],
      all,
      ...STATES.map((state) => [state, labels.states[state]]),
    ]),
    select('chapter', labels.chapter, [all, ...report.chapters.map(({ path }) => [path])]),
    select('rule', labels.rule, [all, ...rules.map((rule) => [rule])]),
    `<label>${labels.page.search} <input name="search" type="search"></label>`,
    `<output id="count" data-words="${labels.page.shown}"></output></form>`,
  ].join('');
}

const asset = (name: string): string => readFileSync(packageFile(`assets/${name}`), 'utf8').replaceAll('\r\n', '\n');
const policyHash = (text: string): string => `'sha256-${hash('sha256', text, 'base64')}'`;

/** A single file, whose Content Security Policy lets it load nothing from the network. */
export async function renderHtml(account: Account, packets: readonly Packet[] = []): Promise<string> {
  const { language, title, verdict, facts, sections, report } = account;
  const labels = LABELS[language];
  const cards = await cardsOf(account);
  const first = cards.filter(({ finding }) => finding).slice(0, PAGE_SIZE);
  const reading = packets.length > 0 ? await (await import('./reading.js')).readingView(report, packets, labels) : '';
  const parts = reading ? ['report', 'reading'] : ['report'];
  const style = parts.map((part) => asset(`${part}.css`)).join('');
  const scripts = parts.map((part) => asset(`${part}.js`));
  const tone = verdict.passed === undefined ? 'unverified' : verdict.passed ? 'supported' : 'error';
  return `<!doctype html>
<html lang="${language === 'zh' ? 'zh-Hans' : language}">
<head>
<meta charset="utf-8">
<meta name="generator" content="crossreview">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src ${policyHash(style)}; script-src ${scripts.map(policyHash).join(' ')}">
<title>${verdict.word} · ${escapeMarkup(title)}</title>
<style>${style}</style>
</head>
<body>
<header>
<button id="theme" type="button">${labels.page.theme}</button>${reading && `<button id="read" type="button">${labels.reading.title}</button>`}
<h1>${escapeMarkup(title)}</h1>
<p class="verdict ${tone}"><strong class="badge">${verdict.word}</strong> ${inline(verdict.sentence)}</p>
<dl>${facts.map(([label, value]) => `<dt>${escapeMarkup(label)}</dt><dd>${inline(value)}</dd>`).join('')}</dl>
</header>
<main>
<div id="coverage">${sectionHtml(coverageSection(report, labels))}</div>
<section>
<h2>${labels.page.results}</h2>
${filters(cards, account, labels)}
<p class="hint">${labels.page.keys}</p>
<noscript><p>${labels.page.needsScript}</p></noscript>
<div id="results" data-page-size="${PAGE_SIZE}">${first.map(({ html }) => html).join('\n') || `<p>${labels.noFindings}</p>`}</div>
<button id="more" type="button" hidden>${labels.page.more}</button>
</section>
${sections
  .filter((section) => !isEmpty(section))
  .map(sectionHtml)
  .join('\n')}
</main>${reading}
<script id="cards" type="application/json">${JSON.stringify(cards).replace(/<(?=\/?script|!--)/gi, '\\u003c')}</script>
${scripts.map((script) => `<script type="module">${script}</script>`).join('\n')}
</body>
</html>
`;
}
