import { note } from '../../model/message.js';
import { codes } from '../../model/wording.js';

/** Where another snapshot has a name, and the commit and release in which that changed. */
interface NameAtRef {
  name: string;
  seenAt: string;
  path: string;
  commit?: string;
  release?: string;
}

const SHALLOW = '`git fetch --unshallow --tags`';

const PARTIAL = '`git fetch --refetch --no-filter`';

type When = { commit?: string; release?: string };

const byEn = ({ commit, release }: When): string =>
  `commit \`${commit}\`${release ? `, first released in \`${release}\`` : ''}`;

const byZh = ({ commit, release }: When): string => `提交 \`${commit}\`${release ? `（首见于 \`${release}\`）` : ' '}`;

export const noEarlierRelease = note<{ ref: string }>('no-earlier-release', {
  en: ({ ref }) => `The source has no release before \`${ref}\` to compare it with.`,
  zh: ({ ref }) => `源码在 \`${ref}\` 之前没有可供比较的版本。`,
});

export const recordIsDated = note<{ path: string; day?: string }>('review-is-dated', {
  en: ({ path, day }) =>
    `\`${path}\` is a plan, report or review ${day ? `of ${day}, and head is later` : 'that this shallow clone cannot date'}. To check it, pin it to a commit.`,
  zh: ({ path, day }) =>
    `\`${path}\` 是${day ? ` ${day} 的计划、报告或评审，早于 head` : '计划、报告或评审，浅克隆无法确定其日期'}。要核对它，请把它固定到某个提交。`,
});

export const recordsAreDated = note<{ folder: string }>('records-are-dated', {
  en: ({ folder }) =>
    `\`${folder}\` keeps plans, reports or reviews from before head. To check one, pin it to a commit.`,
  zh: ({ folder }) => `\`${folder}\` 保存了早于 head 的计划、报告或评审。要核对其中一篇，请把它固定到某个提交。`,
});

export const pageIsTemplate = note<{ path: string }>('page-is-template', {
  en: ({ path }) =>
    `\`${path}\` is a template for other pages, so its names may be made up. To check it, pin it to \`head\`.`,
  zh: ({ path }) => `\`${path}\` 是其他页面的模板，其中的名称可能是虚构的。要核对它，请把它固定到 \`head\`。`,
});

export const docsAreOlder = note<{ path: string }>('docs-are-older', {
  en: ({ path }) =>
    `\`${path}\` keeps pages for versions that head has left. To check them, give a release of their version as their head.`,
  zh: ({ path }) => `\`${path}\` 保留了旧版本的页面，head 已不是那些版本。要核对它们，请把对应版本的发布设为其 head。`,
});

export const shallowClone = note('shallow-clone', {
  en: () => `The clone is shallow and lacks history that is needed here. Run ${SHALLOW} in the source.`,
  zh: () => `这是浅克隆，缺少所需的历史。请在源码仓库中运行 ${SHALLOW}。`,
});

export const partialClone = note('partial-clone', {
  en: () => `The clone is partial and lacks the files of another snapshot. Run ${PARTIAL} in the source.`,
  zh: () => `这是部分克隆，缺少其他快照的文件内容。请在源码仓库中运行 ${PARTIAL}。`,
});

export const needsBase = note('needs-base', {
  en: () => 'This compares head with an earlier snapshot, and none was given. Pass `--base`.',
  zh: () => '这条陈述要把 head 与更早的快照比较，但没有指定后者。请传入 `--base`。',
});

export const versionUnknown = note<{ version: string; candidates: string[] }>('version-unknown', {
  en: ({ version, candidates }) =>
    `No tag or manifest of the source has the version \`${version}\`.${candidates.length > 0 ? ` The nearest are ${codes(candidates, ', ')}.` : ''}`,
  zh: ({ version, candidates }) =>
    `源码的标签和清单文件中都没有版本 \`${version}\`。${candidates.length > 0 ? `最接近的是 ${codes(candidates, '、')}。` : ''}`,
});

export const versionAmbiguous = note<{ version: string; candidates: string[] }>('version-ambiguous', {
  en: ({ version, candidates }) => `\`${version}\` may mean any of ${codes(candidates, ', ')}. Write it in full.`,
  zh: ({ version, candidates }) => `\`${version}\` 可能指 ${codes(candidates, '、')} 中的任何一个，请写全。`,
});

export const commitUnknown = note<{ commit: string }>('commit-unknown', {
  en: ({ commit }) => `The clone holds no commit \`${commit}\`. It may be another repository's, or not fetched.`,
  zh: ({ commit }) => `克隆中没有提交 \`${commit}\`：它可能属于别的仓库，或尚未拉取。`,
});

export const snapshotPinned = note<{ ref: string }>('snapshot-pinned', {
  en: ({ ref }) => `The author pins this text to \`${ref}\`.`,
  zh: ({ ref }) => `作者把这段文字绑定到 \`${ref}\`。`,
});

export const snapshotNamed = note<{ written: string; ref: string }>('snapshot-named', {
  en: ({ written, ref }) => `The text speaks of ${written}, so it is checked at \`${ref}\`.`,
  zh: ({ written, ref }) => `文中说的是 ${written}，因此在 \`${ref}\` 上核对。`,
});

export const snapshotOfChange = note<{ ref: string }>('snapshot-of-change', {
  en: ({ ref }) => `The sentence tells of a change, and this is found on one side of it, at \`${ref}\`.`,
  zh: ({ ref }) => `本句叙述的是一次变更，所指内容见于变更一侧的 \`${ref}\`。`,
});

export const judgedAsChange = note('judged-as-change', {
  en: () => 'The sentence says when the name came or went, and it is judged with that claim.',
  zh: () => '本句说的是该名称何时出现或消失，已随那条版本陈述一并判断。',
});

export const nameWasRemoved = note<NameAtRef>('name-was-removed', {
  en: (note) =>
    `\`${note.name}\` was in \`${note.path}\` at \`${note.seenAt}\`, and was removed ${note.commit ? `by ${byEn(note)}` : 'since'}.`,
  zh: (note) =>
    `\`${note.name}\` 在 \`${note.seenAt}\` 时位于 \`${note.path}\`，${note.commit ? `后由${byZh(note)}移除` : '后被移除'}。`,
});

export const nameCameLater = note<NameAtRef>('name-came-later', {
  en: (note) =>
    `\`${note.name}\` came later${note.commit ? `, with ${byEn(note)}` : ''}: \`${note.seenAt}\` has it in \`${note.path}\`.`,
  zh: (note) =>
    `\`${note.name}\` 是后来${note.commit ? `由${byZh(note)}` : '才'}加入的：在 \`${note.seenAt}\` 中位于 \`${note.path}\`。`,
});

export const nameNeverSeen = note<{ name: string; searched: string[] }>('name-never-seen', {
  en: ({ name, searched }) =>
    searched.length > 0
      ? `Nor is \`${name}\` in the history that was searched: ${codes(searched, ', ')}.`
      : 'The source has no other snapshot to search.',
  zh: ({ name, searched }) =>
    searched.length > 0
      ? `已检索的历史（${codes(searched, '、')}）中也没有 \`${name}\`。`
      : '源码没有其他可供检索的快照。',
});
