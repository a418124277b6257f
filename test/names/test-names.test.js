import { expect, test } from 'vitest';
import { verdicts } from './support.js';

const source = {
  'tests/test_oven.py': 'def test_door_stays_shut_when_hot():\n    pass\n',
  'oven/oven_test.go': 'package oven\nfunc TestTimerRingsOnceOnly(t *testing.T) {}\n',
  'src/lib.rs':
    'pub fn warm_the_plates_first() {}\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn fan_stops_after_cooling() {}\n}\n',
};

test.each([
  ['test_door_stays_shut()', 'unverified'],
  ['door_stays_shut_when_hot()', 'unverified'],
  ['TestTimerRingsOnce()', 'unverified'],
  ['fan_stops_after()', 'unverified'],
  ['test_door_swings_open()', 'warning'],
  ['warm_the_plates()', 'warning'],
])("only a test's name may be cut short: %s", async (name, verdict) => {
  expect(await verdicts(source, `\`${name}\` shows it.`)).toEqual({ [name]: verdict });
});
