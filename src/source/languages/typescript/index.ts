import type { Parse } from '../../adapter.js';
import { readCommands } from './commands.js';
import { readDeclarations } from './declarations.js';
import { readImports } from './imports.js';
import { readOutlines } from './outlines.js';
import { ts } from './parser.js';
import { readShapes } from './shapes.js';
import { readValues } from './values.js';

/** A component's scripts, with all else blanked so that lines and offsets stay as they are. */
function scriptsOf(component: string): string {
  let inside = false;
  return component
    .split(/(<script\b[^>]{0,500}>|<\/script>)/)
    .map((part, index) => {
      const isTag = index % 2 === 1;
      if (isTag) inside = part !== '</script>';
      return inside && !isTag ? part : part.replace(/[^\n]/g, ' ');
    })
    .join('');
}

/** The parser's own way takes a tenth of its time. */
function linkParents(root: ts.Node): void {
  const pending = [root];
  let parent: ts.Node | undefined;
  const link = (child: ts.Node) => {
    (child as { parent?: ts.Node }).parent = parent;
    if (child.kind > ts.SyntaxKind.LastToken) pending.push(child);
  };
  for (parent = pending.pop(); parent; parent = pending.pop()) ts.forEachChild(parent, link);
}

export const parse: Parse = (text, language) => {
  const isComponent = language === 'vue' || language === 'svelte';
  const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  const file = ts.createSourceFile(
    `file.${isComponent ? 'ts' : language}`,
    isComponent ? scriptsOf(text) : text,
    options,
  );
  linkParents(file);
  const { parseDiagnostics } = file as { parseDiagnostics?: unknown[] };
  return {
    readers: {
      facts: () => ({
        declarations: readDeclarations(file),
        imports: readImports(file),
        broken: Boolean(parseDiagnostics?.length),
      }),
      values: () => readValues(file),
      shapes: () => readShapes(file),
      outlines: () => readOutlines(file),
      commands: () => readCommands(file),
    },
  };
};
