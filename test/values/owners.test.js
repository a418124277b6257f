import { test } from 'vitest';
import { expectVerdicts } from './support.js';

test("Rust's defaults are in the `new` of their own type", () => {
  const tank = `const SOAK_SECS: u64 = 40;
pub struct Tank { soak_time: Duration }
impl Tank {
    pub fn new() -> Self {
        log(Entry { line_width: 9 });
        Self { soak_time: Duration::from_secs(SOAK_SECS) }
    }
}`;
  return expectVerdicts({ 'src/tank.rs': tank }, [
    ['`soak_time` defaults to 40 seconds.', 'supported'],
    ['`soak_time` defaults to 4 minutes.', 'error'],
    ['`line_width` defaults to 12.', 'unverified'],
  ]);
});

test("another function's parameter does not vouch for the one that is named", () => {
  const dye = 'export function dipCloth(dipCount = 3) {}\nexport function dipYarn(dipCount = 7) {}\n';
  return expectVerdicts({ 'src/dye.ts': dye }, [
    ['The `dipCount` of `dipCloth` defaults to 3.', 'supported'],
    ['The `dipCount` of `dipCloth` defaults to 7.', 'error'],
  ]);
});

test('a namesake that holds its own name is no second value', () => {
  const source = {
    'src/vat.ts': 'export const MAX_DIPS = 6;\n',
    'src/stop.ts': "export enum Stop {\n  MAX_DIPS = 'MAX_DIPS',\n  DRY_OUT = 'DRY_OUT',\n}\n",
  };
  return expectVerdicts(source, [
    ['`MAX_DIPS` is 9.', 'error'],
    ['`DRY_OUT` is 9.', 'unverified'],
  ]);
});
