import remarkParse from 'remark-parse';
import { unified } from 'unified';

export function fencesOf(page) {
  return unified()
    .use(remarkParse)
    .parse(page)
    .children.filter((node) => node.type === 'code')
    .map(({ meta, value, position }) => ({
      ...Object.fromEntries((meta ?? '').split(' ').map((word) => [...word.split('='), true])),
      text: `${value}\n`,
      line: position.start.line,
    }));
}

/** One commit for each tag, in order of first appearance, then one for the untagged files. */
export function commitsOf(fences) {
  const sources = fences.filter((fence) => fence.file);
  const tags = [...new Set(sources.flatMap((fence) => fence.tag ?? []))];
  if (tags.length === 0 || sources.some((fence) => !fence.tag)) tags.push(undefined);
  return tags.map((tag) => {
    const own = sources.filter((fence) => fence.tag === tag);
    const message = own.find((fence) => fence.message)?.message.replaceAll('_', ' ');
    return {
      tag,
      message,
      files: Object.fromEntries(own.map((fence) => [fence.file, fence.deleted ? null : fence.text])),
    };
  });
}
