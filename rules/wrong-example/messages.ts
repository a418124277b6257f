import { note, problem } from '../../src/model/message.js';
import { code, codes } from '../../src/model/wording.js';

export const lacksArguments = problem<{ name: string; lacking: string[] }>('lacks-arguments', {
  en: ({ name, lacking }) => ({
    message: `${code(name)} requires ${codes(lacking, ', ')}, which this call does not give.`,
    impact: 'The example will fail when it is compiled or run.',
    fix: 'Add the arguments, or mark the gap with `...`.',
  }),
  zh: ({ name, lacking }) => ({
    message: `${code(name)} 需要参数 ${codes(lacking, '、')}，而这个调用没有提供。`,
    impact: '示例在编译或运行时会出错。',
    fix: '补上参数，或用 `...` 标出省略。',
  }),
});

export const constructorIsClosed = problem<{ name: string; methods: string[] }>('constructor-is-closed', {
  en: ({ name, methods }) => ({
    message: `The constructor of ${code(name)} is not public.`,
    impact: 'TypeScript will refuse the example.',
    fix: `Get an instance as the source does${methods.length > 0 ? `; its static methods include ${codes(methods, ', ')}` : ''}.`,
  }),
  zh: ({ name, methods }) => ({
    message: `${code(name)} 的构造函数不是公开的。`,
    impact: '示例无法通过 TypeScript 编译。',
    fix: `按源码的方式获取实例${methods.length > 0 ? `；它的静态方法有 ${codes(methods, '、')}` : ''}。`,
  }),
});

export const exampleFits = note<{ count: number }>('example-fits', {
  en: ({ count }) => `What the example uses of the source exists: ${count} name${count === 1 ? '' : 's'}.`,
  zh: ({ count }) => `示例用到的 ${count} 个源码名称都存在。`,
});

export const onlyNamesChecked = note('only-names-checked', {
  en: () => 'The types of its values, and what it does when it runs, were not checked.',
  zh: () => '未检查各个值的类型，也未检查示例运行时的行为。',
});

export const notCallable = problem<{ name: string; owner: string; methods: string[] }>('not-callable', {
  en: ({ name, owner, methods }) => ({
    message: `${code(name)} is an instance of ${code(owner)}, which cannot be called.`,
    impact: 'The example will fail when it runs.',
    fix: `Call one of its methods${methods.length > 0 ? `, such as ${codes(methods, ', ')}` : ''}.`,
  }),
  zh: ({ name, owner, methods }) => ({
    message: `${code(name)} 是 ${code(owner)} 的实例，不能被调用。`,
    impact: '示例在运行时会出错。',
    fix: `改为调用它的方法${methods.length > 0 ? `，例如 ${codes(methods, '、')}` : ''}。`,
  }),
});
