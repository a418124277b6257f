import type { Condition, Variable } from '../../model/facts/outlines.js';
import type { Routine } from '../../model/flow.js';

const SETTINGS_HOLDER =
  /(?:^|_|[a-z](?=[A-Z]))(?:[Cc]onfig(?:uration)?|[Cc]fg|[Cc]onf|[Oo]ptions|[Oo]pts|[Pp]olicy|[Ss]ettings|[Ff]lags|[Pp]refs|[Pp]references|env|environ|getenv)$/;

/** The variable that a name means in a function: its own, an enclosing function's, a field or the module's. */
export function variableIn({ outline, file }: Routine, parts: readonly string[]): Variable | undefined {
  const [head, field] = parts;
  if (head === 'this') return file.variables.find(({ owner, name }) => owner === outline.className && name === field);
  for (let scope = outline; ; ) {
    const found = scope.variables.find(({ owner, name }) => !owner && name === head);
    const outer = file.functions[scope.parent ?? -1];
    if (found || !outer) return found ?? file.variables.find(({ owner, name }) => !owner && name === head);
    scope = outer;
  }
}

/** The setting that a condition reads, directly or through variables that were set from one, such as `policy.enabled`. */
export function settingReadBy(condition: Condition, routine: Routine): string | undefined {
  return settingAmong(condition.reads, routine, 2);
}

/** What a variable is the completed form of, as `resolveSpec(config)` is of `config`. */
const resolvedFrom = (variable?: Variable): string[] =>
  /^_?(?:resolve|normali[sz]e|validate|with_?[dD]efaults)/.test(variable?.origin?.parts.at(-1) ?? '') &&
  variable?.reads.length === 2
    ? variable.reads
    : [];

function settingAmong(reads: readonly string[], routine: Routine, hops: number): string | undefined {
  for (const read of reads) {
    const parts = read.split('.');
    const variable = variableIn(routine, parts);
    const rest = parts.slice(parts[0] === 'this' ? 2 : 1);
    // A variable holds settings by its name, by its type, or by what it was taken from.
    const holders = [
      ...parts.slice(0, -1),
      ...(rest.length > 0 ? [variable?.type, variable?.origin?.parts.at(-1), ...resolvedFrom(variable)] : []),
    ];
    if (holders.some((holder) => SETTINGS_HOLDER.test(holder ?? '')) || parts.at(-1) === 'getenv') return read;
    const derived = hops > 0 && variable && !variable.origin?.called && settingAmong(variable.reads, routine, hops - 1);
    if (derived) return derived;
  }
  return undefined;
}
