import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { findings } from '../support/check.js';
import { makeFolder, makeRepository } from '../support/repository.js';
import { checkOwnPage, described, fence, found } from './support.js';

const SOURCE = {
  'go.mod': 'module example.com/ferry\n',
  'boat/boat.go': `package boat

import (
	"log"
	"net/http"
)

const (
	Small Size = iota
	Large
)

type Size int

type Hull struct{ Draft int }

type Boat struct {
	Hull
	Name string
}

type Radio struct{ http.Client }

func New(name string) (*Boat, error) { log.Printf("new"); return nil, nil }
func Hire() (b *Boat, err error)      { return }
func WithFlag(flag string) string    { return flag }
func (b *Boat) Load(cars int) *Boat  { return b }
`,
  'boat/sail.go': 'package boat\n\nfunc (b *Boat) Sail() error { return nil }\nfunc Fire() Flare { return Flare{} }\n',
  'boat/boat_test.go': 'package boat\n\nfunc NewFake() {}\n',
  'toy/boat/boat.go': 'package boat\n\nfunc WindUp() {}\n',
  'go-dock/dock.go': 'package dock\n\nfunc Open() {}\n',
  'boat/a_tools.go': '//go:build tools\n\npackage tools\n',
  'boat/flare_linux.go': 'package boat\n\ntype Flare struct{ Red int }\n',
  'boat/flare_windows.go': 'package boat\n\ntype Flare struct{ Blue int }\n',
  'log/log.go': 'package log\n\nfunc Note() {}\n',
};

const go = (code) => fence('go', code);
const withImport = (code) => go(`import "example.com/ferry/boat"\n\n${code}`);

test.each([
  ['a name that the package lacks', 'boat.WithMotor(2)', 'WithMotor'],
  ['a name that only its tests have', 'boat.NewFake()', 'NewFake'],
  ['a name of a namesake package', 'boat.WindUp()', 'WindUp'],
  ['a field in a literal', 'b := &boat.Boat{Name: "Ada", Crew: 2}', 'Crew'],
  ['a field in a list of literals', 'all := []*boat.Boat{{Name: "Ada"}, {Crew: 2}}', 'Crew'],
  ['a method of a result', 'b, err := boat.New("Ada")\nb.Load(2).Sink()', 'Sink'],
  ['a method of a named result', 'b, err := boat.Hire()\nb.Sink()', 'Sink'],
  ['a method of a parameter', 'func trip(b *boat.Boat) {\n\tb.Sink()\n}', 'Sink'],
  ['a field of a field', 'var b boat.Boat\nfmt.Println(b.Hull.Width)', 'Width'],
  [
    'a method of a variable that is called as its package',
    'boat, _ := boat.New(boat.WithFlag("x"))\nboat.Sink()',
    'Sink',
  ],
])('%s is an error', async (_, code, name) => {
  expect(await found(SOURCE, withImport(code))).toEqual([`error ${name}`]);
});

test.each([
  ['methods in another file, and promoted fields', 'b, _ := boat.New("Ada")\nb.Load(b.Draft).Sail()'],
  ['a type with a part from outside', 'var r boat.Radio\nr.Get(url)'],
  ['the keys of a map', 'fleet := map[boat.Size]boat.Boat{Largest: {Name: "Ada"}}'],
  ['a label in a body', 'func f() boat.Boat {\nAgain:\n\tgoto Again\n}'],
  ['a second result', 'b, err := boat.New("Ada")\nerr.Error()'],
  ['a value that is part of an expression', 'ok := boat.Small == size\nok.String()'],
  ['a variable of another function', 'func a() { b, _ := boat.New("") }\n\nfunc c() { b.Sink() }'],
  ['a name that is declared again', 'b, _ := boat.New("")\nfor _, b := range buoys {\n\tb.Blink()\n}'],
  ['a variable that the fragment never declares', 'boat.Sail()'],
  ['a function that the page adds', 'package boat\n\nfunc NewTug() {}\n\nfunc main() { boat.NewTug() }'],
  ['a method that the page adds', 'func (b *Boat) Tow() {}\n\nfunc g(b *boat.Boat) { b.Tow() }'],
  ["each platform's fields", 'a := boat.Flare{Red: 1}\nb := boat.Flare{Blue: boat.Fire().Blue}'],
  ['a name that two imports share', 'import "example.org/other/boat"\n\nboat.Row()'],
  ['a pattern of packages', 'import "example.com/ferry/boat/..."'],
  ['old code', '// Before\nboat.WithMotor(2)'],
])('%s gives no finding', async (_, code) => {
  expect(await found(SOURCE, withImport(code))).toEqual([]);
});

test('a package is known by its alias or its clause, and a folder without Go files is none', async () => {
  const imports = ['ship "example.com/ferry/boat"', '"example.com/ferry/go-dock"', '"example.com/ferry/toy"'];
  const doc = go(`import (\n${imports.join('\n')}\n"example.com/ferry/v2/pier"\n)\n\nship.Launch()\ndock.Shut()`);
  expect(await found(SOURCE, doc)).toEqual(['error toy', 'error Launch', 'error Shut']);
});

test("a later fence uses the page's imports, unless it may mean a namesake", async () => {
  const first = go('import (\n"example.com/ferry/boat"\n"example.com/ferry/log"\n)\n\nboat := boat.Boat{}');
  const doc = first + go('boat.WindUp()\nlog.Panicln("x")\nboat.New("")\nboat.WithMotor(2)');
  expect(await found(SOURCE, doc)).toEqual(['error WithMotor']);
});

test('a variable of an earlier fence is less sure if it is one letter, and gone once it is assigned', async () => {
  const first = withImport('b := boat.Boat{}\nferry := boat.Boat{}\ntug := boat.Boat{}');
  const doc = first + go('b.Sink()\nferry.Leak()\ntug = other.New()\ntug.Pull()');
  expect(await found(SOURCE, doc)).toEqual(['warning Sink', 'error Leak']);
});

test("a project's own page that never imports a package gets warnings, if most of its names fit", async () => {
  const doc = go(
    'b := boat.Hull{Width: boat.Small}\nboat.WithMotor(2)\nb.Leak()\nlog.Fatal(err)\nlog.Note()\nlog.Print()',
  );
  const report = await checkOwnPage('docs/hulls.md', doc, SOURCE);
  expect(described(report, doc)).toEqual(['warning Width', 'warning WithMotor', 'warning Leak']);
});

test('history judges an example that imports nothing', async () => {
  const doc = go('flag := ship.WithFlag("red")');
  const renamed = { 'boat/boat.go': SOURCE['boat/boat.go'].replace('WithFlag', 'WithBanner') };
  const report = await checkOwnPage('docs/flags.md', doc, SOURCE, renamed);
  expect(described(report, doc)).toEqual(['error WithFlag']);
  expect(findings(report)[0].message).toContain('WithBanner');
});

test('broken code made of real names gives findings only on names that it holds', async () => {
  const pieces = 'boat.Boat boat.New b. b .Load .Gone := var func ( ) { } [ ] , : * & ... \n'.split(' ');
  const codes = fc.sample(fc.array(fc.constantFrom(...pieces, ' '), { maxLength: 24, size: 'max' }), 300);
  const doc = codes.map((each) => withImport(each.join(''))).join('');
  const source = makeRepository({ files: SOURCE }).path;
  const report = await check({ cwd: makeFolder({ 'page.md': doc }), source, cache: false });
  expect(report.limits).toEqual([]);
  expect(described(report, doc)).toContain('error Gone');
  for (const each of described(report, doc)) expect(each).toMatch(/^\w+ [A-Z]\w+$/);
});
