import { describe, expect, test } from 'vitest';
import { checkText } from '../support/check.js';

const GO = {
  'go.mod': 'module example.com/shop\n',
  'cart/cart.go': `package cart

type Cart struct {
	store  *store
	config Config
}

func (c *Cart) Checkout() error {
	defer c.unlockCart()
	if err := c.checkStock(); err != nil {
		return err
	}
	chargeCard(c)
	if c.config.Receipts {
		go sendReceipt(c)
	}
	c.store.saveOrder()
	return nil
}

func (c *Cart) unlockCart() {}
func (c *Cart) checkStock() error { return nil }
func refundCard(c *Cart) { sendReceipt(c) }
`,
  'cart/store.go': `package cart

type store struct{}

func (s *store) saveOrder() { writeLedger() }
func writeLedger() {}
func chargeCard(c *Cart) {}
func sendReceipt(c *Cart) {}
`,
};

const RUST = {
  'Cargo.toml': '[package]\nname = "shop"\n',
  'src/lib.rs': `mod store;
use crate::store::Store;

pub struct Cart { store: Store, config: Config }

impl Cart {
    pub async fn checkout(&self) -> Result<(), Fault> {
        if let Err(fault) = self.check_stock() {
            return Err(fault);
        }
        charge_card(self).await?;
        if self.config.receipts {
            tokio::spawn(async move { send_receipt().await });
        }
        self.store.save_order();
        Ok(())
    }

    fn check_stock(&self) -> Result<(), Fault> { Ok(()) }
}

async fn charge_card(cart: &Cart) -> Result<(), Fault> { Ok(()) }
async fn send_receipt() {}
async fn refund_card() { send_receipt().await }
`,
  'src/store.rs':
    'pub struct Store;\nimpl Store {\n    pub fn save_order(&self) { write_ledger(); }\n}\nfn write_ledger() {}\n',
};

const SENTENCES = [
  ['`Cart.Checkout` calls `writeLedger`.', 'supported'],
  ['`Cart.Checkout` always calls `chargeCard`.', 'supported'],
  ['In `Cart.Checkout`, `sendReceipt` runs after `chargeCard`.', 'supported'],
  ['`Cart.Checkout` always calls `sendReceipt`.', 'error'],
  ['In `Cart.Checkout`, `saveOrder` runs before `chargeCard`.', 'error'],
  ['`refundCard` calls `chargeCard`.', 'error'],
];

const snakeCase = (text) =>
  text.replace(/(?<=[a-z])[A-Z]/g, (letter) => `_${letter.toLowerCase()}`).replace('.Checkout', '::checkout');

describe.each([
  ['Go', GO, (text) => text],
  ['Rust', RUST, snakeCase],
])('%s', (_, source, spelt) => {
  test('calls, conditions and order are checked across files and fields', async () => {
    const doc = SENTENCES.map(([text]) => spelt(text)).join('\n\n');
    const { results } = await checkText({ source, doc, kinds: ['behaviour'] });
    expect(results.map(({ severity, status }) => severity ?? status)).toEqual(
      SENTENCES.map(([, expected]) => expected),
    );
  });
});

test.each([
  ['break', false],
  ['continue', true],
])("in Python, a loop's else after `%s` always runs: %s", async (exit, always) => {
  const code = `def find_seat(rows):
    for row in rows:
        if row.free:
            ${exit}
    else:
        join_waitlist()

def join_waitlist(): ...
`;
  const doc = '`find_seat` always calls `join_waitlist`.';
  const { results } = await checkText({ source: { 'seats.py': code }, doc, kinds: ['behaviour'] });
  expect(results.map(({ status }) => status === 'supported')).toEqual([always]);
});

test.each([
  ['this.log.flushLines()', 'supported'],
  ['this.log?.flushLines()', 'unverified'],
  ['this.hall?.log.flushLines()', 'unverified'],
])('that %s always runs is %s', async (call, status) => {
  const code = `export class Usher {\n  closeDoors() {\n    ${call};\n  }\n}\nexport class Log {\n  flushLines() {}\n}\n`;
  const doc = '`closeDoors` always calls `flushLines`.';
  const { results } = await checkText({ source: { 'usher.ts': code }, doc, kinds: ['behaviour'] });
  expect(results.map((each) => each.status)).toEqual([status]);
});
