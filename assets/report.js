// Filters, paging, links and keys of the HTML report. The cards arrive as HTML that is already escaped.
const byId = (id) => document.getElementById(id);
const cards = JSON.parse(byId('cards').textContent);
const [form, list, more, count] = ['filters', 'results', 'more', 'count'].map(byId);
const pageSize = Number(list.dataset.pageSize);
let matches = [];
let shown = 0;

const ENTITIES = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"', '&#39;': "'" };

function textOf(card) {
  card.text ??= card.html.replace(/<[^>]*>|&#?\w+;/g, (markup) => ENTITIES[markup] ?? '').toLowerCase();
  return card.text;
}

function showUpTo(end) {
  const next = matches.slice(shown, end);
  list.insertAdjacentHTML('beforeend', next.map((card) => card.html).join(''));
  shown += next.length;
  more.hidden = shown >= matches.length;
  count.value = count.dataset.words.replace('{shown}', shown).replace('{total}', matches.length);
}

function applyFilters() {
  const { state, chapter, rule, search } = Object.fromEntries(new FormData(form));
  const words = search.toLowerCase();
  matches = cards.filter(
    (card) =>
      (state === 'findings' ? card.finding : !state || card.state === state) &&
      (!chapter || card.chapters.includes(chapter)) &&
      (!rule || card.rule === rule) &&
      (!words || textOf(card).includes(words)),
  );
  shown = 0;
  list.replaceChildren();
  showUpTo(pageSize);
}

function focusOn(element) {
  element?.querySelector('summary').focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'start' });
}

function followLink() {
  const card = cards.find(({ anchors }) => anchors.includes(location.hash.slice(1)));
  if (!card) return;
  if (!matches.slice(0, shown).includes(card)) {
    form.reset();
    if (!card.finding) form.elements.state.value = card.state;
    if (cards.indexOf(card) >= pageSize) form.elements.chapter.value = card.chapters[0];
    applyFilters();
    showUpTo(matches.indexOf(card) + 1);
  }
  const element = byId(card.anchors[0]);
  element.open = true;
  focusOn(element);
}

function step(direction) {
  const current = document.activeElement.closest('.result');
  if (current === list.lastElementChild && direction > 0) showUpTo(shown + pageSize);
  if (!current) focusOn(list.firstElementChild);
  else focusOn(direction > 0 ? current.nextElementSibling : current.previousElementSibling);
}

function onKey(event) {
  if (event.key === 'Escape') {
    form.reset();
    applyFilters();
    document.activeElement.blur();
  }
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest('#filters')) return;
  const action = { j: () => step(1), k: () => step(-1), '/': () => form.elements.search.focus() }[event.key];
  if (!action) return;
  event.preventDefault();
  action();
}

function switchTheme() {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  root.dataset.theme = dark ? 'light' : 'dark';
}

form.addEventListener('input', applyFilters);
form.addEventListener('submit', (event) => event.preventDefault());
more.addEventListener('click', () => showUpTo(shown + pageSize));
byId('theme').addEventListener('click', switchTheme);
addEventListener('keydown', onKey);
addEventListener('hashchange', followLink);
addEventListener('beforeprint', () => showUpTo(matches.length));
applyFilters();
followLink();
