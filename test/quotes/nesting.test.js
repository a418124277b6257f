import { expect, test } from 'vitest';
import { checkText } from '../support/check.js';
import { fence } from '../usage/support.js';

const quotes = async (source, doc) =>
  (await checkText({ source, doc, kinds: ['quote'] })).results.map(({ severity, status, message }) =>
    severity ? message : status,
  );

const nested = `def fire_kiln(kiln):
    try:
        load = kiln.weigh_shelves()
        try:
            kiln.light_burner(load)
        except TimeoutError as error:
            kiln.vent_gas(error)
    except OSError as error:
        kiln.sound_alarm(error)`;
const labelled = (code) => quotes({ 'shop/kiln.py': nested }, fence('python', `# shop/kiln.py\n${code}`));

test('a quote that joins two try blocks puts a line under a handler that does not guard it', async () => {
  const joined = `def fire_kiln(kiln):
    try:
        load = kiln.weigh_shelves()
        kiln.light_burner(load)
    except TimeoutError as error:
        kiln.vent_gas(error)
    except OSError as error:
        kiln.sound_alarm(error)`;
  expect(await labelled(joined)).toEqual([expect.stringContaining('for another `try` block')]);
  expect(await labelled(nested)).toEqual(['supported']);
});

test('a quote may show the inner try block alone', async () => {
  const inner = 'try:\n    kiln.light_burner(load)\nexcept TimeoutError as error:\n    kiln.vent_gas(error)';
  expect(await labelled(inner)).toEqual(['supported']);
});

test('a sketch of a design pattern, or of a bad way, may borrow a real name', async () => {
  const source = { 'shop/shelf.py': 'class ClayShelf:\n    def stack_pots(self, pots):\n        return pots\n' };
  const code = fence('python', 'class ClayShelf:\n    def find(self, key):\n        return self.known_rows[key]');
  expect(await quotes(source, `## The registry pattern\n\n${code}`)).toEqual([]);
  expect(await quotes(source, `By key (bad):\n\n${code}`)).toEqual([]);
  expect(await quotes(source, `## The shelf\n\n${code}`)).toEqual([expect.stringContaining('known_rows')]);
});
