import type { OutlinedBlock, OutlinedFunction, OutlinedStep } from '../model/outlined.js';
import { oneLine } from './escape.js';

/** An edge that has left a node and waits for the next one. */
interface End {
  from: string;
  label?: string;
  dashed?: boolean;
}

/** Where `return`, `throw`, `break` and `continue` lead, inside the step being drawn. */
interface Exits {
  /** Set inside a callback, whose `return` leaves only itself. */
  returns?: End[];
  throws?: End[];
  loop?: { head: string; breaks: End[] };
}

const LONGEST_LABEL = 70;

/** Cut between words, so that no name is left half spelt, and with all that Mermaid would read as syntax spelt out. */
function label(text: string): string {
  const line = oneLine(text);
  const isCut = line.length > LONGEST_LABEL || line.endsWith('…');
  const short = isCut ? `${line.slice(0, LONGEST_LABEL).replace(/[\w$./-]{0,70}…?$/, '')}…` : line;
  return `"${short.replace(/["#<`\\]|&(?=#?\w)|%(?=%)|\$(?=\$)/g, (character) => `#${character.charCodeAt(0)};`)}"`;
}

class Chart {
  readonly lines: string[] = [];
  private count = 0;

  node(ends: End[], text: string, [open, close] = ['[', ']']): string {
    const id = `n${this.count++}`;
    this.lines.push(`${id}${open}${label(text)}${close}`);
    this.link(ends, id);
    return id;
  }

  private link(ends: End[], to: string): void {
    for (const end of ends) {
      this.lines.push(`${end.from} ${end.dashed ? '-.->' : '-->'}${end.label ? `|${label(end.label)}|` : ''} ${to}`);
    }
  }

  steps(steps: readonly OutlinedStep[], start: End[], exits: Exits): End[] {
    let ends = start;
    for (const step of steps) if (ends.length > 0 && isDrawn(step)) ends = this.step(step, ends, exits);
    return ends;
  }

  private step(step: OutlinedStep, ends: End[], exits: Exits): End[] {
    const blocks = step.blocks ?? [];
    switch (step.type) {
      case 'branch':
        return this.branch(step, blocks, ends, exits);
      case 'loop':
        return this.loop(step, blocks[0]?.steps ?? [], ends, exits);
      case 'try':
        return this.attempt(blocks, ends, exits);
      case 'callback':
        return this.callback(step, blocks[0]?.steps ?? [], ends, exits);
      case 'break':
        exits.loop?.breaks.push(...ends);
        return [];
      case 'continue':
        if (exits.loop) this.link(ends, exits.loop.head);
        return [];
      case 'return':
        if (exits.returns) exits.returns.push(...ends);
        else this.node(ends, step.text, ['([', '])']);
        return [];
      case 'throw': {
        const from = this.node(ends, step.text, ['([', '])']);
        exits.throws?.push({ from });
        return [];
      }
      default:
        return [{ from: this.node(ends, step.text) }];
    }
  }

  private branch({ text }: OutlinedStep, blocks: OutlinedBlock[], ends: End[], exits: Exits): End[] {
    const from = this.node(ends, text, ['{', '}']);
    const otherwise = blocks.some(({ role }) => role === 'case') ? 'otherwise' : 'no';
    const labelOf = ({ role, matches }: OutlinedBlock) =>
      role === 'then' ? 'yes' : role === 'else' ? otherwise : matches.join(', ');
    const taken = blocks.flatMap((block) => this.steps(block.steps, [{ from, label: labelOf(block) }], exits));
    return blocks.some(({ role }) => role === 'else') ? taken : [...taken, { from, label: otherwise }];
  }

  private loop({ text, endless }: OutlinedStep, body: OutlinedStep[], ends: End[], exits: Exits): End[] {
    const loop = { head: this.node(ends, text, ['{{', '}}']), breaks: [] };
    this.link(this.steps(body, [{ from: loop.head }], { ...exits, loop }), loop.head);
    return endless ? loop.breaks : [{ from: loop.head, label: 'done' }, ...loop.breaks];
  }

  private attempt(blocks: OutlinedBlock[], ends: End[], exits: Exits): End[] {
    const stepsOf = (wanted: OutlinedBlock['role']) => blocks.find(({ role }) => role === wanted)?.steps ?? [];
    const handlers = blocks.filter(({ role }) => role === 'catch');
    const from = this.node(ends, 'try');
    const throws: End[] = [];
    const body = this.steps(stepsOf('body'), [{ from }], handlers.length > 0 ? { ...exits, throws } : exits);
    const handled = handlers.flatMap(({ matches, steps }) => {
      const handler = this.node([{ from, label: 'fails', dashed: true }, ...throws], `catch ${matches.join(', ')}`);
      return this.steps(steps, [{ from: handler }], exits);
    });
    const after = [...this.steps(stepsOf('else'), body, exits), ...handled];
    if (!stepsOf('finally').some(isDrawn)) return after;
    const last = this.node(after.length > 0 ? after : [{ from, dashed: true }], 'finally');
    const finished = this.steps(stepsOf('finally'), [{ from: last }], exits);
    return after.length > 0 ? finished : [];
  }

  /** Deferred work branches off, and the function goes on without it. */
  private callback({ deferred }: OutlinedStep, body: OutlinedStep[], ends: End[], exits: Exits): End[] {
    const returns: End[] = [];
    if (!deferred) return [...this.steps(body, ends, { returns, throws: exits.throws }), ...returns];
    const later = ends.map((end) => ({ ...end, label: end.label ? `${end.label}, later` : 'later', dashed: true }));
    this.steps(body, later, { returns });
    return ends;
  }
}

const HOLDERS = new Set(['branch', 'loop', 'try', 'callback']);

function isDrawn({ type, incidental, blocks = [] }: OutlinedStep): boolean {
  return HOLDERS.has(type) ? blocks.some(({ steps }) => steps.some(isDrawn)) : !incidental;
}

/** A function's own steps as a Mermaid flowchart, bound to it by a comment. */
export function outlineChart({ name, steps }: OutlinedFunction): string {
  const chart = new Chart();
  const ends = chart.steps(steps, [{ from: chart.node([], name, ['([', '])']) }], {});
  if (ends.length > 0) chart.node(ends, 'done', ['([', '])']);
  const comment = /^[\w$.]+$/.test(name) ? [`%% crossreview: symbol=${name}`] : [];
  return ['flowchart TD', ...[...comment, ...chart.lines].map((line) => `  ${line}`)].join('\n');
}
