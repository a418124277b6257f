// The reading view: a chapter on the left, and the code of the picked statement on the right. Its HTML is already escaped.
const view = document.getElementById('reading');
const [chooser, page, side] = ['select', 'article', 'aside'].map((name) => view.querySelector(name));
const NAME = /[A-Za-z_$][\w$]{3,}/g;
let chapter;
let picked = -1;
// Unpacking takes a moment, so keys that are pressed meanwhile wait their turn.
let queue = Promise.resolve();
const inTurn = (action) => {
  queue = queue.then(action);
};

async function openChapter(index) {
  const bytes = Uint8Array.from(atob(chooser.options[index].dataset.chapter), (byte) => byte.charCodeAt(0));
  chapter = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate-raw'))).json();
  chooser.selectedIndex = index;
  picked = -1;
  page.innerHTML = chapter.html;
  page.scrollTop = 0;
  side.replaceChildren();
}

/** Marks the lines that a result rests on or, with no result there, those that share the most names with the statement. */
function markLines(figure, { text, decidedBy }) {
  const lines = [...figure.querySelectorAll('[data-line]')];
  const decided = lines.filter(({ dataset: { line } }) =>
    decidedBy.some(([path, first, last]) => path === figure.dataset.path && first <= line && line <= last),
  );
  const names = new Set(text.match(NAME));
  const shared = lines.map((line) => new Set(line.textContent.match(NAME)?.filter((name) => names.has(name))).size);
  const most = Math.max(1, ...shared);
  for (const line of decided.length > 0 ? decided : lines.filter((_, at) => shared[at] === most))
    line.classList.add('deciding');
  const first = figure.querySelector('.deciding');
  if (first) first.parentElement.scrollTop = first.offsetTop - 60;
}

function pick(index, scroll = true) {
  const statement = chapter.statements[index];
  if (!statement) return;
  picked = index;
  for (const element of page.querySelectorAll('.picked')) element.classList.remove('picked');
  for (const element of page.querySelectorAll(`[data-statement="${statement.id}"]`)) element.classList.add('picked');
  if (scroll) page.querySelector('span.picked')?.scrollIntoView({ block: 'center' });
  side.innerHTML = statement.results + statement.excerpts.map((at) => chapter.excerpts[at]).join('');
  if (statement.excerpts.length === 0) side.append(side.dataset.empty);
  side.scrollTop = 0;
  for (const figure of side.querySelectorAll('figure')) markLines(figure, statement);
}

/** Goes on into the nearest chapter that has an open statement. */
async function stepToOpen(direction) {
  const nearest = (items, from, isWanted) =>
    items[direction > 0 ? 'findIndex' : 'findLastIndex']((item, at) => (at - from) * direction > 0 && isWanted(item));
  const openAfter = (from) => nearest(chapter.statements, from, ({ state }) => state === 'open');
  if (openAfter(picked) >= 0) return pick(openAfter(picked));
  const other = nearest([...chooser.options], chooser.selectedIndex, ({ dataset }) => dataset.open > 0);
  if (other < 0) return;
  await openChapter(other);
  pick(openAfter(direction > 0 ? -1 : chapter.statements.length));
}

const KEYS = { n: () => stepToOpen(1), p: () => stepToOpen(-1), j: () => pick(picked + 1), k: () => pick(picked - 1) };
const BUTTONS = { next: KEYS.n, previous: KEYS.p, close: () => view.close() };

view.addEventListener('keydown', (event) => {
  // The list of results behind the view has keys of its own.
  event.stopPropagation();
  if (event.ctrlKey || event.metaKey || event.altKey || event.target === chooser || !KEYS[event.key]) return;
  event.preventDefault();
  inTurn(KEYS[event.key]);
});
view.addEventListener('click', ({ target }) => {
  const id = target.dataset.statement;
  if (id)
    pick(
      chapter.statements.findIndex((statement) => statement.id === id),
      false,
    );
  if (target.matches('button')) inTurn(BUTTONS[target.value]);
  if (target.matches('a')) view.close();
});
chooser.addEventListener('change', () => {
  const index = chooser.selectedIndex;
  inTurn(() => openChapter(index));
  page.focus();
});
document.getElementById('read').addEventListener('click', () => {
  view.showModal();
  inTurn(() => chapter ?? openChapter(0).then(KEYS.n));
});
