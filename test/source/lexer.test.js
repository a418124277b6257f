import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { tokenize } from '../../src/source/lexer/index.ts';

const ofType = (type, text, language) =>
  tokenize(text, language).flatMap((token) => (token.type === type ? [token.text] : []));

describe('tokenize', () => {
  it.each([
    ['ts', 'a("// no") // yes\n/* also */ b', ['// yes', '/* also */']],
    ['ts', 'x = /\\/\\/[/*]/.test(y) // yes', ['// yes']],
    ['ts', 'half = a / b // c / d', ['// c / d']],
    ['tsx', "<p>Don't</p> // yes", ['// yes']],
    ['py', 'def f():\n    """Doc."""\n    return a // b  # yes', ['"""Doc."""', '# yes']],
    ['py', 'f(\n    """value"""\n)\nx = """value"""', []],
    ['rs', '/* a /* b */ c */ let x = r#"// "no""#;', ['/* a /* b */ c */']],
    ['go', 'x := `a\\`\n// yes', ['// yes']],
    ['yaml', "url: http://a/#b # yes\ntitle: it's # it's", ['# yes', "# it's"]],
    ['sh', 'echo ${#list} # yes', ['# yes']],
    ['unheard-of', 'get https://a/b // yes', ['// yes']],
  ])('finds the comments of %s in %j', (language, text, comments) => {
    expect(ofType('comment', text, language)).toEqual(comments);
  });

  it('reads the code inside template literals', () => {
    const text = 'say(`a ${f({ b: `c ${d}` })} e`, g)';
    expect(ofType('word', text, 'ts')).toEqual(['say', 'f', 'b', 'd', 'g']);
    expect(ofType('string', text, 'ts')).toEqual(['`a ${', '`c ${', '}`', '} e`']);
  });

  it('tells lifetimes from characters', () => {
    expect(ofType('string', "fn f<'a>(x: &'a str) { g('\\'', '\"', b'x') }", 'rust')).toEqual([
      "'\\''",
      "'\"'",
      "b'x'",
    ]);
  });

  it('keeps numbers and operators whole', () => {
    const texts = tokenize('a ??= 50_000 !== 1.5e-3 ?. ... 0..9', 'ts').map((token) => token.text);
    expect(texts.join(' ')).toBe('a ??= 50_000 !== 1.5e-3 ?. ... 0 .. 9');
  });

  it('parts a name from the Chinese around it', () => {
    expect(ofType('word', '调用connect之后，café', 'text')).toEqual(['调用', 'connect', '之后', 'café']);
  });

  it('gives every character but white space to one token, in order and on its line', () => {
    const pieces = fc.constantFrom(...'\'"`/\\*#{}$\n\r r1a.<中😀', '"""', '${', '//', '/*', '*/', 'r#"');
    const languages = fc.constantFrom('ts', 'py', 'rs', 'go', 'yaml', 'toml', 'html', '');
    fc.assert(
      fc.property(fc.string({ unit: pieces, maxLength: 60, size: 'max' }), languages, (text, language) => {
        let end = 0;
        for (const token of tokenize(text, language)) {
          expect(token.start).toBeGreaterThanOrEqual(end);
          expect(text.slice(end, token.start).trim()).toBe('');
          expect(token.line).toBe(text.slice(0, token.start).split('\n').length);
          end = token.start + token.text.length;
        }
        expect(text.slice(end).trim()).toBe('');
      }),
      { numRuns: 1000 },
    );
  });

  it.each(["\\' ", '=/[', '`${', '" \\"'])('gets through a long line of %s', (piece) => {
    expect(tokenize(piece.repeat(100_000), 'ts').length).toBeGreaterThan(0);
  });
});
