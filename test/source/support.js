import { onTestFinished } from 'vitest';
import { openStore } from '../../src/cache/store.ts';
import { openSource } from '../../src/source/source.ts';
import { makeRepository } from '../support/repository.js';

/** Opens a source for the length of one test. */
export async function open(location, { cache = false, ...request } = {}) {
  const settings = { location, head: 'HEAD', aliases: {}, folders: [], ...request };
  const source = await openSource(settings, openStore({ enabled: cache }));
  onTestFinished(() => source.close());
  return source;
}

export const snapshotOf = async (files) => (await open(makeRepository({ files }).path)).head;

export const qualified = ({ owners, name }) => [...owners, name].join('.');

/** A file's declarations, each as `kind Owner.name`. */
export async function declared(path, text) {
  const { declarations } = await (await snapshotOf({ [path]: text })).analyse('facts', path);
  return declarations.map((each) => `${each.kind} ${qualified(each)}`);
}

export async function find(snapshot, name) {
  const all = await snapshot.declarations(name.split('.').at(-1));
  return all.find((each) => qualified(each) === name);
}

/** The sorted names of a declaration's members, with `…` last when more may exist. */
export async function memberNames(snapshot, name, options) {
  const { members, open } = await snapshot.members(await find(snapshot, name), options);
  return [...[...new Set(members.map((each) => each.name))].sort(), ...(open ? ['…'] : [])].join(' ');
}
