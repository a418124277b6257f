import { addFinding, check, closeRound, startRound } from '../../src/index.ts';
import { makeFolder, makeRepository } from './repository.js';

export const MARKUP = '</script><script>document.title="run"</script><img src=x> | ``` ]]> \u001b[31m [a](b) ##[error]';

/** A check and a round in which the chapter, its name, the source and the reviewer's words all hold markup. */
export async function awkwardReports() {
  const source = makeRepository({ files: { 'src/a.ts': `export const MAX_JOBS = 8; // ${MARKUP}\n` } });
  const path = '<b>|`a`.md';
  const cwd = makeFolder({ [path]: `\`MAX_JOBS\` is 9, like \`\`\`\` ${MARKUP} \`\`\`\`\n` });
  const options = { cwd, source: source.path };
  const report = await check(options);
  await startRound({ ...options, reviewer: '<i>A</i>', name: 'awkward' });
  await addFinding({
    cwd,
    at: `${path}:1`,
    why: `${MARKUP}\n::error::x\n# Heading`,
    fix: MARKUP,
    evidence: ['src/a.ts:1'],
  });
  return { report, round: await closeRound({ cwd, limits: MARKUP }) };
}
