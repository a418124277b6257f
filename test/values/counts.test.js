import { test } from 'vitest';
import { expectVerdicts } from './support.js';

const TWO_TESTS = 'def test_rim(pot): pass\ndef test_foot(pot): pass\n';

test('pytest may run a test more often than it is written', () =>
  expectVerdicts(
    {
      'tests/test_plain.py': TWO_TESTS,
      'tests/test_fixture.py': `@pytest.fixture(params=[1, 2])\ndef pot(request): pass\n${TWO_TESTS}`,
      'tests/glaze/conftest.py': '@pytest.fixture(params=[1, 2])\ndef pot(request): pass\n',
      'tests/glaze/raw/test_dip.py': TWO_TESTS,
      'tests/test_marked.py': `pytestmark = pytest.mark.parametrize("pot", [1, 2])\n${TWO_TESTS}`,
      'tests/test_shared.py': `class Any:\n${TWO_TESTS.replace(/^d/gm, '    d')}class TestA(Any): pass\nclass TestB(Any): pass\n`,
    },
    [
      ['`tests/test_plain.py` has 4 tests.', 'error'],
      ['`tests/test_fixture.py` has 4 tests.', 'unverified'],
      ['`tests/glaze/raw/test_dip.py` has 4 tests.', 'unverified'],
      ['`tests/test_marked.py` has 4 tests.', 'unverified'],
      ['`tests/test_shared.py` has 4 tests.', 'unverified'],
      ['`tests/test_fixture.py` has 1 test.', 'error'],
    ],
  ));

test('a class variable need not be counted as a field, and a converted constant is a value of its type', () =>
  expectVerdicts(
    {
      'ware.py': 'class JugShape:\n    KIND: ClassVar[str] = "jug"\n    height: int = 1\n    width: int = 1\n',
      'kiln/cone.go': 'package kiln\ntype Cone int\nconst (\n\tLow Cone = iota\n\tMid\n)\nconst High = Cone(9)\n',
    },
    [
      ['`JugShape` has two fields.', 'supported'],
      ['`Cone` has three values.', 'supported'],
    ],
  ));

test('a bound holds its own number only when it says so', () =>
  expectVerdicts(
    {
      'tests/test_plain.py': TWO_TESTS,
      'tests/test_any.py': `pytestmark = pytest.mark.parametrize("pot", pots())\n${TWO_TESTS}`,
      'jug.ts': 'export interface JugShape {\n  height: number;\n  width: number;\n}\n',
      'kiln.ts': `export const SOAK_SECONDS = 30;\n${'turn();\n'.repeat(95)}`,
    },
    [
      ['`tests/test_plain.py` has more than 2 tests.', 'error'],
      ['`tests/test_plain.py` has more than 1 test.', 'supported'],
      ['`tests/test_plain.py` has at least 2 tests.', 'supported'],
      ['`tests/test_plain.py` has at least 3 tests.', 'error'],
      ['`tests/test_plain.py` has 2+ tests.', 'supported'],
      ['`tests/test_plain.py` has fewer than 2 tests.', 'error'],
      ['No fewer than 2 tests in `tests/test_plain.py` pass.', 'supported'],
      ['`tests/test_any.py` has more than 2 tests.', 'unverified'],
      ['`tests/test_plain.py` 有超过 2 个测试。', 'error'],
      ['`tests/test_plain.py` 至少有 2 个测试。', 'supported'],
      ['`tests/test_plain.py` 有 1 个测试以上。', 'supported'],
      ['`JugShape` has over 2 fields.', 'unverified'],
      ['`JugShape` has at least 2 fields.', 'supported'],
      ['`kiln.ts` has more than 96 lines.', 'unverified'],
      ['`kiln.ts` 有 50 行以上。', 'supported'],
      ['The door locks for soaks of over 30 seconds (`kiln.ts:1`).', 'supported'],
      ['The door locks for soaks of over 20 seconds (`kiln.ts:1`).', 'nothing'],
    ],
  ));
