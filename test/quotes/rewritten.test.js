import { expect, test } from 'vitest';
import { checkText } from '../support/check.js';
import { fence } from '../usage/support.js';

const KILN = `def fire_kiln(kiln, batch):
    kiln.check_vents()
    if not kiln.glaze_name:
        kiln.glaze_name = "celadon"
    burner_kind = load_burner(kiln.fuel_type)
    kiln.burner = burner_kind(batch.weight)
    kiln.log_path = read_setting("KILN_LOG") or read_setting("STUDIO_LOG")
    kiln.start_timer(batch.firing_hours)
    kiln.notify_potter(batch.owner_name)
    return kiln.read_cones(batch.cone_count)
`;
const FIELDS = 'isLit isVented isLoaded isCooling hasCones hasGlaze needsRepair needsFuel isLocked'.split(' ');
const fields = (names, type = '') =>
  `class KilnState {\n${names.map((name) => `  ${name}${type} = false\n`).join('')}}`;
const source = { 'src/kiln.py': KILN, 'src/state.ts': `export ${fields(FIELDS)}\n` };

async function findingsIn(language, code) {
  const { results } = await checkText({ source, doc: fence(language, code) });
  return results.filter(({ severity }) => severity).map(({ message }) => message);
}

test.each([
  ['if not kiln.glaze_name:\n        kiln.glaze_name =', 'kiln.glaze_name = kiln.glaze_name or', 0],
  ['burner_kind', 'burner_class', 0],
  ['read_setting("KILN_LOG") or ', '', 0],
  ['read_setting("KILN_LOG") or read_setting("STUDIO_LOG")', 'read_setting("POTTER_LOG")', 1],
  ['kiln.burner =', 'kiln.burner +=', 1],
])('a quote that has %j as %j has %i findings', async (from, to, count) => {
  expect(await findingsIn('python', `# src/kiln.py\n${KILN.replaceAll(from, to)}`)).toHaveLength(count);
});

test('real fields in another order are no retelling', async () => {
  expect(await findingsIn('ts', `// src/state.ts\n${fields(FIELDS.toReversed(), ': boolean')}`)).toEqual([]);
});
