export type NameProblem = never;

/** How far from a claim the text stood that narrowed it. */
export type ScopeLevel = 'pin' | 'sentence' | 'paragraph' | 'lead-in' | 'section' | 'chapter' | 'folder';

export type NameNote =
  | { id: 'about-other-product'; product: string; where: 'sentence' | 'table' | 'diagram' | 'paragraph' | 'heading' }
  | { id: 'about-outside-name'; pattern: string }
  | { id: 'about-exercise'; cue: string }
  | { id: 'about-placeholder'; name: string }
  | { id: 'about-course-code'; name: string; path: string }
  | { id: 'about-chapter-code'; name: string }
  | { id: 'about-dependency'; library: string }
  | { id: 'about-negation'; cue: string }
  | { id: 'name-declared-in'; name: string; paths: string[]; level?: ScopeLevel }
  | { id: 'name-only-used'; name: string };
