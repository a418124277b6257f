import { note, problem } from '../../src/model/message.js';
import { code } from '../../src/model/wording.js';

interface Anchor {
  fragment: string;
  page: string;
}

export const anchorMissing = problem<Anchor & { nearest?: string }>('anchor-missing', {
  en: ({ fragment, page, nearest }) => ({
    message: `${code(page)} has no heading or anchor ${code(`#${fragment}`)}.${nearest ? ` The nearest is ${code(`#${nearest}`)}.` : ''}`,
    impact: 'The link opens at the top of the page, and the reader must search for what it promised.',
    fix: nearest
      ? `Link to ${code(`#${nearest}`)} if that is what is meant.`
      : 'Link to a heading that the page has, or drop the fragment.',
  }),
  zh: ({ fragment, page, nearest }) => ({
    message: `${code(page)} 中没有标题或锚点 ${code(`#${fragment}`)}。${nearest ? `最接近的是 ${code(`#${nearest}`)}。` : ''}`,
    impact: '链接只会打开页面顶部，读者得自己去找它所指的内容。',
    fix: nearest ? `若指的是 ${code(`#${nearest}`)}，请改为链接到它。` : '改为链接到该页确有的标题，或去掉锚点。',
  }),
});

export const anchorExists = note<Anchor>('anchor-exists', {
  en: ({ fragment, page }) => `${code(page)} has the anchor ${code(`#${fragment}`)}.`,
  zh: ({ fragment, page }) => `${code(page)} 中有锚点 ${code(`#${fragment}`)}。`,
});

export const anchorMayBeGenerated = note<Anchor>('anchor-may-be-generated', {
  en: ({ fragment, page }) => `${code(page)} does not spell out ${code(`#${fragment}`)}, but part of it is generated.`,
  zh: ({ fragment, page }) => `${code(page)} 中没有写出 ${code(`#${fragment}`)}，但该页有一部分内容是生成的。`,
});

export const anchorMayBeAround = note<Anchor>('anchor-may-be-around', {
  en: ({ fragment, page }) => `${code(page)} lacks ${code(`#${fragment}`)}, but the page that includes it may have it.`,
  zh: ({ fragment, page }) => `${code(page)} 中没有 ${code(`#${fragment}`)}，但引入它的页面里可能有。`,
});
