import type { VersionNote, VersionProblem } from '../../model/messages/versions.js';
import type { NoteWording, ProblemWording, Say } from './catalogue.js';
import { betweenEn, betweenZh, CHANGE_WORDS, changeNotes } from './changes.js';
import { driftNotes, driftProblems } from './drift.js';
import { historyNotes } from './history.js';

const withTruth = (message: string, truth: VersionNote | undefined, say: Say): string =>
  truth ? `${message}${message.endsWith('。') ? '' : ' '}${say(truth)}` : message;

const releaseIn = (truth: VersionNote | undefined): string | undefined =>
  truth && truth.id !== 'in-oldest-release' && 'release' in truth ? truth.release : undefined;

const creditEn = (release: string | undefined, otherwise: string): string =>
  release ? `Credit \`${release}\` instead.` : otherwise;
const creditZh = (release: string | undefined, otherwise: string): string =>
  release ? `把版本改为 \`${release}\`。` : otherwise;

export const versionProblems: ProblemWording<VersionProblem> = {
  ...driftProblems,
  'not-yet-there': {
    en: ({ name, label, ref, truth }, say) => ({
      message: withTruth(`\`${name}\` is not in the code at \`${ref}\`.`, truth, say),
      impact: `A reader on ${label} will look for something that it does not have.`,
      fix: creditEn(
        truth?.id === 'name-was-removed' ? undefined : releaseIn(truth),
        'Correct the name or the version, or drop the claim.',
      ),
    }),
    zh: ({ name, label, ref, truth }, say) => ({
      message: withTruth(`\`${ref}\` 的代码中没有 \`${name}\`。`, truth, say),
      impact: `使用 ${label} 的读者会去找一个该版本没有的东西。`,
      fix: creditZh(
        truth?.id === 'name-was-removed' ? undefined : releaseIn(truth),
        '更正名称或版本，或删去这条陈述。',
      ),
    }),
  },
  'already-there': {
    en: ({ name, label, ref, truth }, say) => ({
      message: withTruth(`\`${name}\` is not new in ${label}: \`${ref}\` already has it.`, truth, say),
      impact: 'A reader will think that an upgrade is needed for something that they already have.',
      fix: creditEn(releaseIn(truth), `Do not call it new; say what ${label} changed about it, if anything.`),
    }),
    zh: ({ name, label, ref, truth }, say) => ({
      message: withTruth(`\`${name}\` 不是 ${label} 新增的：\`${ref}\` 中已经有了。`, truth, say),
      impact: '读者会以为必须升级才能用到其实已有的东西。',
      fix: creditZh(releaseIn(truth), `不要称其为新增；若 ${label} 对它有改动，请写明改了什么。`),
    }),
  },
  'still-there': {
    en: ({ name, label, ref, truth }, say) => ({
      message: withTruth(`${label} did not remove \`${name}\`: \`${ref}\` still has it.`, truth, say),
      impact: 'A reader will migrate away from, or overlook, code that is still there.',
      fix: creditEn(releaseIn(truth), 'Drop the claim, or say which use of it went.'),
    }),
    zh: ({ name, label, ref, truth }, say) => ({
      message: withTruth(`${label} 没有移除 \`${name}\`：\`${ref}\` 中仍然有它。`, truth, say),
      impact: '读者会无谓地迁移，或忽略仍然存在的代码。',
      fix: creditZh(releaseIn(truth), '删去这条陈述，或写明去掉的是哪一处用法。'),
    }),
  },
  'said-to-be-absent': {
    en: ({ name, label, ref }) => ({
      message: `${label} is said to lack \`${name}\`, but \`${ref}\` has it.`,
      impact: 'A reader will migrate away from, or overlook, code that is there.',
      fix: 'Correct the version, or drop the claim.',
    }),
    zh: ({ name, label, ref }) => ({
      message: `文中称 ${label} 没有 \`${name}\`，但 \`${ref}\` 中有它。`,
      impact: '读者会无谓地迁移，或忽略实际存在的代码。',
      fix: '更正版本，或删去这条陈述。',
    }),
  },
  'already-gone': {
    en: ({ name, label, ref, truth }, say) => ({
      message: withTruth(`\`${name}\` went before ${label}: \`${ref}\` already lacks it.`, truth, say),
      impact: `A reader will expect it in the releases before ${label}.`,
      fix: creditEn(releaseIn(truth), 'Credit the release that removed it.'),
    }),
    zh: ({ name, label, ref, truth }, say) => ({
      message: withTruth(`\`${name}\` 在 ${label} 之前就已移除：\`${ref}\` 中已经没有它。`, truth, say),
      impact: `读者会以为 ${label} 之前的版本里还有它。`,
      fix: creditZh(releaseIn(truth), '改写为实际移除它的版本。'),
    }),
  },
  'code-did-not-change': {
    en: (problem) => {
      const { name, label, fixed, change, further } = problem;
      const helpers = further
        ? `and of its helpers only one further off, \`${further}\`, changed behaviour`
        : 'and no helper that it uses in its package changed behaviour';
      const how = change ? `changed only in ${CHANGE_WORDS[change].en}` : 'did not change';
      return {
        message: `${label} is credited with a ${fixed ? 'fix' : 'change'}, but \`${name}\` ${how} ${betweenEn(problem)}, ${helpers}.`,
        impact: `A reader will upgrade to ${label} and rely on a ${fixed ? 'fix' : 'change'} that is not there.`,
        fix: change
          ? `Drop the claim, and describe the real difference: ${CHANGE_WORDS[change].en}.`
          : 'Drop the claim, or name the code and the version that did change.',
      };
    },
    zh: (problem) => {
      const { name, label, fixed, change, further } = problem;
      const helpers = further
        ? `它就近用到的辅助代码也没有变，只有更远处的 \`${further}\` 变了`
        : '它在同一个包内用到的辅助代码也没有行为变化';
      const how = change ? `只有${CHANGE_WORDS[change].zh}不同` : '没有任何变化';
      return {
        message: `文中称 ${label} 做了${fixed ? '修复' : '修改'}，但${betweenZh(problem)}，\`${name}\` ${how}，${helpers}。`,
        impact: `读者会以为升级到 ${label} 就能得到这项${fixed ? '修复' : '改动'}，而实际并没有。`,
        fix: change
          ? `删去这条陈述，改写为真实的差异：${CHANGE_WORDS[change].zh}。`
          : '删去这条陈述，或写明真正发生变化的代码和版本。',
      };
    },
  },
  'code-did-change': {
    en: (problem) => ({
      message: problem.isNew
        ? `\`${problem.name}\` is said to be unchanged, but \`${problem.before}\` does not have it.`
        : `\`${problem.name}\` is said to be unchanged, but changed in its ${CHANGE_WORDS[problem.change].en} ${betweenEn(problem)}.`,
      impact: 'A reader will carry what holds for one version over to the other.',
      fix: 'Describe the difference, or say which version the text is about.',
    }),
    zh: (problem) => ({
      message: problem.isNew
        ? `文中称 \`${problem.name}\` 没有变化，但 \`${problem.before}\` 中还没有它。`
        : `文中称 \`${problem.name}\` 没有变化，但${betweenZh(problem)}它的${CHANGE_WORDS[problem.change].zh}变了。`,
      impact: '读者会把一个版本的结论套用到另一个版本上。',
      fix: '写明差异，或说明正文针对的是哪个版本。',
    }),
  },
  'value-changed-otherwise': {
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
  'deprecated-at-other-time': {
    en: ({ name, label, earlier, release }) => ({
      message: `\`${name}\` was marked as deprecated ${earlier ? 'before' : 'only after'} ${label}${release ? `, in \`${release}\`` : ''}.`,
      impact: 'A reader will misjudge how long they have had to move off it.',
      fix: creditEn(release, 'Credit the release that added the mark.'),
    }),
    zh: ({ name, label, earlier, release }) => ({
      message: `\`${name}\` 在 ${label} ${earlier ? '之前就已' : '之后才'}标为弃用${release ? `（\`${release}\`）` : ''}。`,
      impact: '读者会误判迁移的时间表。',
      fix: creditZh(release, '改写为实际加上弃用标记的版本。'),
    }),
  },
  'commit-placed-wrongly': {
    en: ({ commit, label, inside, release }) => ({
      message: `\`${label}\` ${inside ? 'does contain' : 'does not contain'} commit \`${commit}\`.${release ? ` The first tag with it is \`${release}\`.` : ''}`,
      impact: `A reader will be wrong about whether ${label} has this change.`,
      fix: inside ? `Say that \`${label}\` contains it.` : creditEn(release, 'Say that no release has it yet.'),
    }),
    zh: ({ commit, label, inside, release }) => ({
      message: `\`${label}\` ${inside ? '其实包含' : '并不包含'}提交 \`${commit}\`。${release ? `最早包含它的标签是 \`${release}\`。` : ''}`,
      impact: `读者会误判 ${label} 是否带有这项改动。`,
      fix: inside ? `改写为 \`${label}\` 已包含该提交。` : creditZh(release, '改写为尚无版本包含该提交。'),
    }),
  },
  'package-at-other-version': {
    en: ({ name, stated, range, path }) => ({
      message: `${name ? `\`${name}\`` : 'The package'} is said to be at ${stated}, but \`${path}\` gives \`${range}\`.`,
      impact: 'A reader will install, or read the docs of, another version.',
      fix: `Write \`${range}\`.`,
    }),
    zh: ({ name, stated, range, path }) => ({
      message: `文中称${name ? ` \`${name}\` 的` : ''}版本为 ${stated}，但 \`${path}\` 写的是 \`${range}\`。`,
      impact: '读者会安装或查阅另一个版本。',
      fix: `改为 \`${range}\`。`,
    }),
  },
};

export const versionNotes: NoteWording<VersionNote> = { ...historyNotes, ...changeNotes, ...driftNotes };
