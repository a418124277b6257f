import type { Statement, Subject } from '../../../../src/model/claims/behaviour.js';
import type { NameMention } from '../../../../src/model/claims/names.js';
import { phrase } from './patterns.js';
import { ERROR_NAME } from './phrases.js';

/** A phrase whose last name is the subject. `other` is the name before that, if it has one. */
export interface Passive {
  pattern: RegExp;
  tie: Subject['tie'];
  says(other: NameMention | undefined): Statement | undefined;
}

const call =
  (verb: 'calls' | 'awaits' | 'emits'): Passive['says'] =>
  (target) =>
    target && { type: 'call', verb, target };

const errorIn = (name: NameMention | undefined) => (ERROR_NAME.test(name?.parts.at(-1) ?? '') ? name : undefined);

export const PASSIVES: Passive[] = [
  {
    pattern: phrase(
      /§ (?:is|gets) (?:called|invoked) (?:by|from) §/,
      /§ ?[会是]?[由被] ?§ ?(?:负责|来)?调用(?!的[^。])|§ ?的调用[方者]是 ?§/,
    ),
    tie: 'stated',
    says: call('calls'),
  },
  { pattern: phrase(/§ (?:is|gets) awaited (?:by|in) §/), tie: 'stated', says: call('awaits') },
  {
    pattern: phrase(
      /§(?: event)? (?:is|gets) (?:emitted|fired|published|dispatched) (?:by|from) §/,
      /§ ?(?:事件)?由 ?§ ?(?:发出|派发|广播)(?!的)/,
    ),
    tie: 'stated',
    says: call('emits'),
  },
  {
    pattern: phrase(
      /\b(?:propagates?|bubbles?(?: up)?|escapes?) (?:out of|from|through) §/,
      /(?:穿过|穿透|经过?|从) ?§ ?[中里]?(?:继续|原样)?(?:[向往][上外])?(?:冒泡|传播|传出|[上外]抛)/,
    ),
    tie: 'stated',
    says: () => ({ type: 'throw', again: true }),
  },
  {
    pattern: phrase(
      /(?:§|\b(?:an? )?(?:error|exception)) is (?:thrown|raised) (?:by|from) §/,
      /(?:§ ?)?[从由] ?§ ?[中里]?抛出(?!的)/,
    ),
    tie: 'stated',
    says: (name) => ({ type: 'throw', again: false, error: errorIn(name) }),
  },
  {
    pattern: phrase(
      /\b(?:is|are) (?:\w{1,12} and )?(?:silently )?(?:swallowed|suppressed) (?:by|in|inside) §/,
      /(?:异常|错误)都?会?被 ?§ ?(?:吞掉|忽略)/,
    ),
    tie: 'stated',
    says: () => ({ type: 'catch', how: 'swallows' }),
  },
  {
    pattern: phrase(
      /(?:§ )?\b(?:is|are) (?:caught|(?<=(?:error|exception|failure)s?\b.{1,40})handled) (?:by|in|inside|within) §/,
      /(?:异常|错误|§) ?都?会?[被由] ?§ ?捕获/,
    ),
    tie: 'stated',
    says: (name) => ({ type: 'catch', how: 'catches', error: errorIn(name) }),
  },
  // With these, it may be the caller that handles the failure.
  {
    pattern: phrase(
      /\b(?:error|exception|failure)s (?:in|inside|within) § are (?:\w{1,12} and )?(?:silently )?(?:swallowed|ignored|suppressed)(?! by| at| in)/,
      /§ ?(?:[里中]|内部?)的(?:异常|错误)都?会?被(?:静默)?(?:吞掉|忽略)/,
    ),
    tie: 'carried',
    says: () => ({ type: 'catch', how: 'swallows' }),
  },
  {
    pattern: phrase(
      /\b(?:error|exception|failure)s (?:in|inside|within) § are caught(?! by| at| in)/,
      /§ ?(?:[里中]|内部?)的(?:异常|错误)都?会?被捕获/,
    ),
    tie: 'carried',
    says: () => ({ type: 'catch', how: 'catches' }),
  },
];
