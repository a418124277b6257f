import { hashOf } from '../text/hash.js';

/** Draws Mermaid source with no browser. Undefined when Mermaid cannot lay it out: the source is still shown. */
export async function drawSvg(source: string): Promise<string | undefined> {
  const { default: mermaid } = await import('mermaid');
  try {
    mermaid.initialize({ securityLevel: 'strict' });
    return (await mermaid.render(`diagram-${hashOf(source).slice(0, 8)}`, source)).svg;
  } catch {
    return undefined;
  }
}

export const svgSource = (svg: string): string => `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
