// The faults that can be planted in a Mermaid diagram. Each is `{ what, lines }`, with as many lines as before.

const MESSAGE = /^\s*(\w+)\s*->>[+-]?\s*(\w+)\s*:(.*)$/;
const REPLY = /^\s*(?:\w+\s*-->>|(?:de)?activate |Note |$)/;
const NODE = /\b(\w+)\[("[^"]*"|[^\]]*)\]/g;
const DECISION = /\b(\w+)\{("[^"]*"|[^}]*)\}/g;
const ARROW = /^\s*(\w+)(?:\[.*?\]|\{.*?\})?\s*-->\s*(?:\|(.*?)\|)?\s*(\w+)(?:.*?\s*:(.*))?/;
/** A call, or an event such as `job/done`. */
const NAMES_STEP = /\b_*[a-z]\w*\(|\b[a-z]+\/[a-z-]+\b/;

const SPEAKS_OF_SETTING = /\bmax(?:\b|[_A-Z])|\b(?:enabled|disabled|configured)\b|配置|启用|禁用/;

const isSequence = (lines) => lines.some((line) => line.trim() === 'sequenceDiagram');
const replaced = (lines, changes) => lines.map((line, index) => changes[index] ?? line);

/** Two messages from one sender, with nothing but replies and notes between them. */
function swappedMessages(lines) {
  return lines.flatMap((line, index) => {
    const next = lines.findIndex((other, at) => at > index && !REPLY.test(other));
    const [first, second] = [MESSAGE.exec(line), MESSAGE.exec(lines[next] ?? '')];
    if (!first || first[1] !== second?.[1] || first[3] === second[3]) return [];
    if (!NAMES_STEP.test(first[3]) || !NAMES_STEP.test(second[3])) return [];
    return [
      {
        what: `${first[3].trim()} <-> ${second[3].trim()}`,
        lines: replaced(lines, { [index]: lines[next], [next]: line }),
      },
    ];
  });
}

/** Two boxes that an arrow without a label joins. */
function swappedNodes(lines) {
  const labels = new Map([...lines.join('\n').matchAll(NODE)].map(([, id, label]) => [id, label]));
  return lines.flatMap((line) => {
    const [, from, label, to] = ARROW.exec(line) ?? [];
    const [first = '', second = ''] = [labels.get(from), labels.get(to)];
    if (label || first === second || !NAMES_STEP.test(first) || !NAMES_STEP.test(second)) return [];
    const swap = (whole, id) => (id === from ? `${id}[${second}]` : id === to ? `${id}[${first}]` : whole);
    return [{ what: `${first} <-> ${second}`, lines: lines.map((each) => each.replace(NODE, swap)) }];
  });
}

/** Each way to swap two neighbouring steps that both name a call or an event. */
export const swaps = (lines) => (isSequence(lines) ? swappedMessages(lines) : swappedNodes(lines));

/** An `opt` or `alt` loses its frame and its other branches, so that its first branch always runs. */
function unframedBlocks(lines, isOnSetting) {
  return lines.flatMap((line, start) => {
    if (!/^\s*(?:opt|alt) /.test(line) || !isOnSetting(line)) return [];
    const blanks = { [start]: '' };
    let isOther = false;
    for (let at = start + 1, depth = 1; depth > 0 && at < lines.length; at++) {
      if (/^\s*(?:opt|alt|loop|par|rect|break|critical)\b/.test(lines[at])) depth++;
      if (lines[at].trim() === 'end') depth--;
      isOther ||= depth === 1 && /^\s*else\b/.test(lines[at]);
      if (isOther || depth === 0) blanks[at] = '';
    }
    return [{ what: line.trim(), lines: replaced(lines, blanks) }];
  });
}

/** A fork on a setting keeps only the way that leads on the furthest, and loses its words. */
function straightenedForks(lines, isOnSetting) {
  const arrows = lines.flatMap((line, index) => {
    const [, from, label, to, stateLabel] = ARROW.exec(line) ?? [];
    return from ? [{ index, from, to, label: label ?? stateLabel ?? '' }] : [];
  });
  const reach = (start) => {
    const seen = new Set([start]);
    for (const id of seen) for (const { from, to } of arrows) if (from === id) seen.add(to);
    return seen.size;
  };
  const questions = new Map([...lines.join('\n').matchAll(DECISION)].map(([, id, label]) => [id, label]));
  return [...new Set(arrows.map(({ from }) => from))].flatMap((id) => {
    const [kept, ...dropped] = arrows.filter(({ from }) => from === id).sort((a, b) => reach(b.to) - reach(a.to));
    const what = [questions.get(id) ?? '', kept.label, ...dropped.map(({ label }) => label)].join(' ').trim();
    if (dropped.length !== 1 || !isOnSetting(what)) return [];
    const changes = { [dropped[0].index]: '', [kept.index]: lines[kept.index].replace(kept.label, ' ') };
    const blank = (whole, each) => (each === id ? `${id}[" "]` : whole);
    return [{ what, lines: replaced(lines, changes).map((line) => line.replace(DECISION, blank)) }];
  });
}

/** Each way to remove a branch whose words name one of `settings`, a maximum, or configuration. */
export function removals(lines, settings) {
  const isOnSetting = (text) =>
    SPEAKS_OF_SETTING.test(text) || (text.match(/\w+/g) ?? []).some((word) => settings.has(word));
  return (isSequence(lines) ? unframedBlocks : straightenedForks)(lines, isOnSetting);
}
