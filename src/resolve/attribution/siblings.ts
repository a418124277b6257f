import type { Context } from '../../model/context.js';
import { allMatches } from '../../model/matches.js';
import { memoByObject } from '../../model/memo.js';
import type { Note } from '../../model/message.js';
import { manifestsOf } from '../../source/manifests.js';
import { aboutSibling } from '../names/messages.js';

const REPOSITORY = /\bgithub(?:\.com\/|:)([\w.-]{1,60})\/([\w-]{1,100})/g;
const SCOPED_PACKAGE = /(?<![\w/])(@[\w-]{1,60})\/[\w-]{1,100}/g;

/** A list of related projects names each once or twice. */
const MENTIONS_OF_SUBJECT = 3;

/** The repositories named after the source that a text links to: its owner's, and anyone's that the text is about. */
function repositoriesIn(text: string, names: readonly string[]): string[] {
  const links = new Map(allMatches(text, REPOSITORY).map((link) => [link[0], link]));
  return [...links.values()].flatMap(([, owner, name = '']) => {
    const isKin = names.some((own) => {
      const [ownOwner, repository] = own.split('/');
      if (!repository || !name.includes(repository)) return false;
      return ownOwner === owner || (name.startsWith(`${repository}-`) && text.split(name).length > MENTIONS_OF_SUBJECT);
    });
    return isKin && !names.includes(name) && !/docs?$|examples?$/.test(name) ? `${owner}/${name}` : [];
  });
}

/**
 * A project's own docs also cover its plugins and tools that are kept elsewhere. A page that names one may mean it by
 * any name that the source never had.
 */
export const siblingOf = memoByObject(async ({ chapter, course, source }: Context): Promise<Note | undefined> => {
  if (!course.insideSource) return undefined;
  const text = chapter.document.text.toLowerCase();
  const { packages, dependencies } = await manifestsOf(source.head);
  const isOwnScope = (scope: string) => [...packages.keys()].some((own) => own.startsWith(`${scope}/`));
  const isKin = (name: string, scope: string) => isOwnScope(scope) || source.names.some((own) => name.includes(own));
  const [name] = [
    ...repositoriesIn(text, source.names),
    ...allMatches(text, SCOPED_PACKAGE).flatMap(([name, scope = '']) =>
      isKin(name, scope) && !packages.has(name) && !dependencies.has(name) ? name : [],
    ),
  ];
  return name === undefined ? undefined : aboutSibling({ name });
});
