import { expect, test } from 'vitest';
import { makeRepository } from '../support/repository.js';
import { gistsOf, resultsOf } from '../versions/support.js';

const source = makeRepository({
  files: {
    'shop/kiln.py': `def light_burner():
    return 1

def heat_up():
    light_burner()

def try_twice(action):
    action()

def start_firing():
    try_twice(heat_up)

def read_dial(shelf):
    if not shelf:
        raise ValueError("no dial")

def check_kiln(shelf):
    read_dial(shelf)

def empty_kiln(shelf):
    read_dial(shelf)
    try:
        shelf.lift_pots()
    except Exception:
        pass
`,
  },
}).path;

const expectGists = async (rows) => expect(await gistsOf(source, rows, { kind: 'behaviour' })).toEqual(rows);

test('a call that a wrapper may make is not confirmed as never made', () =>
  expectGists([
    ['`start_firing` never calls `heat_up`.', 'unverified'],
    ['`start_firing` never calls `light_burner`.', 'unverified'],
    ['`heat_up` never calls `read_dial`.', 'supported'],
  ]));

test('a denial says so when some calls cannot be followed', async () => {
  const results = await resultsOf(source, [
    '`heat_up` never calls `read_dial`.',
    '`try_twice` never calls `read_dial`.',
  ]);
  const denials = results.flat().filter(({ rule }) => rule === 'wrong-call');
  expect(denials.map(({ unchecked }) => unchecked)).toEqual([undefined, expect.stringContaining('cannot be followed')]);
});

test("a helper's throw bears out only the failure that it is about", () =>
  expectGists([
    ['`check_kiln` throws.', 'supported'],
    ['`empty_kiln` raises on failure.', 'unverified'],
    ['`empty_kiln` raises when the shelf is cracked.', 'unverified'],
  ]));
