import type { Chapter } from '../model/chapter.js';
import type { Context } from '../model/context.js';
import { once } from '../model/memo.js';
import type { Place } from '../model/place.js';
import { sourceChooser } from '../resolve/which-source.js';
import type { Session, SessionSource } from './session.js';

export type SessionContext = Context & { source: SessionSource };

/** Gives each place in a chapter the context of the source that it is about. */
export async function contextsOf(
  { config, sources, course }: Session,
  chapter: Chapter,
  limit: Context['limit'] = () => {},
): Promise<(place: Place) => SessionContext> {
  const outsideNames = config.outsideNames ?? [];
  const linked = once(() => course().linkedFrom(chapter.path, chapter.document.text));
  const linkedPage = (target: string) => linked().get(target);
  const contexts = new Map<SessionSource, SessionContext>();
  for (const source of sources) {
    const opened = await course().open(source, chapter.path);
    contexts.set(source, { chapter, source, ...opened, outsideNames, linkedPage, limit });
  }
  const usual = sources.find((source) => source.covers(chapter.path));
  const sourceOf = sourceChooser(chapter, sources, usual);
  return (place) => contexts.get(sourceOf(place)) as SessionContext;
}
