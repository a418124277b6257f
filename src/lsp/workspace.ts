import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Diagnostic } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { memoByObject, remembered } from '../model/memo.js';
import type { Snapshot } from '../model/source.js';
import { findChapters, isMarkdown, pathMatcher } from '../session/chapters.js';
import { CONFIG_NAME, folderHolding } from '../session/config.js';
import { type Session, sourceOfChapter } from '../session/session.js';
import type { ProjectOptions } from '../session/settings.js';
import { projectPath } from '../session/walk.js';
import { type CheckedBuffer, checkBuffer } from './buffer.js';
import { diagnosticsOf } from './diagnostics.js';
import { OpenProject } from './project.js';

interface Editor {
  publish(uri: string, diagnostics: Diagnostic[], version?: number): void;
  complain(error: unknown): void;
}

interface Project {
  open: OpenProject;
  ready: Promise<void>;
}

interface OpenChapter {
  document: TextDocument;
  project: Project;
  run?: AbortController;
  checked?: Promise<CheckedBuffer | undefined>;
}

const listedIn = memoByObject((_session: Session) => new Map<string, boolean>());

/** Lists the chapters again for a file that it has not met, since a new one in a submodule opens no new session. */
function isListed(session: Session, path: string): boolean {
  const listed = listedIn(session);
  if (!listed.has(path)) for (const chapter of findChapters(session)) listed.set(chapter.path, true);
  return remembered(listed, path, () => false);
}

/** The file's path in the project, unless `check` leaves it out of the docs. */
function chapterPath(session: Session, uri: string): string | undefined {
  const { folder, config, exclude } = session;
  const file = fileURLToPath(uri);
  const path = projectPath(folder, file);
  // One that is not saved yet has only its name to go by.
  const isChapter = existsSync(file)
    ? isListed(session, path)
    : pathMatcher(config.docs ?? ['.'])(path) && !pathMatcher(exclude)(path);
  return isChapter ? path : undefined;
}

/** The editor's open chapters, each with its project and its latest check. */
export class Workspace {
  private readonly projects = new Map<string, Project>();
  private readonly opened = new Map<string, OpenChapter>();
  private lastFailure?: string;

  constructor(
    private readonly options: ProjectOptions,
    private readonly editor: Editor,
  ) {}

  /** Checks a document that was opened or edited, and drops the check of its earlier text. */
  update(document: TextDocument): void {
    if (!document.uri.startsWith('file:') || !isMarkdown(document.uri)) return;
    const open = this.opened.get(document.uri) ?? { document, project: this.projectOf(document.uri) };
    this.opened.set(document.uri, open);
    open.run?.abort();
    open.run = new AbortController();
    open.checked = this.check(open, open.run.signal);
  }

  /** A save may have changed the source too. */
  refresh(): void {
    for (const { open } of this.projects.values()) void open.refresh();
  }

  forget(uri: string): void {
    this.opened.get(uri)?.run?.abort();
    if (this.opened.delete(uri)) this.editor.publish(uri, []);
  }

  /** The check of a document's present text. */
  async checked(uri: string): Promise<CheckedBuffer | undefined> {
    const waited = this.opened.get(uri)?.checked;
    const buffer = await waited;
    return waited === this.opened.get(uri)?.checked ? buffer : this.checked(uri);
  }

  /** What a document is about, with no wait for its check. */
  async snapshotOf(uri: string): Promise<Snapshot | undefined> {
    const project = this.opened.get(uri)?.project;
    await project?.ready;
    const session = project?.open.session;
    const path = session && chapterPath(session, uri);
    return path ? sourceOfChapter(session, path).head : undefined;
  }

  close(): void {
    for (const { run } of this.opened.values()) run?.abort();
    for (const { open } of this.projects.values()) open.close();
  }

  private projectOf(uri: string): Project {
    const folder = dirname(fileURLToPath(uri));
    const cwd = folderHolding(folder, CONFIG_NAME, '.git') ?? folder;
    const known = this.projects.get(cwd);
    if (known) return known;
    const changed = () => {
      for (const open of this.opened.values()) if (open.project === project) this.update(open.document);
    };
    const open = new OpenProject({ ...this.options, cwd }, { changed, failed: this.editor.complain });
    const project: Project = { open, ready: open.refresh() };
    this.projects.set(cwd, project);
    return project;
  }

  private async check({ document, project }: OpenChapter, signal: AbortSignal): Promise<CheckedBuffer | undefined> {
    await project.ready;
    // Edits that are already waiting make this one stale before any work is done.
    await setImmediate();
    if (signal.aborted) return undefined;
    const { uri, version } = document;
    const { session } = project.open;
    try {
      const path = session && chapterPath(session, uri);
      const buffer = path ? await checkBuffer(session, path, document.getText(), signal) : undefined;
      const diagnostics = buffer ? await diagnosticsOf(buffer) : [];
      if (signal.aborted) return undefined;
      this.lastFailure = undefined;
      this.editor.publish(uri, diagnostics, version);
      return buffer;
    } catch (error) {
      if (signal.aborted) return undefined;
      const { message } = error as Error;
      if (message !== this.lastFailure) this.editor.complain(error);
      this.lastFailure = message;
      this.editor.publish(uri, [], version);
      return undefined;
    }
  }
}
