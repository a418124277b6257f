const LINES = /^(.+?)(?::|#L)(\d{1,9})(?:[-–]L?(\d{1,9})|:\d{1,9})?$/;

interface FileLines {
  path: string;
  line: number;
  endLine: number;
}

/** Reads `PATH:12` or `PATH:12-30`, and what a reviewer may paste: `PATH:12:5` from a report, `PATH#L12-L30` from a link. */
export function parseLines(written: string): FileLines | undefined {
  const [, path, first, last = first] = LINES.exec(written) ?? [];
  return path
    ? { path: path.replaceAll('\\', '/').replace(/^\.\//, ''), line: Number(first), endLine: Number(last) }
    : undefined;
}
