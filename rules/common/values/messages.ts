import { note } from '../../../src/model/message.js';

export interface FileSize {
  paths: string[];
  stated: string;
  actual: number;
}

export const MOST_LISTED = 12;

export const listed = (items: string[], comma = ', '): string =>
  [...items.slice(0, MOST_LISTED).map((item) => `\`${item}\``), ...(items.length > MOST_LISTED ? ['…'] : [])].join(
    comma,
  );

export const listedZh = (items: string[]): string => listed(items, '、');

export const counting = (count: number, plural: string): string =>
  `${count} ${count === 1 ? plural.slice(0, -1) : plural}`;

export const have = (paths: string[]): string => `${listed(paths)} ${paths.length > 1 ? 'together have' : 'has'}`;

export const valueThrough = note<{ name: string }>('value-through', {
  en: ({ name }) => `The value comes from \`${name}\`.`,
  zh: ({ name }) => `该值来自 \`${name}\`。`,
});
