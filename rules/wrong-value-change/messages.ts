import { note, problem } from '../../src/model/message.js';
import type { Compared } from '../common/versions/messages.js';

export const valueChanged = note<{ was: string; now: string } & Compared>('value-changed', {
  en: ({ name, was, now, before, after }) =>
    `\`${name}\` is \`${was}\` at \`${before}\` and \`${now}\` at \`${after}\`.`,
  zh: ({ name, was, now, before, after }) =>
    `\`${name}\` 在 \`${before}\` 中为 \`${was}\`，在 \`${after}\` 中为 \`${now}\`。`,
});

export const changeValueUnknown = note<{ name: string; ref: string }>('change-value-unknown', {
  en: ({ name, ref }) => `No value of \`${name}\` that could be compared was found at \`${ref}\`.`,
  zh: ({ name, ref }) => `在 \`${ref}\` 中没有找到 \`${name}\` 可供比较的值。`,
});

export const valueChangedOtherwise = problem<{ label: string; was: string; now: string } & Compared>(
  'value-changed-otherwise',
  {
    en: ({ name, label, was, now, before, after }) => ({
      message: `\`${name}\` is \`${was}\` at \`${before}\` and ${was === now ? 'still ' : ''}\`${now}\` at \`${after}\`.`,
      impact: `A reader will misjudge what ${label} does to this setting.`,
      fix: was === now ? 'Credit the version that changed it, or drop the claim.' : `Write "from ${was} to ${now}".`,
    }),
    zh: ({ name, label, was, now, before, after }) => ({
      message: `\`${name}\` 在 \`${before}\` 中为 \`${was}\`，在 \`${after}\` 中${was === now ? '仍' : ''}为 \`${now}\`。`,
      impact: `读者会误判 ${label} 对这项设置的影响。`,
      fix: was === now ? '改写为实际修改它的版本，或删去这条陈述。' : `改为“从 ${was} 改为 ${now}”。`,
    }),
  },
);

export const valueWentOtherWay = problem<{ label: string; was: string; now: string; went: 'up' | 'down' } & Compared>(
  'value-went-other-way',
  {
    en: ({ name, label, was, now, before, after, went }) => ({
      message: `\`${name}\` went ${went}: it is \`${was}\` at \`${before}\` and \`${now}\` at \`${after}\`.`,
      impact: `A reader will misjudge what ${label} does to this setting.`,
      fix: `Write "${went === 'up' ? 'raised' : 'lowered'} from ${was} to ${now}".`,
    }),
    zh: ({ name, label, was, now, before, after, went }) => ({
      message: `\`${name}\` 变${went === 'up' ? '大' : '小'}了：在 \`${before}\` 中为 \`${was}\`，在 \`${after}\` 中为 \`${now}\`。`,
      impact: `读者会误判 ${label} 对这项设置的影响。`,
      fix: `改为“从 ${was} ${went === 'up' ? '提高' : '降低'}到 ${now}”。`,
    }),
  },
);
