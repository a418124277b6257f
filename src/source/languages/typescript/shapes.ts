import {
  type FileShapes,
  isDescriptiveCall,
  isDescriptiveKey,
  isPhrase,
  type Piece,
  ROLES,
  type Role,
  toShapes,
} from '../../../model/facts/shapes.js';
import { ts } from './parser.js';

const { SyntaxKind } = ts;

const TYPE_TOKENS = new Set([
  SyntaxKind.PublicKeyword,
  SyntaxKind.PrivateKeyword,
  SyntaxKind.ProtectedKeyword,
  SyntaxKind.ReadonlyKeyword,
  SyntaxKind.OverrideKeyword,
  SyntaxKind.AbstractKeyword,
  SyntaxKind.DeclareKeyword,
]);

/** Whether the compiler erases the node. */
function isErased(node: ts.Node, parent: ts.Node): boolean {
  if (ts.isExpressionWithTypeArguments(node) || node.kind === SyntaxKind.NullKeyword) return false;
  if (ts.isHeritageClause(node)) return node.token === SyntaxKind.ImplementsKeyword;
  if (ts.isImportDeclaration(node)) return node.importClause?.phaseModifier === SyntaxKind.TypeKeyword;
  if (ts.isImportSpecifier(node) || ts.isExportSpecifier(node) || ts.isExportDeclaration(node)) return node.isTypeOnly;
  if (ts.isFunctionDeclaration(node) || ts.isMethodDeclaration(node)) return !node.body;
  if (ts.isModuleDeclaration(node))
    return node.modifiers?.some(({ kind }) => kind === SyntaxKind.DeclareKeyword) ?? false;
  if (node.kind === SyntaxKind.QuestionToken) return !ts.isConditionalExpression(parent);
  return (
    ts.isTypeNode(node) ||
    ts.isInterfaceDeclaration(node) ||
    ts.isTypeAliasDeclaration(node) ||
    ts.isTypeParameterDeclaration(node) ||
    (TYPE_TOKENS.has(node.kind) && !ts.isParameter(parent))
  );
}

/** Wrappers that leave their operand's meaning as it is. */
const isTransparent = (node: ts.Node): boolean =>
  ts.isParenthesizedExpression(node) ||
  ts.isAsExpression(node) ||
  ts.isSatisfiesExpression(node) ||
  ts.isNonNullExpression(node) ||
  ts.isTypeAssertionExpression(node);

/** The text of a string, or of strings joined by `+`. */
function joinedText(node: ts.Node): string | undefined {
  let text = '';
  let rest = node;
  while (ts.isBinaryExpression(rest) && rest.operatorToken.kind === SyntaxKind.PlusToken) {
    if (!ts.isStringLiteralLike(rest.right)) return undefined;
    text = rest.right.text + text;
    rest = rest.left;
  }
  return ts.isStringLiteralLike(rest) ? rest.text + text : undefined;
}

function calleeName(callee: ts.Expression): string {
  if (ts.isIdentifier(callee)) return callee.text;
  if (!ts.isPropertyAccessExpression(callee)) return '';
  return `${ts.isIdentifier(callee.expression) ? callee.expression.text : ''}.${callee.name.text}`;
}

/** Whether the strings that make up this child of `parent` only describe something. */
function describes(node: ts.Node, parent: ts.Node, inherited: boolean): boolean {
  if (ts.isPropertyAssignment(parent) || ts.isPropertyDeclaration(parent) || ts.isVariableDeclaration(parent)) {
    return node === parent.initializer && 'text' in parent.name && isDescriptiveKey(parent.name.text);
  }
  if (ts.isCallExpression(parent) || ts.isNewExpression(parent)) {
    return node !== parent.expression && isDescriptiveCall(calleeName(parent.expression));
  }
  const joins = ts.isBinaryExpression(parent) && parent.operatorToken.kind === SyntaxKind.PlusToken;
  return inherited && (joins || isTransparent(parent) || ts.isTemplateExpression(parent) || ts.isTemplateSpan(parent));
}

/** What a node says that its children do not. */
function textOf(node: ts.Node): string {
  if (ts.isIdentifier(node) || ts.isPrivateIdentifier(node)) return node.text;
  if (ts.isStringLiteralLike(node)) return `"${node.text}`;
  if (ts.isJsxText(node)) return node.text.replace(/\s+/g, ' ').trim();
  if (ts.isVariableDeclarationList(node)) return `${node.kind} ${node.flags & ts.NodeFlags.BlockScoped}`;
  if (ts.isLiteralExpression(node) || ts.isTemplateLiteralToken(node)) return `${node.kind} ${node.text}`;
  return `${node.kind} ${'operator' in node ? node.operator : ''}`;
}

interface Visit {
  node: ts.Node;
  role: Role;
  depth: number;
  descriptive: boolean;
}

export function readShapes(file: ts.SourceFile): FileShapes {
  const pieces: Piece[] = [];
  // A stack, since generated code nests deeper than the call stack allows.
  const stack: Visit[] = [];
  const pushChildren = ({ node: parent, role, depth, descriptive }: Visit) => {
    const children: Visit[] = [];
    ts.forEachChild(parent, (node) => {
      const own = isErased(node, parent) ? ROLES.types : role;
      children.push({ node, role: own, depth, descriptive: describes(node, parent, descriptive) });
    });
    for (const child of children.reverse()) stack.push(child);
  };
  pushChildren({ node: file, role: ROLES.behaviour, depth: 0, descriptive: false });
  for (let visit = stack.pop(); visit; visit = stack.pop()) {
    const { node, role, depth, descriptive } = visit;
    if (node.kind === SyntaxKind.EndOfFileToken || ts.isEmptyStatement(node)) continue;
    if (ts.isJsxText(node) && node.containsOnlyTriviaWhiteSpaces) continue;
    const line = file.getLineAndCharacterOfPosition(node.getStart(file)).line + 1;
    const wording = descriptive ? (ts.isTemplateLiteralToken(node) ? node.text : joinedText(node)) : undefined;
    if (wording !== undefined && (isPhrase(wording) || ts.isTemplateLiteralToken(node))) {
      pieces.push({ text: wording, role: ROLES.text, depth, line });
    } else if (isTransparent(node)) pushChildren(visit);
    else {
      pieces.push({ text: textOf(node), role, depth, line });
      pushChildren({ ...visit, depth: depth + 1 });
    }
  }
  return toShapes(pieces);
}
