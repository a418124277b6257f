import type { Language, Note } from '../../src/model/message.js';
import { note, problem } from '../../src/model/message.js';
import type { Compared } from '../common/versions/messages.js';
import { betweenEn, betweenZh, creditEn, creditZh } from '../common/versions/messages.js';

/** `label` is the version that the text credits, `ref` the snapshot that refutes it, `truth` what history says instead. */
interface Misdated {
  name: string;
  label: string;
  ref: string;
  truth?: Note;
  /** The release to credit instead. */
  release?: string;
}

const withTruth = (message: string, truth: Note | undefined, language: Language): string =>
  truth ? `${message}${message.endsWith('。') ? '' : ' '}${truth[language]}` : message;

export const firstInRelease = note<{ name: string; release: string }>('first-in-release', {
  en: ({ name, release }) => `The first release with \`${name}\` is \`${release}\`.`,
  zh: ({ name, release }) => `\`${name}\` 首次出现于 \`${release}\`。`,
});

export const inOldestRelease = note<{ name: string; release: string }>('in-oldest-release', {
  en: ({ name, release }) => `Even the oldest release, \`${release}\`, has \`${name}\`.`,
  zh: ({ name, release }) => `最早的版本 \`${release}\` 中就有 \`${name}\`。`,
});

export const goneInRelease = note<{ name: string; release: string }>('gone-in-release', {
  en: ({ name, release }) => `The first release without \`${name}\` is \`${release}\`.`,
  zh: ({ name, release }) => `\`${name}\` 到 \`${release}\` 才被移除。`,
});

export const presentAt = note<{ name: string; ref: string }>('present-at', {
  en: ({ name, ref }) => `\`${name}\` came later: \`${ref}\` has it.`,
  zh: ({ name, ref }) => `\`${name}\` 是后来加入的，见于 \`${ref}\`。`,
});

export const cameThen = note<Compared>('came-then', {
  en: (note) => `\`${note.name}\` was added ${betweenEn(note)}.`,
  zh: (note) => `\`${note.name}\` 确是${betweenZh(note)}加入的。`,
});

export const wentThen = note<Compared>('went-then', {
  en: (note) => `\`${note.name}\` was removed ${betweenEn(note)}.`,
  zh: (note) => `\`${note.name}\` 确是${betweenZh(note)}移除的。`,
});

export const changeSubjectUnknown = note<{ name: string; ref: string }>('change-subject-unknown', {
  en: ({ name, ref }) =>
    `The code at \`${ref}\` does not have \`${name}\` as written. It may be built at run time, or not be this source's.`,
  zh: ({ name, ref }) => `\`${ref}\` 的代码中没有字面上的 \`${name}\`：它可能在运行时拼成，或不属于本源码。`,
});

export const onlyUsesChanged = note<{ name: string; ref: string }>('only-uses-changed', {
  en: ({ name, ref }) =>
    `\`${ref}\` has \`${name}\` too, but the sentence may mean one use of it, which a name cannot tell.`,
  zh: ({ name, ref }) => `\`${ref}\` 中也有 \`${name}\`，但本句可能指它的某一处用法，仅凭名称无法判断。`,
});

export const notYetThere = problem<Misdated>('not-yet-there', {
  en: ({ name, label, ref, truth, release }) => ({
    message: withTruth(`\`${name}\` is not in the code at \`${ref}\`.`, truth, 'en'),
    impact: `A reader on ${label} will look for something that it does not have.`,
    fix: creditEn(release, 'Correct the name or the version, or drop the claim.'),
  }),
  zh: ({ name, label, ref, truth, release }) => ({
    message: withTruth(`\`${ref}\` 的代码中没有 \`${name}\`。`, truth, 'zh'),
    impact: `使用 ${label} 的读者会去找一个该版本没有的东西。`,
    fix: creditZh(release, '更正名称或版本，或删去这条陈述。'),
  }),
});

export const alreadyThere = problem<Misdated>('already-there', {
  en: ({ name, label, ref, truth, release }) => ({
    message: withTruth(`\`${name}\` is not new in ${label}: \`${ref}\` already has it.`, truth, 'en'),
    impact: 'A reader will think that an upgrade is needed for something that they already have.',
    fix: creditEn(release, `Do not call it new; say what ${label} changed about it, if anything.`),
  }),
  zh: ({ name, label, ref, truth, release }) => ({
    message: withTruth(`\`${name}\` 不是 ${label} 新增的：\`${ref}\` 中已经有了。`, truth, 'zh'),
    impact: '读者会以为必须升级才能用到其实已有的东西。',
    fix: creditZh(release, `不要称其为新增；若 ${label} 对它有改动，请写明改了什么。`),
  }),
});

export const stillThere = problem<Misdated>('still-there', {
  en: ({ name, label, ref, truth, release }) => ({
    message: withTruth(`${label} did not remove \`${name}\`: \`${ref}\` still has it.`, truth, 'en'),
    impact: 'A reader will migrate away from, or overlook, code that is still there.',
    fix: creditEn(release, 'Drop the claim, or say which use of it went.'),
  }),
  zh: ({ name, label, ref, truth, release }) => ({
    message: withTruth(`${label} 没有移除 \`${name}\`：\`${ref}\` 中仍然有它。`, truth, 'zh'),
    impact: '读者会无谓地迁移，或忽略仍然存在的代码。',
    fix: creditZh(release, '删去这条陈述，或写明去掉的是哪一处用法。'),
  }),
});

export const alreadyGone = problem<Misdated & { release: string }>('already-gone', {
  en: ({ name, label, ref, release }) => ({
    message: `\`${name}\` did not go in ${label}: \`${ref}\` already lacks it. The first release without it is \`${release}\`.`,
    impact: `A reader will count on it in releases before ${label} that no longer have it.`,
    fix: creditEn(release, ''),
  }),
  zh: ({ name, label, ref, release }) => ({
    message: `\`${name}\` 不是在 ${label} 消失的：\`${ref}\` 中已经没有它，它从 \`${release}\` 起就不存在了。`,
    impact: `读者会以为 ${label} 之前的版本都还能用它。`,
    fix: creditZh(release, ''),
  }),
});

export const soByThen = note<{ ref: string }>('so-by-then', {
  en: ({ ref }) => `It was so at \`${ref}\` already, but the sentence may only say that it had happened by then.`,
  zh: ({ ref }) => `\`${ref}\` 时就已如此，但本句可能只是说到该版本时已经发生。`,
});

export const formerName = note<{ name: string }>('former-name', {
  en: ({ name }) => `Whether it is the code that was called \`${name}\`.`,
  zh: ({ name }) => `它是否就是原先名为 \`${name}\` 的代码。`,
});

export const placeOfChange = note<{ place: string }>('place-of-change', {
  en: ({ place }) => `Whether the change was to \`${place}\`: the name was not found declared there.`,
  zh: ({ place }) => `变化是否发生在 \`${place}\` 中：未在那里找到该名称的声明。`,
});

export const perhapsRenamed = note<{ name: string }>('perhaps-renamed', {
  en: ({ name }) => `Whether it was only renamed: \`${name}\` stands in its place.`,
  zh: ({ name }) => `它是否只是改了名：原处现在是 \`${name}\`。`,
});

export const besideNewName = note('beside-new-name', {
  en: () => 'One name of the entry is older, but it may only describe the one that is new.',
  zh: () => '条目中有一个名称早已存在，但它可能只是用来说明新增的那一个。',
});

export const tagTooLate = note<{ ref: string; label: string }>('tag-too-late', {
  en: ({ ref, label }) =>
    `The manifest at \`${ref}\` already gives ${label}, so that tag may stand on the wrong commit.`,
  zh: ({ ref, label }) => `\`${ref}\` 的清单文件中已是 ${label}，该标签可能打在了错误的提交上。`,
});
