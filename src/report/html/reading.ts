import { deflateRawSync } from 'node:zlib';
import { groupBy } from '../../model/lists.js';
import { remembered } from '../../model/memo.js';
import type { Excerpt, Packet } from '../../model/packet.js';
import type { Report, Result } from '../../model/report.js';
import { countStatements, STATEMENT_STATES, type StatementState } from '../../model/statement.js';
import { escapeMarkup } from '../escape.js';
import { referenceAtCommit } from '../references.js';
import { STATES, stateOf } from '../summary.js';
import type { Labels } from '../wording/labels.js';
import { inline } from './card.js';
import { chapterHtml } from './chapter.js';
import { highlight } from './highlight.js';

type Shown = Pick<Excerpt, 'commit' | 'path' | 'line' | 'endLine' | 'text'> & { why?: string };

function excerptHtml({ text, why, ...place }: Shown): string {
  const caption = `<code>${escapeMarkup(referenceAtCommit(place))}</code> ${inline(why ?? '')}`;
  const code = highlight({ ...place, excerpt: text });
  return `<figure data-path="${escapeMarkup(place.path)}"><figcaption>${caption}</figcaption>${code}</figure>`;
}

const stateHtml = (state: StatementState, { reading }: Labels): string =>
  `<p><span class="${state}" data-statement>${reading.states[state]}</span></p>`;

function resultHtml(result: Result, { states }: Labels): string {
  const state = stateOf(result);
  return `<p class="${state}"><a class="badge" href="#${escapeMarkup(result.id)}">${states[state]}</a> ${inline([result.message, result.unchecked].join(' '))}</p>`;
}

/** What the page needs of one chapter. An excerpt is kept once, however many statements show it. */
async function chapterData(path: string, packets: Packet[], results: ReadonlyMap<string, Result>, labels: Labels) {
  const excerpts: string[] = [];
  const indexes = new Map<string, number>();
  const keep = (shown: Shown) =>
    remembered(
      indexes,
      JSON.stringify({ ...shown, id: '', text: shown.text.length }),
      () => excerpts.push(excerptHtml(shown)) - 1,
    );
  const statements = packets.flatMap((packet) =>
    packet.statements.map(({ id, state, text, evidence, results: ids }) => {
      const own = ids
        .flatMap((each) => results.get(each) ?? [])
        .sort((a, b) => STATES.indexOf(stateOf(a)) - STATES.indexOf(stateOf(b)));
      const refuting = own.flatMap((result) => (result.status === 'contradicted' ? result.evidence : []));
      const cited = refuting.map(({ excerpt, note, ...place }) => ({ ...place, text: excerpt, why: note }));
      const found = evidence.flatMap((each) => packet.excerpts.find((excerpt) => excerpt.id === each) ?? []);
      return {
        id,
        state,
        text,
        results: stateHtml(state, labels) + own.map((result) => resultHtml(result, labels)).join(''),
        excerpts: [...new Set([...cited, ...found].map(keep))],
        decidedBy: own.flatMap((result) =>
          result.evidence.map(({ path: file, line, endLine }) => [file, line, endLine]),
        ),
      };
    }),
  );
  return { html: await chapterHtml(path, packets, labels.reading.diagram), statements, excerpts };
}

/** Each chapter lies in the page compressed and is unpacked when it is opened, so a whole course stays small and quick. */
export async function readingView(report: Report, packets: readonly Packet[], labels: Labels): Promise<string> {
  const words = labels.reading;
  const results = new Map(report.results.map((result) => [result.id, result]));
  const options: string[] = [];
  for (const [path, own] of groupBy(packets, ({ doc }) => doc.path)) {
    const data = deflateRawSync(JSON.stringify(await chapterData(path, own, results, labels))).toString('base64');
    const { open } = countStatements(own.flatMap(({ statements }) => statements));
    options.push(
      `<option data-open="${open}" data-chapter="${data}" value="${escapeMarkup(path)}">${escapeMarkup(words.chapter(path, open))}</option>`,
    );
  }
  const legend = STATEMENT_STATES.map((state) => `<span class="${state}" data-statement>${words.states[state]}</span>`);
  return `<dialog id="reading" aria-label="${words.title}">
<header><label>${labels.chapter} <select>${options.join('')}</select></label>
<button type="button" value="previous">${words.previous}</button> <button type="button" value="next">${words.next}</button>
<span>${legend.join(' ')}</span> <span class="hint">${words.keys}</span> <button type="button" value="close">${words.close}</button></header>
<article tabindex="0" autofocus></article><aside aria-live="polite" data-empty="${words.noCode}"></aside>
</dialog>`;
}
