import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keepsSecrets, withoutValues } from '../../src/source/secrets.ts';
import { checkText } from '../support/check.js';
import { makeRepository, writeFiles } from '../support/repository.js';
import { open } from './support.js';

test('knows the files that keep secrets from their templates and from code', () => {
  const secret = `.env app/.env.production prod.env .envrc .npmrc .yarnrc.yml .netrc tls/server.key id_ed25519 .aws/credentials
    config/secrets.yml gcp-credentials.json serviceAccountKey.json prod.tfvars .docker/config.json secrets/db`;
  const plain = `.env.example .env.local.sample secrets.example.yml src/credentials.ts src/secrets/store.py src/env.ts
    docs/secrets.md id_rsa.pub package.json .github/workflows/secret-scan.yml`;
  expect(secret.split(/\s+/).filter((path) => !keepsSecrets(path))).toEqual([]);
  expect(plain.split(/\s+/).filter(keepsSecrets)).toEqual([]);
});

test.each([
  ['A=hush\nexport B = "hush" # hush\n# C=hush\nD=\n', 'A=…\nexport B = …\n\nD=\n'],
  ['KEY="one\nhush=two\nend"\nNEXT=1', 'KEY=…\n\n\nNEXT=…'],
  ['-----BEGIN KEY-----\nhush\nhusH4==\n-----END KEY-----', '\n\n\n'],
  ['db:\n  key: |\n    hush: x\n  user: hush', 'db:\n  key: …\n\n  user: …'],
  ['{\n  "token": "hush", "b": "hush"\n}', '\n  "token": …\n'],
  ['[default]\n//host.test/:_authToken=hush', '[default]\n//host.test/:_authToken=…'],
  ['https://me:hush=@host.test\nmachine a password hush\nhush:5432:db', '\n\n'],
])('shows only the keys of %j', (text, shown) => {
  expect(withoutValues(text)).toBe(shown);
});

test('whatever the value, none of it is shown and the lines keep their numbers', () => {
  fc.assert(
    fc.property(fc.array(fc.string(), { minLength: 1 }), (lines) => {
      const shown = withoutValues(`KEY=${JSON.stringify(lines.join('\0')).replaceAll('\\u0000', '\n')}\nNEXT=1`);
      expect(shown).toBe(`KEY=…${'\n'.repeat(lines.length)}NEXT=…`);
    }),
  );
});

test('no way of reading a snapshot or its history gives a value', async () => {
  const files = { '.env': 'DB_PASSWORD=hush\n', 'secrets.json': '{\n"token": "hush"\n}\n' };
  const { path, commits } = makeRepository({ files });
  const { head, history } = await open(path);
  expect(await head.filesWith('DB_PASSWORD')).toEqual(['.env']);
  expect([await head.filesWith('hush'), await head.occurrences('hush')]).toEqual([[], []]);
  for (const file of Object.keys(files)) {
    const read = [head.read(file), head.tokens(file), head.analyse('values', file), history.textAt(commits[0], file)];
    const all = await Promise.all([...read, history.revisionsOf(file, commits[0], 'all')]);
    expect(JSON.stringify(all)).not.toContain('hush');
  }
});

test('a template with the same bytes is read whole, and does not give the secret file away', async () => {
  const { head } = await open(makeRepository({ files: { '.env': 'A=1\n', '.env.example': 'A=1\n' } }).path);
  expect([await head.read('.env.example'), await head.read('.env')]).toEqual(['A=1\n', 'A=…\n']);
});

test('the work tree lacks what git ignores, even a file that was once committed', async () => {
  const repository = makeRepository({ files: { 'old.ts': 'let a;' } });
  repository.git('rm', '--cached', 'old.ts');
  writeFiles(repository.path, { '.gitignore': '*.ts\n', 'local.ts': 'let b;' });
  const { head } = await open(repository.path, { head: 'WORKTREE' });
  expect([...(await head.entries()).keys()]).toEqual(['.gitignore']);
});

test('a report names the key, and neither shows nor disputes its value', async () => {
  const report = await checkText({
    source: { '.env': 'API_TOKEN=hush1\nDB_PASSWORD=hush2\n' },
    doc: 'Set `DB_PASSWORD` in `.env`.\n\n`API_TOKEN` is `abc`.\n\n```sh\n# .env\nAPI_TOKEN=yours\nDB_PASSWORD=changeme\n```\n',
  });
  expect(JSON.stringify(report)).toContain('DB_PASSWORD=…');
  expect(JSON.stringify(report)).not.toContain('hush');
  expect(report.results.filter(({ severity }) => severity)).toEqual([]);
});

test('a file whose withheld value changed is not called unchanged', async () => {
  const commits = ['hush1', 'hush2'].map((token, at) => ({
    files: { 'credentials.json': `{\n"token": "${token}"\n}\n` },
    tag: `v${at + 1}.0.0`,
  }));
  const report = await checkText({ commits, doc: '`credentials.json` is unchanged in v2.0.0.', kinds: ['version'] });
  expect(report.results.map(({ status }) => status)).toEqual(['unverified']);
  expect(JSON.stringify(report)).not.toContain('hush');
});
