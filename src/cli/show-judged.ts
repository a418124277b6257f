import type { Judged, JudgeRunOptions, Question } from '../index.js';
import type { Asking } from '../judge/ask.js';
import { costOf, placeOf } from '../judge/question.js';
import { sum } from '../model/lists.js';
import { counted } from '../model/wording.js';
import { oneLine } from '../report/escape.js';
import { COULD_NOT_RUN } from './exit.js';
import { hint, print } from './output.js';

const STOPS = { 'max-tokens': 'Stopped at --max-tokens.', 'reader-failed': 'Stopped, as the reader keeps failing.' };

const number = (count: number): string => count.toLocaleString('en');

function showPlan(questions: readonly Question[], output: string | undefined, command: string): void {
  for (const question of questions) {
    const { reading, statements, tokens } = question;
    const size = `${counted(statements.length, 'statement')}, about ${number(tokens)} tokens`;
    print(`${oneLine(placeOf(question))}  ${reading} reading, ${size}`);
  }
  const input = sum(questions.map(({ tokens }) => tokens));
  const replies = sum(questions.map(costOf)) - input;
  const cost = `about ${number(input)} tokens in and ${number(replies)} out, before any readings that follow`;
  print(questions.length > 0 ? `${counted(questions.length, 'prompt')}: ${cost}.` : 'Nothing to ask: 0 prompts.');
  if (output !== undefined && questions.length > 0)
    hint(
      `The prompts are in ${output}. Give each to a fresh reader, and the replies to crossreview ${command} --answers.`,
    );
}

/** Says what was refused, what failed and what was used. True when every answer was accepted. */
function showAsking({ prompts, accepted, refused, failed, tokens, stopped }: Asking): boolean {
  for (const { statement, reason } of refused) hint(`crossreview: refused the answer on "${statement}": ${reason}`);
  for (const { place, reason } of failed) hint(`crossreview: ${place}: ${reason}`);
  const used = `${tokens.estimated ? 'about ' : ''}${number(tokens.input)} tokens in and ${number(tokens.output)} out`;
  const sentences = [
    `${counted(accepted.length, 'answer')} accepted, ${refused.length} refused.`,
    prompts > 0 && `Asked ${counted(prompts, 'prompt')}, with ${used}.`,
    stopped && STOPS[stopped],
  ];
  print(sentences.filter(Boolean).join(' '));
  return refused.length + failed.length === 0;
}

/** Shows the plan of a dry run, or what came of the asking. True when something was asked. */
export function showJudged(judged: Omit<Judged, 'report'>, { output }: JudgeRunOptions, command: string): boolean {
  const { questions, due } = judged;
  if (questions) {
    showPlan(questions, output, command);
    return false;
  }
  if (!showAsking(judged)) process.exitCode = COULD_NOT_RUN;
  const readings = `${counted(due.first, 'first reading')} and ${counted(due.second, 'second reading')}`;
  if (due.first + due.second > 0) hint(`Still due: ${readings}. Run ${command} again.`);
  return true;
}
