import { allMatches } from '../../model/matches.js';
import type { CheckedStatement } from '../../model/statement.js';
import { escapeMarkup } from '../escape.js';
import { svgSource } from '../svg.js';

interface PickableEdge {
  from: string;
  to: string;
  statement?: Pick<CheckedStatement, 'id' | 'state'>;
}

/** Mermaid names each edge `A>B`, and a second one between the same ends `A>B#2`. */
const DRAWN_EDGE = /<g [^>]*data-ast="[em]:([^"]*)"[^>/]*>(.*?)<\/g>/gs;
const CURVE = /<path [^>]*?\bd="([\w\s,.-]*)"/;
const LINE = /<line [^>]*?x1="([\d.-]+)" y1="([\d.-]+)" x2="([\d.-]+)" y2="([\d.-]+)"/;

function shapeOf(drawn: string): string | undefined {
  const line = LINE.exec(drawn);
  return line ? `M${line[1]},${line[2]}L${line[3]},${line[4]}` : CURVE.exec(drawn)?.[1];
}

/** The picture stays an image, which can run nothing. Only the shapes of its edges are copied into the page, to be picked. */
export function pickablePicture(svg: string, alt: string, edges: readonly PickableEdge[]): string {
  const shapes = new Map(allMatches(svg, DRAWN_EDGE).map(([, name, drawn = '']) => [name, shapeOf(drawn)]));
  const counts = new Map<string, number>();
  const paths = edges.map(({ from, to, statement }) => {
    // A class's relation is drawn as it is written, which may be from its object to its subject.
    const ends = [`${from}>${to}`, `${to}>${from}`].map(escapeMarkup).find((name) => shapes.has(name)) ?? '';
    const count = (counts.get(ends) ?? 0) + 1;
    counts.set(ends, count);
    const shape = shapes.get(count > 1 ? `${ends}#${count}` : ends);
    return shape && statement ? `<path class="${statement.state}" data-statement="${statement.id}" d="${shape}"/>` : '';
  });
  const box = /viewBox="([\d\s.-]*)"/.exec(svg)?.[1] ?? '';
  const image = `<img alt="${alt}" width="${box.split(' ')[2]}" src="${svgSource(svg)}">`;
  return `<figure class="pickable">${image}<svg viewBox="${box}" aria-hidden="true">${paths.join('')}</svg></figure>`;
}
