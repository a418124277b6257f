import { expect, test } from 'vitest';
import { makeRepository } from '../support/repository.js';
import { gistsOf, resultsOf } from '../versions/support.js';

const source = makeRepository({
  files: {
    'src/bell.ts': 'export function ringBell() {}\nexport function ringTwice() { ringBell(); }\n',
    'src/oven.ts': `import { ringBell as chime } from './bell';
function lightFire() {}
function openVent() {}
export function endBake() { chime(); }
export function coolOven() { openVent(); }
export function startBake(fire = lightFire()) { openVent(); }
export class Oven {
  bakeBatch() { this.warmUp(); }
  warmUp() { openVent(); }
}
export class WoodOven extends Oven {
  warmUp() { lightFire(); }
}
`,
    'shop/till.py': `from contextlib import contextmanager
def open_drawer(): return 1
def shut_drawer(): return 1
def count_coins(): return 1
def print_slip(): return 1
@contextmanager
def drawer_out():
    open_drawer()
    yield
    shut_drawer()
def cash_up(quiet):
    with drawer_out():
        count_coins()
    if not quiet:
        print_slip()
def with_slip(work):
    def wrapper():
        print_slip()
        try:
            work()
        except Exception:
            pass
    return wrapper
@with_slip
def take_card():
    raise ValueError("no reader")
`,
    'van/van.go': `package van
type Door struct{}
func (d *Door) Lock() { println(1) }
type Safe struct{}
func (s *Safe) Lock() { println(2) }
func ParkVan(d *Door) { d.Lock() }
func readMeter() int { return 1 }
func noteMiles(from int) { println(from) }
func driveRound() { println(3) }
func DeliverBread() {
	defer noteMiles(readMeter())
	driveRound()
}
`,
  },
}).path;

const expectGists = async (rows) => expect(await gistsOf(source, rows, { kind: 'behaviour' })).toEqual(rows);

test('a call may be made under another name, or by code that is not in the body', () =>
  expectGists([
    ['`endBake` calls `ringBell`.', 'supported'],
    ['`endBake` never calls `ringBell`.', 'error'],
    ['`startBake` calls `lightFire`.', 'unverified'],
    ['`WoodOven.bakeBatch` calls `lightFire`.', 'unverified'],
    ['`take_card` calls `print_slip`.', 'unverified'],
    ['`take_card` never throws.', 'unverified'],
    ['`coolOven` calls `lightFire`.', 'error'],
  ]));

test('a denial may hold in one case, or for one type', () =>
  expectGists([
    ['With `quiet=True`, `cash_up` does not call `print_slip`.', 'unverified'],
    ['`cash_up` does not call `print_slip`.', 'error'],
    ['`ParkVan` does not call `Safe.Lock`.', 'unverified'],
  ]));

test('a context manager ends after its block, and a deferred call has its arguments at once', async () => {
  const results = await resultsOf(source, [
    '`cash_up` calls `open_drawer` before `count_coins`.',
    '`cash_up` calls `count_coins` before `shut_drawer`.',
    '`DeliverBread` calls `readMeter` before `driveRound`.',
    '`DeliverBread` calls `noteMiles` before `driveRound`.',
  ]);
  const orders = results.flat().filter(({ rule }) => rule === 'wrong-call-order');
  expect(orders.map(({ status }) => status)).toEqual(['supported', 'unverified', 'supported', 'contradicted']);
});

test.each([
  ['a.ts', 'export function openShop() {\n  new Alarm(() => ringBell());\n  lockDoor();\n}', 'unverified'],
  ['a.ts', 'export function openShop() {\n  new Promise(() => ringBell());\n  lockDoor();\n}', 'contradicted'],
  ['a.py', 'def openShop():\n    Alarm(lambda: ringBell())\n    lockDoor()', 'unverified'],
  ['a.go', 'package a\nfunc openShop() {\n\tNewAlarm(func() { ringBell() })\n\tlockDoor()\n}', 'unverified'],
  ['a.go', 'package a\nfunc openShop() {\n\tf := func() { ringBell() }\n\tf()\n\tlockDoor()\n}', 'unverified'],
  ['a.rs', 'fn openShop() {\n    Alarm::new(|| ringBell());\n    lockDoor();\n}', 'unverified'],
])('a callback that is kept has no order with the steps after it: %s %j', async (name, code, status) => {
  const { path } = makeRepository({ files: { [`src/${name}`]: `${code}\n` } });
  const results = await resultsOf(path, ['`openShop` calls `lockDoor` before `ringBell`.']);
  expect(results.flat().find(({ rule }) => rule === 'wrong-call-order').status).toBe(status);
});
