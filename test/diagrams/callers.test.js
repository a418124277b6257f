import { expect, test } from 'vitest';
import { checkText, findings } from '../support/check.js';
import { fence } from '../usage/support.js';

const source = {
  'src/ledger.ts': `export class LoanLedgerService {
  noteLoan(book) {
    this.stampCard({ book, ticket: 1, success: true });
  }
  stampCard(card) {
    this.cards.push(card);
  }
  closeYear() {
    throw new Error('a subclass does this');
  }
}
`,
  'src/desk.ts': `import { LoanLedgerService } from './ledger.js';
export class FrontDesk {
  ledger = new LoanLedgerService();
  lendBook(book) {
    this.greetReader();
    this.ledger.noteLoan(book);
    this.tidyCounter();
  }
  returnBook(book) {
    this.greetReader();
    this.chargeFine(book);
  }
  greetReader() { this.visits += 1; }
  tidyCounter() { this.mess = 0; }
  chargeFine(book) { this.cash += book.fine; }
}
export class NightPorter {
  coverShift(desk: FrontDesk, book) {
    desk.returnBook(book);
  }
}
`,
  'src/hall.ts': `import { FrontDesk } from './desk.js';
export class EntranceHall {
  admitReader(desk: FrontDesk, book) {
    desk.lendBook(book);
  }
}
`,
  'src/shelf.ts': 'export class BookShelf {\n  dustBooks() {\n    this.dust = 0;\n  }\n}\n',
};

const checked = (language, ...lines) => checkText({ source, doc: fence(language, lines.join('\n')) });
const sequence = (...lines) => checked('mermaid', 'sequenceDiagram', ...lines);
const rulesOf = async (report) => findings(await report).map(({ rule }) => rule);
const supportedIn = async (report) =>
  (await report).results.filter(({ kind, status }) => kind === 'diagram' && status === 'supported');

test.each([
  ['BookShelf', ['diagram-sender']],
  ['src/shelf.ts', ['diagram-sender']],
  ['EntranceHall', []],
  ['FrontDesk', []],
])('a call is held against the code of its sender, %s', async (sender, rules) => {
  expect(await rulesOf(sequence(`participant S as ${sender}`, 'S->>LoanLedgerService: noteLoan(book)'))).toEqual(rules);
});

test('a method that only its own class calls may be asked for by anyone', async () => {
  expect(await rulesOf(sequence('BookShelf->>LoanLedgerService: stampCard(card)'))).toEqual([]);
});

test('what a receiver in the same file calls is not vouched for as sent to it', async () => {
  expect(await supportedIn(sequence('NightPorter->>FrontDesk: returnBook(book)'))).toHaveLength(1);
  expect(await supportedIn(sequence('NightPorter->>FrontDesk: chargeFine(book)'))).toHaveLength(0);
});

test.each([
  ['noteLoan(book)', 'stampCard(card)', 'return ticket', ['diagram-reply']],
  ['noteLoan(book)', 'stampCard(card)', '返回 loan ticket', ['diagram-reply']],
  ['noteLoan(book)', 'stampCard(card)', 'return success', []],
  ['noteLoan(book)', 'stampCard(card)', 'returns control', []],
  ['noteLoan(book)', 'dustBooks()', 'return ticket', []],
  ['closeYear()', 'count', 'return ticket', []],
])('%s, then %s, is answered with "%s"', async (call, between, reply, rules) => {
  const report = sequence(
    `Clerk->>LoanLedger: ${call}`,
    `LoanLedger->>LoanLedger: ${between}`,
    `LoanLedger-->>Clerk: ${reply}`,
  );
  expect(await rulesOf(report)).toEqual(rules);
});

test('the steps of two requests have no order', async () => {
  const steps = (between) => sequence('D->>D: tidyCounter()', between, 'D->>D: greetReader()', 'D->>L: noteLoan()');
  expect(await rulesOf(steps('D->>Reader: wave'))).toEqual(['diagram-order']);
  expect(await rulesOf(steps('Reader->>D: asks again'))).toEqual([]);
});

test('one call does not prove two boxes of its name', async () => {
  const proved = async (...lines) => (await checked('mermaid', 'flowchart TD', ...lines)).statements.supported;
  const steps = 'A["greetReader()"] --> B["tidyCounter()"]';
  expect(await proved(steps)).toBe(1);
  expect(await proved(steps, 'C["greetReader()"] --> B')).toBe(0);
});

test.each([
  ['src/shelf.ts', ['diagram-call-tree']],
  ['src/shelf.ts:2', []],
  ['src/hall.ts', []],
  ['src/ledger.ts', []],
])('a call is held against the file above it, %s', async (file, rules) => {
  expect(await rulesOf(checked('text', 'Lending:', `  ${file}`, '    -> noteLoan()'))).toEqual(rules);
});

test("a tree's call may belong to another method of the class", async () => {
  const [finding] = findings(await checked('text', 'lendBook()', '  -> greetReader()', '  -> chargeFine()'));
  expect(finding.message).toContain('`FrontDesk.returnBook` does');
});

test("a tree's call is not borne out by a namesake on another receiver", async () => {
  expect(await supportedIn(checked('text', 'lendBook()', '  -> ledger.noteLoan()'))).toHaveLength(1);
  expect(await supportedIn(checked('text', 'lendBook()', '  -> robot.tidyCounter()'))).toHaveLength(0);
});
