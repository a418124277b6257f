import type { Evidence } from '../../model/report.js';
import type { Account, Entry } from '../account.js';
import { escapeMarkup, renderMessage } from '../escape.js';
import { judgedByText } from '../judged.js';
import { comparedPair, docReference, referenceAtCommit, reproduceCommands } from '../references.js';
import { roleOf } from '../summary.js';
import { svgSource } from '../svg.js';
import { LABELS, type Labels } from '../wording/labels.js';
import { highlight } from './highlight.js';

export const inline = (message: string): string =>
  renderMessage(message, escapeMarkup, (code) => `<code>${escapeMarkup(code)}</code>`);

/** The quote, with the words judged marked where they can be told. */
function markedQuote({ quote, docLine, doc }: Entry): string {
  const words = doc.line === doc.endLine ? docLine?.slice(doc.column - 1, doc.endColumn - 1) : undefined;
  if (!docLine || !words || !quote.includes(words)) return escapeMarkup(quote);
  const exact = doc.column - 1 - docLine.indexOf(quote);
  const at = quote.startsWith(words, exact) && exact >= 0 ? exact : quote.indexOf(words);
  return `${escapeMarkup(quote.slice(0, at))}<mark>${escapeMarkup(words)}</mark>${escapeMarkup(quote.slice(at + words.length))}`;
}

function figure(evidence: Evidence, { report }: Account, counterpart?: Evidence): string {
  const role = roleOf(evidence.commit, report) ?? '';
  const place = escapeMarkup(referenceAtCommit(evidence));
  const note = evidence.note ? `<br>${inline(evidence.note)}` : '';
  const caption = `<figcaption><b>${escapeMarkup(role)}</b> <code>${place}</code>${note}</figcaption>`;
  return `<figure>${caption}${evidence.excerpt && highlight(evidence, counterpart)}</figure>`;
}

/** As an image, a picture can neither run a script nor load anything. It is shrunk to fit until the box is ticked. */
function picture(svg: string, labels: Labels): string {
  const width = /viewBox="\S+ \S+ (\d+)/.exec(svg)?.[1] ?? '';
  const image = `<img alt="${labels.markedDiagram}" width="${width}" src="${svgSource(svg)}">`;
  const zoom = `<label><input type="checkbox"> ${labels.page.fullSize}</label>`;
  return `<figure class="picture"><div class="scroll">${image}</div><figcaption>${zoom}</figcaption></figure>`;
}

function body(entry: Entry, account: Account, svg: string | undefined): string {
  const labels = LABELS[account.language];
  const base = account.report.snapshots.base?.commit;
  const pair = comparedPair(entry.evidence, base);
  const rest = entry.evidence.filter((each) => !pair?.includes(each));
  const field = (label: string, html: string | undefined) => (html ? `<dt>${label}</dt><dd>${html}</dd>` : '');
  const message = (label: string, value: string | undefined) => field(label, value && inline(value));
  const pre = (text: string | undefined) => (text ? `<pre>${escapeMarkup(text)}</pre>` : '');
  const figures = (list: readonly Evidence[]) => list.map((each) => figure(each, account)).join('');
  const quote = `<figure><figcaption><b>${labels.quote}</b></figcaption><blockquote>${markedQuote(entry)}</blockquote></figure>`;
  return [
    `<div class="sides"><div>${quote}${svg ? picture(svg, labels) : pre(entry.picture)}</div><div>${figures(rest)}${pre(entry.detail)}</div></div>`,
    pair
      ? `<div class="sides compared">${figure(pair[0], account, pair[1])}${figure(pair[1], account, pair[0])}</div>`
      : '',
    '<dl>',
    message(labels.impact, entry.impact),
    message(labels.fix, entry.fix),
    message(labels.judged.by, judgedByText(entry, labels)),
    message(labels.unchecked, entry.unchecked),
    message(labels.suppressed, entry.suppressed),
    message(labels.binding, entry.binding),
    message(labels.alsoAt, entry.repeats?.map(({ doc }) => `\`${docReference(doc)}\``).join(labels.comma)),
    field(
      labels.reproduce,
      entry.docLine || entry.number ? pre(reproduceCommands(entry.evidence, base).join('\n')) : '',
    ),
    '</dl>',
  ].join('');
}

/** Findings start open; other results are one line until they are asked for. */
export function card(entry: Entry, account: Account, { group, svg }: { group?: string; svg?: string }): string {
  const { states } = LABELS[account.language];
  const anchor = escapeMarkup(entry.number ?? entry.id);
  const open = entry.state === 'error' || entry.state === 'warning' ? ' open' : '';
  const about = [docReference(entry.doc), entry.rule, group].flatMap((text) => (text ? escapeMarkup(text) : []));
  return [
    `<details class="result ${entry.state}" id="${anchor}"${open}><summary>`,
    `<span class="about"><span class="badge">${states[entry.state]}</span> <a href="#${anchor}">${anchor}</a> ${about.join(' · ')}</span>`,
    `<span class="message">${inline(entry.message)}</span></summary>${body(entry, account, svg)}</details>`,
  ].join('');
}
