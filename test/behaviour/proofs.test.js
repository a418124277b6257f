import { expect, test } from 'vitest';
import { checkText } from '../support/check.js';

const source = {
  'src/kiln.ts': `export class GasValve { shutOff() {} }
export class AirValve { shutOff() {} }
export class BigKiln {
  feed = new GasValve();
  coolDown() { this.feed.shutOff(); }
  findVent(): AirValve { return new AirValve(); }
  stopAir() { this.findVent().shutOff(); }
  giveUp(part) { part.shutOff(); }
}
function loadKiln(count) {}
function lightKiln() {}
function emptyKiln() {}
export function fireTwice() {
  lightKiln();
  emptyKiln();
  loadKiln(2);
  lightKiln();
}
export function fireIfReady(isReady, isWet) {
  if (!isReady || isWet) return;
  lightKiln();
}
`,
  'glaze.py': `class ThinError(Exception): pass
class HeatError(Exception): pass
def stir_glaze(pot):
    pot.stir()
def mix_glaze(pot):
    if pot.hot:
        raise HeatError()
    weigh_powder(pot)
    try:
        stir_glaze(pot)
    except ThinError:
        pass
    except Exception:
        raise
def weigh_powder(pot):
    pot.weigh()
`,
  'shelf/shelf.go': `package shelf
type Shelf interface { StackPots() }
type shelf struct{}
func (s *shelf) StackPots() { wipeBoard(); placePots() }
func wipeBoard() {}
func placePots() {}
`,
};

async function verdictOf(rule, doc) {
  const { results } = await checkText({ source, doc, kinds: ['behaviour'] });
  const { severity, status, unchecked } = results.find((each) => each.rule === rule);
  return severity ?? (unchecked ? 'in part' : status);
}

test.each([
  ['`coolDown` calls `GasValve.shutOff()`.', 'supported'],
  ['`coolDown` calls `AirValve.shutOff()`.', 'warning'],
  ['`giveUp` calls `AirValve.shutOff()`.', 'unverified'],
  ['`stopAir` calls `AirValve.shutOff()`.', 'supported'],
  ['`fireTwice` only calls `loadKiln`.', 'in part'],
  ['`fireTwice` 直接调用 `loadKiln`。', 'in part'],
  ['`fireTwice` calls `loadKiln` with `isWet`.', 'in part'],
  ['`fireTwice` calls `loadKiln(2)`.', 'supported'],
  ['`fireTwice` calls `loadKiln(3)`.', 'in part'],
])('a call is proved with its owner and its arguments: %s', async (doc, verdict) => {
  expect(await verdictOf('wrong-call', doc)).toBe(verdict);
});

test.each([
  ['`isReady` is true', 'supported'],
  ['`isWet` is false', 'supported'],
  ['`isReady` is false', 'error'],
  ['`isWet` is true', 'error'],
  ['the clay is wet', 'in part'],
])('a condition is proved with its sense: %s', async (condition, verdict) => {
  expect(await verdictOf('wrong-condition', `\`fireIfReady\` calls \`lightKiln\` only when ${condition}.`)).toBe(
    verdict,
  );
});

test.each([
  ['`fireTwice` calls `emptyKiln`, then `loadKiln`, and finally `lightKiln`.', 'supported'],
  ['`fireTwice` calls `loadKiln`, then `lightKiln`, then `emptyKiln`.', 'unverified'],
  ['`fireTwice` 先调用 `lightKiln`，再调用 `loadKiln`，最后调用 `emptyKiln`。', 'error'],
  ['`StackPots` calls `placePots` and then `wipeBoard`.', 'error'],
])('an order is proved as a whole: %s', async (doc, verdict) => {
  expect(await verdictOf('wrong-call-order', doc)).toBe(verdict);
});

test.each([
  ['`mix_glaze` catches `ThinError`.', 'supported'],
  ['`mix_glaze` swallows errors from `stir_glaze`.', 'in part'],
  ['`mix_glaze` catches errors from `weigh_powder`.', 'unverified'],
  ['`mix_glaze` swallows exceptions.', 'unverified'],
  ['`mix_glaze` catches `HeatError`.', 'unverified'],
])('only a handler that a failure meets proves it caught: %s', async (doc, verdict) => {
  expect(await verdictOf('uncaught-failure', doc)).toBe(verdict);
});

test('a failure is followed only from the call that the text spells', async () => {
  expect(await verdictOf('swallowed-failure', '`mix_glaze` raises if `weigh_powder()` fails.')).toBe('supported');
  expect(await verdictOf('swallowed-failure', '`mix_glaze` raises if `sieve_powder()` fails.')).toBe('unverified');
});
