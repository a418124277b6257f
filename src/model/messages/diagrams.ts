/** What led to a function: an author's comment, the text that introduces the diagram, a subgraph's title, or labels. */
export type TieBasis = 'comment' | 'introduction' | 'title' | 'labels';

/** A label of a diagram, and the step of the code that it stands for. */
export interface DrawnStep {
  label: string;
  code: string;
}

export type DiagramProblem =
  | { id: 'diagram-syntax'; cause: string }
  | { id: 'diagram-comment-unread'; comment: string }
  | { id: 'diagram-comment-untied'; symbol: string }
  | { id: 'diagram-inheritance-reversed'; subtype: string; supertype: string }
  | { id: 'diagram-order'; routine: string; drawnFirst: DrawnStep; drawnSecond: DrawnStep }
  | { id: 'diagram-outside-loop'; routine: string; step: DrawnStep }
  | { id: 'diagram-skips-step'; routine: string; skipped: DrawnStep; reached: DrawnStep }
  | { id: 'diagram-omits-setting'; routine: string; setting: string; condition: string; behind: string }
  | { id: 'diagram-omits-give-up'; routine: string; limit: string; condition: string }
  | { id: 'diagram-failure-escapes'; routine: string; step: DrawnStep; outcome: string }
  | { id: 'diagram-failure-absorbed'; routine: string; step: DrawnStep; outcome: string }
  | { id: 'diagram-reply-never-returned'; routine: string; reply: string }
  | { id: 'diagram-event-of-another'; sender: string; event: string; path: string }
  | { id: 'diagram-receiver-unknown'; sender: string; receiver: string }
  | { id: 'diagram-transition-guarded'; from: string; to: string; conditions: string[] }
  | { id: 'diagram-state-is-final'; from: string; to: string; condition: string; field: string };

export type DiagramNote =
  | { id: 'diagram-tied'; routine: string; path: string; basis: TieBasis; labels: number }
  | { id: 'diagram-participant-tied'; participant: string; path: string }
  | { id: 'diagram-states-tied'; field: string; path: string }
  | { id: 'diagram-edges-agree'; checked: number; edges: number }
  | { id: 'diagram-members-exist'; members: number; checked: number; edges: number }
  | { id: 'diagram-edges-unchecked'; checked: number; edges: number; waivers: { setting: string; reason: string }[] }
  | { id: 'diagram-undecided'; checked: number; edges: number; routine: string }
  | { id: 'diagram-untied'; edges: number }
  | { id: 'diagram-language-unread'; edges: number; path: string }
  | { id: 'diagram-step-drawn'; label: string }
  | { id: 'diagram-branch-omitted' }
  | { id: 'diagram-branch-ends'; ending: 'return' | 'throw' | 'break' | 'continue' | 'fork' | 'give-up' };
