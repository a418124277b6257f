import { join } from 'node:path';
import { isOpenFinding, type Report } from '../model/report.js';
import { drawSvg } from '../report/svg.js';
import { writeAtomically } from '../text/write.js';
import { launchChromium } from './png.js';

export const PICTURE_FORMATS = ['svg', 'png'] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

export interface ExportedPicture {
  /** The finding's id. */
  id: string;
  /** Absent when Mermaid could not draw it. */
  file?: string;
}

/** Writes the marked diagram of each finding into a folder, as `<id>.svg` or `<id>.png`. */
export async function exportPictures(
  report: Report,
  format: PictureFormat,
  folder: string,
): Promise<ExportedPicture[]> {
  const chromium = format === 'png' ? await launchChromium() : undefined;
  const pictures: ExportedPicture[] = [];
  try {
    for (const { id, picture } of report.results.filter(isOpenFinding)) {
      if (!picture) continue;
      const drawn = await (chromium?.drawPng ?? drawSvg)(picture);
      const file = join(folder, `${id}.${format}`);
      if (drawn) writeAtomically(file, drawn);
      pictures.push(drawn ? { id, file } : { id });
    }
  } finally {
    await chromium?.browser.close();
  }
  return pictures;
}
